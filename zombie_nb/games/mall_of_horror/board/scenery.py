"""The empty mall. Each room's fittings are drawn from its own top left corner."""

from collections.abc import Iterator
from functools import cache

from zombie_nb.drawing.art import die, label
from zombie_nb.drawing.palette import INK, MIST, NIGHT, PAPER, SLATE, STEEL, WHITE
from zombie_nb.drawing.shapes import Area, Ellipse, Group, Path, Rect, Shape, circle, line, polygon

from ..content.parts import CACHOU, HQ, LOCATIONS, LOT, MEGATOYS, RESTROOM, SUPERMARKET
from .plan import WIDE, Plan

#: The top and bottom of the wall that fittings are drawn on.
SIGN, WALL = 32, 100
#: The length of the truck's cab.
CAB = 26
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


#: Each room's wall and floor colours, its fittings, and the width that they are drawn for.
_ROOMS = {
    RESTROOM: ("#d8ecef", "#eef6f6", _restroom, 214),
    CACHOU: ("#f0dbe3", "#f8eeea", _boutique, 258),
    MEGATOYS: ("#f8ecc4", "#fbf4e2", _toys, 258),
    HQ: ("#ccd5e3", "#e6eaf1", _security, 210),
    SUPERMARKET: ("#dcebd6", "#f1f5e9", _groceries, 356),
}
#: Pale, so that zombies stand out.
_PAVING, _JOINT, _ASPHALT = "#c9c3b6", "#bbb4a5", "#aab2bd"


def _room(plan: Plan, location: int) -> Iterator[Shape]:
    x, y, w, h = plan.sites[location].floor
    wall, floor, fittings, width = _ROOMS[location]
    scale = min(w / width, 0.62 * h / (WALL - SIGN))
    high = 0.62 * h
    yield Rect(x, y, w, h, floor)
    yield Rect(x, y, w, high, wall)
    left = x + (w - width * scale) / 2
    yield Group(tuple(fittings(width)), left, y + high - WALL * scale, scale, alpha=0.6)
    yield line([(x, y + high), (x + w, y + high)], "#00000022", 2)
    for place in plan.footings(location, 0):
        yield Ellipse(place.x, place.y - 2, 20 * place.scale, 6 * place.scale, WHITE, "#00000055")
    yield Rect(x, y, w, h, "", STEEL, 2)


def _paving(area: Area) -> Iterator[Shape]:
    x, y, w, h = area
    yield Rect(*area, _PAVING)
    yield from (line([(x + n, y), (x + n, y + h)], _JOINT) for n in range(32, int(w), 32))
    yield from (line([(x, y + n), (x + w, y + n)], _JOINT) for n in range(32, int(h) - 8, 32))


def _lot(plan: Plan) -> Iterator[Shape]:
    site = plan.sites[LOT]
    yield Rect(*site.whole, _ASPHALT)
    for bay in site.floor.inset(0, 6).columns(4)[1:]:
        yield line([(bay.x, bay.y), (bay.x, bay.y + bay.h)], "#dfe4ea", 2)
    yield Rect(*site.doorstep, "#c3c9d1")
    yield from _truck(plan.truck)


def _truck(area: Area) -> Iterator[Shape]:
    x, y, w, h = area
    wheel, cab = h * 0.16, x + w - CAB
    base = y + h - wheel
    yield Rect(x, y, w - CAB, h - wheel, PAPER, INK, 1.5, 2)
    outline = [(0, 0.25), (15, 0.25), (CAB, 0.6), (CAB, 1), (0, 1)]
    window = [(4, 0.35), (13, 0.35), (20, 0.6), (4, 0.6)]
    for corners, fill in (outline, "#c5533f"), (window, "#cfe6f2"):
        yield polygon([(cab + a, y + b * (base - y)) for a, b in corners], fill, INK, 1.2)
    for axle in x + 14, cab + 12:
        yield from (circle(axle, base + 1, wheel, INK), circle(axle, base + 1, wheel / 3, MIST))


def _sign(area: Area, location: int) -> Iterator[Shape]:
    x, _, w, h = area
    y, size = area.centre[1], 16 if h > 25 else 13
    yield Rect(*area, STEEL)
    yield die(x + h / 2 + 1, y, location, h - 5)
    left = x + h + size / 4
    room = x + w - left - (h + 4 * (h > 25) if LOCATIONS[location].holds else 4)
    yield label(left, y + 1, LOCATIONS[location].name, size, WHITE, room, bold=True, align="left")


def _fountain(stage: Area) -> Iterator[Shape]:
    x, y = stage.centre
    water = "M0 8L0 -14M0 -14Q-12 -26 -20 2M0 -14Q12 -26 20 2"
    basin = (
        Ellipse(0, 12, 52, 14, "#8f99a8", STEEL, 1.5),
        Ellipse(0, 9, 45, 10, "#9fd0e6", STEEL, 1),
        Path(water, "", "#eaf7fd", 3),
    )
    fronds = "M0 8Q-4 -12 -18 -10M0 8Q4 -12 18 -10M0 8Q-4 -8 -7 -20M0 8Q4 -8 7 -20"
    palm = Path(fronds, "", "#6f9474", 5), Path("M-10 6L10 6L7 22L-7 22Z", "#b08468", STEEL, 1)
    scale = stage.h / 64
    yield Group(basin, x, y, scale, alpha=0.8)
    yield from (Group(palm, x + side * stage.w / 3, y, scale, alpha=0.8) for side in (-1, 1))


@cache
def backdrop(plan: Plan) -> tuple[Shape, ...]:
    board = Area(0, 0, plan.width, plan.height)
    shapes: list[Shape] = [Rect(*board, NIGHT)]
    if plan is WIDE:
        shapes += _paving(Area(4, 180, plan.width - 8, 200))
        shapes.append(Rect(*plan.sites[LOT].whole.inset(-3, -3), NIGHT))
    else:
        shapes += (each for site in plan.sites.values() for each in _paving(site.doorstep))
        shapes += _paving(plan.stage)
    shapes += (Rect(*plan.desk, SLATE, radius=6), *_fountain(plan.stage))
    for location, site in plan.sites.items():
        shapes += _lot(plan) if location == LOT else _room(plan, location)
        shapes += _sign(site.sign, location)
    return tuple(shapes)
