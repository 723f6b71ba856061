"""Pictures of trials, which each pupil's own dice make."""

from collections.abc import Iterator
from itertools import count, islice

from zombie_nb.drawing.palette import INK, LIT
from zombie_nb.drawing.shapes import Point, Shape, Text, circle
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.parameters import Whole
from zombie_nb.probability.sampling import Sampler
from zombie_nb.teaching import charts
from zombie_nb.teaching.axes import BLUE, GREY, Plot, Scale
from zombie_nb.teaching.charts import NARROW, SMALLEST, Chart, Estimate, label, upright
from zombie_nb.teaching.lessons.numbers import rounded
from zombie_nb.teaching.lessons.pictures.cells import Thrown, asked, cell, chart, with_recipe
from zombie_nb.teaching.lessons.question import Question
from zombie_nb.teaching.lessons.work import wilson

#: If no interval has missed, more tests are made, up to so many times those asked for.
_MORE_TESTS = 4
_MOST_TRIALS = 20_000


@with_recipe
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
    size, rows = _whole("size", size, 60), _whole("rows", rows, 12)

    def thrown(seed: int) -> Chart:
        batches = list(islice(_batches(question, size, seed), rows))

        def draw(plot: Plot) -> Iterator[Shape]:
            left, right = (84, 496) if plot == NARROW else (96, 896)
            pitch, seats = (right - left) / size, list[Point]()
            yield upright(left - 66, 290, down)
            yield label((left + right) / 2, 530, across, plot.width - 60, bold=True)
            for row, scores in enumerate(batches):
                y, w = 102 + 34 * row, max(pitch, 22)
                yield label(left - 28, y, str(row + 1))
                for n, score in enumerate(scores):
                    x = left + pitch * (n + 0.5)
                    if score:
                        yield from cell(x - w / 2, y - 16, w, 32, "X", LIT)
                    else:
                        seats.append((x, y))
                says = "yes" if any(scores) else "no"
                yield label((right + plot.width) / 2, y, says, bold=any(scores))
            yield charts.dots(seats, min(12, pitch * 0.6), GREY)

        told, found = caption or f"An X is a trial in which {question.counts}.", map(any, batches)
        return chart(title, f"{told} There is one in {sum(found)} of the {rows} rows.", draw)

    return Thrown(thrown)


@with_recipe
def intervals(
    question: Question,
    trials: int = 20,
    tests: int = 100,
    *,
    seen: int | None = None,
    title: str = "The same test, many times",
    caption: str = "",
    down: str = "One test a row",
    across: str = "Share of trials, with its 95% interval",
) -> Thrown:
    """Many tests of so many trials, each with its 95% interval. `seen` adds a count of your own.

    If all of them catch the true value, the tests go on until one misses. The caption ends with
    what they found.
    """
    _require_a_chance(question, "intervals")
    trials, tests = _whole("trials", trials, 1000), _whole("tests", tests, 200)
    if trials * tests > _MOST_TRIALS:
        raise ZombieError(
            f"intervals makes up to {_MOST_TRIALS:,} trials, and {tests} tests of {trials} are "
            f"more. Give tests={_MOST_TRIALS // trials} or fewer."
        )
    own = [] if seen is None else [wilson(Whole("seen", "", None, 0, trials).check(seen), trials)]
    truth = float(question.exact)

    def thrown(seed: int) -> Chart:
        counts, found, missed = list[int](), [], 0
        for hits in islice(map(sum, _batches(question, trials, seed)), tests * _MORE_TESTS):
            counts.append(hits)
            found.append(test := wilson(hits, trials))
            missed += not test.low <= truth <= test.high
            if missed and len(found) >= tests:
                break
        told = (
            f"{caption} The counts run from {min(counts)} to {max(counts)}, and {missed} of the "
            f"{len(found)} intervals miss{'es' * (missed == 1)} the true value. In the long run "
            "about 5% do."
        )
        if len(found) > tests:
            told += f" None of the first {tests} missed, so more tests were made."
        for _, low, high in own:
            told += f" The top row is {seen} of {trials}: from {rounded(low)} to {rounded(high)}."

        def draw(plot: Plot) -> Iterator[Shape]:
            scale, mark = Scale(across, 1), (truth, f"true value {rounded(truth)}")
            yield from charts.intervals(found, down, scale, mark, plot, below=34 * len(own))
            if own:
                yield from _own_test(own[0], f"{seen} of {trials}", scale, plot)

        return chart(title, told, draw)

    return Thrown(thrown)


def _own_test(test: Estimate, name: str, scale: Scale, plot: Plot) -> Iterator[Shape]:
    x_of, y = scale.along(plot.left, plot.right), plot.top + 14
    yield from charts.whisker(x_of(test.low), x_of(test.high), y, BLUE, 8)
    yield circle(x_of(test.value), y, 9, LIT, INK, 2)
    if test.value > 0.5:
        yield Text(plot.left + 8, y, name, SMALLEST, INK, True, "left")
    else:
        yield Text(plot.right - 8, y, name, SMALLEST, INK, True, "right")


def _require_a_chance(question: Question, picture: str) -> None:
    if not asked(question, picture).share:
        raise ZombieError(f"{picture} is for a chance, and this question is an average.")


def _whole(name: str, value: int, most: int) -> int:
    return Whole(name, "", None, 1, most).check(value)


def _batches(question: Question, size: int, seed: int) -> Iterator[list[int]]:
    # A pupil's own run of trials has the seed itself.
    sampler = Sampler(question.experiment, seed + 1)
    for batch in count():
        sampler.stream.drawn = batch << 40  # so that a longer batch begins as a shorter one does
        yield [question.score(sampler.trial()) for _ in range(size)]
