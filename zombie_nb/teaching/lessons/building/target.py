"""What trials land in: a lesson's picture, with counts in place of its chances."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from zombie_nb.drawing.palette import WHITE
from zombie_nb.drawing.shapes import Point, Shape, circle
from zombie_nb.probability.questions import Signal
from zombie_nb.probability.sampling import Sampler, Throws
from zombie_nb.teaching.axes import BLUE, Plot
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


def attempts(sampler: Sampler, listen: bool) -> list[Attempt]:
    """Those of the next trial. The last is the one that counts."""
    heard: Throws = []
    outcome, starts = sampler.trial(heard if listen else None), sampler.attempts
    if len(starts) == 1:
        return [Attempt(sampler, starts[0], sampler.stream.drawn, outcome, heard)]
    made: list[Attempt] = []
    for began, ended in pairwise([*starts, sampler.stream.drawn]):
        result = Signal.DISCARD if len(made) + 1 < len(starts) else outcome
        throws = [each for each in heard if began <= each.drawn < ended]
        made.append(Attempt(sampler, began, ended, result, throws))
    return made


class Echo:
    """A question, put to the very dice of a trial. Both must have the same seed.

    If it is the trial's `own`, the trial has already answered it.
    """

    def __init__(self, question: Question, seed: int, own: bool = False) -> None:
        self.question, self.own = question, own
        self._sampler = Sampler(question.experiment, seed)

    def of(self, attempt: Attempt, listen: bool = False) -> Attempt:
        if self.own:
            return attempt
        self._sampler.stream.drawn = attempt.began
        return attempts(self._sampler, listen)[-1]

    def happens(self, began: int) -> tuple[bool, int]:
        """From this place in the stream: whether it does, and where its dice end."""
        stream = self._sampler.stream
        stream.drawn = began
        return bool(self.question.score(self._sampler.trial())), stream.drawn

    def throws_as(self, trial: Attempt) -> bool:
        """Whether it asks for just the dice that the trial did."""
        return self.of(trial, listen=True).throws == trial.throws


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
        return [circle(0, 0, 15, BLUE, WHITE, 4)]


def listing(counts: Iterable[tuple[str, int]]) -> str:
    return " ".join(f"{name}: {count:,}." for name, count in counts)
