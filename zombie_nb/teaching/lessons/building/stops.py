"""At which try a trial stopped, for the pictures that were given only their chances."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from zombie_nb.teaching.lessons.building.target import Attempt, Echo
from zombie_nb.teaching.lessons.question import Question


class Stops(NamedTuple):
    """The question is put again with fewer tries, and the first time that it happens is the stop.

    Its own outcome tells the last two ends apart.
    """

    question: Question
    shorter: Sequence[Echo]
    #: Whether it asks for a success within so many tries, and not on the last of them.
    within: bool

    def end(self, trial: Attempt) -> int:
        happened = bool(self.question.score(trial.outcome))
        may_be_early = happened == self.within
        if may_be_early and self.within and self.shorter:  # one look rules out most
            may_be_early = self.shorter[-1].happens(trial.began)[0]
        early = self._early(trial) if may_be_early else None
        return len(self.shorter) + (not happened) if early is None else early

    def fits(self, trial: Attempt) -> bool:
        return self._early(trial) is None or self.question.score(trial.outcome) == self.within

    def _early(self, trial: Attempt) -> int | None:
        return next(
            (n for n, each in enumerate(self.shorter) if each.happens(trial.began)[0]), None
        )


def stops_of(
    question: Question, chances: Sequence[Fraction], tries: Sequence[object], seed: int
) -> Stops | None:
    """From the chance of stopping at each of the `tries`, if a parameter of the question counts
    them. The last may stand for several, as "4+" does."""
    by_then = list(accumulate(chances))
    within = _same(by_then[-1], question.exact)
    if not question.share or not (within or _same(chances[-1], question.exact)):
        return None
    for name, value in question.setting.items():
        if type(value) is int and (value == tries[-1] or type(tries[-1]) is not int):
            # It is only a guess, so an author's function may well fail on such values.
            with suppress(Exception):
                shorter = [question.where(**{name: n}) for n in tries[:-1]]
                wanted = by_then if within else chances
                if all(map(_same, (each.exact for each in shorter), wanted)):
                    return Stops(question, [Echo(each, seed) for each in shorter], within)
    return None


def _same(chance: Fraction, other: Fraction) -> bool:
    return abs(chance - other) < 1e-9
