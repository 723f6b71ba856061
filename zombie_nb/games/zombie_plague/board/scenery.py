"""All that never changes: the garden, the floors and the walls."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import cycle

from zombie_nb.drawing.palette import INK, NIGHT, PAPER
from zombie_nb.drawing.shapes import Group, Path, Rect, Shape, Text, line
from zombie_nb.kit.grid.squares import Square, toward

from ..content.layout import (
    CELLAR,
    COLUMNS,
    OPENINGS,
    ROOM_AT,
    ROOMS,
    ROWS,
    WALLS,
    Opening,
    blocks,
)
from .furniture import DARK_WOOD, GLASS, bushes, car, furniture
from .labels import rulers
from .plan import (
    BOTTOM,
    CELLAR_AREA,
    HEIGHT,
    LEFT,
    RIGHT,
    SIZE,
    TOP,
    ZOOM,
    area,
    corner,
    sill,
    width,
)

_HALF = SIZE / 2
_GRASS, _CELLAR_FLOOR, _EARTH = "#7d9f6c", "#a9a29a", "#4a3b30"
_GROUNDS = {"road": "#6c727c", "drive": "#9a9a98", "paving": "#b3ad9f", "patio": "#c2a98c"}
_FLOORS = ("#ece4c8", "#d9b98c", "#cfe3e6", "#d8c6d6", "#c9cfa9")
_CONCRETE = "#b9bcc0"


def _tiles(squares: Iterable[Square]) -> str:
    return "".join(
        f"M{x} {y}L{x + SIZE} {y}L{x + SIZE} {y + SIZE}L{x} {y + SIZE}Z"
        for x, y in map(corner, squares)
    )


def _floors() -> Iterator[Shape]:
    yield Rect(*area((1, 1), (COLUMNS, ROWS)), _GRASS)
    for kind, fill in _GROUNDS.items():
        for first, (column, row) in blocks(kind):
            if first[0] <= COLUMNS and first[1] <= ROWS:
                yield Rect(*area(first, (min(column, COLUMNS), min(row, ROWS))), fill)
    rooms = [room for room in ROOMS.values() if room.id != "cellar"]
    for room, fill in zip(rooms, cycle(_FLOORS)):
        yield Path(_tiles(room.squares), fill if room.house else _CONCRETE)
    across = (f"M{LEFT} {y}L{RIGHT} {y}" for y in range(TOP, BOTTOM + 1, SIZE))
    down = (f"M{x} {TOP}L{x} {BOTTOM}" for x in range(LEFT, RIGHT + 1, SIZE))
    yield Path("".join((*across, *down)), "", "#00000024")


def _walls(edges: Iterable[tuple[Square, Square]]) -> Shape:
    strokes = []
    for one, other in sorted(edges):
        inner, outer = (one, other) if one in ROOM_AT else (other, one)
        x, y, angle = sill((inner, toward(inner, outer)))
        across, down = (0, _HALF) if angle % 180 else (_HALF, 0)
        strokes.append(f"M{x - across} {y - down}L{x + across} {y + down}")
    return Path("".join(strokes), "", "#262229", 5)


def _opening(opening: Opening) -> Shape:
    shapes: tuple[Shape, ...]
    if opening.kind == "window":
        shapes = Rect(-12, -3, 24, 6, GLASS, INK, 1.2), line([(0, -3), (0, 3)], INK)
    else:
        swing = Path("M-11 0L11 0Q11 15 -4 20Z", "#ffffff55", "#00000055", 0.8)
        shapes = swing, line([(-11, 0), (-4, 20)], DARK_WOOD, 3)
    x, y, angle = sill(opening.inside)
    return Group(shapes, x, y, ZOOM, angle)


def _cellar() -> Iterator[Shape]:
    x, y, w, _ = CELLAR_AREA
    yield Rect(*CELLAR_AREA, _EARTH, radius=7)
    yield Text(x + w / 2, y + 15, "Cellar", 14, PAPER, bold=True)
    yield Path(_tiles(sorted(CELLAR)), _CELLAR_FLOOR, "#00000024")
    yield from furniture(below=True)
    yield _walls(wall for wall in WALLS if CELLAR.intersection(wall))


@cache
def backdrop(cellar: bool) -> tuple[Shape, ...]:
    return (
        Rect(0, 0, width(cellar), HEIGHT, NIGHT),
        *_floors(),
        *bushes(),
        *furniture(below=False),
        car(),
        *map(_opening, OPENINGS.values()),
        _walls(wall for wall in WALLS if CELLAR.isdisjoint(wall)),
        *rulers(),
        *(_cellar() if cellar else ()),
    )
