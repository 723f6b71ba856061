"""Distances and dangers, as the humans' bot reckons them."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache

from zombie_nb.kit.grid.paths import cheapest, steps_from
from zombie_nb.kit.grid.squares import FACINGS, Square, turned

from ..content.cards import Weapon, fights_as
from ..content.layout import CAR, CAR_DOORS, Pose, Ways, ways_for
from ..odds.chances import fight_odds
from ..rules.moves import TURNS, step_cost
from ..state import State

FAR = 99
#: The cost of going through a barricade: its 4 AP, and all that it was keeping out.
BREACH = 24


@lru_cache(maxsize=256)
def _steps_to(cellar: str, goal: Square) -> dict[Square, int]:
    steps = steps_from([goal], ways_for(cellar, ()).beside)
    return steps | {CAR: 1 + min(steps.get(door, FAR) for door, _ in CAR_DOORS.values())}


def steps(state: State, start: Square, goal: Square) -> int:
    """A rough distance, for sharing out work: it ignores turns, barricades and figures."""
    return _steps_to(state.cellar, goal).get(start, FAR)


@lru_cache(maxsize=8)
def _sources(ways: Ways) -> dict[Pose, list[tuple[Pose, int]]]:
    """The poses that lead a human to each pose, with the cost, through barricades too."""
    sources: dict[Pose, list[tuple[Pose, int]]] = defaultdict(list)
    for square, sides in ways.steps.items():
        for facing in FACINGS:
            pose = square, facing
            for quarter in TURNS.values():
                sources[square, turned(facing, quarter)].append((pose, 1))
            for direction in facing, turned(facing, 2):
                if onward := sides[direction]:
                    sources[onward, facing].append((pose, step_cost(ways, square, direction)))
            if not sides[facing] and pose in ways.beyond:
                sources[ways.beyond[pose], facing].append((pose, BREACH))
    return sources


@lru_cache(maxsize=16)
def trek(
    ways: Ways, goals: tuple[Pose, ...], tolls: frozenset[tuple[Square, int]]
) -> dict[Pose, int]:
    """The AP from each pose to the nearest goal. A toll is paid for stepping onto its square."""
    sources = dict(_sources(ways))
    for square, toll in tolls:
        for facing in FACINGS:
            leads = sources[square, facing]
            sources[square, facing] = [(by, ap + toll * (by[0] != square)) for by, ap in leads]
    return cheapest(goals, sources.__getitem__).cost


def facing_at(ways: Ways, squares: Iterable[Square]) -> tuple[Pose, ...]:
    """The poses that face these squares from one step away, or from behind a barricade."""
    return tuple(
        (beside, turned(facing, 2))
        for square in squares
        for facing, side in enumerate(ways.steps[square])
        if (beside := side or ways.beyond.get((square, facing)))
    )


@cache
def worth(weapon: Weapon | None) -> float:
    """About the kills that one attack brings, with something for range and spread."""
    card, odds = fights_as(weapon), fight_odds(weapon)
    value = float(odds["kill"] + odds["push"] / 5)
    value *= (1 + 0.3 * (card.range > 1) + 0.3 * bool(card.spread)) * (0.25 if card.once else 1)
    return value * (0.45 if card.fumble == "infects" else 1)


def is_armed(weapon: Weapon | None) -> bool:
    return worth(weapon) > 0.15
