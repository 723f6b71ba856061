"""Where things go in the picture."""

from collections.abc import Iterable
from functools import cache

from zombie_nb.drawing.palette import INK, LIT
from zombie_nb.drawing.shapes import Area, Group, Point, Rect, Shape, Text
from zombie_nb.kit.grid.squares import Edge, Square

WIDTH, HEIGHT = 1010, 568
CELL, LEFT, TOP = 36, 24, 20
#: The panels beside the map.
GOAL, PLAYER = Area(756, 8, 246, 126), Area(756, 140, 246, 64)
STAGE, KEY = Area(756, 210, 246, 236), Area(756, 448, 246, 118)

Box = tuple[float, float, float, float]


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


def button(area: Box, label: str) -> Shape:
    x, y, w, h = area
    text = Text(x + w / 2, y + h / 2, label, 16, INK, bold=True, fit=w - 16)
    return Group((Rect(x, y, w, h, LIT, INK, 1.5, 8), text))
