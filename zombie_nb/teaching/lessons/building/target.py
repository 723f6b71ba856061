"""What trials land in: a lesson's picture, with counts in place of its chances."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from zombie_nb.drawing.palette import INK, LIT
from zombie_nb.drawing.shapes import Point, Shape, circle
from zombie_nb.probability.questions import Signal
from zombie_nb.probability.sampling import Sampler, Throws
from zombie_nb.teaching.axes import Plot
from zombie_nb.teaching.lessons.question import Question


class Attempt(NamedTuple):
    """A trial, or one that was discarded because the question's condition failed."""

    sampler: Sampler
    #: Its stretch of the sampler's stream.
    began: int
    ended: int
    outcome: Hashable
    #: Empty unless they were listened for.
    throws: Throws

    @property
    def counts(self) -> bool:
        return self.outcome is not Signal.DISCARD


def attempts(sampler: Sampler, listen: bool) -> Iterator[Attempt]:
    """Those of the next trial. The last is the one that counts."""
    heard: Throws = []
    outcome = sampler.trial(heard if listen else None)
    *discarded, last = starts = sampler.attempts
    for began, ended in zip(discarded, starts[1:], strict=True):
        throws = [each for each in heard if began <= each.drawn < ended]
        yield Attempt(sampler, began, ended, Signal.DISCARD, throws)
    throws = [each for each in heard if each.drawn >= last]
    yield Attempt(sampler, last, sampler.stream.drawn, outcome, throws)


class Echo:
    """Another question, put to the very dice of a trial. Both must have the same seed."""

    def __init__(self, question: Question, seed: int) -> None:
        self.question, self._sampler = question, Sampler(question.experiment, seed)

    def outcome(self, began: int, heard: Throws | None = None) -> Hashable:
        self._sampler.stream.drawn = began
        return self._sampler.trial(heard)

    def happens(self, began: int) -> bool:
        return bool(self.question.score(self.outcome(began)))

    @property
    def ended(self) -> int:
        return self._sampler.stream.drawn

    def throws_as(self, attempt: Attempt) -> bool:
        """Whether it asks for just the dice that the trial did."""
        heard: Throws = []
        self.outcome(attempt.began, heard)
        return heard == attempt.throws


class Seen(NamedTuple):
    """One moment of a run."""

    counts: Counter[Hashable]
    #: How many trials the run is heading for, and about what its counts will then be.
    goal: int
    coming: Mapping[Hashable, float]
    #: Whether the exact answer may be shown.
    exact: bool


class Target(ABC):
    """Unless it is told that it may, it draws nothing that the trials have not shown."""

    #: Whether `place` reads an attempt's throws, and whether it takes discarded attempts too.
    listens = takes_discards = False
    #: Whether a trial makes its way as its dice are thrown, and not after them.
    stepwise = False

    def fits(self, trial: Attempt) -> bool:
        """Whether the picture is truly of this trial's dice. It is asked of a few, beforehand."""
        return True

    @abstractmethod
    def place(self, attempt: Attempt) -> Hashable:
        """Where it lands."""

    @abstractmethod
    def shapes(self, seen: Seen, plot: Plot) -> Iterable[Shape]: ...

    @abstractmethod
    def route(self, place: Hashable, seen: Seen, plot: Plot) -> Sequence[Point]: ...

    @abstractmethod
    def words(self, seen: Seen) -> str:
        """The text alternative."""

    def token(self, place: Hashable) -> Sequence[Shape]:
        """What travels, drawn round the origin."""
        return [circle(0, 0, 14, LIT, INK, 4)]


def listing(counts: Iterable[tuple[str, int]]) -> str:
    return " ".join(f"{name}: {count:,}." for name, count in counts)
