"""Where things are in the picture. North is to the left, which makes the squares larger."""

from zombie_nb.drawing.shapes import Point
from zombie_nb.grid.squares import Facing, Square, turned

from ..layout import CELLAR, COLUMNS, ROWS, Pose

WIDTH, HEIGHT = 1000, 560
SIZE = 27
LEFT, TOP = 20, 18
RIGHT, BOTTOM = LEFT + ROWS * SIZE, TOP + COLUMNS * SIZE
#: The column of panels beside the map, and the top of each one.
PANEL, PANEL_WIDTH = RIGHT + 8, WIDTH - RIGHT - 12
ROSTER, GOALS, STAGE, FOOT = 2, 210, 326, 440
_CELLAR_LEFT, _CELLAR_TOP = WIDTH - 10 - 5 * SIZE, FOOT + 5
_CELLAR_EAST = max(column for column, _ in CELLAR)

Area = tuple[float, float, float, float]
CELLAR_AREA: Area = _CELLAR_LEFT - 4, _CELLAR_TOP - 4, 5 * SIZE + 8, 4 * SIZE + 8


def corner(square: Square) -> Point:
    """A square's top left in the picture."""
    column, row = square
    if square in CELLAR:
        return _CELLAR_LEFT + (row - 1) * SIZE, _CELLAR_TOP + (_CELLAR_EAST - column) * SIZE
    return LEFT + (row - 1) * SIZE, TOP + (COLUMNS - column) * SIZE


def centre(square: Square) -> Point:
    x, y = corner(square)
    return x + SIZE / 2, y + SIZE / 2


def area(first: Square, last: Square | None = None, inset: float = 0) -> Area:
    """The rectangle of a square, or of the block between two."""
    (x0, y0), (x1, y1) = corner(first), corner(last or first)
    grow = SIZE - 2 * inset
    return min(x0, x1) + inset, min(y0, y1) + inset, abs(x1 - x0) + grow, abs(y1 - y0) + grow


def on_screen(facing: Facing) -> int:
    """A facing in quarter turns clockwise from the top of the picture."""
    return turned(facing, -1)


def sill(pose: Pose) -> tuple[float, float, float]:
    """The middle of the edge that a pose faces, and the angle that makes "up" point through it."""
    (x, y), way = centre(pose[0]), on_screen(pose[1])
    across, down = ((0, -1), (1, 0), (0, 1), (-1, 0))[way]
    return x + across * SIZE / 2, y + down * SIZE / 2, 90 * way
