"""Pictures of trials, which each pupil's own dice make."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from zombie_nb.drawing.palette import INK, LIT
from zombie_nb.drawing.shapes import Text, circle
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.parameters import Whole
from zombie_nb.teaching import charts
from zombie_nb.teaching.axes import GREY, Scale
from zombie_nb.teaching.charts import SMALLEST, WIDE, Chart, label, upright
from zombie_nb.teaching.lessons.numbers import rounded
from zombie_nb.teaching.lessons.pictures.cells import asked, cell, chart
from zombie_nb.teaching.lessons.question import Question
from zombie_nb.teaching.lessons.trials import outcomes
from zombie_nb.teaching.lessons.work import wilson


@dataclass(frozen=True, repr=False)
class Thrown:
    """A picture for each seed. In a cell of its own it shows one of them."""

    draw: Callable[[int], Chart]

    def __call__(self, seed: int) -> Chart:
        return self.draw(seed)

    def _repr_svg_(self) -> str:
        return str(self.draw(1).svg())

    def __repr__(self) -> str:
        return "<Chart: different for each pupil>"


def groups(
    question: Question,
    size: int = 30,
    rows: int = 12,
    *,
    title: str = "Many groups, with the same chance for everyone",
    caption: str = "",
    down: str = "Group",
    across: str = "Trials",
) -> Thrown:
    """Rows of `size` trials, with an X where it happened. The caption ends with their count."""
    _require_a_chance(question, "groups")
    size, rows = Whole("size", "", None, 1, 40).check(size), _rows("rows", rows, 12)

    def draw(seed: int) -> Chart:
        pitch, found = 800 / size, 0
        shapes = [upright(30, 290, down), label(490, 530, across, bold=True)]
        for row, scores in enumerate(_batches(question, size, rows, seed)):
            y, found = 102 + 34 * row, found + any(scores)
            shapes.append(label(68, y, str(row + 1)))
            for n, score in enumerate(scores):
                x = 96 + pitch * n
                seat = [circle(x + pitch / 2, y, 6, GREY)]
                shapes += cell(x, y - 16, pitch, 32, "X", LIT) if score else seat
            shapes.append(label(944, y, "yes" if any(scores) else "no", bold=any(scores)))
        told = caption or f"An X is a trial in which {question.counts}."
        return chart(title, f"{told} There is one in {found} of the {rows} rows.", shapes)

    return Thrown(draw)


def intervals(
    question: Question,
    trials: int = 20,
    tests: int = 20,
    *,
    seen: int | None = None,
    title: str = "The same test, many times",
    caption: str = "",
    down: str = "One test a row",
    across: str = "Share of trials, with its 95% interval",
) -> Thrown:
    """Many tests of so many trials, each with its 95% interval. `seen` adds a count of your own.

    The caption ends with what the tests found.
    """
    _require_a_chance(question, "intervals")
    trials, tests = Whole("trials", "", None, 1, 1000).check(trials), _rows("tests", tests, 40)
    own = [] if seen is None else [wilson(Whole("seen", "", None, 0, trials).check(seen), trials)]
    truth = float(question.exact)

    def draw(seed: int) -> Chart:
        counts = list(map(sum, _batches(question, trials, tests, seed)))
        found = [wilson(count, trials) for count in counts]
        caught = sum(each.low <= truth <= each.high for each in found)
        told = (
            f"{caption} The counts run from {min(counts)} to {max(counts)}, and {caught} of the "
            f"{tests} intervals catch the true value; in the long run about 95% do."
        )
        mark = truth, f"true value {rounded(truth)}"
        shapes = list(charts.intervals(own + found, down, Scale(across, 1), mark))
        for value, low, high in own:
            told += f" The top row is {seen} of {trials}: from {rounded(low)} to {rounded(high)}."
            x = WIDE.left + 70 if value > 0.5 else WIDE.right - 70
            shapes.append(Text(x, WIDE.top + 9, f"{seen} of {trials}", SMALLEST, INK, bold=True))
        return chart(title, told, shapes)

    return Thrown(draw)


def _require_a_chance(question: Question, picture: str) -> None:
    if not asked(question, picture).share:
        raise ZombieError(f"{picture} is for a chance, and this question is an average.")


def _rows(name: str, count: int, most: int) -> int:
    return Whole(name, "", None, 1, most).check(count)


def _batches(question: Question, size: int, count: int, seed: int) -> Iterator[list[int]]:
    # A pupil's own run of trials has the seed itself.
    scores = map(question.score, outcomes(question, seed + 1))
    return (list(islice(scores, size)) for _ in range(count))
