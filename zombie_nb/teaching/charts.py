"""Charts for a projector: dark ink on paper, large type, and never colour alone."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import floor, log10
from typing import NamedTuple, SupportsFloat

from markupsafe import Markup

from zombie_nb.drawing import svg
from zombie_nb.drawing.palette import DANGER, INK, LIT, PAPER, WHITE
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Group, Point, Rect, Shape, Text, circle, line, polygon

WIDTH, HEIGHT = 1000, 560
#: No text is smaller.
SMALLEST = 20
BLUE, SKY, PALE, GREY = "#0b5c94", "#a9d3f0", "#e6dfcc", "#555c68"
#: The plot, where the axes leave room for it.
LEFT, RIGHT, TOP, BOTTOM = 120, 960, 100, 460


@dataclass(frozen=True)
class Chart:
    title: str
    #: What it shows, in words: its caption, and its text alternative.
    text: str
    shapes: tuple[Shape, ...]

    @property
    def scene(self) -> Scene:
        title = Text(WIDTH / 2, 36, self.title, 30, INK, bold=True, fit=WIDTH - 40)
        return Scene(
            WIDTH, HEIGHT, (Rect(0, 0, WIDTH, HEIGHT, PAPER, radius=10), title), self.shapes
        )

    def svg(self) -> Markup:
        return svg.picture(self.scene, f"{self.title}. {self.text}")

    def _repr_svg_(self) -> str:
        return str(self.svg())

    def __repr__(self) -> str:
        return f"<Chart: {self.title}>"


class Scale(NamedTuple):
    """An axis from 0. It rounds `top` up to a tidy number."""

    label: str
    top: float
    share: bool = True

    @property
    def ticks(self) -> list[float]:
        top = min(self.top, 1) if self.share else self.top
        power = 10.0 ** floor(log10(max(top, 0.005) / 5))
        step = next(power * n for n in (1, 2, 5, 10) if power * n * 5 >= top - 1e-9)
        return [step * n for n in range(max(2, floor(top / step - 1e-9) + 2))]

    def along(self, start: float, end: float) -> Callable[[float], float]:
        """From a value to its place. One that is off the scale stays at its end."""
        top = self.ticks[-1]
        return lambda value: start + (end - start) * min(max(float(value) / top, 0), 1)

    def tick(self, value: float) -> str:
        return f"{value * 100:g}%" if self.share else f"{value:g}"


class Bar(NamedTuple):
    label: str
    #: None is not known yet.
    value: float | None
    note: str = ""
    lit: bool = False
    #: A prediction, marked with a diamond.
    guess: float | None = None


class Estimate(NamedTuple):
    """A value, with its 95% interval if it has one."""

    value: float
    low: float
    high: float

    @classmethod
    def at(cls, value: SupportsFloat) -> "Estimate":
        return cls(float(value), float(value), float(value))


class Row(NamedTuple):
    label: str
    estimate: Estimate | None
    note: str
    #: The values that the estimate pools, each drawn as a small dot.
    singles: Sequence[float] = ()


def label(x: float, y: float, text: str, fit: float | None = None, bold: bool = False) -> Shape:
    return Text(x, y, text, 22, INK, bold, fit=fit)


def upright(x: float, y: float, text: str) -> Shape:
    return Group((label(0, 0, text, 440, bold=True),), x, y, angle=-90)


def diamond(x: float, y: float) -> Shape:
    return polygon([(x, y - 14), (x + 14, y), (x, y + 14), (x - 14, y)], WHITE, INK, 3.5)


def _upward_axis(scale: Scale, across: str) -> Iterator[Shape]:
    y_of = scale.along(BOTTOM, TOP)
    for value in scale.ticks:
        yield line([(LEFT, y_of(value)), (RIGHT, y_of(value))], PALE if value else INK, 2)
        yield Text(LEFT - 10, y_of(value), scale.tick(value), 22, INK, align="right")
    yield upright(26, (TOP + BOTTOM) / 2, scale.label)
    yield label((LEFT + RIGHT) / 2, HEIGHT - 24, across, RIGHT - LEFT, bold=True)


def _sideways_axis(scale: Scale, left: float) -> Iterator[Shape]:
    x_of = scale.along(left, RIGHT)
    for value in scale.ticks:
        yield line([(x_of(value), TOP), (x_of(value), BOTTOM + 10)], PALE if value else INK, 2)
        yield label(x_of(value), BOTTOM + 30, scale.tick(value))
    yield label((left + RIGHT) / 2, HEIGHT - 24, scale.label, RIGHT - left, bold=True)


def _marker(x: float, text: str) -> Iterator[Shape]:
    """A dashed line down the plot, named at its top."""
    yield line([(x, TOP - 8), (x, BOTTOM + 10)], DANGER, 3, 9)
    yield Text(min(max(x, 200), WIDTH - 150), TOP - 24, text, 22, DANGER, bold=True)


def bars(
    columns: Sequence[Bar], across: str, scale: Scale, marks: Iterable[tuple[float, str]] = ()
) -> tuple[Shape, ...]:
    """`marks` are named places on the bottom axis, counted in bars from the first."""
    pitch, y_of = (RIGHT - LEFT) / len(columns), scale.along(BOTTOM, TOP)
    shapes = list(_upward_axis(scale, across))
    for place, text in marks:
        shapes += _marker(LEFT + pitch * (place + 0.5), text)
    for n, bar in enumerate(columns):
        x, width = LEFT + pitch * (n + 0.5), min(pitch * 0.76, 150)
        shapes.append(label(x, BOTTOM + 24, bar.label, max(pitch - 6, 30)))
        if bar.value is None:
            shapes.append(Text(x, BOTTOM - 34, "?", 44, GREY, bold=True))
            continue
        y = y_of(bar.value)
        shapes.append(Rect(x - width / 2, y, width, BOTTOM - y, LIT if bar.lit else SKY, INK, 2))
        if bar.note:
            shapes.append(Rect(x - 40, y - 31, 80, 27, PAPER))  # clear of any line behind it
            shapes.append(label(x, y - 18, bar.note, pitch - 4, bold=True))
        if bar.guess is not None:
            shapes.append(diamond(x + width / 2, y_of(bar.guess)))
    if any(bar.guess is not None for bar in columns):
        shapes += diamond(RIGHT - 180, TOP - 26), label(RIGHT - 80, TOP - 26, "your prediction")
    return tuple(shapes)


def running(points: Sequence[tuple[int, Estimate]], most: int, scale: Scale) -> tuple[Shape, ...]:
    """An estimate against the number of trials, on a scale that grows tenfold each step."""
    y_of, decades = scale.along(BOTTOM, TOP), round(log10(most))

    def at(trials: int, value: float) -> Point:
        return LEFT + (RIGHT - LEFT) * log10(trials) / decades, y_of(value)

    shapes = list(_upward_axis(scale, "Trials so far (each step is ten times as many)"))
    for trials in (10**power for power in range(decades + 1)):
        shapes.append(label(min(at(trials, 0)[0], RIGHT - 10), BOTTOM + 24, f"{trials:,}"))
    if points:
        edge = [at(n, each.high) for n, each in points]
        edge += [at(n, each.low) for n, each in reversed(points)]
        path = [at(n, each.value) for n, each in points]
        shapes += polygon(edge, SKY + "aa"), line(path, BLUE, 4), circle(*path[-1], 9, LIT, INK, 3)
    shapes += Rect(RIGHT - 180, TOP - 38, 34, 22, SKY), label(RIGHT - 72, TOP - 26, "95% interval")
    return tuple(shapes)


def _whisker(left: float, right: float, y: float, colour: str, cap: float) -> Iterator[Shape]:
    yield line([(left, y), (right, y)], colour, 5)
    yield from (line([(x, y - cap), (x, y + cap)], colour, 4) for x in (left, right))


def _pile(places: Sequence[float], floor: float, height: float) -> Iterator[Shape]:
    """A dot plot. A tall pile's dots overlap, so that it keeps within its height."""
    size = 13
    piles = Counter(round(x / size) for x in places)
    step = min(size, height / max(piles.values(), default=1))
    for x in sorted(places):
        piles[round(x / size)] -= 1
        yield circle(x, floor - step * piles[round(x / size)], size / 2, SKY, BLUE, 1.5)


