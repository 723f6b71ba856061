"""The AP that a zombie needs from every pose to the nearest of some goals.

This is a breadth-first search, done on all poses at once: a set of poses is one whole number with a
bit for each, so a step or a turn for the whole set is a shift. A horde needs several such searches
every turn, and pose by pose they took most of a game's running time.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import lru_cache

from zombie_nb.grid.squares import FACINGS, Square

from .layout import GROUND, Pose, Ways

_WIDTH = 1 + max(column for column, _ in GROUND)
#: Each facing has a plane of bits, one a square.
_PLANE = _WIDTH * (1 + max(row for _, row in GROUND))
_INDEX = {
    ((column, row), facing): facing * _PLANE + row * _WIDTH + column
    for column, row in GROUND
    for facing in FACINGS
}
_BIT = {pose: 1 << index for pose, index in _INDEX.items()}
_ALL = (1 << len(FACINGS) * _PLANE) - 1


def _bits(poses: Iterable[Pose]) -> int:
    bits = 0
    for pose in poses:
        bits |= _BIT[pose]
    return bits


@lru_cache(maxsize=64)
def _strides(ways: Ways) -> list[tuple[int, int]]:
    """The poses that a step can end in, grouped by how many bits away the step began."""
    groups: dict[int, int] = {}
    for (square, facing), index in _INDEX.items():
        if onward := ways.steps[square][facing]:
            shift = index - _INDEX[onward, facing]
            groups[shift] = groups.get(shift, 0) | _BIT[onward, facing]
    return list(groups.items())


class Scent:
    """No way leads through a `barred` square."""

    def __init__(self, ways: Ways, goals: Iterable[Pose], barred: Iterable[Square]) -> None:
        strides = _strides(ways)
        passable = _ALL ^ _bits((square, facing) for square in barred for facing in FACINGS)
        #: The poses within 0 AP of a goal, within 1, and so on.
        self._within = [_bits(goals)]
        while True:
            known = self._within[-1]
            ends = known & passable
            turns = ends << _PLANE | ends >> _PLANE | ends << 3 * _PLANE | ends >> 3 * _PLANE
            wider = known | turns & _ALL
            for shift, poses in strides:
                wider |= (ends & poses) << shift if shift > 0 else (ends & poses) >> -shift
            if wider == known:
                return
            self._within.append(wider)

    def __contains__(self, pose: Pose) -> bool:
        return bool(self._within[-1] & _BIT[pose])

    def _least_ap(self, bits: int) -> int:
        return bisect_left(self._within, True, key=lambda poses: poses & bits != 0)

    def ap(self, pose: Pose) -> int | None:
        """None where no way leads to a goal."""
        return self._least_ap(_BIT[pose]) if pose in self else None

    def nearer(self, pose: Pose, ap: int) -> bool:
        """Whether a pose is fewer than `ap` from a goal."""
        return ap > 0 and bool(self._within[ap - 1] & _BIT[pose])

    def nearest(self, poses: Sequence[Pose]) -> Pose | None:
        """The first of those that are the fewest AP from a goal."""
        beyond = self._least_ap(_bits(poses)) + 1
        if beyond > len(self._within):
            return None
        return next(pose for pose in poses if self.nearer(pose, beyond))


@lru_cache(maxsize=16)
def scent_of(ways: Ways, goals: tuple[Pose, ...], barred: frozenset[Square] = frozenset()) -> Scent:
    return Scent(ways, goals, barred)
