"""Distances and dangers, as the humans' bot reckons them."""

from collections.abc import Iterable
from functools import cache, lru_cache

from zombie_nb.kit.grid.paths import steps_from
from zombie_nb.kit.grid.squares import FACINGS, Square, turned

from ..content.cards import Weapon, fights_as
from ..content.layout import CAR, CAR_DOORS, GROUND, Pose, Ways, covered, ways_for
from ..odds.chances import fight_odds
from ..state import NOWHERE, State
from .treks import FAR


@lru_cache(maxsize=256)
def steps_to(cellar: str, goal: Square) -> dict[Square, int]:
    """A rough distance, for sharing out work: it ignores turns, barricades and figures."""
    steps = dict.fromkeys((*GROUND, NOWHERE), FAR) | steps_from([goal], ways_for(cellar, ()).beside)
    return steps | {CAR: 1 + min(steps[door] for door, _ in CAR_DOORS.values())}


def steps(state: State, start: Square, goal: Square) -> int:
    return steps_to(state.cellar, goal)[start]


def facing_at(ways: Ways, squares: Iterable[Square]) -> tuple[Pose, ...]:
    """The poses that face these squares from one step away, or from behind a barricade."""
    return tuple(
        (beside, turned(facing, 2))
        for square in squares
        for facing, side in enumerate(ways.steps[square])
        if (beside := side or ways.beyond.get((square, facing)))
    )


@lru_cache(maxsize=4096)
def lined_up(cellar: str, target: Square, length: int, wide: bool) -> list[Pose]:
    """The poses from which a weapon reaches a square, barricades apart. Sight goes both ways."""
    return [
        (square, turned(facing, 2))
        for facing in FACINGS
        for row in covered(ways_for(cellar, ()), (target, facing), length, wide)
        for square in row
    ]


@cache
def worth(weapon: Weapon | None) -> float:
    """About the kills that one attack brings, with something for range and spread."""
    card, odds = fights_as(weapon), fight_odds(weapon)
    value = float(odds["kill"] + odds["push"] / 5)
    value *= (1 + 0.3 * (card.range > 1) + 0.3 * bool(card.spread)) * (0.25 if card.once else 1)
    return value * (0.45 if card.fumble == "infects" else 1)


def is_armed(weapon: Weapon | None) -> bool:
    return worth(weapon) > 0.15
