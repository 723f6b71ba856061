"""Dice that land in the grid."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from zombie_nb.drawing.art import die
from zombie_nb.drawing.palette import INK, PAPER
from zombie_nb.drawing.shapes import Point, Rect, Shape, Text, text_width
from zombie_nb.engine.streams import Stream
from zombie_nb.teaching.axes import BLUE, GREY, Plot
from zombie_nb.teaching.charts import SMALLEST
from zombie_nb.teaching.lessons.building.target import Attempt, Echo, Seen, Target, listing
from zombie_nb.teaching.lessons.pictures.cells import Labels
from zombie_nb.teaching.lessons.pictures.grids import Kind, key_shapes, looks_of, squares_of
from zombie_nb.teaching.lessons.trials import so_many


class Grid(Target):
    """A square keeps its kind to itself until a trial lands there: to count them is the answer."""

    listens = True

    def __init__(self, echo: Echo, seed: int, labels: Labels, down: str, across: str) -> None:
        self._echo, self._axes = echo, (down, across)
        self._squares = squares_of(echo.question.experiment)
        self._looks, self._key = looks_of(echo.question, self._squares, labels)
        self._spare = Stream(seed, "spare die")

    def fits(self, trial: Attempt) -> bool:
        return self._echo.throws_as(trial)

    def place(self, attempt: Attempt) -> tuple[int, int]:
        throws = self._echo.of(attempt, listen=True).throws[:2]
        row, *later = (n for throw in throws for n in attempt.sampler.tickets(throw))
        # A rule may not bother with the second die, once the first has settled it.
        return row, later[0] if later else self._spare.below(len(self._squares.outcomes[0]))

    def shapes(self, seen: Seen, plot: Plot) -> Iterator[Shape]:
        yield from self._squares.axes(*self._axes, plot)
        full = max([3, *seen.coming.values()]) * 1.2
        for row, outcomes in enumerate(self._squares.outcomes):
            for column, outcome in enumerate(outcomes):
                x, y, w, h = self._squares.area(row, column, plot).inset(1, 1)
                count = seen.counts[row, column]
                letter, fill = self._looks[outcome] if count or seen.exact else ("", PAPER)
                level, number = h * min(1, count / full), f"{count:,}" * bool(count)
                yield Rect(x, y, w, h, fill, GREY, 1, 4)
                yield Rect(x, y + h - level, min(7, w / 6), level, BLUE)
                if h < 2 * SMALLEST:
                    yield Text(x + w / 2, y + h / 2, letter, SMALLEST, INK, True, fit=w - 4)
                else:
                    number *= text_width(number, SMALLEST) < w - 6
                    yield Text(x + w / 2 + 3, y + h * 0.27, letter, 22, INK, True, fit=w - 4)
                    yield Text(x + w / 2 + 3, y + h * 0.73, number, SMALLEST, INK, fit=w - 12)
        key = [kind._replace(amount=so_many(n)) for kind, n in self._kinds(seen)]
        yield from key_shapes(key, plot)

    def _kinds(self, seen: Seen) -> list[tuple[Kind, int]]:
        """An average's key is its answer. That of a grid of numbers goes by their colour."""
        if not self._echo.question.share and not self._key[1:]:
            return []
        part = slice(0 if self._key[1:] else 1, None)
        counts = Counter[Any]()
        for row, outcomes in enumerate(self._squares.outcomes):
            for column, outcome in enumerate(outcomes):
                counts[self._looks[outcome][part]] += seen.counts[row, column]
        return [(kind, counts[kind.look[part]]) for kind in self._key]

    def route(self, place: Any, seen: Seen, plot: Plot) -> list[Point]:
        return [self._squares.area(place[0], place[1], plot).centre]

    def token(self, place: Any) -> Sequence[Shape]:
        sides = self._squares.first, self._squares.second
        faces = [
            int(names[n]) if len(names) == 6 and names[n].isdecimal() else names[n]
            for names, n in zip(sides, place, strict=True)
            if names
        ]
        return [die(34 * n - 17 * (len(faces) - 1), 0, face, 32) for n, face in enumerate(faces)]

    def words(self, seen: Seen) -> str:
        kinds = listing((kind.name, count) for kind, count in self._kinds(seen))
        return f"A grid of the ways that the dice can land, with the trials in each. {kinds}"
