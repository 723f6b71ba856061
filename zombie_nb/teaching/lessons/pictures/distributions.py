"""How the chance is spread over the outcomes."""

from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations, pairwise
from math import comb
from numbers import Real
from typing import Any

from zombie_nb.drawing.palette import INK, LIT, WHITE
from zombie_nb.drawing.shapes import Rect, Shape, Text
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.parameters import Probability
from zombie_nb.engine.words import percent
from zombie_nb.teaching import charts
from zombie_nb.teaching.axes import SKY, Plot, Scale
from zombie_nb.teaching.charts import NARROW, Bar, Chart, label, upright
from zombie_nb.teaching.lessons.numbers import maths, over, rounded
from zombie_nb.teaching.lessons.pictures import cells
from zombie_nb.teaching.lessons.pictures.cells import Chances, Labels, chart, with_recipe
from zombie_nb.teaching.lessons.question import Question

_MOST_DICE = 5


@with_recipe
def bars(
    question: Question | Chances,
    *,
    lit: Collection[Hashable] | None = None,
    marks: Mapping[str, Question | Fraction | float] | None = None,
    title: str = "The chance of each outcome",
    caption: str = "",
    labels: Labels = None,
    across: str = "Outcome",
    up: str = "Chance",
    top: float | None = None,
) -> Chart:
    """A bar for each outcome of a question, or for each name with a chance.

    `marks` are named lines at numbers along the bottom. An average has its mean marked. The axis
    goes up to at least `top`.
    """
    if isinstance(question, Question):
        chances, told = dict(question.odds), cells.answer_to(question)
        lit = [each for each in chances if cells.counted_in(question, each)] if lit is None else lit
        if marks is None and not question.share and all(question.score(o) == o for o in chances):
            marks = {f"mean {question:%}": question}
    else:
        chances, told = cells.chances_in(question, "bars"), "The taller the bar, the likelier."

    lines = [(_place(at, list(chances)), str(name)) for name, at in (marks or {}).items()]
    least = 0 if top is None else Probability("top", "", None).check(top)
    scale = Scale(up, max(float(max(chances.values())) * 1.15, float(least)) or 1)

    def note(chance: Fraction, plot: Plot) -> str:
        room = (plot.right - plot.left) / len(chances)
        if room > 220 and cells.short(chance):
            return f"{chance} ({rounded(chance)})"
        return rounded(chance) if room > 65 else percent(chance, 0) * (room > 40)

    def draw(plot: Plot) -> tuple[Shape, ...]:
        columns = [
            Bar(cells.name_of(each, labels), float(chance), note(chance, plot), each in (lit or ()))
            for each, chance in chances.items()
        ]
        return charts.bars(columns, across, scale, lines, plot)

    return chart(title, caption or told, draw)


def _place(at: Question | Fraction | float, outcomes: Sequence[Any]) -> float:
    """Counted in bars from the first."""
    value = at.exact if isinstance(at, Question) else at
    if not all(isinstance(each, Real) for each in (value, *outcomes)):
        raise ZombieError(f"A mark is a number among bars that are numbers, not {brief(at)}.")
    for n, (low, high) in enumerate(pairwise(outcomes)):
        if low <= value <= high:
            return n + float((value - low) / (high - low))
    return -0.5 if value < outcomes[0] else len(outcomes) - (1 if value == outcomes[-1] else 0.5)


@with_recipe
def binomial(
    question: Question,
    *,
    letter: str = "X",
    title: str = "The binomial distribution",
    caption: str = "",
    across: str = "Successes",
) -> Chart:
    """Every pattern of successes among a few tries, stacked by how many it has."""
    odds = cells.asked(question, "binomial").odds
    tries = len(odds) - 1
    one = Fraction(odds.mean()) / tries if tries and list(odds) == [*range(tries + 1)] else None
    if one is None or any(
        chance != comb(tries, n) * one**n * (1 - one) ** (tries - n) for n, chance in odds.items()
    ):
        raise ZombieError(
            "binomial is for a question whose outcome is the number of successes in tries that are "
            'alike and independent. Try "bars".'
        )
    cells.require_at_most(_MOST_DICE, tries, "tries", "binomial")
    ways = one.denominator**tries

    def draw(plot: Plot) -> Iterator[Shape]:
        left, right = (8, 552) if plot == NARROW else (100, 980)
        pitch = (right - left) / (tries + 1)
        w, h = min(36, (pitch - 10) / tries), min(48, 280 / comb(tries, tries // 2))
        yield label((left + right) / 2, 536, across, right - left, bold=True)
        if plot != NARROW:
            yield upright(36, 240, "Ways for it to happen")
        for count, chance in odds.items():
            x, patterns = left + pitch * (count + 0.5), list(combinations(range(tries), count))
            for row, pattern in enumerate(patterns):
                for n in range(tries):
                    at, hit = (x + w * (n - tries / 2), 372 - h * (row + 1)), n in pattern
                    yield from cells.cell(*at, w, h * 0.84, letter * hit, SKY if hit else WHITE)
            each, lit = over(chance / len(patterns), ways), cells.counted_in(question, count)
            fill, edge = (LIT, 4) if lit else (WHITE, 1.5)
            yield Rect(x - pitch / 2 + 3, 378, pitch - 6, 94, fill, INK, edge, 10)
            yield from plot.lines(x, 408, maths(f"{len(patterns)} * {each}"), pitch - 12)
            yield Text(x, 450, over(chance, ways), min(26, pitch / 4.5), INK, True, fit=pitch - 12)
            yield Text(x, 496, str(count), 28, INK, bold=True)

    told = (
        f"Each row is the {tries} tries. {letter} is a success, with chance {one}. Multiply along "
        f"a row, then by the number of rows. {cells.answer_to(question)}"
    )
    return chart(title, caption or told, draw)
