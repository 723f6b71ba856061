"""The lessons' and the odds lab's charts: dark ink on paper, large type, never colour alone."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import ceil, log10
from typing import NamedTuple, SupportsFloat, TypeAlias

from markupsafe import Markup

from zombie_nb.drawing import svg
from zombie_nb.drawing.html import tag
from zombie_nb.drawing.palette import DANGER, INK, LIT, PAPER, WHITE
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import (
    WIDER,
    Path,
    Point,
    Rect,
    Shape,
    Text,
    circle,
    line,
    polygon,
    text_width,
)
from zombie_nb.teaching.axes import BLUE, GREY, SKY, Plot, Scale

#: A lesson's chart fills a projector's screen, and no text on it is under `SMALLEST`.
WIDTH, HEIGHT, SMALLEST = 1000, 560, 20
WIDE = Plot(WIDTH, HEIGHT, 120, 960, 100, 460, 22)
#: On a phone it is laid out afresh, and its smallest text comes to 13 pixels.
NARROW = Plot(560, HEIGHT, 104, 522, 116, 470, 22)
label, upright = WIDE.label, WIDE.upright
_AMBER, _CROSS = "#8a5a00", "\N{MULTIPLICATION SIGN}"

#: Lays a chart out for `WIDE` or `NARROW`.
Draw: TypeAlias = Callable[[Plot], Iterable[Shape]]


@dataclass(frozen=True)
class Chart:
    title: str
    #: What it shows, in words: its caption, and its text alternative.
    text: str
    shapes: tuple[Shape, ...]
    plot: Plot = WIDE
    draw: Draw | None = field(default=None, compare=False)
    #: The call of `znb.pictures` that made it, to draw it for another question, or from trials.
    recipe: "partial[object] | None" = field(default=None, compare=False)

    @classmethod
    def of(cls, title: str, text: str, draw: Draw) -> "Chart":
        """One that can be laid out for a phone too."""
        return cls(title, text, tuple(draw(WIDE)), WIDE, draw)

    @property
    def narrow(self) -> "Chart":
        return Chart(self.title, self.text, tuple(self.draw(NARROW)), NARROW) if self.draw else self

    @property
    def scene(self) -> Scene:
        width, height, size = self.plot.width, self.plot.height, self.plot.type * 2 - 14
        title = [Text(width / 2, size * 1.2, self.title, size, INK, bold=True, fit=width - 40)]
        if self.plot == NARROW:
            title = self.plot.lines(width / 2, 34, self.title, width - 30, 24, bold=True)
        return Scene(
            width, height, (Rect(0, 0, width, height, PAPER, radius=10), *title), self.shapes
        )

    def svg(self) -> Markup:
        return svg.picture(self.scene, f"{self.title}. {self.text}")

    def html(self) -> Markup:
        """Both layouts, of which a lesson's style sheet shows the one that fits."""
        return either(self.svg(), self.narrow.svg()) if self.draw else self.svg()

    def _repr_svg_(self) -> str:
        return str(self.svg())

    def __repr__(self) -> str:
        return f"<Chart: {self.title}>"


def either(wide: Markup, narrow: Markup) -> Markup:
    return tag("div", "znb-if-wide", wide) + tag("div", "znb-if-narrow", narrow)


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


class Bar(NamedTuple):
    label: str
    #: None is not known yet.
    value: float | None
    note: str = ""
    lit: bool = False
    #: A prediction, marked with a diamond.
    guess: float | None = None
    #: A simulation's answer, marked with a dot and its interval.
    seen: Estimate | None = None
    #: The same outcome in a second setting, B.
    beside: "Bar | None" = None
    #: The exact height that a bar of trials should come near, as a dashed outline.
    outline: float | None = None


class Course(NamedTuple):
    """An estimate after so many trials, for more and more trials."""

    points: Sequence[tuple[int, Estimate]]
    #: "A" or "B" in a comparison.
    name: str = ""
    exact: float | None = None


def diamond(x: float, y: float) -> Shape:
    return polygon([(x, y - 14), (x + 14, y), (x, y + 14), (x - 14, y)], WHITE, INK, 3.5)


def outline(left: float, right: float, floor: float, top: float) -> Shape:
    return line([(left, floor), (left, top), (right, top), (right, floor)], DANGER, 3, 7)


