"""Squares to count: two dice, the places in a deck, and a table of distributions."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from zombie_nb.drawing.palette import INK, LIT, WHITE
from zombie_nb.drawing.shapes import Rect, Shape, Text
from zombie_nb.engine.chances import Pool, Spread, Weights
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.parameters import Whole
from zombie_nb.engine.words import percent
from zombie_nb.probability.dice import Lot
from zombie_nb.probability.distributions import in_order
from zombie_nb.probability.questions import Experiment, Signal
from zombie_nb.probability.trees import Asks, grow, outcome_after
from zombie_nb.teaching.axes import PALE, SKY
from zombie_nb.teaching.charts import Chart, label, upright
from zombie_nb.teaching.lessons.pictures.cells import (
    Labels,
    answer_to,
    asked,
    cell,
    chart,
    counted_in,
    name_of,
    require_at_most,
)
from zombie_nb.teaching.lessons.question import Question

_MOST_FACES, _MOST_KINDS = 12, 4
_NOT_TWO = (
    f"A grid is for a question that rolls two dice of up to {_MOST_FACES} sides, and nothing else. "
    'Try "tree" or "bars".'
)


def grid(
    question: Question,
    *,
    title: str = "Every way that two dice can land",
    caption: str = "",
    labels: Labels = None,
    down: str = "First die",
    across: str = "Second die",
) -> Chart:
    """A square for each way that two dice can land, and a count of each kind of square."""
    first, second, rows = _two_dice(asked(question, "grid").experiment)
    squares = Counter(outcome for row in rows for outcome in row)
    looks, entries = _looks(question, squares, labels)
    left, top, w, h = 130, 132, 410 / len(second), 410 / len(first)
    shapes = [label(left + 205, 80, across, bold=True), upright(60, top + 205, down)]
    shapes += (label(left + w * (n + 0.5), 114, face, w - 2) for n, face in enumerate(second))
    for row, face in enumerate(first):
        shapes.append(label(left - 26, top + h * (row + 0.5), face, 48))
        for column, outcome in enumerate(rows[row]):
            shapes += cell(left + w * column, top + h * row, w, h, *looks[outcome])
    for n, (look, name, count) in enumerate(entries):
        y = top + 20 + 92 * n
        shapes += cell(610, y, 56, 56, *look)
        shapes.append(Text(680, y + 13, name, 26, INK, True, "left", 310))
        shapes.append(Text(680, y + 44, count, 24, INK, align="left", fit=310))
    told = f"The dice land in {squares.total()} equally likely ways. {answer_to(question)}"
    return chart(title, caption or told, shapes)


def _two_dice(experiment: Experiment) -> tuple[list[str], list[str], list[list[Hashable]]]:
    """The faces of each die, and the outcome in each square."""

    def after(*thrown: Any) -> Any:
        with experiment.watched():
            try:
                return outcome_after(experiment, thrown)
            except Asks as asks:
                return asks

    def square(*thrown: Any) -> Any:
        if not isinstance(outcome := after(*thrown), Asks):
            return outcome
        # A game may roll on before it stops, to no effect on the outcome.
        ends = {end for end, _ in grow(experiment, thrown).leaves()}
        if len(ends) > 1 or Signal.AGAIN in ends:
            raise ZombieError(_NOT_TWO)
        return ends.pop()

    if not isinstance(start := after(), Asks):
        raise ZombieError(_NOT_TWO)
    if isinstance(pool := start.spread, Pool) and pool.count == 2:
        first = second = _faces(pool.die)
        rows = [[square(pool.in_order((a, b))) for b, _ in second] for a, _ in first]
    else:
        # A rule may not bother with the second die, once the first has settled it.
        first = _faces(start.spread)
        seconds = [_faces(then.spread) for a, _ in first if isinstance(then := after(a), Asks)]
        if not seconds or any(each != seconds[0] for each in seconds):
            raise ZombieError(_NOT_TWO)
        second = seconds[0]
        rows = [[square(a, b) for b, _ in second] for a, _ in first]
    return [name for _, name in first], [name for _, name in second], rows


def _faces(die: Spread | None) -> list[tuple[Any, str]]:
    """Equally likely, each with its name."""
    if not isinstance(die, Weights) or die.total > _MOST_FACES:
        raise ZombieError(_NOT_TWO)
    faces = map(die.at, range(die.total))
    return [(f, name_of(die.items[f] if isinstance(die, Lot) else f, None)) for f in faces]


_Look = tuple[str, str]


def _looks(
    question: Question, squares: Counter[Hashable], labels: Labels
) -> tuple[dict[Hashable, _Look], list[tuple[_Look, str, str]]]:
    """Each outcome's text and fill, and the key. A letter tells them apart without the colour."""
    names = {outcome: name_of(outcome, labels) for outcome in squares}
    lit = {names[outcome] for outcome in squares if counted_in(question, outcome)}
    kinds, total = Counter(names[outcome] for outcome in squares.elements()), squares.total()
    if len(kinds) > _MOST_KINDS or all(name.isdigit() for name in kinds):
        looks = {each: (name, LIT if name in lit else WHITE) for each, name in names.items()}
        if not question.share:
            mean = f"{question.exact * total} in all, over {total} squares"
            return looks, [(("", WHITE), f"Mean: {question:%}", mean)]
        name = question.counts[0].upper() + question.counts[1:]
        return looks, [(("", LIT), name, f"{question.exact * total} of {total} squares")]
    order = sorted(kinds, key=lambda name: (name not in lit, -kinds[name]))
    blank = [name for name in order if name not in lit][:1]
    order = [name for name in order if name not in blank]
    letters = [name[:1].upper() for name in order]
    if len(set(letters)) < len(letters):
        letters = list("ABCD")
    fills = iter((SKY, PALE, WHITE))
    look = {
        name: (letter, LIT if name in lit else next(fills))
        for name, letter in zip(order, letters, strict=False)
    } | dict.fromkeys(blank, ("", WHITE))
    key = [(look[name], name, f"{kinds[name]} of {total} squares") for name in look]
    return {outcome: look[name] for outcome, name in names.items()}, key


