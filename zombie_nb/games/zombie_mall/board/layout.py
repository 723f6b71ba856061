"""Where things go in the picture."""

from collections.abc import Iterable
from functools import cache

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


def patch(squares: Iterable[Square], inset: float = 0) -> str:
    """Many squares as one path, which is far quicker to paint."""
    return "".join([_square(at, inset) for at in squares])


@cache
def _square(at: Square, inset: float) -> str:
    x, y, w, h = box(at, inset)
    return f"M{x} {y}L{x + w} {y}L{x + w} {y + h}L{x} {y + h}Z"


def fence(edges: Iterable[Edge]) -> str:
    """The lines between pairs of squares, as one path."""
    lines = []
    for one, other in sorted(edges):
        x, y, _, _ = box(other)
        lines.append(
            f"M{x} {y}L{x + CELL * (one[1] != other[1])} {y + CELL * (one[0] != other[0])}"
        )
    return "".join(lines)
