"""A distribution beside its simulation, and a running share closing in on its exact value."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from math import ceil, log10
from typing import NamedTuple

from markupsafe import Markup

from zombie_nb.drawing.palette import MIST, NIGHT, SLATE, STEEL, WHITE
from zombie_nb.drawing.shapes import Group, Rect, Shape, Text, circle, line, polygon, text_width
from zombie_nb.engine.words import percent
from zombie_nb.probability.study import Row, Share
from zombie_nb.ui.odds.drawing import SERIES, TYPE, clipped, figure, ticks

HEIGHT, TOP, BOTTOM, LEFT = 350, 92, 286, 88
_BARS_WIDTH, _LINES_WIDTH = 600, 480
#: How many outcomes a text alternative lists. The table beside the chart has the rest.
_SPOKEN = 12


class Bars(NamedTuple):
    #: "A" or "B" in a comparison, and otherwise empty.
    name: str
    rows: Sequence[Row]
    exact: bool


class Course(NamedTuple):
    name: str
    history: Sequence[tuple[int, Share]]
    exact: Fraction | None


def distribution(labels: Sequence[str], series: Sequence[Bars]) -> Markup:
    right = _BARS_WIDTH - 16
    peak = max((float(row.exactly.value) for each in series for row in each.rows), default=1)
    scale = ticks(min(1, peak * 1.15))
    y = _heights(scale)
    shapes = [*_axes(scale, right, "Outcome", "Probability"), *_legend(series)]
    slot = (right - LEFT) / max(1, len(labels))
    width = min(110, slot * 0.8 / len(series))
    for number, each in enumerate(series):
        for index, row in enumerate(each.rows):
            x = LEFT + slot * (index + 0.5) + width * (number - (len(series) - 1) / 2)
            shapes += _bar(x, width, row, number, y)
    labels = [clipped(label, 14) for label in labels]
    widest = max((text_width(label, TYPE) for label in labels), default=0) + 8
    every = 1 if len(labels) <= 6 else ceil(widest / slot)
    for index in range(0, len(labels), every):
        x = LEFT + slot * (index + 0.5)
        shapes.append(Text(x, BOTTOM + 17, labels[index], TYPE, WHITE, fit=slot * every - 4))

    exact = [each.exact for each in series]
    kind = "Exact" if all(exact) else "Exact and estimated" if any(exact) else "Estimated"
    words = " ".join(
        f"{each.name or 'Outcomes'}: "
        + ", ".join(
            f"{label} {percent(row.exactly.value, 1)}"
            for label, row in zip(labels[:_SPOKEN], each.rows, strict=False)
        )
        + (", and more." if len(labels) > _SPOKEN else ".")
        for each in series
    )
    return figure(_BARS_WIDTH, HEIGHT, f"{kind} odds of each outcome", shapes, words)


def _bar(
    x: float, width: float, row: Row, number: int, y: Callable[[float], float]
) -> Iterator[Shape]:
    top = highest = y(float(row.exactly.value))
    if top < BOTTOM:
        yield _block(x - width * 0.46, top, width * 0.92, BOTTOM - top, number)
    if (seen := row.simulated) and seen.interval:
        low, high = map(y, seen.interval)
        highest = min(top, high)
        yield from _whisker(x, low, high, y(float(seen.value)), min(5.5, max(1.5, width / 4)))
    if width >= 42:
        text = percent(row.exactly.value, int(width >= 60))
        yield Text(x, highest - 15, text, TYPE, WHITE, True)


def _block(x: float, y: float, width: float, height: float, number: int) -> Shape:
    """Setting A is solid and B hollow, so that colour alone doesn't tell them apart."""
    colour = SERIES[number]
    if number:
        return Rect(x, y, width, height, f"{colour}30", colour, min(3, width / 3))
    return Rect(x, y, width, height, colour)


def _whisker(x: float, low: float, high: float, at: float, radius: float) -> Iterator[Shape]:
    yield line([(x, low), (x, high)], NIGHT, radius)
    yield line([(x, low), (x, high)], WHITE, radius / 2)
    yield circle(x, at, radius, WHITE, NIGHT, radius / 3)