def bars(
    columns: Sequence[Bar],
    across: str,
    scale: Scale,
    marks: Iterable[tuple[float, str]] = (),
    plot: Plot = WIDE,
) -> tuple[Shape, ...]:
    """`marks` are named places on the bottom axis, counted in bars from the first."""
    pitch = (plot.right - plot.left) / max(1, len(columns))
    y_of, shapes = scale.along(plot.bottom, plot.top), list(plot.upward_axis(scale, across))
    for n, (place, text) in enumerate(marks):
        shapes += plot.marker(plot.left + pitch * (place + 0.5), text, plot == NARROW and n % 2 > 0)
    widest = max((text_width(bar.label, plot.type) for bar in columns), default=0) * WIDER + 6
    every = 1 if len(columns) <= 6 else ceil(widest / pitch)
    for n, bar in enumerate(columns):
        x = plot.left + pitch * (n + 0.5)
        if n % every == 0:
            shapes.append(plot.label(x, plot.under, bar.label, pitch * every - 4))
        if bar.beside:
            shift = min(pitch * 0.21, plot.type * 3.5)
            shapes += _bar(bar, x - shift, shift * 2, y_of, plot)
            shapes += _bar(bar.beside, x + shift, shift * 2, y_of, plot, hollow=True)
        else:
            shapes += _bar(bar, x, pitch, y_of, plot)
    key: list[tuple[Sequence[Shape], str]] = []
    if any(bar.beside for bar in columns):
        key += [([_block(-10, -10, 20, 20, LIT)], "A"), ([_block(-10, -10, 20, 20, "")], "B")]
    if any(bar.seen for bar in columns):
        key.append((list(_seen(6, 11, -11, 0, 5)), "simulated, with 95% interval"))
    if any(bar.guess is not None for bar in columns):
        key.append(([diamond(0, 0)], "your prediction"))
    # The key clears the note over a bar that reaches the top.
    tallest = min((each.y for each in shapes if isinstance(each, Text) and each.bold), default=0)
    return (*shapes, *plot._replace(top=round(min(plot.top, tallest + 4))).key(key))


def _bar(
    bar: Bar,
    x: float,
    room: float,
    y_of: Callable[[float], float],
    plot: Plot,
    hollow: bool = False,
) -> Iterator[Shape]:
    if bar.value is None:
        yield Text(x, plot.bottom - plot.type * 1.5, "?", plot.type * 2, GREY, bold=True)
        return
    y = highest = y_of(bar.value)
    width = min(room * 0.8, plot.type * 7)
    yield _block(
        x - width / 2, y, width, plot.bottom - y, "" if hollow else LIT if bar.lit else SKY
    )
    if bar.outline is not None:
        top = y_of(bar.outline)
        # The sides of a thin bar's outline would hide it.
        yield outline(x - width / 2, x + width / 2, plot.bottom if width > 24 else top, top)
        highest = min(y, top)
    if bar.seen:
        highest = min(y, y_of(bar.seen.high))
        low, high, at = map(y_of, (bar.seen.low, bar.seen.high, bar.seen.value))
        yield from _seen(x, low, high, at, min(5.5, max(1.5, width / 4)))
    if bar.note and (needs := text_width(bar.note, plot.type, True)) * 0.8 < room - 4:
        clear, y = min(needs + 8, room), highest - plot.type * 0.85
        yield Rect(x - clear / 2, y - plot.type * 0.6, clear, plot.type * 1.2, PAPER)
        # A wide font would overrun a tight place, unless it is held to the width that we expect.
        fit = min(room - 4, needs - 1) if needs * 1.2 > room else room
        yield plot.label(x, y, bar.note, fit, bold=True)
    if bar.guess is not None:
        yield diamond(x + width / 2, y_of(bar.guess))


def _block(x: float, y: float, width: float, height: float, fill: str) -> Shape:
    """With no fill it is hollow, so that colour alone doesn't tell A from B."""
    if fill:
        return Rect(x, y, width, height, fill, INK, min(2, width / 10))
    return Rect(x, y, width, height, WHITE, BLUE, min(4, width / 3))


def _seen(x: float, low: float, high: float, at: float, radius: float) -> Iterator[Shape]:
    yield line([(x, low), (x, high)], INK, radius / 2)
    yield circle(x, at, radius, INK, WHITE, radius / 4)


