"""What the walkthrough's parts share: starting a case, lighting it, and reading its outcome."""

from collections.abc import Callable, Sequence
from typing import Any

from zombie_nb.engine.events import Event
from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.guides.pages import Area
from zombie_nb.kit.positions.position import Position

from .. import BOX
from ..board.drafting import card_name
from ..board.layout import box
from ..content.plan import SQUARES
from ..state import Player
from ..view import View

YES_OR_NO = (True, False)


def case(
    tour: Director,
    text: str,
    players: int = 1,
    *,
    dice: Sequence[int] = (),
    draws: str = "",
    **options: Any,
) -> None:
    """Start at a position's text, with the learner as the player whose turn it is."""
    here = Position.read(BOX, text, players, **options)
    tour.start(here, dice=dice, draws=draws.split(), seat=here.state.mall.active)


def lit(names: str) -> list[Area]:
    return [box(SQUARES[each]) for each in names.split()]


def lit_cards(*places: int) -> list[str]:
    return [*map(card_name, places)]


def shows(kind: type) -> Callable[[Event], bool]:
    return lambda event: isinstance(event.detail, kind)


def read(seat: int, answer: Callable[[Player], object]) -> Callable[[View, object], object]:
    """An answer that is a fact about one player."""
    return lambda view, _: answer(view.mall.players[seat])


def detail(events: Sequence[Event], kind: type) -> Any:
    return next(event.detail for event in events if isinstance(event.detail, kind))