def _legend(series: Sequence[Bars]) -> Iterator[Shape]:
    x = 18.0
    for number, each in enumerate(series):
        text = f"{each.name} {'exact' if each.exact else 'estimate'}".strip()
        yield _block(x, 46, 16, 16, number)
        yield Text(x + 23, 54, text, TYPE, MIST, align="left")
        x += text_width(text, TYPE) + 42
    yield from _whisker(x + 6, 44, 64, 54, 5.5)
    yield Text(x + 20, 54, "simulated, with 95% interval", TYPE, MIST, align="left")


def closing_in(label: str, courses: Sequence[Course]) -> Markup:
    right = _LINES_WIDTH - 30
    most = max((each.history[-1][0] for each in courses if each.history), default=1)
    decades = max(2, ceil(log10(most)))
    settled = [float(c.history[-1][1].value) for c in courses if c.history]
    settled += [float(c.exact or 0) for c in courses]
    scale = ticks(min(1, max(settled) * 2.5) or 1)
    y = _heights(scale)

    def x(trials: int) -> float:
        return LEFT + (right - LEFT) * log10(trials) / decades

    shapes = list(_axes(scale, right, "Trials (each mark is ten times more)", "Share so far"))
    for power in range(decades + 1):
        mark = f"{10 ** (power % 3)}{('', 'k', 'M', 'bn')[power // 3]}"
        shapes.append(Text(x(10**power), BOTTOM + 17, mark, TYPE, WHITE))
    shapes += [line([(18, 54), (44, 54)], MIST, 3), Rect(160, 46, 26, 16, f"{MIST}50")]
    keys = [(51, "simulated"), (193, "95% interval")]
    if any(each.exact is not None for each in courses):
        shapes.append(line([(322, 54), (352, 54)], WHITE, 2, 6))
        keys.append((359, "exact"))
    shapes += [Text(at, 54, text, TYPE, MIST, align="left") for at, text in keys]

    words = []
    for colour, (name, history, exact) in zip(SERIES, courses, strict=False):
        band = [(x(n), share.interval) for n, share in history if share.interval]
        if band:
            edge = [(at, y(ends[0])) for at, ends in band]
            edge += [(at, y(ends[1])) for at, ends in reversed(band)]
            # The first few trials may be off the top of the chart.
            off = max((n for n, share in history[:-1] if share.value > scale[-1]), default=0)
            points = [(x(n), y(float(share.value))) for n, share in history if n > off]
            shapes += [polygon(edge, f"{colour}30"), line(points, colour, 3)]
            shapes.append(circle(*points[-1], 5, colour, SLATE))
            if name:
                # Side by side, since the two lines may end at the same height.
                letter = Text(22 if name == "B" else 8, -16, name, TYPE, colour, True)
                shapes.append(Group((letter,), *points[-1]))
            words.append(f"{name} {history[-1][1]} after {history[-1][0]:,} trials.".strip())
        if exact is not None:
            shapes.append(line([(LEFT, y(float(exact))), (right, y(float(exact)))], WHITE, 2, 6))
            words.append(f"Exactly {Share(exact)}.")
    title = f"How often “{clipped(label, 20)}” came up"
    return figure(_LINES_WIDTH, HEIGHT, title, shapes, " ".join(words) or "No trials yet.")


def _heights(scale: Sequence[float]) -> Callable[[float], float]:
    return lambda share: BOTTOM - (BOTTOM - TOP) * min(1, share / scale[-1])


def _axes(scale: Sequence[float], right: float, across: str, up: str) -> Iterator[Shape]:
    y = _heights(scale)
    for tick in scale:
        yield line([(LEFT, y(tick)), (right, y(tick))], STEEL if tick else MIST, 1 if tick else 2)
        yield Text(LEFT - 7, y(tick), f"{tick * 100:g}%", TYPE, WHITE, align="right", fit=50)
    yield Text((LEFT + right) / 2, BOTTOM + 44, across, TYPE, MIST)
    yield Group((Text(0, 0, up, TYPE, MIST),), 18, (TOP + BOTTOM) / 2, angle=-90)