def estimates(
    rows: Sequence[Row], scale: Scale, truth: tuple[float, str] | None = None
) -> tuple[Shape, ...]:
    """A few values on one axis, each with its interval."""
    left, pitch = 330, (BOTTOM - TOP) / len(rows)
    x_of, shapes = scale.along(left, RIGHT), list(_sideways_axis(scale, left))
    if truth:
        shapes += _marker(x_of(truth[0]), truth[1])
    for n, (name, estimate, note, singles) in enumerate(rows):
        y = TOP + pitch * (n + 0.5)
        shapes.append(Text(left - 24, y - 15, name, 26, INK, True, "right", left - 40))
        shapes.append(Text(left - 24, y + 16, note, 22, GREY, align="right", fit=left - 40))
        if singles:
            y += pitch * 0.3
            shapes += _pile([x_of(each) for each in singles], y - 20, pitch * 0.6)
        if estimate:
            if estimate.low < estimate.high:
                shapes += _whisker(x_of(estimate.low), x_of(estimate.high), y, BLUE, 16)
            shapes.append(circle(x_of(estimate.value), y, 11, LIT, INK, 3))
    return tuple(shapes)


def intervals(
    tests: Sequence[Estimate], each: str, scale: Scale, truth: tuple[float, str]
) -> tuple[Shape, ...]:
    """Many intervals, one above the next. Those that miss the true value are crossed."""
    pitch, x_of = (BOTTOM - TOP) / len(tests), scale.along(LEFT, RIGHT)
    shapes = [*_sideways_axis(scale, LEFT), upright(26, (TOP + BOTTOM) / 2, each)]
    for n, test in enumerate(tests):
        y, caught = TOP + pitch * (n + 0.5), test.low <= truth[0] <= test.high
        shapes += _whisker(x_of(test.low), x_of(test.high), y, BLUE if caught else DANGER, 4)
        shapes.append(circle(x_of(test.value), y, 6.5, LIT, INK, 2))
        if not caught:
            shapes.append(Text(LEFT - 10, y, "missed", SMALLEST, DANGER, True, "right"))
    return (*shapes, *_marker(x_of(truth[0]), truth[1]))
