"""Where things go in the picture."""

from collections.abc import Iterable
from functools import cache
from itertools import count

from zombie_nb.drawing.shapes import Point
from zombie_nb.kit.grid.squares import Edge, Square

from ..content.plan import FloorPlan

CELL, LEFT, TOP = 36, 24, 20
_MARGIN = 6

Box = tuple[float, float, float, float]


def size(plan: FloorPlan) -> tuple[int, int]:
    return LEFT + plan.width * CELL + _MARGIN, TOP + plan.height * CELL + _MARGIN


def box(at: Square, inset: float = 0) -> Box:
    size = CELL - 2 * inset
    return LEFT + at[0] * CELL + inset, TOP + at[1] * CELL + inset, size, size


@cache
def centre(at: Square) -> Point:
    return LEFT + (at[0] + 0.5) * CELL, TOP + (at[1] + 0.5) * CELL


def patch(squares: Iterable[Square]) -> str:
    """Many squares as one path, with a strip for each run in a row. It is far quicker to paint."""
    among, strips = set(squares), []
    for column, row in sorted(at for at in among if (at[0] - 1, at[1]) not in among):
        past = next(n for n in count(column) if (n, row) not in among)
        (x, y, _, h), (right, *_) = box((column, row)), box((past, row))
        strips.append(f"M{x} {y}L{right} {y}L{right} {y + h}L{x} {y + h}Z")
    return "".join(strips)


def fence(edges: Iterable[Edge]) -> str:
    """The lines between pairs of squares, as one path."""
    lines = []
    for one, other in sorted(edges):
        x, y, _, _ = box(other)
        lines.append(
            f"M{x} {y}L{x + CELL * (one[1] != other[1])} {y + CELL * (one[0] != other[0])}"
        )
    return "".join(lines)
