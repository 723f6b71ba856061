"""How the chance is spread over the outcomes."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from fractions import Fraction
from itertools import combinations, pairwise
from math import comb
from numbers import Real
from typing import Any

from zombie_nb.drawing.palette import INK, WHITE
from zombie_nb.drawing.shapes import Text
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.teaching import charts
from zombie_nb.teaching.axes import SKY, Scale
from zombie_nb.teaching.charts import Bar, Chart, label, upright
from zombie_nb.teaching.lessons.numbers import both, maths, over, rounded
from zombie_nb.teaching.lessons.pictures import cells
from zombie_nb.teaching.lessons.pictures.cells import Chances, Labels, chart
from zombie_nb.teaching.lessons.question import Question

_MOST_DICE = 5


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
) -> Chart:
    """A bar for each outcome of a question, or for each name with a chance.

    `marks` are named lines at numbers along the bottom. An average has its mean marked.
    """
    if isinstance(question, Question):
        chances, told = dict(question.odds), cells.answer_to(question)
        lit = [each for each in chances if cells.counted_in(question, each)] if lit is None else lit
        if marks is None and not question.share and all(question.score(o) == o for o in chances):
            marks = {f"mean {question:%}": question}
    else:
        chances, told = cells.chances_in(question, "bars"), "The taller the bar, the likelier."

    def note(chance: Fraction) -> str:
        roomy = len(chances) <= 4 and cells.short(chance)
        return both(chance) if roomy else rounded(chance) * (len(chances) <= 12)

    columns = [
        Bar(cells.name_of(outcome, labels), float(chance), note(chance), outcome in (lit or ()))
        for outcome, chance in chances.items()
    ]
    lines = [(_place(at, list(chances)), str(name)) for name, at in (marks or {}).items()]
    scale = Scale(up, float(max(chances.values())) * 1.15 or 1)
    return chart(title, caption or told, charts.bars(columns, across, scale, lines))


def _place(at: Question | Fraction | float, outcomes: Sequence[Any]) -> float:
    """Counted in bars from the first."""
    value = at.exact if isinstance(at, Question) else at
    if not all(isinstance(each, Real) for each in (value, *outcomes)):
        raise ZombieError(f"A mark is a number among bars that are numbers, not {brief(at)}.")
    for n, (low, high) in enumerate(pairwise(outcomes)):
        if low <= value <= high:
            return n + float((value - low) / (high - low))
    return -0.5 if value < outcomes[0] else len(outcomes) - (1 if value == outcomes[-1] else 0.5)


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
    pitch, ways = 880 / (tries + 1), one.denominator**tries
    w, h = min(36, (pitch - 16) / tries), min(48, 300 / comb(tries, tries // 2))
    shapes = [label(540, 536, across, bold=True), upright(36, 240, "Ways for it to happen")]
    for count, chance in odds.items():
        x, patterns = 100 + pitch * (count + 0.5), list(combinations(range(tries), count))
        for row, pattern in enumerate(patterns):
            for n in range(tries):
                at, hit = (x + w * (n - tries / 2), 388 - h * (row + 1)), n in pattern
                shapes += cells.cell(*at, w, h * 0.84, letter * hit, SKY if hit else WHITE)
        sums = maths(f"{len(patterns)} * {over(chance / len(patterns), ways)}")
        lit = cells.counted_in(question, count)
        shapes += cells.leaf(x, 432, pitch - 12, sums, over(chance, ways), lit)
        shapes.append(Text(x, 496, str(count), 28, INK, bold=True))
    told = (
        f"Each row is the {tries} tries. {letter} is a success, with chance {one}. Multiply along "
        f"a row, then by the number of rows. {cells.answer_to(question)}"
    )
    return chart(title, caption or told, shapes)
