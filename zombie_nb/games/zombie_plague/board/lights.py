"""How a legal target looks. A yellow dot with a number is always a cost in AP, and nothing else."""

from collections.abc import Iterator
from functools import cache

from zombie_nb.drawing.kept import kept
from zombie_nb.drawing.palette import INK, LIT, WHITE
from zombie_nb.drawing.shapes import Art, Group, Point, Rect, Shape, Text, circle
from zombie_nb.kit.grid.squares import Square

from ..content.layout import Pose
from .plan import SIZE, ZOOM, area, centre, on_screen, sill

_ORANGE, _WASH, _EDGE = "#ff8a1e", "#ffe27a80", "#7a5b00"
#: A plank with its nails, across a door or a window that may be barricaded.
_BOARD_UP: Art = (
    Rect(-14.5, -7, 29, 14, WHITE, radius=5),
    Rect(-13, -5.5, 26, 11, _ORANGE, INK, 1.5, 3.5),
    *(circle(x, 0, 1.6, INK) for x in (-8, 8)),
)


def _dot(at: Point, cost: int, colour: str = LIT) -> Shape:
    number = Text(0, 0.5, str(cost), 13, INK if colour == LIT else WHITE, bold=True)
    return Group((circle(0, 0, 8 + (cost > 9) * 2, colour, _EDGE), number), *at, ZOOM)


@cache
def ring(square: Square, colour: str = LIT, last: Square | None = None) -> Shape:
    box = area(square, last, 0.5)
    return Group((Rect(*box, "", INK, 4.5, 5), Rect(*box, "", colour, 2.5, 5)))


@kept
def floor(square: Square, cost: int | None) -> Iterator[Shape]:
    """A square to walk to, or with no cost one to start on."""
    if cost is None:
        yield Rect(*area(square, inset=1.5), "#ffd75ed9", _EDGE, 1, 4)
    else:
        yield Rect(*area(square, inset=0.5), _WASH)
        yield _dot(centre(square), cost)


def price(square: Square, cost: int, colour: str) -> Shape:
    """On the corner of a ringed square."""
    x, y = centre(square)
    return _dot((x + SIZE * 0.45, y - SIZE * 0.45), cost, colour)


def plank(pose: Pose) -> Shape:
    x, y, angle = sill(pose)
    return Group(_BOARD_UP, x, y, ZOOM, angle)


def numbered(pose: Pose, number: int) -> Shape:
    """A zombie's number, as on its button. It is dark, so that it isn't read as a cost."""
    wide = 12 + 7 * (number > 9)
    # It keeps to a back corner, clear of the point.
    across, down = ((1, 1), (-1, 1), (1, -1), (1, 1))[on_screen(pose[1])]
    x, y = across * (14.5 - wide / 2), down * 8
    plate = Rect(x - wide / 2, y - 7, wide, 14, INK, LIT, 1, 3)
    return Group((plate, Text(x, y + 0.5, str(number), 13, WHITE, True)), *centre(pose[0]), ZOOM)
