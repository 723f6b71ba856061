"""Where things are in the picture. North is to the left, which makes the squares larger."""

from functools import cache
from math import ceil

from zombie_nb.drawing.shapes import Area, Point
from zombie_nb.kit.grid.squares import Facing, Square, ahead, turned

from ..content.layout import CELLAR, CELLAR_DOOR, CELLAR_SITES, COLUMNS, ROWS, Pose, ways_for

#: The size of square that the art is drawn for. A small map has larger ones, to fill the picture.
USUAL = 27
SIZE = max(USUAL, min(648 // ROWS, 540 // COLUMNS))
#: The scale of the art on a square.
ZOOM = SIZE / USUAL
#: The map begins after its rulers.
LEFT, TOP = 22, 18
RIGHT, BOTTOM = LEFT + ROWS * SIZE, TOP + COLUMNS * SIZE

#: By the search square that they lead up to, where the foot of the cellar's stairs is drawn.
STAIRS = {id: ahead(*ways_for(id, ()).openings[CELLAR_DOOR].inside) for id in CELLAR_SITES}
_COLUMNS, _ROWS = zip(*CELLAR, *STAIRS.values(), strict=True)
_CELLAR_WIDE, _CELLAR_HIGH = (SIZE * (max(each) - min(each) + 1) for each in (_ROWS, _COLUMNS))
#: Round the cellar's squares, and above that for its name.
_EARTH, _TITLE = 9, 20
HEIGHT = max(BOTTOM + 2, TOP + _TITLE + _CELLAR_HIGH + 2 * _EARTH)
#: The cellar is drawn to the right of the map, once it is found. It is level with the map's
#: middle, away from the corner where a phone has its zoom button.
CELLAR_AREA = Area(
    RIGHT + 6,
    (HEIGHT - _TITLE - _CELLAR_HIGH) // 2 - _EARTH,
    _CELLAR_WIDE + 2 * _EARTH,
    _TITLE + _CELLAR_HIGH + 2 * _EARTH,
)
_CELLAR_LEFT, _CELLAR_TOP = CELLAR_AREA.x + _EARTH, CELLAR_AREA.y + _TITLE + _EARTH


def width(cellar: bool) -> int:
    return ceil(CELLAR_AREA.x + CELLAR_AREA.w if cellar else RIGHT) + 2


@cache
def corner(square: Square) -> Point:
    """A square's top left in the picture."""
    column, row = square
    if column > COLUMNS:
        across, down = row - min(_ROWS), max(_COLUMNS) - column
        return _CELLAR_LEFT + across * SIZE, _CELLAR_TOP + down * SIZE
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


@cache
def doorway(pose: Pose, depth: float = 2 / 3) -> Area:
    """Where a click means the edge that a pose faces. `depth` is in squares."""
    x, y, angle = sill(pose)
    w, h = (SIZE * depth, SIZE) if angle % 180 else (SIZE, SIZE * depth)
    return Area(x - w / 2, y - h / 2, w, h)
