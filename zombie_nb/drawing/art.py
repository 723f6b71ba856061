"""Pieces that every game draws. Each is made round its own origin; place it with a Group."""

from functools import cache
from math import atan2, cos, degrees, pi, sin

from zombie_nb.classroom import neutral
from zombie_nb.drawing import palette
from zombie_nb.drawing.palette import GOOD, INK, LIT, PAPER, RAGS, WHITE, ZOMBIE
from zombie_nb.drawing.shapes import (
    Align,
    Art,
    Ellipse,
    Group,
    Path,
    Point,
    Rect,
    Shape,
    Text,
    circle,
    polygon,
    text_width,
    wrap,
)

#: A standing zombie, 40 tall, its feet on the origin, reaching to the right.
ZOMBIE_FIGURE: tuple[Shape, ...] = (
    Path("M-3 -14L-6 -1M2 -14L5 -8L4 -1", "", INK, 6),
    Path("M-3 -14L-6 -1M2 -14L5 -8L4 -1", "", "#8a8298", 3.5),
    Path("M-6 -27L5 -28L6 -12L3 -14L0 -11L-3 -14L-7 -11Z", RAGS, INK, 1.3),
    Path("M2 -25L15 -26L16 -23M0 -21L13 -20L14 -17", "", INK, 5),
    Path("M2 -25L15 -26L16 -23M0 -21L13 -20L14 -17", "", ZOMBIE, 2.8),
    circle(1.5, -33, 7, ZOMBIE, INK, 1.3),
    Path("M0 -35L0.1 -35M5 -34.5L5.1 -34.5", "", INK, 2.6),
    Path("M1 -29.6L5 -30", "", INK, 1.3),
)

TICK: Art = (Path("M-11 0L-4 9L11 -10", "", GOOD, 6),)

_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}


def icon(art: Art, x: float, y: float, size: float, alpha: float = 1) -> Shape:
    return Group(art, x, y, size / 40, alpha=alpha)


def paragraph(
    x: float,
    y: float,
    width: float,
    text: str,
    size: float,
    ink: str,
    bold: bool = False,
    align: Align = "center",
) -> list[Shape]:
    """Wrapped words, with the first line at `y`."""
    rows = enumerate(wrap(text, size, width, bold))
    return [Text(x, y + n * (size + 3), row, size, ink, bold, align, width) for n, row in rows]


def label(
    x: float,
    y: float,
    text: str,
    size: float,
    ink: str,
    width: float,
    bold: bool = False,
    align: Align = "center",
) -> Shape:
    """One line in a given width, such as a name. What a slight squeeze won't fit is cut short."""
    text = neutral(text)
    while len(text) > 2 and text_width(text, size, bold) * 0.85 > width:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return Text(x, y, text, size, ink, bold, align, width)


def die(x: float, y: float, face: int | str, size: float = 36, fill: str = WHITE) -> Shape:
    """A die centred on a point: pips for 1 to 6, and any text as it is."""
    marks: list[Shape] = [Text(0, 1, str(face), 22, INK, bold=True, fit=30)]
    if isinstance(face, int) and face in _PIPS:
        marks = [circle(9 * across, 9 * down, 3.6, INK) for across, down in _PIPS[face]]
    return Group((Rect(-18, -18, 36, 36, fill, INK, 1.5, 7), *marks), x, y, size / 36)


def _ring(corners: int, radius: float, inner: float | None = None) -> list[Point]:
    radii = [radius, inner] * corners if inner else [radius] * corners
    turn = 2 * pi / len(radii)
    return [(r * sin(n * turn), -r * cos(n * turn)) for n, r in enumerate(radii)]


@cache
def _emblem(seat: int, fill: str, stroke: str) -> Shape:
    outlines: list[list[Point]] = [
        _ring(24, 9),
        [(-8, -8), (8, -8), (8, 8), (-8, 8)],
        [(0, -9.5), (10, 8), (-10, 8)],
        _ring(4, 11),
        _ring(5, 11.5, 5.5),
        [(-4, -10), (4, -10), (4, -4), (10, -4), (10, 4), (4, 4), (4, 10), (-4, 10), (-4, 4),
         (-10, 4), (-10, -4), (-4, -4)],
    ]  # fmt: skip
    return polygon(outlines[seat], fill, stroke, 1.5)


def emblem(x: float, y: float, seat: int, size: float = 20, fill: str = "") -> Shape:
    """A seat's shape in its colour, or in `fill` where it sits on that colour."""
    shape = _emblem(seat, fill or palette.SEATS[seat], "" if fill else INK)
    return Group((shape,), x, y, size / 20)


def pill(
    x: float, y: float, text: str, size: float = 14, fill: str = INK, ink: str = WHITE
) -> Shape:
    """A short label on a rounded plate, centred on a point."""
    w, h = text_width(text, size, bold=True) + size * 1.1, size * 1.6
    plate = Rect(-w / 2, -h / 2, w, h, fill, "", 1, h / 2)
    return Group((plate, Text(0, 0.5, text, size, ink, bold=True, fit=w - size / 2)), x, y)


def halo(x: float, y: float, w: float, h: float, radius: float = 8, colour: str = LIT) -> Shape:
    """The outline of something lit. Its dark edge keeps it visible on any floor."""
    return Group((Rect(x, y, w, h, "", INK, 7, radius), Rect(x, y, w, h, "", colour, 4, radius)))


def arrow(start: Point, end: Point, colour: str, bend: float = 0.15, width: float = 5) -> Shape:
    """A curved arrow. `bend` is how far it bows, as a share of its length."""
    (x0, y0), (x1, y1) = start, end
    cx, cy = (x0 + x1) / 2 + (y1 - y0) * bend, (y0 + y1) / 2 - (x1 - x0) * bend
    d = f"M{x0:.1f} {y0:.1f}Q{cx:.1f} {cy:.1f} {x1:.1f} {y1:.1f}"
    head = Path("M7 0L-11 -10L-7 0L-11 10Z", colour, INK, 1.5)
    tip = Group((head,), x1, y1, width / 5, degrees(atan2(y1 - cy, x1 - cx)))
    return Group((Path(d, "", INK, width + 3), Path(d, "", colour, width), tip))


def shadow(rx: float) -> Shape:
    """The ground under a standing figure."""
    return Ellipse(0, 0, rx, rx * 0.3, "#00000038")


def card(
    x: float, y: float, w: float, h: float, title: str, text: str, source: str, *art: Shape
) -> Shape:
    """A card face up, from its top left corner. `art` is about 40 square, round its origin."""
    return Group(
        (
            Rect(0, 0, w, h, PAPER, INK, 2, 10),
            Text(w / 2, 20, title, 15, INK, bold=True, fit=w - 14),
            Group(art, w / 2, 57),
            *paragraph(w / 2, 92 if art else 48, w - 16, text, 13, INK),
            Text(w / 2, h - 13, source, 12, palette.SOURCES[source], bold=True),
        ),
        x,
        y,
    )
