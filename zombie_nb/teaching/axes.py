"""Where a chart's plot lies, and its scales, axes and key."""

from collections.abc import Callable, Iterator, Sequence
from math import floor, log10
from typing import NamedTuple

from zombie_nb.drawing.palette import DANGER, INK
from zombie_nb.drawing.shapes import WIDER, Group, Shape, Text, line, text_width, wrap

BLUE, SKY, PALE, GREY = "#0b5c94", "#a9d3f0", "#e6dfcc", "#555c68"


class Scale(NamedTuple):
    """An axis from 0. It rounds `top` up to a tidy number."""

    label: str
    top: float
    share: bool = True

    @property
    def ticks(self) -> list[float]:
        top = min(self.top, 1) if self.share else self.top
        power = 10.0 ** floor(log10(max(top, 1e-9) / 5))
        step = next(power * n for n in (1, 2, 5, 10) if power * n * 5 >= top * (1 - 1e-9))
        return [step * n for n in range(max(2, floor(top / step - 1e-9) + 2))]

    def along(self, start: float, end: float) -> Callable[[float], float]:
        """From a value to its place. One that is off the scale stays at its end."""
        top = self.ticks[-1]
        return lambda value: start + (end - start) * min(max(float(value) / top, 0), 1)

    def tick(self, value: float) -> str:
        return f"{value * 100:g}%" if self.share else f"{value:,.7g}"


class Plot(NamedTuple):
    """A chart's size, the edges of the plot inside its axes, and the size of its lettering."""

    width: int
    height: int
    left: int
    right: int
    top: int
    bottom: int
    type: int

    @property
    def under(self) -> float:
        """The height of the bottom axis's figures."""
        return self.bottom + self.type * 1.1

    def label(
        self, x: float, y: float, text: str, fit: float | None = None, bold: bool = False
    ) -> Shape:
        return Text(x, y, text, self.type, INK, bold, fit=fit)

    def lines(
        self, x: float, y: float, text: str, room: float, size: float = 0, bold: bool = False
    ) -> list[Text]:
        """On one line if it fits, and else on two, round the same point."""
        size = size or self.type
        rows = [text]
        if (needs := text_width(text, size, bold)) * WIDER > room:
            first, *rest = wrap(text, size, max(room / WIDER, needs * 0.55), bold)
            rows = [first, " ".join(rest)] if rest else rows
        top = y - size * 0.55 * (len(rows) - 1)
        return [
            Text(x, top + size * 1.1 * n, row, size, INK, bold, fit=room)
            for n, row in enumerate(rows)
        ]

    def upright(self, x: float, y: float, text: str) -> Shape:
        return Group((self.label(0, 0, text, self.height * 0.78, bold=True),), x, y, angle=-90)

    def side_label(self, text: str) -> Shape:
        return self.upright(self.type * 1.1, (self.top + self.bottom) / 2, text)

    def foot_label(self, text: str) -> Shape:
        middle, room = (self.left + self.right) / 2, self.right - self.left
        if text_width(text, self.type, True) > room:
            middle, room = self.width / 2, self.width - 20
        return self.label(middle, self.height - self.type * 1.1, text, room, bold=True)

    def upward_axis(self, scale: Scale, across: str) -> Iterator[Shape]:
        y_of, room = scale.along(self.bottom, self.top), self.left - self.type * 2.2
        for value in scale.ticks:
            y = y_of(value)
            yield line([(self.left, y), (self.right, y)], PALE if value else INK, 2)
            yield Text(self.left - 8, y, scale.tick(value), self.type, INK, False, "right", room)
        yield from (self.side_label(scale.label), self.foot_label(across))

    def sideways_axis(self, scale: Scale) -> Iterator[Shape]:
        x_of = scale.along(self.left, self.right)
        for value in scale.ticks:
            x = x_of(value)
            yield line([(x, self.top), (x, self.bottom + 10)], PALE if value else INK, 2)
            yield self.label(x, self.under + 6, scale.tick(value))
        yield self.foot_label(scale.label)

    def marker(self, x: float, text: str, raised: bool = False) -> Iterator[Shape]:
        """A dashed line down the plot, named at its top. One that is `raised` clears another."""
        top = self.top - 24 * raised
        yield line([(x, top - 8), (x, self.bottom + 10)], DANGER, 3, 9)
        half = text_width(text, self.type, True) * WIDER / 2 + 8
        x = min(max(x, half), self.width - half)
        yield Text(x, top - 24, text, self.type, DANGER, bold=True)

    def key(self, entries: Sequence[tuple[Sequence[Shape], str]]) -> Iterator[Shape]:
        """Above the plot, to the right. Each sample is drawn round the origin, 30 wide."""
        x, y = float(self.right), self.top - self.type * 1.3
        for sample, text in reversed(entries):
            yield Text(x, y, text, self.type, INK, align="right")
            x -= text_width(text, self.type) * WIDER + 22
            yield Group(tuple(sample), x, y)
            x -= 30
