"""Where things go in the picture."""

from collections.abc import Iterable
from functools import cache

from zombie_nb.drawing.palette import INK, LIT
from zombie_nb.drawing.shapes import Group, Point, Rect, Shape, Text, wrap
from zombie_nb.kit.grid.squares import Edge, Square

WIDTH, HEIGHT = 1010, 568
CELL, LEFT, TOP = 36, 24, 20
#: The column beside the map.
SIDE, SIDE_WIDTH = 756, 246
MIDDLE = SIDE + SIDE_WIDTH / 2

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


def paragraph(
    x: float, y: float, width: float, text: str, size: float, ink: str, bold: bool = False
) -> list[Shape]:
    """Lines centred on `x`, the first at `y`."""
    rows = enumerate(wrap(text, size, width, bold))
    return [Text(x, y + n * (size + 4), row, size, ink, bold, fit=width) for n, row in rows]


def button(area: Box, label: str) -> Shape:
    x, y, w, h = area
    text = Text(x + w / 2, y + h / 2, label, 16, INK, bold=True, fit=w - 16)
    return Group((Rect(x, y, w, h, LIT, INK, 1.5, 8), text))