def deck(
    cards: int,
    names: Sequence[str] = (),
    *,
    lit: Collection[str] = (),
    title: str = "Every place in the deck",
    caption: str = "",
    across: str = "Place in the shuffled deck, from the top",
) -> Chart:
    """The places in a shuffled deck, with the names of those who draw from the top."""
    cards = Whole("cards", "", None, 1, 60).check(cards)
    shapes, height = [label(500, 530, across, bold=True)], min(140, 410 / -(-cards // 10))
    for n in range(cards):
        x, y, name = 40 + 92 * (n % 10), 84 + height * (n // 10), "".join(names[n : n + 1])
        fill = WHITE if not name else LIT if name in lit else SKY
        shapes.append(Rect(x + 4, y, 84, height - 12, fill, INK, 2, 10))
        shapes.append(Text(x + 46, y + height * 0.27, str(n + 1), min(32, height / 3), INK, True))
        shapes += [label(x + 46, y + height * 0.62, name, 78)] * bool(name)
    return chart(title, caption or f"A card is as likely to be in any of {cards} places.", shapes)


def table(
    rows: Mapping[Any, Question],
    *,
    lit: Collection[Hashable] = (),
    title: str = "The chance of each outcome",
    caption: str = "",
    labels: Labels = None,
    down: str = "",
    across: str = "Outcome",
) -> Chart:
    """A row for each question, and a column for each outcome."""
    if not isinstance(rows, Mapping) or not rows:
        raise ZombieError(f"table takes a name and a question for each row, not {brief(rows)}.")
    odds = {name: asked(question, "table").odds for name, question in rows.items()}
    outcomes = in_order({outcome for each in odds.values() for outcome in each})
    require_at_most(12, len(outcomes), "outcomes", "A table")
    require_at_most(16, len(rows), "rows", "A table")
    left, top, w, h = 110, 132, 870 / len(outcomes), 410 / len(rows)

    def row(y: float, name: object) -> Iterator[Shape]:
        yield label(left - 28, y + h / 2, str(name), 52)
        for column, outcome in enumerate(outcomes):
            chance = odds[name][outcome]
            # A small chance has two places, so that one row can be worked out from another.
            text = percent(chance, 2 if chance < Fraction(1, 10) else 1) if chance else ""
            fill = PALE if not chance else LIT if outcome in lit else WHITE
            yield from cell(left + w * column, y, w, h, text, fill)

    shapes = [label(left + 435, 80, across, bold=True), upright(36, top + 205, down)]
    for n, outcome in enumerate(outcomes):
        shapes.append(label(left + w * (n + 0.5), 114, name_of(outcome, labels), w - 4))
    shapes += (shape for n, name in enumerate(rows) for shape in row(top + h * n, name))
    return chart(title, caption or "The chances in each row add up to 100%.", shapes)