def running(
    courses: Sequence[Course], most: int, scale: Scale, plot: Plot = WIDE
) -> tuple[Shape, ...]:
    """Estimates against the number of trials, on a scale that grows tenfold each step."""
    y_of, decades = scale.along(plot.bottom, plot.top), max(2, ceil(log10(most)))

    def at(trials: int, value: float) -> Point:
        return plot.left + (plot.right - plot.left) * log10(trials) / decades, y_of(value)

    shapes = list(plot.upward_axis(scale, "Trials (each step is ten times as many)"))
    roomy = text_width(f"{10**decades:,}", plot.type) * 1.2 < (plot.right - plot.left) / decades
    for power in range(0, decades + 1, 1 + decades // 8):
        short = f"{10 ** (power % 3)}{('', 'k', 'M', 'bn')[power // 3]}"
        x = min(at(10**power, 0)[0], plot.right - 10)
        shapes.append(plot.label(x, plot.under, f"{10**power:,}" if roomy else short))
    for points, name, exact in courses:
        ink, wash = (_AMBER, LIT) if name == "A" else (BLUE, SKY)
        if points:
            edge = [at(n, each.high) for n, each in points]
            edge += [at(n, each.low) for n, each in reversed(points)]
            # The first few trials may be off the top of the chart.
            off = max((n for n, each in points[:-1] if each.value > scale.ticks[-1]), default=0)
            path = [at(n, each.value) for n, each in points if n > off]
            shapes += polygon(edge, wash + "77"), line(path, ink, plot.type / 6)
            shapes.append(
                circle(*path[-1], plot.type * 0.38, WHITE if name == "B" else LIT, INK, 2)
            )
            if name:  # side by side, since the two lines may end at the same height
                x, y = path[-1]
                shapes.append(
                    Text(x + (20 if name == "B" else 5), y - 18, name, plot.type, ink, True)
                )
        if exact is not None:
            shapes.append(line([(plot.left, y_of(exact)), (plot.right, y_of(exact))], DANGER, 2, 6))
    key: list[tuple[Sequence[Shape], str]] = [([Rect(-15, -10, 30, 20, SKY)], "95% interval")]
    if any(course.exact is not None for course in courses):
        key.append(([line([(-15, 0), (15, 0)], DANGER, 2, 6)], "exact"))
    return (*shapes, *plot.key(key))


def whisker(left: float, right: float, y: float, colour: str, cap: float) -> Iterator[Shape]:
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
    rows: Sequence[Row], scale: Scale, truth: tuple[float, str] | None = None, plot: Plot = WIDE
) -> tuple[Shape, ...]:
    """A few values on one axis, each with its interval."""
    narrow = plot == NARROW
    plot = plot._replace(left=40, right=520) if narrow else plot._replace(left=330)
    left, pitch = plot.left, (plot.bottom - plot.top) / len(rows)
    x_of, bands = scale.along(left, plot.right), range(0, len(rows), 2)
    shapes: list[Shape] = [
        Rect(20, plot.top + pitch * n, plot.width - 40, pitch, WHITE) for n in bands
    ]
    shapes += plot.sideways_axis(scale)
    if truth:
        shapes += plot.marker(x_of(truth[0]), truth[1])
    for n, (name, estimate, note, singles) in enumerate(rows):
        y, room = plot.top + pitch * (n + 0.5), pitch - 38
        if narrow:  # the words go above the row, and hide the lines behind them
            top, words = y - pitch / 2, f"{name}: {note}"
            w = plot.width - 52
            shapes.append(Rect(20, top, w + 12, 32, PAPER if n % 2 else WHITE))
            shapes.append(Text(26, top + 17, words, 22, INK, True, "left", w))
            y, room = y + 14, room - 34
        else:
            shapes.append(Text(left - 24, y - 15, name, 26, INK, True, "right", left - 44))
            shapes.append(Text(left - 24, y + 16, note, 22, GREY, align="right", fit=left - 44))
        if singles:
            y = plot.top + pitch * (n + 1) - 15
            shapes += _pile([x_of(each) for each in singles], y - 20, room)
        if estimate:
            if estimate.low < estimate.high:
                shapes += whisker(x_of(estimate.low), x_of(estimate.high), y, BLUE, 11)
            shapes.append(circle(x_of(estimate.value), y, 11, LIT, INK, 3))
    return tuple(shapes)


def intervals(
    tests: Sequence[Estimate],
    each: str,
    scale: Scale,
    truth: tuple[float, str] | None,
    plot: Plot = WIDE,
    rows: int = 0,
    below: float = 0,
) -> tuple[Shape, ...]:
    """Many intervals, one above the next, in room for so many `rows`, `below` the plot's top by so
    much. Those that miss the true value are crossed."""
    top = plot.top + below
    pitch = (plot.bottom - top) / max(rows, len(tests), 1)
    x_of, width = scale.along(plot.left, plot.right), min(5, pitch * 0.6)
    shapes = [*plot.sideways_axis(scale), plot.side_label(each)]
    caught: list[list[Point]] = []
    missed: list[Shape] = []
    for n, (_, low, high) in enumerate(tests):
        y = top + pitch * (n + 0.5)
        ends = [(x_of(low), y), (x_of(high), y)]
        if truth is None or low <= truth[0] <= high:
            caught.append(ends)
        else:
            missed += line(ends, DANGER, 5), Text(plot.left - 14, y, _CROSS, 28, DANGER, True)
    shapes.append(together([line(ends, BLUE, width) for ends in caught]))
    middles = [(x_of(test.value), top + pitch * (n + 0.5)) for n, test in enumerate(tests)]
    shapes += *missed, dots(middles, min(13, max(5, pitch)), INK)
    if missed:
        shapes.append(Text(10, plot.top - 24, f"{_CROSS} missed", 22, DANGER, True, "left"))
    return (*shapes, *(plot.marker(x_of(truth[0]), truth[1]) if truth else ()))


def together(alike: Sequence[Shape]) -> Shape:
    """Paths of one look as a single path, which is far quicker to send and to draw."""
    paths = [each for each in alike if isinstance(each, Path)]
    return paths[0]._replace(d="".join(each.d for each in paths)) if paths else Path("")


def dots(points: Iterable[Point], size: float, colour: str) -> Shape:
    """Each is a tiny line with round ends. One of no length at all would not print."""
    return Path(
        "".join(f"M{x:.1f} {y:.1f}L{x + 0.1:.1f} {y:.1f}" for x, y in points), "", colour, size
    )
