"""The AP that a zombie needs from any pose to the nearest of some goals.

This is a breadth-first search, done on all squares at once. A set of squares is one whole number
with a bit for each, and there is one set for each facing, so a step for a whole set is a shift and
a turn is an `or`. A horde needs several searches every turn, so each goes only as far as is asked.
"""

from bisect import bisect_left
from collections.abc import Iterable, Set
from functools import lru_cache

from zombie_nb.kit.grid.squares import FACINGS, Facing, Square

from .layout import CELLAR, CELLAR_DOOR, COLUMNS, GROUND, ROWS, Pose, Ways, ways_for

#: Row by row, with the cellar's rows after the board's, where they cost nothing until it is found.
_BIT = {
    (column, row): 1 << (row + (ROWS + 1) * ((column, row) in CELLAR)) * COLUMNS + column
    for column, row in GROUND
}
#: By facing, the squares from which a step leads to the next square.
_OPEN = tuple(
    sum(bit for at, bit in _BIT.items() if ways_for("", ()).steps[at][facing]) for facing in FACINGS
)


def _bits(squares: Iterable[Square]) -> int:
    """No square may come twice."""
    return sum(map(_BIT.__getitem__, squares))


@lru_cache(maxsize=16)
def _region(squares: tuple[Square, ...]) -> tuple[int, frozenset[Square]]:
    return _bits(squares), frozenset(squares)


@lru_cache(maxsize=64)
def _strides(ways: Ways) -> tuple[list[int], list[tuple[Facing, int, int]]]:
    """`_OPEN` less the barricades; and the steps on the cellar stairs: facing, from and to."""
    masks, stairs = list(_OPEN), []
    for (square, facing), opening in ways.faced.items():
        onward = ways.steps[square][facing]
        if onward is None:
            masks[facing] &= ~_BIT[square]
        elif opening.id == CELLAR_DOOR:
            stairs.append((facing, _BIT[square], _BIT[onward]))
    return masks, stairs


class Scent:
    """No way leads from or through a `barred` square."""

    def __init__(
        self, ways: Ways, goals: tuple[Pose, ...], barred: frozenset[Square] = frozenset()
    ) -> None:
        self.ways, self.goals, self._barred = ways, goals, barred
        #: The squares of the goals.
        self.ends = frozenset([square for square, _ in goals])
        #: By facing, the squares within 0 AP of a goal, within 1, and so on, as far as is known.
        self._within = within = [0], [0], [0], [0]
        for square, facing in goals:
            if square not in barred:
                within[facing][0] |= _BIT[square]
        self._masks, self._stairs = _strides(ways)
        if barred:
            free = ~_bits(barred)
            self._masks = [mask & free for mask in self._masks]
            self._stairs = [(way, start & free, end) for way, start, end in self._stairs]
        self._detours: dict[frozenset[Square], Scent] = {}

    def avoiding(self, barred: frozenset[Square]) -> "Scent":
        """The way to the same goals that keeps off these squares."""
        if not barred:
            return self
        if barred not in self._detours:
            self._detours[barred] = Scent(self.ways, self.goals, barred)
        return self._detours[barred]

    def _spread(self, facing: Facing, wanted: int) -> bool:
        """Search on until one of some squares is reached with that facing, if any can be."""
        norths, easts, souths, wests = within = self._within
        north, east, south, west = norths[-1], easts[-1], souths[-1], wests[-1]
        go_north, go_east, go_south, go_west = self._masks
        watched, stairs = within[facing], self._stairs
        while not watched[-1] & wanted:
            lengthways, sideways = north | south, east | west
            north |= sideways | north << COLUMNS & go_north
            east |= lengthways | east >> 1 & go_east
            south |= sideways | south >> COLUMNS & go_south
            west |= lengthways | west << 1 & go_west
            if stairs:
                planes = [north, east, south, west]
                for way, start, end in stairs:
                    planes[way] |= start if within[way][-1] & end else 0
                north, east, south, west = planes
            if north == norths[-1] and (east, south, west) == (easts[-1], souths[-1], wests[-1]):
                return False
            norths.append(north)
            easts.append(east)
            souths.append(south)
            wests.append(west)
        return True

    def ap(self, square: Square, facing: Facing) -> int | None:
        """None where no way leads to a goal."""
        bit, within = _BIT[square], self._within[facing]
        if within[-1] & bit:
            return bisect_left(within, bit, key=bit.__and__)
        if square in self._barred or not self._spread(facing, bit):
            return None
        return len(within) - 1

    def within(self, ap: int, square: Square, facing: Facing) -> bool:
        """Whether a goal is at most `ap` away. That must not be more than `Scent.ap` has given."""
        return self._within[facing][ap] & _BIT[square] != 0

    def nearest(self, squares: tuple[Square, ...], taken: Set[Square]) -> Pose | None:
        """Of the poses on the free ones of these squares, the first with the fewest AP."""
        bits, region = _region(squares)
        wanted = bits ^ _bits(taken & region)
        if not self._spread(0, wanted):
            return None
        ap = bisect_left(self._within[0], 1, key=wanted.__and__)
        north, east, south, west = self._within
        while ap and (east[ap - 1] | south[ap - 1] | west[ap - 1]) & wanted:
            ap -= 1
        found = (north[ap] | east[ap] | south[ap] | west[ap]) & wanted
        for square in squares:
            if bit := found & _BIT[square]:
                return square, [within[ap] & bit for within in self._within].index(bit)
        return None


@lru_cache(maxsize=16)
def scent_of(ways: Ways, goals: tuple[Pose, ...]) -> Scent:
    return Scent(ways, goals)


@lru_cache(maxsize=16)
def scent_of_prey(ways: Ways, prey: tuple[Square, ...]) -> Scent:
    """It leads to the poses that face any of these squares."""
    return Scent(ways, sum(map(ways.facing, prey), ()))
