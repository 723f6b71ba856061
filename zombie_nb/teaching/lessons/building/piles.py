"""Trials that pile up: as bars, as dots sorted by kind, or as tests with their intervals."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import count
from math import ceil
from typing import Any, NamedTuple

from zombie_nb.drawing.palette import INK, WHITE
from zombie_nb.drawing.shapes import Area, Point, Rect, Shape, Text
from zombie_nb.probability.questions import Signal
from zombie_nb.teaching import charts
from zombie_nb.teaching.axes import GREY, PALE, Plot, Scale
from zombie_nb.teaching.charts import NARROW, SMALLEST, Bar, label
from zombie_nb.teaching.lessons.building.target import Attempt, Echo, Seen, Target, listing
from zombie_nb.teaching.lessons.numbers import rounded
from zombie_nb.teaching.lessons.pictures.shares import marks
from zombie_nb.teaching.lessons.work import wilson


class Pile(NamedTuple):
    name: str
    #: How many land here for each trial that counts, in the long run.
    chance: Fraction
    lit: bool = False


class _Piles(Target):
    """`sort` gives an outcome's pile."""

    def __init__(
        self,
        echo: Echo,
        piles: Mapping[Hashable, Pile],
        sort: Callable[[Any], Hashable] = lambda outcome: outcome,
        across: str = "",
    ) -> None:
        self._echo, self._piles, self._sort, self._across = echo, piles, sort, across
        self.takes_discards = Signal.DISCARD in piles

    def fits(self, trial: Attempt) -> bool:
        return self._echo.throws_as(trial)

    def place(self, attempt: Attempt) -> Hashable:
        return self._sort(self._echo.of(attempt).outcome) if attempt.counts else Signal.DISCARD

    def _exactly(self, pile: Pile, seen: Seen) -> float | None:
        return float(pile.chance * seen.goal) if seen.exact else None

    def _tallest(self, seen: Seen) -> float:
        outlines = (self._exactly(pile, seen) or 0 for pile in self._piles.values())
        return max(4, *seen.coming.values(), *outlines)

    def _listing(self, seen: Seen) -> str:
        return listing((pile.name, seen.counts[place]) for place, pile in self._piles.items())


class Bars(_Piles):
    def _scale(self, seen: Seen) -> Scale:
        return Scale("Trials", self._tallest(seen) * 1.12, share=False)

    def shapes(self, seen: Seen, plot: Plot) -> Iterator[Shape]:
        columns = [
            Bar(pile.name, n, f"{n:,}", pile.lit, outline=self._exactly(pile, seen))
            for pile, n in ((pile, seen.counts[place]) for place, pile in self._piles.items())
        ]
        yield from charts.bars(columns, self._across, self._scale(seen), (), plot)
        if seen.exact:
            sample = [charts.outline(-12, 12, 10, -10)]
            yield from plot.key([(sample, f"exact, for {seen.goal:,} trials")])

    def route(self, place: Hashable, seen: Seen, plot: Plot) -> list[Point]:
        along = (list(self._piles).index(place) + 0.5) / len(self._piles)
        x = plot.left + (plot.right - plot.left) * along
        return [(x, 80), (x, self._scale(seen).along(plot.bottom, plot.top)(seen.counts[place]))]

    def words(self, seen: Seen) -> str:
        return f"{self._across}: a bar of trials for each. {self._listing(seen)}"


class _Packing(NamedTuple):
    """A mark stands for `unit` trials, and a row has `across` of them."""

    unit: int
    across: int


