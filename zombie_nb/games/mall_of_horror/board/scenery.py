"""The empty mall. Each room's fittings are drawn from its own top left corner."""

from collections.abc import Iterator
from functools import cache

from zombie_nb.drawing.art import die
from zombie_nb.drawing.palette import INK, LIT, MIST, NIGHT, PAPER, SLATE, STEEL, WHITE
from zombie_nb.drawing.shapes import Ellipse, Group, Path, Rect, Shape, Text, circle, line

from ..content.parts import (
    CACHOU,
    HQ,
    LOCATIONS,
    LOT,
    MEGATOYS,
    RESTROOM,
    SUPERMARKET,
    SUPERMARKET_FALLS_AT,
)
from .plan import DESK, HEIGHT, ROOMS, WIDTH, places

SIGN, WALL = 32, 100
_GOODS = ("#d98d7a", "#e3c878", "#8db8a0", "#8fb0d6", "#b9a0cf")


def _restroom(w: float) -> Iterator[Shape]:
    for x in range(0, int(w), 18):
        yield line([(x, SIGN), (x, WALL)], "#bfdadf")
    for x in (10, 52):
        yield Rect(x, 40, 38, 54, "#8fb9c4", "#5f8c99", 1.5, 2)
        yield circle(x + 31, 70, 2, WHITE)
    for x in (128, 180):
        yield Rect(x - 17, 38, 34, 26, "#f2fbfd", "#7fa7b2", 2, 8)
        yield line([(x - 7, 57), (x + 4, 44)], "#bfdadf", 2)
        yield Path(
            f"M{x - 19} 74L{x + 19} 74Q{x + 17} 88 {x} 88Q{x - 17} 88 {x - 19} 74Z",
            WHITE,
            "#7fa7b2",
            1.5,
        )


def _boutique(w: float) -> Iterator[Shape]:
    yield line([(14, WALL), (14, 42), (196, 42), (196, WALL)], "#9c7f8c", 3)
    dress = "M0 0L0 5M-5 5L5 5L4 17L12 44L-12 44L-4 17Z"
    shirt = "M0 0L0 5M-6 5L6 5L14 12L10 17L8 15L8 32L-8 32L-8 15L-10 17L-14 12Z"
    for n in range(6):
        yield Group((Path(shirt if n % 2 else dress, _GOODS[n % 5], "#9c7f8c"),), 32 + 29 * n, 42)
    yield Ellipse(227, 66, 16, 27, "#fdf6f8", "#c9a24f", 3)


def _toys(w: float) -> Iterator[Shape]:
    fur = "#c99b6a"
    yield line([(8, 76), (w - 8, 76)], "#bd9a5c", 4)
    for x, y, r in (21, 43, 4), (37, 43, 4), (29, 65, 10), (29, 50, 8):
        yield circle(x, y, r, fur, "#9a7246")
    yield Path("M26 49L26 49.1M32 49L32 49.1M29 53L29 53.1", "", "#5a4028", 2.2)
    for n, (x, y) in enumerate(((58, 58), (76, 58), (67, 41))):
        yield Rect(x, y, 17, 16, _GOODS[n * 2 % 5], "#9a8a6a")
    yield Path("M128 36Q140 48 136 66L142 74L114 74L120 66Q116 48 128 36Z", _GOODS[0], "#9a6a5a")
    yield circle(128, 53, 4, WHITE)
    yield Path(
        "M158 68L158 54L163 54L163 46L169 46L169 54L182 54L182 43L198 43L198 68Z",
        _GOODS[3],
        "#6a86a8",
    )
    yield from (circle(x, 69, 5, "#7d8796") for x in (166, 190))
    yield circle(229, 61, 13, _GOODS[2], "#6a947c")
    yield Path("M217 57Q229 67 241 57", "", WHITE, 3)


