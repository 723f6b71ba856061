"""Cheapest paths and reach. A place is a square, or a square with a facing, or anything hashable.

Ties go to whichever place was reached first, so the order of the starts and of each place's moves
fixes every path.
"""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from math import inf
from typing import Generic, TypeVar

P = TypeVar("P", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Routes(Generic[P]):
    #: The least cost of each place in reach, cheapest first.
    cost: dict[P, int]
    #: The place before each one on its cheapest path. The starts have none.
    before: dict[P, P]

    def to(self, place: P) -> list[P]:
        """The cheapest path to a place in reach, from its start to the place, both included."""
        if place not in self.cost:
            raise KeyError(place)
        path = [place]
        while path[-1] in self.before:
            path.append(self.before[path[-1]])
        return path[::-1]


def cheapest(
    starts: Iterable[P],
    moves: Callable[[P], Iterable[tuple[P, int]]],
    budget: int | None = None,
    until: Callable[[P], bool] | None = None,
) -> Routes[P]:
    """Every place in reach of any start. `moves` gives the next places, each with its cost,
    which is at least 1.

    The search ends at the first place that passes `until`, which is then the last in `cost`.
    """
    best = dict.fromkeys(starts, 0)
    # The places to go on from, by what it cost to reach them.
    waiting = {0: list(best)}
    cost: dict[P, int] = {}
    before: dict[P, P] = {}
    most = inf if budget is None else budget
    while waiting:
        spent = min(waiting)
        for place in waiting.pop(spent):
            if place in cost:
                continue
            cost[place] = spent
            if until and until(place):
                return Routes(cost, before)
            for onward, price in moves(place) if spent < most else ():
                total = spent + price
                if total <= most and total < best.get(onward, inf):
                    best[onward], before[onward] = total, place
                    waiting.setdefault(total, []).append(onward)
    return Routes(cost, before)


def steps_from(
    starts: Iterable[P], neighbours: Callable[[P], Iterable[P]], limit: int | None = None
) -> dict[P, int]:
    """The fewest steps from any start to each place, nearest first. Quicker than `cheapest`."""
    steps = dict.fromkeys(starts, 0)
    frontier, taken = list(steps), 0
    while frontier and taken != limit:
        taken += 1
        reached = []
        for place in frontier:
            for onward in neighbours(place):
                if onward not in steps:
                    steps[onward] = taken
                    reached.append(onward)
        frontier = reached
    return steps
