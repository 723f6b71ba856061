"""The exact answer's picture for each stop of a changed rule's slider, made a slice at a time."""

from collections.abc import Collection, Generator
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from time import monotonic
from typing import NamedTuple

from zombie_nb.engine.errors import ZombieError
from zombie_nb.probability.exact import finish
from zombie_nb.teaching.charts import Chart
from zombie_nb.teaching.lessons import pictures
from zombie_nb.teaching.lessons.numbers import about
from zombie_nb.teaching.lessons.parts import Plan
from zombie_nb.teaching.lessons.question import Question
from zombie_nb.teaching.lessons.reading import told


class Slide(NamedTuple):
    #: None if it cannot be worked out. The chart then says why.
    exact: Fraction | None
    answer: str
    chart: Chart


class Slides:
    """`seed` is for the pictures that have dice in them."""

    def __init__(self, lesson: Plan, seed: int) -> None:
        assert lesson.change
        self.lesson, self._stops, self._seed = lesson, lesson.change.stops, seed
        self.names = tuple(self._stops)
        self.made: dict[int, Slide] = {}
        self._begun: dict[int, Generator[None, None, Slide]] = {}

    @cached_property
    def unchanged(self) -> Chart:
        """The same picture for the lesson's own question, whose answer is already out."""
        return self._drawn(self.lesson.quantity)

    def __getitem__(self, place: int) -> Slide:
        """However long it takes."""
        if place not in self.made:
            self.made[place] = finish(self._work_on(place))
        return self.made[place]

    def ready(self, place: int, until: float) -> bool:
        """Work on one for at least a moment, and stop at that time of the monotonic clock."""
        while place not in self.made:
            work = self._work_on(place)
            try:
                next(work)
            except StopIteration as end:
                self.made[place] = end.value
            else:
                self._begun[place] = work
                if monotonic() >= until:
                    return False
        return True

    def wanted(self, near: int, besides: Collection[int]) -> list[int]:
        """Their places, with first those that a drag would reach first."""
        rest = (place for place in range(len(self.names)) if place not in besides)
        return sorted(rest, key=lambda place: abs(place - near))

    def _drawn(self, question: Question) -> Chart:
        """A picture that has no room for this question gives way to the bars, and says so."""
        drawn, own = self.lesson.drawn, self.lesson.quantity
        try:
            return pictures.redrawn(drawn, own, question, self._seed, len(self.names))
        except ZombieError:
            why = "The usual picture does not fit this setting."
        except Exception as error:  # in an author's own function
            outline = "The usual picture failed for this setting."
            why = str(told(f"{outline} {type(error).__name__}: {error}.", outline))
        bars = pictures.bars(question)
        return replace(bars, text=f"{why} {bars.text}")

    def _work_on(self, place: int) -> Generator[None, None, Slide]:
        return self._begun.pop(place) if place in self._begun else self._making(place)

    def _making(self, place: int) -> Generator[None, None, Slide]:
        name, outline = self.names[place], "This setting cannot be worked out."
        try:
            question = self._stops[name]()
            yield from question.solving()
            exact = question.exact
            yield
            return Slide(exact, about(exact, self.lesson.quantity.share), self._drawn(question))
        except Exception as error:  # an author's rule may fail at a number that they never tried
            kind = "" if isinstance(error, ZombieError) else f"{type(error).__name__}: "
            cause = told(f"{outline} {kind}{error}", outline)
            return Slide(None, "unknown", Chart(f"No answer for {name}", str(cause), ()))