class Dots(_Piles):
    _FINEST = 11

    def _bin(self, place: Hashable, plot: Plot) -> Area:
        left = 12 if plot == NARROW else 60
        whole = Area(left, 104, plot.width - 2 * left, 340)
        return whole.columns(len(self._piles), left)[list(self._piles).index(place)]

    def _packing(self, seen: Seen, plot: Plot) -> _Packing:
        """The largest marks that leave room for the tallest pile."""
        _, _, w, h = self._bin(next(iter(self._piles)), plot).inset(4, 4)
        tallest = self._tallest(seen)
        return next(
            _Packing(10**power, across)
            for power in count()
            for across in range(ceil(w / 56), int(w / self._FINEST) + 1)
            if ceil(tallest / 10**power / across) * w / across <= h
        )

    def _spot(self, n: int, area: Area, across: int) -> Point:
        (row, column), pitch = divmod(n, across), (area.w - 8) / across
        return area.x + 4 + pitch * (column + 0.5), area.y + area.h - 4 - pitch * (row + 0.5)

    def shapes(self, seen: Seen, plot: Plot) -> Iterator[Shape]:
        unit, across = self._packing(seen, plot)
        told = [f"Each mark is {unit:,}."] * (unit > 1)
        told += [f"Dashed: exact, for {seen.goal:,} trials."] * seen.exact
        yield Text(plot.width / 2, 84, " ".join(told), SMALLEST, INK, fit=plot.width - 20)
        for kind, (place, pile) in enumerate(self._piles.items()):
            x, y, w, h = area = self._bin(place, plot)
            n, pitch, aside = seen.counts[place], (w - 8) / across, place is Signal.DISCARD
            yield Rect(*area, PALE if aside else WHITE, GREY, 1.5, 6)
            spots = [self._spot(each, area, across) for each in range(ceil(n / unit))]
            yield marks(kind, spots, pitch)
            if (exactly := self._exactly(pile, seen)) is not None:
                yield charts.outline(x, x + w, y + h, y + h - 4 - pitch * exactly / unit / across)
            yield Text(x + w / 2, y + h + 22, f"{n:,}", 30, INK, True, fit=w)
            if aside:
                yield label(x + w / 2, y + h + 54, pile.name, w + 8)
                yield Text(x + w / 2, y + h + 80, "(not counted)", SMALLEST, GREY, fit=w + 8)
            else:
                yield from plot.lines(x + w / 2, y + h + 60, pile.name, w + 8, bold=pile.lit)

    def route(self, place: Hashable, seen: Seen, plot: Plot) -> list[Point]:
        area, (unit, across) = self._bin(place, plot), self._packing(seen, plot)
        spot = self._spot(max(0, ceil(seen.counts[place] / unit) - 1), area, across)
        return [(area.centre[0], area.y), spot]

    def words(self, seen: Seen) -> str:
        return f"Marks sorted by how each went. {self._listing(seen)}"


class Tests(Target):
    """The trials in turn make up tests of `size`. A place is a test's number, and a score."""

    _MOST_ROWS = 100

    def __init__(self, echo: Echo, size: int, across: str) -> None:
        self._echo, self._size = echo, size
        self._scale, self._made = Scale(across, 1), count()

    def fits(self, trial: Attempt) -> bool:
        return self._echo.throws_as(trial)

    def place(self, attempt: Attempt) -> tuple[int, bool]:
        happened = bool(self._echo.question.score(self._echo.of(attempt).outcome))
        return next(self._made) // self._size, happened

    def _rows(self, seen: Seen) -> int:
        return min(self._MOST_ROWS, max(8, ceil(seen.goal / self._size)))

    def _tests(self, seen: Seen) -> Sequence[charts.Estimate]:
        """The latest. The last may be under way."""
        begun, counts = ceil(seen.counts.total() / self._size), seen.counts
        return [
            wilson(counts[n, True], counts[n, True] + counts[n, False])
            for n in range(max(0, begun - self._rows(seen)), begun)
        ]

    def shapes(self, seen: Seen, plot: Plot) -> Sequence[Shape]:
        exact = float(self._echo.question.exact)
        truth = (exact, f"true value {rounded(exact)}") if seen.exact else None
        down = f"One test of {self._size} trials a row"
        return charts.intervals(self._tests(seen), down, self._scale, truth, plot, self._rows(seen))

    def route(self, place: Hashable, seen: Seen, plot: Plot) -> list[Point]:
        tests, pitch = self._tests(seen), (plot.bottom - plot.top) / self._rows(seen)
        x = self._scale.along(plot.left, plot.right)(tests[-1].value if tests else 0.5)
        return [(x, plot.top + pitch * (len(tests) - 0.5))]

    def words(self, seen: Seen) -> str:
        told = f"The trials in tests of {self._size}, each with its 95% interval."
        if not (shares := [test.value for test in self._tests(seen)]):
            return told
        told += f" Those on show found from {rounded(min(shares))} to {rounded(max(shares))}."
        if seen.exact:
            exact = self._echo.question.exact
            missed = sum(not low <= exact <= high for _, low, high in self._tests(seen))
            told += f" Intervals that miss the true value: {missed} of {len(shares)}."
        return told
