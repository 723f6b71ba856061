"""All that never changes: the garden, the floors, the walls, and the frames of the panels."""

from collections.abc import Iterable, Iterator
from functools import cache

from zombie_nb.drawing.palette import INK, MIST, NIGHT, PAPER, SLATE, WHITE
from zombie_nb.drawing.shapes import Group, Path, Rect, Shape, Text, line
from zombie_nb.grid.squares import Square, toward

from ..layout import (
    COLUMNS,
    OPENINGS,
    ROOM_AT,
    ROOMS,
    ROWS,
    WALLS,
    Opening,
)
from . import plan
from .furniture import DARK_WOOD, GLASS, bushes, car, furniture
from .plan import (
    BOTTOM,
    LEFT,
    RIGHT,
    SIZE,
    TOP,
    area,
    centre,
    corner,
    sill,
)

_HALF = SIZE / 2
_GRASS, _PAVING = "#7d9f6c", "#b3ad9f"
_GROUNDS: tuple[tuple[Square, Square, str], ...] = (
    ((1, 1), (COLUMNS, ROWS), _GRASS),
    ((1, 1), (COLUMNS, 1), "#6c727c"),
    ((1, 2), (COLUMNS, 2), _PAVING),
    ((15, 3), (19, 14), "#9a9a98"),
    ((7, 3), (7, 7), _PAVING),
    ((13, 12), (14, 12), _PAVING),
    ((14, 13), (14, 16), _PAVING),
    ((8, 19), (12, 20), "#c2a98c"),
)
_FLOORS = {
    "kitchen": "#ece4c8",
    "living-room": "#d9b98c",
    "bathroom": "#cfe3e6",
    "bedroom": "#d8c6d6",
    "study": "#c9cfa9",
    "garage": "#b9bcc0",
    "cellar": "#a9a29a",
}
#: Each room's name, on a stretch of its open floor.
_LABELS: tuple[tuple[str, Square, Square], ...] = (
    ("Kitchen", (4, 9), (4, 11)),
    ("Living room", (11, 8), (11, 12)),
    ("Bath", (3, 13), (3, 14)),
    ("Bedroom", (10, 16), (10, 18)),
    ("Study", (5, 16), (5, 17)),
    ("Garage", (17, 16), (17, 18)),
)


def _floors() -> Iterator[Shape]:
    yield from (Rect(*area(first, last), fill) for first, last, fill in _GROUNDS)
    for id, room in ROOMS.items():
        tiles = "".join(
            f"M{x} {y}L{x + SIZE} {y}L{x + SIZE} {y + SIZE}L{x} {y + SIZE}Z"
            for x, y in map(corner, room.squares)
        )
        yield Path(tiles, _FLOORS[id], "#00000024" if id == "cellar" else "")
    across = (f"M{LEFT} {y}L{RIGHT} {y}" for y in range(TOP, BOTTOM + 1, SIZE))
    down = (f"M{x} {TOP}L{x} {BOTTOM}" for x in range(LEFT, RIGHT + 1, SIZE))
    yield Path("".join((*across, *down)), "", "#00000024")
    for name, first, last in _LABELS:
        x, y, w, h = area(first, last)
        yield Text(x + w / 2, y + h / 2, name, 13, "#4a4238", bold=True)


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
    return Group(shapes, x, y, angle=angle)


def _rulers() -> Iterator[Shape]:
    for row in range(1, ROWS + 1):
        yield Text(centre((1, row))[0], TOP / 2, str(row), 13, MIST)
    for column in range(1, COLUMNS + 1):
        yield Text(LEFT / 2, centre((column, 1))[1], str(column), 13, MIST)
    middle, level = (LEFT + RIGHT) / 2, (TOP + BOTTOM) / 2
    for name, x, y, angle in (
        ("NORTH", LEFT + _HALF, level, -90),
        ("EAST", middle, TOP + _HALF, 0),
        ("SOUTH", RIGHT - _HALF, level + SIZE, 90),
        ("WEST", middle, BOTTOM - _HALF, 0),
    ):
        yield Group((Text(0, 0, name, 14, WHITE, bold=True),), x, y, angle=angle, alpha=0.85)


def _frames() -> Iterator[Shape]:
    tops = plan.ROSTER, plan.GOALS, plan.STAGE, plan.FOOT
    for top, bottom in zip(tops, (*tops[1:], plan.HEIGHT + 3), strict=True):
        yield Rect(plan.PANEL, top, plan.PANEL_WIDTH, bottom - top - 5, SLATE, radius=8)


@cache
def backdrop() -> tuple[Shape, ...]:
    return (
        Rect(0, 0, plan.WIDTH, plan.HEIGHT, NIGHT),
        *_frames(),
        *_floors(),
        *bushes(),
        *furniture(),
        car(),
        *map(_opening, OPENINGS.values()),
        _walls(WALLS),
        *_rulers(),
    )


@cache
def hidden_cellar() -> tuple[Shape, ...]:
    """A cover over the cellar's place, until it is found."""
    x, y, w, h = plan.CELLAR_AREA
    return (
        Rect(x, y, w, h, NIGHT, radius=6),
        Text(x + w / 2, y + h / 2 - 10, "The cellar", 14, PAPER, bold=True),
        Text(x + w / 2, y + h / 2 + 10, "not found yet", 13, MIST),
    )
