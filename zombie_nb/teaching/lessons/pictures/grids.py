"""Squares to count: two dice, the places in a deck, and a table of distributions."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import cycle
from string import ascii_uppercase
from typing import Any, NamedTuple

from zombie_nb.drawing.palette import INK, LIT, WHITE
from zombie_nb.drawing.shapes import Area, Rect, Shape, Text
from zombie_nb.engine.chances import Pool, Spread, Weights
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.parameters import Whole
from zombie_nb.engine.words import percent
from zombie_nb.probability.dice import Lot
from zombie_nb.probability.distributions import in_order
from zombie_nb.probability.questions import Experiment, Signal
from zombie_nb.probability.trees import Asks, grow, outcome_after
from zombie_nb.teaching.axes import PALE, SKY, Plot
from zombie_nb.teaching.charts import NARROW, SMALLEST, Chart, label, upright
from zombie_nb.teaching.lessons.pictures.cells import (
    Labels,
    answer_to,
    asked,
    cell,
    chart,
    counted_in,
    name_of,
    require_at_most,
    with_recipe,
)
from zombie_nb.teaching.lessons.question import Question

_MOST_FACES, _MOST_KINDS = 12, 4
_TITLE, _DOWN = "Every way that two dice can land", "First die"
_NOT_TWO = (
    f"A grid is for a question that rolls one or two dice of up to {_MOST_FACES} sides, and "
    'nothing else. Try "tree" or "bars".'
)


@with_recipe
def grid(
    question: Question,
    *,
    title: str = _TITLE,
    caption: str = "",
    labels: Labels = None,
    down: str = _DOWN,
    across: str = "Second die",
) -> Chart:
    """A square for each way that two dice can land, and a count of each kind of square.

    One die gets a row for each face.
    """
    squares = squares_of(asked(question, "grid").experiment)
    looks, key = looks_of(question, squares, labels)

    def draw(plot: Plot) -> Iterator[Shape]:
        yield from squares.axes(down, across, plot)
        for row, outcomes in enumerate(squares.outcomes):
            for column, outcome in enumerate(outcomes):
                yield from cell(*squares.area(row, column, plot), *looks[outcome])
        yield from key_shapes(key, plot)

    ways = squares.counted().total()
    told = f"The {'dice land' if squares.second else 'die lands'} in {ways} equally likely ways."
    if not squares.second and title == _TITLE:
        title = "Every way that the die can land"
    return chart(title, caption or f"{told} {answer_to(question)}", draw)


class Squares(NamedTuple):
    """The faces of each die, if there is a second, and the outcome in each square."""

    first: list[str]
    second: list[str]
    outcomes: list[list[Hashable]]
    #: Whether the two are thrown as one pool.
    pooled: bool = False

    def counted(self) -> Counter[Hashable]:
        return Counter(outcome for row in self.outcomes for outcome in row)

    def area(self, row: int, column: int, plot: Plot) -> Area:
        x, y, w, h = _block(plot)
        w, h = w / len(self.outcomes[0]), h / len(self.first)
        return Area(x + w * column, y + h * row, w, h)

    def axes(self, down: str, across: str, plot: Plot) -> Iterator[Shape]:
        x, y, w, h = _block(plot)
        yield upright(x - 66, y + h / 2, down if self.second or down != _DOWN else "The die")
        if self.second:
            yield label(x + w / 2, y - 46, across, bold=True)
        for column, face in enumerate(self.second):
            area = self.area(0, column, plot)
            yield label(area.centre[0], y - 16, face, area.w - 2)
        for row, face in enumerate(self.first):
            yield label(x - 24, self.area(row, 0, plot).centre[1], face, 44)


def _block(plot: Plot) -> Area:
    return Area(90, 128, 450, 318) if plot == NARROW else Area(130, 132, 410, 410)


def key_shapes(key: Sequence["Kind"], plot: Plot) -> Iterator[Shape]:
    for n, (look, name, amount) in enumerate(key):
        if plot == NARROW:
            x, y, side, size, room = 16 + 272 * (n % 2), 454 + 52 * (n // 2), 46, 22, 212
            room += 260 * (len(key) == 1)
        else:
            x, y, side, size, room = 610, 152 + 92 * n, 56, 26, 310
        yield from cell(x, y, side, side, *look)
        x += side * 6 // 5
        yield Text(x, y + side * 0.23, name, size, INK, True, "left", room)
        yield Text(x, y + side * 0.77, amount, size - 2, INK, align="left", fit=room)


def squares_of(experiment: Experiment) -> Squares:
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
        faces = _faces(pool.die)
        rows = [[square(pool.in_order((a, b))) for b, _ in faces] for a, _ in faces]
        return Squares(names := [name for _, name in faces], names, rows, pooled=True)
    first = _faces(start.spread)
    names = [name for _, name in first]
    # A rule may not bother with the second die, once the first has settled it.
    seconds = [_faces(then.spread) for a, _ in first if isinstance(then := after(a), Asks)]
    if not seconds:
        return Squares(names, [], [[square(a)] for a, _ in first])
    if any(each != seconds[0] for each in seconds):
        raise ZombieError(_NOT_TWO)
    rows = [[square(a, b) for b, _ in seconds[0]] for a, _ in first]
    return Squares(names, [name for _, name in seconds[0]], rows)


def _faces(die: Spread | None) -> list[tuple[Any, str]]:
    """Equally likely, each with its name."""
    if not isinstance(die, Weights) or die.total > _MOST_FACES:
        raise ZombieError(_NOT_TWO)
    faces = map(die.at, range(die.total))
    return [(f, name_of(die.items[f] if isinstance(die, Lot) else f, None)) for f in faces]


#: A square's text and fill.
Look = tuple[str, str]


class Kind(NamedTuple):
    """A line of the key."""

    look: Look
    name: str
    amount: str


def looks_of(
    question: Question, of: Squares, labels: Labels
) -> tuple[dict[Hashable, Look], list[Kind]]:
    """Each outcome's look, and the key. A letter tells them apart without the colour."""
    squares, things = of.counted(), "squares" if of.second else "rows"
    names = {outcome: name_of(outcome, labels) for outcome in squares}
    lit = {names[outcome] for outcome in squares if counted_in(question, outcome)}
    kinds, total = Counter(names[outcome] for outcome in squares.elements()), squares.total()
    if len(kinds) > _MOST_KINDS or all(name.isdigit() for name in kinds):
        looks = {each: (name, LIT if name in lit else WHITE) for each, name in names.items()}
        if not question.share:
            mean = f"{question.exact * total} in all, over {total} {things}"
            return looks, [Kind(("", WHITE), f"Mean: {question:%}", mean)]
        name = question.counts[0].upper() + question.counts[1:]
        return looks, [Kind(("", LIT), name, f"{question.exact * total} of {total} {things}")]
    order = sorted(kinds, key=lambda name: (name not in lit, -kinds[name]))
    blank = [name for name in order if name not in lit][:1]
    if labels and squares.keys() <= labels.keys():
        # By the author's order, so that a kind keeps its look when the question is changed.
        order = sorted(dict.fromkeys(map(str, labels.values())), key=lambda name: name not in lit)
        blank = [name for name in order if name not in lit][-1:]
    order = [name for name in order if name not in blank]
    letters = [name[:1].upper() for name in order]
    if len(set(letters)) < len(letters):
        letters = list(ascii_uppercase)
    fills = cycle((SKY, PALE, WHITE))
    look = {
        name: (letter, LIT if name in lit else next(fills))
        for name, letter in zip(order, letters, strict=False)
    } | dict.fromkeys(blank, ("", WHITE))
    key = [
        Kind(look[name], name, f"{kinds[name]} of {total} {things}") for name in look if kinds[name]
    ]
    return {outcome: look[name] for outcome, name in names.items()}, key


