"""Whether the dice could have given a count."""

from functools import lru_cache
from math import exp, log

from zombie_nb.teaching.lessons.question import Question
from zombie_nb.teaching.lessons.work import Tally

#: A count is doubted if fair dice stray as far that way less than once in so many counts.
ONE_IN = 10_000
_STEEPEST, _HALVINGS = 50.0, 40


@lru_cache(maxsize=1024)
def doubtful(quantity: Question, tally: Tally) -> bool:
    return bool(tally.trials) and tally.trials * _surprise(quantity, tally) > log(ONE_IN)


def _surprise(quantity: Question, tally: Tally) -> float:
    """Chernoff's bound: the chance of straying as far is at most exp(-trials * this).

    It takes one trial's exact odds and no normal curve, so it holds for three trials of a rare
    event as for a million, and costs the same.
    """
    mean = tally.total / tally.trials
    way = 1 if mean > quantity.exact else -1
    beyond = [(way * (quantity.score(it) - mean), float(p)) for it, p in quantity.odds.items()]
    furthest = max(gap for gap, _ in beyond)

    def weights(tilt: float) -> list[tuple[float, float]]:
        return [(gap, chance * exp(tilt * (gap - furthest))) for gap, chance in beyond]

    if furthest < 0:
        return float("inf")
    # The bound is tightest at the tilt that makes this count the average one.
    low, high = 0.0, _STEEPEST
    for _ in range(_HALVINGS):
        tilt = (low + high) / 2
        short = sum(gap * weight for gap, weight in weights(tilt)) < 0
        low, high = (tilt, high) if short else (low, tilt)
    return -low * furthest - log(sum(weight for _, weight in weights(low)))
