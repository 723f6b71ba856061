"""One question looked at both ways: its exact odds if they can be had, and a growing sample."""

from collections import Counter
from collections.abc import Container, Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from math import inf, isfinite, sqrt
from time import monotonic
from typing import Any, NamedTuple

from zombie_nb.engine.rounding import half_up
from zombie_nb.engine.words import percent
from zombie_nb.probability.distributions import Z, in_order, wilson
from zombie_nb.probability.exact import TooLarge, solve
from zombie_nb.probability.questions import Experiment
from zombie_nb.probability.sampling import Sampler
from zombie_nb.probability.spreadsheet import csv_text

#: A longer fraction is no use to a reader.
_LONGEST_DENOMINATOR = 10**11


class Share(NamedTuple):
    """A probability: exact, or estimated with a 95% interval."""

    value: Fraction
    interval: tuple[float, float] | None = None

    @property
    def fraction(self) -> str:
        """The exact value, if it is known and short enough to read."""
        short = not self.interval and 1 < self.value.denominator < _LONGEST_DENOMINATOR
        return str(self.value) if short else ""

    @property
    def aside(self) -> str:
        """What goes beside the percentage."""
        if self.interval:
            return " to ".join(percent(end, 1) for end in self.interval)
        return self.fraction

    def __str__(self) -> str:
        return percent(self.value, 1) + (f" ({self.aside})" if self.aside else "")


def estimate(hits: int, trials: int) -> Share:
    return Share(Fraction(hits, trials), wilson(hits, trials))


class Row(NamedTuple):
    outcome: Any
    #: Exact where the study is, and otherwise estimated. The next two are for numbers only.
    exactly: Share
    at_least: Share | None
    at_most: Share | None
    times: int
    simulated: Share | None


class Moments(NamedTuple):
    mean: Fraction
    #: The standard deviation.
    spread: float
    #: Half the width of an estimated mean's 95% interval.
    margin: float | None = None

    def __str__(self) -> str:
        if self.margin is None:
            exact = Share(self.mean).fraction
            aside = f" ({exact})" if exact else ""
        else:
            aside = f" ± {half_up(self.margin, 3)}" if isfinite(self.margin) else ""
        mean, spread = half_up(self.mean, 3), half_up(self.spread, 3)
        return f"mean {mean:,}{aside}, standard deviation {spread:,}"


class Study:
    def __init__(self, experiment: Experiment, seed: int) -> None:
        self.experiment, self.seed = experiment, seed
        #: None for a question that is too large, whose rows are then estimates.
        self.odds: Mapping[Hashable, Fraction] | None
        try:
            self.odds = solve(experiment)
        except TooLarge:
            self.odds = None
        self.restart(seed)

    def restart(self, seed: int) -> None:
        self.seed, self.trials = seed, 0
        self.counts: Counter[Hashable] = Counter()
        #: The counts after 1, 2, 3 and ever more widely spaced numbers of trials.
        self._past: list[tuple[int, Counter[Hashable]]] = []
        self._sampler = Sampler(self.experiment, seed)

    def run(self, trials: int, seconds: float = inf) -> None:
        """Add so many trials, or as many as fit in the time."""
        deadline = monotonic() + seconds
        with self.experiment.watched():
            for _ in range(trials):
                self.counts[self._sampler.trial()] += 1
                self.trials += 1
                if not self._past or self.trials >= self._past[-1][0] * 1.08:
                    self._past.append((self.trials, self.counts.copy()))
                if monotonic() > deadline:
                    break

    def history(self, outcome: Hashable) -> list[tuple[int, Share]]:
        """How an outcome's share of the trials has moved."""
        past = dict([*self._past, (self.trials, self.counts)])
        return [(n, estimate(counts[outcome], n)) for n, counts in past.items() if n]

    def rows(self, outcomes: Sequence[Any], only: Container[Any] | None = None) -> list[Row]:
        """`outcomes` must be in order, and hold all of this study's. `only` picks among them."""
        weights: Mapping[Any, Any] = self.odds or self.counts
        if not weights:
            return []

        def share(weight: Any) -> Share:
            return Share(Fraction(weight)) if self.odds else estimate(weight, self.trials)

        total, ordered, rows = sum(weights.values()), numeric(outcomes), []
        each = [weights.get(outcome, 0) for outcome in outcomes]
        for outcome, weight, so_far in zip(outcomes, each, accumulate(each), strict=True):
            if only is not None and outcome not in only:
                continue
            at_least = share(total - so_far + weight) if ordered else None
            at_most = share(so_far) if ordered else None
            times = self.counts[outcome]
            simulated = estimate(times, self.trials) if self.trials else None
            rows.append(Row(outcome, share(weight), at_least, at_most, times, simulated))
        return rows

    def summary(self) -> list[str]:
        """A sentence each on the exact and the simulated mean and spread, where there are any."""
        kinds = ("Exact", self.moments()), ("Simulated", self.moments(simulated=True))
        return [f"{kind} {moments}." for kind, moments in kinds if moments]

    def moments(self, *, simulated: bool = False) -> Moments | None:
        """None unless the outcomes are numbers."""
        weights: Mapping[Any, Any] | None = self.counts if simulated else self.odds
        if not weights or not numeric(weights):
            return None
        total = Fraction(sum(weights.values()))
        mean = sum(Fraction(x) * weight for x, weight in weights.items()) / total
        spread = sqrt(sum((x - float(mean)) ** 2 * (w / total) for x, w in weights.items()))
        if not simulated:
            return Moments(mean, spread)
        return Moments(mean, spread, Z * spread / sqrt(total - 1) if total > 1 else inf)


def numeric(outcomes: Iterable[Any]) -> bool:
    """Whether "at least" and a mean make sense."""
    return all(type(x) in (int, float, Fraction) and abs(x) < 1e100 for x in outcomes)


def outcomes_of(studies: Iterable[Study]) -> list[Any]:
    """Every outcome that any of them can have, or has had, in order."""
    return in_order({x: None for study in studies for x in study.odds or study.counts})


def as_csv(studies: Sequence[Study]) -> str:
    """A row for each outcome of each study."""
    outcomes = outcomes_of(studies)
    columns = "question outcome method fraction probability at_least at_most"
    lines: list[Sequence[object]] = [f"{columns} trials times share low_95 high_95 seed".split()]
    for study in studies:
        for row in study.rows(outcomes):
            # A spreadsheet would read a bare 1/6 as a date.
            fraction = row.exactly.fraction.replace("/", " in ")
            exact = ("exact", fraction) if study.odds else ("estimate", "")
            shares = row.exactly, row.at_least, row.at_most
            chances = [float(share.value) if share else "" for share in shares]
            sample: list[object] = [""] * 6
            if (seen := row.simulated) and seen.interval:
                sample = [study.trials, row.times, float(seen.value), *seen.interval, study.seed]
            lines.append([study.experiment.title, row.outcome, *exact, *chances, *sample])
    return csv_text(lines)
