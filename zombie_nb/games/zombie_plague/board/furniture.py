"""The furniture, the bushes and the car, from above. Each fills the squares that it blocks."""

from collections.abc import Callable, Iterator
from itertools import cycle, product

from zombie_nb.drawing.palette import INK, PAPER, WHITE
from zombie_nb.drawing.shapes import Ellipse, Group, Path, Rect, Shape, circle, line
from zombie_nb.kit.grid.squares import Square, block

from ..content.layout import CAR_BLOCK, CAR_DOORS, CELLAR, MARKS, ROOM_AT, blocks
from .plan import USUAL, ZOOM, area, centre, sill

WOOD, DARK_WOOD, GLASS, METAL = "#8a5f3c", "#5e3f27", "#a9dcf2", "#7d8794"

#: Draws a piece `length` long and `depth` deep, lying left to right round its origin.
Drawer = Callable[[float, float], list[Shape]]


def _slab(length: float, depth: float, fill: str, inset: float = 0, radius: float = 3) -> Shape:
    w, h = length - 2 * inset, depth - 2 * inset
    return Rect(-w / 2, -h / 2, w, h, fill, INK, 0.8 if inset else 1.3, radius)


def _each_square(length: float) -> list[float]:
    count = round(length / USUAL)
    return [(n - (count - 1) / 2) * USUAL for n in range(count)]


def _shelves(length: float, depth: float) -> list[Shape]:
    colours = cycle(("#b5533c", "#d9b45b", "#4f7f9a", "#e8dcc0", "#5f8a5a"))
    books = [
        Rect(x - length / 2, -8, 4.5, 16 - x % 4, next(colours))
        for x in range(4, int(length) - 6, 5)
    ]
    return [_slab(length, depth, DARK_WOOD), *books]


def _sofa(length: float, depth: float) -> list[Shape]:
    seats = [Rect(x - 9.5, -4, 19, 14, "#b5697a", INK, 0.8, 3) for x in _each_square(length)]
    return [_slab(length, depth, "#8c4558", radius=6), *seats]


def _bed(length: float, depth: float) -> list[Shape]:
    end, side = length / 2, depth / 2
    pillows = [Rect(end - 18, y, 12, max(side - 7, 4), WHITE, INK, 0.8, 4) for y in (4 - side, 3)]
    quilt = Rect(-end, -side, max(length - 24, 4), depth, "#5b79a8", INK, 1.3, 3)
    return [
        _slab(length, depth, "#e8e2d2"),
        quilt,
        Rect(end - 32, 1 - side, 7, depth - 2, "#9db4d6"),
        *pillows,
    ]


def _drawers(length: float, depth: float) -> list[Shape]:
    fronts = [Rect(x - 9, -7, 18, 14, "", DARK_WOOD, 1.2, 1) for x in _each_square(length)]
    return [_slab(length, depth, WOOD), *fronts]


def _bench(length: float, depth: float) -> list[Shape]:
    tools = cycle(("M-7 5L5 -4M2 -7L8 0", "M-7 -3L7 -3M-7 3L3 3", "M-5 -5L5 5M5 -5L-5 5"))
    lying = [Group((Path(next(tools), "", "#c9ced6", 2.2),), x) for x in _each_square(length)]
    return [_slab(length, depth, DARK_WOOD), *lying]


def _leaves(radius: float, dark: str, light: str) -> list[Shape]:
    tufts = [(-0.4, -0.35), (0.4, -0.4), (0.42, 0.38), (-0.38, 0.42)]
    outline = [circle(x * radius, y * radius, radius * 0.6, dark, INK, 1.3) for x, y in tufts]
    return [*outline, circle(0, 0, radius * 0.72, dark), circle(-2, -2, radius * 0.4, light)]


