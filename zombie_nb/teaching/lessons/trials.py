"""Many trials of a quantity."""

from collections.abc import Callable, Hashable, Iterator
from time import monotonic

from zombie_nb.probability.sampling import Sampler
from zombie_nb.teaching.charts import Estimate
from zombie_nb.teaching.lessons.question import Question
from zombie_nb.teaching.lessons.work import Tally

GOALS = 10, 1_000, 100_000
#: The running mean is noted each time that the trials have grown by this factor.
_GROWTH = 1.06


def so_many(trials: int) -> str:
    return f"{trials:,} trial{'s' * (trials != 1)}"


def outcomes(quantity: Question, seed: int) -> Iterator[Hashable]:
    sampler = Sampler(quantity.experiment, seed)
    while True:
        yield sampler.trial()


class Run:
    """A simulation that can be carried on, even from the tally of an earlier one."""

    def __init__(self, quantity: Question, seed: int, earlier: Tally | None = None) -> None:
        self.quantity = quantity
        self.total, self.trials, self._squares = earlier or Tally()
        self.sampler = Sampler(quantity.experiment, seed)
        self._noted: list[tuple[int, Estimate]] = []
        self._noted = self.path

    def extend(
        self, goal: int, seconds: float = float("inf"), trial: Callable[[], Hashable] | None = None
    ) -> None:
        """Run on until there are `goal` trials in all, or the time is up.

        Whoever would watch them gives a `trial` that makes one with the `sampler`.
        """
        trial = trial or self.sampler.trial
        deadline, score = monotonic() + seconds, self.quantity.score
        while self.trials < goal:
            value = score(trial())
            self.trials += 1
            self.total += value
            self._squares += value * value
            if not self._noted or self.trials >= self._noted[-1][0] * _GROWTH:
                self._noted.append((self.trials, self.estimate))
            if monotonic() > deadline:
                return

    @property
    def tally(self) -> Tally:
        return Tally(self.total, self.trials, 0 if self.quantity.share else self._squares)

    @property
    def estimate(self) -> Estimate:
        return self.tally.estimate(self.quantity.most)

    @property
    def path(self) -> list[tuple[int, Estimate]]:
        return [*self._noted, (self.trials, self.estimate)] if self.trials else []
