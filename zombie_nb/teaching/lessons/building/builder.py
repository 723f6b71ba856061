"""Makes a pupil's trials, and notes where each lands in the lesson's picture."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from math import ceil
from typing import NamedTuple

from zombie_nb.teaching.charts import Chart
from zombie_nb.teaching.lessons.building.choosing import target_for
from zombie_nb.teaching.lessons.building.target import Attempt, Seen, attempts
from zombie_nb.teaching.lessons.trials import GOALS, Run
from zombie_nb.teaching.lessons.work import Tally

#: In a run of up to so many trials, each is seen to land.
FEW = GOALS[0]
#: Of a longer run, so many trials are seen on their way, and the picture grows at every fourth.
_SHOWN, _GROWS_EVERY = 40, 4
#: Of the attempts that were discarded before a trial, only the last few are seen.
_MOST_ATTEMPTS = 4


class Moment(NamedTuple):
    counts: Counter[Hashable]
    #: With any trials of an earlier visit, which the counts lack.
    tally: Tally


class Landing(NamedTuple):
    attempt: Attempt
    place: Hashable
    #: The picture once it has landed, if that is to be drawn.
    then: Moment | None


class Reel(NamedTuple):
    """What has happened since the last one."""

    start: Moment
    landings: list[Landing]
    end: Moment
    #: How many trials the whole run has, and whether an earlier reel was of the same run.
    size: int
    follows: bool
    #: As in `Seen`.
    goal: int
    coming: Mapping[Hashable, float]

    def seen(self, moment: Moment, exact: bool) -> Seen:
        return Seen(moment.counts, self.goal, self.coming, exact)


class Builder:
    def __init__(self, run: Run, charts: Iterable[Chart]) -> None:
        self.run, self.question = run, run.quantity
        self.target = target_for(self.question, charts, run.sampler)
        #: The trials that the picture lacks, and the latest that it has in full.
        self.earlier = run.trials
        self.latest: Attempt | None = None
        self._counts = Counter[Hashable]()
        self.head_for(run.trials)

    def head_for(self, goal: int) -> None:
        self.goal, self._size, self._follows = goal, goal - self.run.trials, False
        self._start, self._landings = self._now(), list[Landing]()

    def extend(self, seconds: float = float("inf")) -> bool:
        """Returns whether there is more to do."""
        self.run.extend(self.goal, seconds, self._trial)
        return self.run.trials < self.goal

    def stop(self) -> None:
        self.goal = self.run.trials

    def reel(self) -> Reel:
        made, goal = self.run.trials - self.earlier, self.goal - self.earlier
        coming = {place: count * goal / made for place, count in self._counts.items()}
        reel = Reel(
            self._start,
            self._landings,
            self._now(),
            size=self._size,
            follows=self._follows,
            goal=max(goal, FEW),
            coming=coming,
        )
        self._start, self._landings, self._follows = reel.end, [], self.run.trials < self.goal
        return reel

    def _now(self, score: int = 0, trials: int = 0) -> Moment:
        """With a trial that the run has yet to count, if it is given."""
        return Moment(self._counts.copy(), Tally(self.run.total + score, self.run.trials + trials))

    def _trial(self) -> Hashable:
        target = self.target
        # Counted back from the run's last trial, so that it is among those on show.
        number, passed = divmod(self.goal - self.run.trials - 1, ceil(self._size / _SHOWN))
        made = attempts(self.run.sampler, listen=target.listens or not passed)
        made = made if target.takes_discards else made[-1:]
        for n, attempt in enumerate(made):
            self._counts[place := target.place(attempt)] += 1
            if not passed and len(made) - n <= _MOST_ATTEMPTS:
                then = None
                if attempt.counts and (self._size <= FEW or not number % _GROWS_EVERY):
                    then = self._now(self.question.score(attempt.outcome), 1)
                elif self._size <= FEW:
                    then = self._now()
                self._landings.append(Landing(attempt, place, then))
                self.latest = attempt
        return made[-1].outcome
