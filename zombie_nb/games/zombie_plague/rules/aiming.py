"""Lines of fire: whom an attack from a given pose would hit."""

from collections.abc import Mapping
from typing import NamedTuple

from zombie_nb.engine.prompts import Refusal
from zombie_nb.kit.grid.squares import Square

from ..content.cards import Card
from ..content.layout import Pose, covered
from ..state import Figure, Human, State, Zombie

_NOBODY = Refusal("attack.chart", "There is no zombie on the square in front.")
_NO_LINE = Refusal(
    "attack.firearm", "No zombie is straight ahead, in range and clear of walls and barricades."
)
_NO_ROW = Refusal("attack.shotgun", "No zombie is in the weapon's area.")
_FRIEND = Refusal("attack.friendly", "A human is in the line of fire.")
_TRUCE = Refusal("variant.aftermath", "Nobody may attack a human until the truce breaks.")


class Aim(NamedTuple):
    #: The line of fire, nearest square first.
    squares: tuple[Square, ...]
    targets: tuple[Figure, ...]
    #: The humans that a wide weapon would hit as well.
    bystanders: tuple[Human, ...] = ()


def aim(state: State, pose: Pose, card: Card, figures: Mapping[Square, Figure]) -> Aim | Refusal:
    """`figures` is `state.figures()`, less the attacker if the pose is not their own."""
    squares: list[Square] = []
    targets: list[Figure] = []
    bystanders: list[Human] = []
    for row in covered(state.ways, pose, card.range, card.wide):
        squares += row
        for figure in filter(None, map(figures.get, row)):
            if isinstance(figure, Zombie) or state.fighting:
                targets.append(figure)
            elif card.wide:
                bystanders.append(figure)
            elif state.aftermath:
                return _TRUCE
            else:
                return _FRIEND if card.range > 1 else _NOBODY
        if targets and card.spread != "area":
            break
    if not targets:
        if card.wide:
            return _NO_ROW
        return _NO_LINE if card.range > 1 else _NOBODY
    if card.spread == "blast":
        around = [each for each in state.ways.beside(targets[0].at) if each not in squares]
        squares += around
        targets += [each for each in map(figures.get, around) if isinstance(each, Zombie)]
    return Aim(tuple(squares), tuple(targets), tuple(bystanders))
