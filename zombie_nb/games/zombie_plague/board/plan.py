"""Where things are in the picture. North is to the left, which makes the squares larger."""

from functools import cache

from zombie_nb.drawing.shapes import Area, Point
from zombie_nb.kit.grid.squares import Facing, Square, turned

from ..content.layout import CELLAR, COLUMNS, ROWS, Pose

WIDTH, HEIGHT = 1000, 560
#: The room for the map and for the cellar, and the size of square that the art is drawn for.
_MAP, _BELOW, USUAL = (648, 540), (147, 108), 27
_CELLAR_EAST = max(column for column, _ in CELLAR)
_CELLAR_COLUMNS, _CELLAR_ROWS = _CELLAR_EAST - COLUMNS - 1, max(row for _, row in CELLAR)
SIZE = min(
    USUAL,
    _MAP[0] // ROWS,
    _MAP[1] // COLUMNS,
    _BELOW[0] // _CELLAR_ROWS,
    _BELOW[1] // _CELLAR_COLUMNS,
)
#: The scale of the art on a square.
ZOOM = SIZE / USUAL
LEFT, TOP = 20 + (_MAP[0] - ROWS * SIZE) // 2, 18 + (_MAP[1] - COLUMNS * SIZE) // 2
RIGHT, BOTTOM = LEFT + ROWS * SIZE, TOP + COLUMNS * SIZE
#: The panels beside the map. The cellar is drawn in the corner that they leave.
ROSTER, GOALS, STAGE = Area(676, 2, 320, 206), Area(676, 212, 320, 110), Area(676, 326, 320, 110)
SUPPLIES = Area(676, 440, 163, 118)
CELLAR_AREA = Area(843, 441, _BELOW[0] + 4, _BELOW[1] + 8)
_CELLAR_LEFT = CELLAR_AREA.centre[0] - _CELLAR_ROWS * SIZE / 2
_CELLAR_TOP = CELLAR_AREA.centre[1] - _CELLAR_COLUMNS * SIZE / 2


@cache
def corner(square: Square) -> Point:
    """A square's top left in the picture."""
    column, row = square
    if square in CELLAR:
        return _CELLAR_LEFT + (row - 1) * SIZE, _CELLAR_TOP + (_CELLAR_EAST - column) * SIZE
    return LEFT + (row - 1) * SIZE, TOP + (COLUMNS - column) * SIZE


@cache
def centre(square: Square) -> Point:
    x, y = corner(square)
    return x + SIZE / 2, y + SIZE / 2


@cache
def area(first: Square, last: Square | None = None, inset: float = 0) -> Area:
    """The rectangle of a square, or of the block between two."""
    (x0, y0), (x1, y1) = corner(first), corner(last or first)
    grow = SIZE - 2 * inset
    return Area(min(x0, x1) + inset, min(y0, y1) + inset, abs(x1 - x0) + grow, abs(y1 - y0) + grow)


def on_screen(facing: Facing) -> int:
    """A facing in quarter turns clockwise from the top of the picture."""
    return turned(facing, -1)


@cache
def sill(pose: Pose) -> tuple[float, float, float]:
    """The middle of the edge that a pose faces, and the angle that makes "up" point through it."""
    (x, y), way = centre(pose[0]), on_screen(pose[1])
    across, down = ((0, -1), (1, 0), (0, 1), (-1, 0))[way]
    return x + across * SIZE / 2, y + down * SIZE / 2, 90 * way
