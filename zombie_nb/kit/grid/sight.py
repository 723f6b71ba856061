"""Lines of sight, from the middle of one square to the middle of another."""

from collections.abc import Callable
from typing import TypeAlias

from zombie_nb.kit.grid.squares import Square

#: Whether sight passes from a square into the one beside it. `Floor.joins` is the simplest.
Clear: TypeAlias = Callable[[Square, Square], bool]


def sees(
    start: Square, end: Square, clear: Clear, opaque: Callable[[Square], bool] = lambda _: False
) -> bool:
    """Whether the straight line between two squares is unbroken. It is the same both ways.

    An `opaque` square can be seen, but not seen through. A line exactly through a corner passes
    if either way round that corner is open.
    """
    wide, tall = abs(end[0] - start[0]), abs(end[1] - start[1])
    east, south = (1 if end[0] > start[0] else -1), (1 if end[1] > start[1] else -1)

    def passes(here: Square, there: Square) -> bool:
        return clear(here, there) and (there == end or not opaque(there))

    here = start
    while here != end:
        column, row = here
        # Which the line meets first, a column's edge or a row's, in whole numbers.
        lead = (2 * abs(column - start[0]) + 1) * tall - (2 * abs(row - start[1]) + 1) * wide
        sideways, lengthways = (column + east, row), (column, row + south)
        if lead:
            onward = sideways if lead < 0 else lengthways
            is_open = passes(here, onward)
        else:
            onward = (column + east, row + south)
            is_open = any(passes(here, by) and passes(by, onward) for by in (sideways, lengthways))
        if not is_open:
            return False
        here = onward
    return True
