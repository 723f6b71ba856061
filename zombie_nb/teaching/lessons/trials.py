"""Many trials of a quantity, and how far their mean can be trusted."""

from collections.abc import Hashable, Iterator
from math import sqrt
from time import monotonic

from zombie_nb.probability.sampling import Sampler
from zombie_nb.probability.study import Z, estimate
from zombie_nb.teaching.charts import Estimate
from zombie_nb.teaching.lessons.parts import Quantity

#: The running mean is noted each time that the trials have grown by this factor.
_GROWTH = 1.06


def wilson(hits: int, trials: int) -> Estimate:
    share = estimate(hits, trials)
    assert share.interval
    return Estimate(float(share.value), *share.interval)


def outcomes(quantity: Quantity, seed: int) -> Iterator[Hashable]:
    sampler = Sampler(quantity.experiment, seed)
    while True:
        yield sampler.trial()


class Run:
    """A simulation that can be carried on."""

    def __init__(self, quantity: Quantity, seed: int) -> None:
        self.quantity = quantity
        self.trials = self.total = self._squares = 0
        self._outcomes = outcomes(quantity, seed)
        self._noted: list[tuple[int, Estimate]] = []

    def extend(self, goal: int, seconds: float = float("inf")) -> None:
        """Run on until there are `goal` trials in all, or the time is up."""
        deadline, score = monotonic() + seconds, self.quantity.score
        while self.trials < goal:
            value = score(next(self._outcomes))
            self.trials += 1
            self.total += value
            self._squares += value * value
            if not self._noted or self.trials >= self._noted[-1][0] * _GROWTH:
                self._noted.append((self.trials, self.estimate))
            if monotonic() > deadline:
                return

    @property
    def estimate(self) -> Estimate:
        if self.quantity.share:
            return wilson(self.total, self.trials)
        mean, spare = self.total / self.trials, self.trials - 1
        if spare < 4:  # too few to say anything about the spread
            return Estimate(mean, 0, self.quantity.most)
        # The first term of Student's t, which matters for the run of ten.
        t = Z + (Z**3 + Z) / (4 * spare)
        reach = t * sqrt(max(self._squares - self.total * mean, 0) / spare / self.trials)
        return Estimate(mean, max(mean - reach, 0), mean + reach)

    @property
    def path(self) -> list[tuple[int, Estimate]]:
        return [*self._noted, (self.trials, self.estimate)] if self.trials else []
