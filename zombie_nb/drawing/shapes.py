"""What a picture is made of. Colours are "#rrggbb" or "#rrggbbaa"; "" paints nothing."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from zombie_nb.classroom import neutral

FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif"
#: The font that a browser falls back on may be this much wider than `text_width` says.
WIDER = 1.13
Align: TypeAlias = Literal["left", "center", "right"]
#: How a piece comes into play. One that tumbles or flips does so again whenever its face changes.
Entry: TypeAlias = Literal["drop", "tumble", "flip"]


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float
    fill: str = ""
    stroke: str = ""
    width: float = 1
    radius: float = 0


class Ellipse(NamedTuple):
    x: float
    y: float
    rx: float
    ry: float
    fill: str = ""
    stroke: str = ""
    width: float = 1


class Path(NamedTuple):
    """`d` is an SVG path in capital M, L, Q, C and Z only, each letter written out."""

    d: str
    fill: str = ""
    stroke: str = ""
    width: float = 1
    dash: float = 0


class Text(NamedTuple):
    """One line, centred vertically on `y`, and squeezed if it is wider than `fit`."""

    x: float
    y: float
    text: str
    size: float
    fill: str
    bold: bool = False
    align: Align = "center"
    fit: float | None = None


class Group(NamedTuple):
    """Shapes drawn round their own origin, then turned (clockwise degrees), scaled and moved."""

    shapes: "tuple[Shape, ...]"
    x: float = 0
    y: float = 0
    scale: float = 1
    angle: float = 0
    alpha: float = 1
    #: With a name it is a piece, and moves on a live board. See `piece`.
    piece: str = ""
    entry: Entry = "drop"


Shape: TypeAlias = Rect | Ellipse | Path | Text | Group
#: A small picture, about 40 square round its origin.
Art: TypeAlias = tuple[Shape, ...]
Point: TypeAlias = tuple[float, float]


class Area(NamedTuple):
    """A rectangle to lay things out in. It is not drawn."""

    x: float
    y: float
    w: float
    h: float

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def anchor(self, align: Align) -> float:
        """The x of its left side, its middle or its right side."""
        return self.x + self.w * {"left": 0, "center": 0.5, "right": 1}[align]

    def inset(self, across: float, down: float) -> "Area":
        return Area(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def columns(self, count: int, gap: float = 0) -> "list[Area]":
        pitch = (self.w + gap) / count
        return [Area(self.x + pitch * n, self.y, pitch - gap, self.h) for n in range(count)]


def piece(name: str, shape: Shape, entry: Entry = "drop") -> Group:
    """A group that slides to its place in the next scene. It must be one of a scene's own shapes.

    Pieces of one name, such as "zombie", are alike: each comes from the nearest that has left.
    """
    assert isinstance(shape, Group), "A piece is drawn round its own origin."
    return shape._replace(piece=name, entry=entry)


def circle(
    x: float, y: float, r: float, fill: str = "", stroke: str = "", width: float = 1
) -> Shape:
    return Ellipse(x, y, r, r, fill, stroke, width)


def line(points: Iterable[Point], stroke: str, width: float = 1, dash: float = 0) -> Shape:
    return Path(_through(points), "", stroke, width, dash)


def polygon(points: Iterable[Point], fill: str = "", stroke: str = "", width: float = 1) -> Shape:
    return Path(_through(points) + "Z", fill, stroke, width)


def _through(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


@lru_cache(maxsize=4096)
def segments(d: str) -> tuple[tuple[str, tuple[float, ...]], ...]:
    """A path's letters, each with its numbers."""
    parsed = []
    for letter, rest in re.findall(r"([A-Za-z])([^A-Za-z]*)", d):
        numbers = tuple(map(float, re.findall(r"-?\d*\.?\d+", rest)))
        if len(numbers) != {"M": 2, "L": 2, "Q": 4, "C": 6, "Z": 0}.get(letter):
            raise ValueError(f"Cannot draw {letter}{rest} in the path {d!r}.")
        parsed.append((letter, numbers))
    return tuple(parsed)


def text_width(text: str, size: float, bold: bool = False) -> float:
    """About how wide a line is. The kernel cannot measure the browser's font."""
    return _ems(neutral(text)) * size * (1.07 if bold else 1)


@lru_cache(maxsize=4096)
def _ems(text: str) -> float:
    return sum(
        0.28 if char in " .,:;'!|ijltfI()" else 0.86 if char in "mwMW%" else 0.55 for char in text
    ) + sum(0.12 for char in text if char.isupper())


def smallest_text(shapes: Iterable[Shape]) -> float:
    """Its size, after its groups' scales. Infinity if there is none."""
    least = float("inf")
    for shape in shapes:
        if isinstance(shape, Group):
            least = min(least, shape.scale * smallest_text(shape.shapes))
        elif isinstance(shape, Text) and shape.text.strip():
            least = min(least, shape.size)
    return least


def wrap(text: str, size: float, width: float, bold: bool = False) -> list[str]:
    lines: list[str] = []
    for word in neutral(text).split():
        if lines and text_width(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
