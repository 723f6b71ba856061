"""The AP that a human needs between poses, as the bot reckons it.

A set of poses is one whole number with a bit for each, as in `content/scents.py`, so the search
moves them all at once. It goes only as far as it is asked.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple, TypeAlias

from zombie_nb.kit.grid.squares import FACINGS, Square, turned

from ..content.layout import CELLAR, COLUMNS, GROUND, OPENINGS, ROWS, Pose, Ways, ways_for
from ..rules.moves import step_cost

FAR = 99
#: The cost of going through a barricade: its 4 AP, and all that it was keeping out.
BREACH = 24

Poses: TypeAlias = int
#: Pairs of a toll and the poses on the squares that charge it.
Tolls: TypeAlias = tuple[tuple[int, Poses], ...]

#: Where each square's four bits begin: row by row, with the cellar's rows after the board's.
_PLACE = {
    (column, row): 4 * ((row - 1 + ROWS * ((column, row) in CELLAR)) * COLUMNS + column)
    for column, row in GROUND
}
_ROW = 4 * COLUMNS
#: All four poses on a square.
ON = {square: 0b1111 << place for square, place in _PLACE.items()}
_POSE = {(at, facing): 1 << place + facing for at, place in _PLACE.items() for facing in FACINGS}
_NORTHWARD = sum(1 << place for place in _PLACE.values())


def on(squares: Iterable[Square]) -> Poses:
    """No square may come twice."""
    return sum(map(ON.__getitem__, squares))


def _along(square: Square, direction: int) -> Poses:
    """The poses that step that way, forward or back."""
    return _POSE[square, direction] | _POSE[square, turned(direction, 2)]


#: By direction, the poses that can step that way without using a door or a window.
_OPEN = [
    sum(_along(at, way) for at in GROUND if ways_for("", tuple(OPENINGS)).steps[at][way])
    for way in FACINGS
]


class _Crossing(NamedTuple):
    """A way through a door or a window, followed backward."""

    ends: Poses
    #: The places of the squares that it ends and starts on.
    end: int
    start: int
    cost: int


@lru_cache(maxsize=256)
def _crossings(ways: Ways) -> tuple[Poses, list[_Crossing]]:
    """All their ends, and each of them."""
    crossings, all_ends = [], 0
    for (start, way), end in ways.beyond.items():
        if ways.barricaded((start, way)):
            ends, cost = _POSE[end, way], BREACH
        else:
            ends, cost = _along(end, way), step_cost(ways, start, way)
        crossings.append(_Crossing(ends, _PLACE[end], _PLACE[start], cost))
        all_ends |= ends
    return all_ends, crossings


class Trek(dict[Pose, int]):
    """The AP from each pose to the nearest goal. A toll is paid for stepping onto its square."""

    def __init__(self, ways: Ways, goals: Iterable[Pose], tolls: Tolls = ()) -> None:
        self.goals = reduce(or_, map(_POSE.__getitem__, goals), 0)
        self._crossings, self._tolls = _crossings(ways), tolls
        self._tolled = sum([poses for _, poses in tolls])
        #: The poses within 0 AP of a goal, within 1, and so on, as far as is known.
        self._within: list[Poses] = []
        #: By AP: poses that are at most so far, and poses that are so far once their toll is paid.
        self._due = defaultdict(int, {0: self.goals})
        self._paid: defaultdict[int, Poses] = defaultdict(int)

    def __missing__(self, pose: Pose) -> int:
        ap = self[pose] = self.nearest(_POSE[pose])
        return ap

    def nearest(self, poses: Poses) -> int:
        """The fewest AP from any of these."""
        within = self._within
        if within and within[-1] & poses:
            return bisect_left(within, 1, key=poses.__and__)
        return len(within) - 1 if self._search(poses) else FAR

    def within(self, ap: int) -> Poses:
        self._search(0, ap)
        return self._within[min(ap, len(self._within) - 1)]

    def _search(self, wanted: Poses, limit: int = -1) -> bool:
        """Search on, up to any limit, until one of some poses is reached, if any can be."""
        within, due, paid, tolled = self._within, self._due, self._paid, self._tolled
        doorsteps, crossings = self._crossings
        north, east, south, west = _OPEN
        ap, seen = len(within), within[-1] if within else 0
        while not 0 <= limit < ap:
            now = seen | due[ap]
            new = onto = now ^ seen
            if new & tolled:
                for toll, poses in self._tolls:
                    paid[ap + toll] |= new & poses
                onto ^= new & tolled
            if ap in paid:
                onto |= paid[ap]
            if new or onto:
                either_way = new | new >> 2
                turns = (either_way & _NORTHWARD) * 0b1010 | (either_way >> 1 & _NORTHWARD) * 0b0101
                lengthways = (onto & north) >> _ROW | (onto & south) << _ROW
                due[ap + 1] |= turns | lengthways | (onto & east) << 4 | (onto & west) >> 4
                if at_doors := onto & doorsteps:
                    for ends, end, start, cost in crossings:
                        if at_doors & ends:
                            due[ap + cost] |= (at_doors & ends) >> end << start
            elif within and ap >= max([*due, *paid]):
                break
            within.append(now)
            if new & wanted:
                return True
            ap, seen = ap + 1, now
        return False


@lru_cache(maxsize=16)
def trek(ways: Ways, goals: tuple[Pose, ...], tolls: Tolls = ()) -> Trek:
    return Trek(ways, goals, tolls)
