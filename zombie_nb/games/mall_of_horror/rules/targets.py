"""What the words of a move's id can name."""

from zombie_nb.kit.actions import ids, numbers

from ..content.parts import CARDS, LOCATIONS
from ..state import MallPlay

CARD, LOCATION = ids(CARDS), numbers(LOCATIONS)


def kinds(play: MallPlay) -> dict[str, str]:
    """The kinds of character that each player has in this game."""
    return {each.kind: each.kind for each in play.state.mall.team(0)}
