"""The chart of what luck gave each player, against what they could expect."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from markupsafe import Markup

from zombie_nb.drawing import art
from zombie_nb.drawing.palette import MIST, NIGHT, SEATS, STEEL, WHITE
from zombie_nb.drawing.shapes import Rect, Shape, Text, line
from zombie_nb.engine.rounding import half_up
from zombie_nb.engine.words import sentence
from zombie_nb.probability.forecasts import Measure
from zombie_nb.probability.luck import Tally
from zombie_nb.teaching.axes import Scale
from zombie_nb.ui.odds.drawing import TYPE, figure

_WIDTH, _LEFT, _RIGHT, _TOP, _ROW = 960, 160, 580, 76, 38


def verdict(tally: Tally, welcome: bool) -> str:
    """In words, by how many standard deviations the total is from its expectation."""
    gap = float(tally.got - tally.expected) * (1 if welcome else -1)
    if abs(gap) <= tally.spread:
        return "about par"
    return f"{'very ' * (abs(gap) > 2 * tally.spread)}{'lucky' if gap > 0 else 'unlucky'}"


def chart(measure: Measure[Any], seats: Mapping[int, Tally], names: Sequence[str]) -> Markup:
    reach = max(max(t.got, float(t.expected) + t.spread) for t in seats.values())
    scale = Scale(measure.unit, max(reach, 4), share=False).ticks
    bottom = _TOP + _ROW * len(seats)

    def x(amount: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * max(0, amount) / scale[-1]

    shapes = list(_legend())
    for tick in scale:
        shapes.append(line([(x(tick), _TOP), (x(tick), bottom)], STEEL))
        shapes.append(Text(x(tick), bottom + 14, f"{tick:g}", TYPE, WHITE))
    axis = f"{sentence(measure.unit)} ({'more' if measure.welcome else 'fewer'} is luckier)"
    shapes.append(Text((_LEFT + _RIGHT) / 2, bottom + 38, axis, TYPE, MIST))
    words = []
    for row, (seat, tally) in enumerate(seats.items()):
        y, expected = _TOP + _ROW * (row + 0.5), float(tally.expected)
        low, high = x(expected - tally.spread), x(expected + tally.spread)
        tries = "1 try" if tally.rolls == 1 else f"{tally.rolls} tries"
        facts = f"{tally.got:d} against {half_up(tally.expected, 1)}, in {tries}"
        judged = verdict(tally, measure.welcome)
        shapes += [
            art.emblem(28, y, seat),
            Text(46, y, names[seat], TYPE, WHITE, True, "left", _LEFT - 54),
            Rect(low, y - 16, high - low, 32, f"{WHITE}40", radius=4),
            Rect(_LEFT, y - 9, max(2, x(tally.got) - _LEFT), 18, SEATS[seat]),
            line([(x(expected), y - 15), (x(expected), y + 15)], NIGHT, 7),
            line([(x(expected), y - 15), (x(expected), y + 15)], WHITE, 3),
            Text(_RIGHT + 18, y, judged, TYPE, WHITE, True, "left"),
            Text(_RIGHT + 138, y, facts, TYPE, MIST, False, "left", _WIDTH - _RIGHT - 148),
        ]
        words.append(f"{names[seat]}: {facts}; {judged}.")
    return figure(_WIDTH, bottom + 58, measure.title, shapes, " ".join(words))


def _legend() -> Iterator[Shape]:
    yield Rect(18, 48, 30, 12, MIST)
    yield line([(212, 44), (212, 64)], WHITE, 3)
    yield Rect(324, 44, 30, 20, f"{WHITE}40", radius=4)
    labels = (56, "what happened"), (222, "expected"), (362, "one standard deviation either side")
    yield from (Text(x, 54, text, TYPE, MIST, align="left") for x, text in labels)