DRAWERS: dict[str, Drawer] = {
    "counter": lambda w, h: [_slab(w, h, METAL), _slab(w, h, "#aab3bd", 4)],
    "stove": lambda w, h: [
        _slab(w, h, METAL),
        *(circle(x, y, 3.8, INK) for x in (-5.5, 5.5) for y in (-5.5, 5.5)),
    ],
    "basin": lambda w, h: [_slab(w, h, METAL), _slab(w, h, GLASS, 4, 6), circle(0, 0, 1.5, INK)],
    "table": lambda w, h: [
        _slab(w, h, WOOD),
        Rect(-13, -6, 10, 12, PAPER),
        circle(9, 0, 4.5, PAPER, INK, 0.8),
    ],
    "sofa": _sofa,
    "shelves": _shelves,
    "plant": lambda w, h: [_slab(w, h, "#a8623a", radius=7), *_leaves(9, "#35703f", "#5c9a58")],
    "television": lambda w, h: [_slab(w, h, DARK_WOOD), Rect(-3, -10, 7, 20, "#39465a", INK, 1.2)],
    "bath": lambda w, h: [
        _slab(w, h, WHITE, radius=6),
        _slab(w, h, GLASS, 4, 8),
        circle(-17, 0, 1.5, INK),
    ],
    "toilet": lambda w, h: [
        _slab(w, h, METAL),
        Ellipse(3, 0, 8, 7, WHITE, INK),
        Ellipse(3.5, 0, 4.5, 3.8, GLASS),
        Rect(-10, -8, 6, 16, WHITE, INK, 1, 2),
    ],
    "bed": _bed,
    "drawers": _drawers,
    "bench": _bench,
    "crate": lambda w, h: [
        _slab(w, h, "#a87c4a", radius=1),
        Path("M-9 -9L9 -9L9 9L-9 9ZM-9 -9L9 9", "", DARK_WOOD, 1.5),
    ],
    "drum": lambda w, h: [
        circle(0, 0, w / 2, "#4f6f8a", INK, 1.3),
        circle(0, 0, 8, "", "#8fb0c9", 1.2),
    ],
}


def pieces() -> Iterator[tuple[str, Square, Square]]:
    """The furniture that fits this map, and crates on the indoor obstacles that are left."""
    bare = {square for square in ROOM_AT if MARKS[square] == "#"}
    for kind in DRAWERS:
        for first, last in blocks(kind):
            if bare.issuperset(squares := block(first, last)):
                bare.difference_update(squares)
                yield kind, first, last
    yield from (("crate", square, square) for square in sorted(bare))


def furniture(below: bool) -> Iterator[Shape]:
    """That of the cellar, or all the rest."""
    for kind, first, last in pieces():
        if (first in CELLAR) != below:
            continue
        x, y, w, h = area(first, last, 1.5)
        shapes = DRAWERS[kind](max(w, h) / ZOOM, min(w, h) / ZOOM)
        yield Group(tuple(shapes), x + w / 2, y + h / 2, ZOOM, 90 * (h > w))


def bushes() -> Iterator[Shape]:
    bush = tuple(_leaves(13, "#2f5d38", "#477d48"))
    for square, mark in MARKS.items():
        if mark == "#" and square not in ROOM_AT:
            yield Group(bush, *centre(square), ZOOM, 90 * (sum(square) % 4))


def car() -> Shape:
    """It fills its block, nose away from the north or the west."""
    x, y, w, h = area(*CAR_BLOCK, 2)
    scale = min(min(w, h) / 77, 1)
    end, side = max(w, h) / scale / 2, min(w, h) / scale / 2 - 1.5
    back, front, roof = -0.58 * end, 0.61 * end, side - 10
    glass = (
        f"M{back} {-roof}L{back + 12} {-roof - 4}L{front - 16} {-roof - 4}L{front} {-roof}"
        f"Q{front + 5} 0 {front} {roof}L{front - 16} {roof + 4}L{back + 12} {roof + 4}"
        f"L{back} {roof}Z"
    )
    wheels = product((-0.6 * end - 11, 0.6 * end - 11), (-side - 3, side - 5))
    shapes: tuple[Shape, ...] = (
        *(Rect(left, top, 22, 8, INK, radius=3) for left, top in wheels),
        Rect(-end, -side, 2 * end, 2 * side, "#3f6f9f", INK, 1.6, 17),
        Path(glass, GLASS, INK, 1.2),
        Rect(back + 10, -roof, front - back - 24, 2 * roof, "#5886b5", INK, 1.2, 6),
        *(Rect(end - 7, top, 5, 13, "#fff2b8", INK, 0.8, 2) for top in (8 - side, side - 21)),
        *(Rect(1 - end, top, 4, 11, "#d2453a", radius=2) for top in (9 - side, side - 20)),
    )
    return Group((Group(shapes, x + w / 2, y + h / 2, scale, 90 * (h > w)), *_handles()))


def _handles() -> Iterator[Shape]:
    for pose in CAR_DOORS.values():
        x, y, angle = sill(pose)
        yield Group((line([(-11, -5), (11, -5)], WHITE, 3),), x, y, ZOOM, angle)