def _security(w: float) -> Iterator[Shape]:
    for n in range(8):
        x, y = 13 + 47 * (n % 4), 37 + 25 * (n // 4)
        yield Rect(x, y, 42, 21, "#8aa5b4", "#66798c", 2, 2)
        yield line(
            [(x + 5, y + 15), (x + 15, y + 7 + n % 3 * 3), (x + 25, y + 14), (x + 37, y + 7)],
            "#d6f0e4",
        )
    yield Rect(6, 88, w - 12, 9, "#8793a6", radius=2)


def _groceries(w: float) -> Iterator[Shape]:
    for y in (62, 92):
        for n in range(int(w - 16) // 14):
            if n % 8 != 7:
                tall = 13 + (n // 4 + y) % 3 * 4
                yield Rect(
                    12 + 14 * n, y - tall, 11, tall, _GOODS[(n // 4 + y // 30) % 5], radius=2
                )
        yield line([(8, y), (w - 8, y)], "#8aa886", 3)


#: Each room's wall and floor colours, and its fittings.
_ROOMS = {
    RESTROOM: ("#d8ecef", "#eef6f6", _restroom),
    CACHOU: ("#f0dbe3", "#f8eeea", _boutique),
    MEGATOYS: ("#f8ecc4", "#fbf4e2", _toys),
    HQ: ("#ccd5e3", "#e6eaf1", _security),
    SUPERMARKET: ("#dcebd6", "#f1f5e9", _groceries),
}


def _room(location: int) -> Iterator[Shape]:
    _, _, w, h = ROOMS[location]
    wall, floor, fittings = _ROOMS[location]
    yield Rect(0, 0, w, h, floor, radius=8)
    yield Rect(0, SIGN - 2, w, WALL - SIGN + 2, wall)
    yield from fittings(w)
    yield line([(0, WALL), (w, WALL)], "#00000022", 2)


def _lot() -> Iterator[Shape]:
    _, _, w, h = ROOMS[LOT]
    yield Rect(0, 0, w, h, "#8d96a3", radius=8)
    for y in range(146, 480, 112):
        yield line([(8, y), (w - 8, y)], "#c5ccd6", 2, dash=10)
    yield Rect(0, h - 60, w, 60, "#303949", radius=8)
    yield Ellipse(w / 2, 134, 100, 7, "#00000030")
    yield Rect(16, 46, 136, 72, PAPER, INK, 2, 4)
    yield Path("M152 66L186 66L208 92L208 120L152 120Z", "#c5533f", INK, 2)
    yield Path("M162 73L183 73L198 92L162 92Z", "#cfe6f2", INK, 1.5)
    yield Rect(203, 100, 6, 9, LIT, INK)
    for x in (48, 180):
        yield from (circle(x, 122, 13, INK), circle(x, 122, 5, MIST))
    yield Text(84, 66, "THE TRUCK", 15, INK, bold=True)


def _sign(location: int) -> Iterator[Shape]:
    w = ROOMS[location].w
    yield Rect(0, 0, w, SIGN, STEEL, radius=8)
    yield Rect(0, SIGN - 8, w, 8, STEEL)
    yield die(18, SIGN / 2, location, 24)
    name, room = LOCATIONS[location].name, 116 if location == SUPERMARKET else w - 78
    yield Text(37, SIGN / 2 + 1, name, 18, WHITE, bold=True, align="left", fit=room)
    if location == SUPERMARKET:
        note = f"{SUPERMARKET_FALLS_AT} zombies always get in"
        yield Text(158, SIGN / 2 + 1, note, 13, LIT, align="left", fit=148)


@cache
def backdrop() -> tuple[Shape, ...]:
    shapes: list[Shape] = [Rect(0, 0, WIDTH, HEIGHT, NIGHT), Rect(8, 170, 746, 220, "#303949")]
    shapes += (line([(x, 180), (x, 380)], "#39445680") for x in range(31, 750, 50))
    shapes += (line([(8, y), (754, y)], "#39445680") for y in range(230, 380, 50))
    shapes.append(Rect(*DESK, SLATE, STEEL, 1.5, 8))
    for location, (x, y, _, _) in ROOMS.items():
        inside = _lot() if location == LOT else _room(location)
        shapes.append(Group((*inside, *_sign(location)), x, y))
        spots, scale = places(location, 0)
        shapes += (Ellipse(*at, 21 * scale, 7 * scale, "#0000000d", "#00000038") for at in spots)
    return tuple(shapes)