@with_recipe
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

    def draw(plot: Plot) -> Iterator[Shape]:
        columns = 6 if plot == NARROW else 10
        w, h = (plot.width - 30) / columns, min(140, 424 / -(-cards // columns))
        yield label(plot.width / 2, 530, across, plot.width - 20, bold=True)
        for n in range(cards):
            x, y, name = 15 + w * (n % columns), 80 + h * (n // columns), "".join(names[n : n + 1])
            fill = WHITE if not name else LIT if name in lit else SKY
            yield Rect(x + 4, y, w - 8, h - 8, fill, INK, 2, 10)
            if h > 60:
                yield Text(x + w / 2, y + h * 0.27, str(n + 1), min(32, h / 3), INK, True)
                yield label(x + w / 2, y + h * 0.62, name, w - 14)
            else:
                yield label(x + w / 2, y + h / 2 - 4, name or str(n + 1), w - 14)

    return chart(title, caption or f"A card is as likely to be in any of {cards} places.", draw)


@with_recipe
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

    def draw(plot: Plot) -> Iterator[Shape]:
        narrow = plot == NARROW
        left, width = (68, 484) if narrow else (110, 870)
        top, w, h = 132, width / len(outcomes), 410 / len(rows)
        bare = w < 70  # with no room for the sign in each cell
        yield label(left + width / 2, 82, across + " (chances in %)" * bare, width, bold=True)
        yield upright(left * 0.28, top + 205, down)
        for n, outcome in enumerate(outcomes):
            yield label(left + w * (n + 0.5), 114, name_of(outcome, labels), w - 4)
        for row, name in enumerate(rows):
            y = top + h * (row + 0.5)
            yield label(left * 0.75, y, str(name), left * 0.45)
            for column, outcome in enumerate(outcomes):
                chance, x = odds[name][outcome], left + w * (column + 0.5)
                # A small chance has two places, so that one row can be worked out from another.
                text = percent(chance, 2 if chance < Fraction(1, 10) else 1) if chance else ""
                fill = PALE if not chance else LIT if outcome in lit else WHITE
                yield from cell(x - w / 2, y - h / 2, w, h, "" if bare else text, fill)
                if bare:
                    yield Text(x, y, text.removesuffix("%"), SMALLEST, INK, fit=w - 4)

    return chart(title, caption or "The chances in each row add up to 100%.", draw)
