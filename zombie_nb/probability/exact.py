"""Exact odds: list every way that each step can go, then solve the chain of positions."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterator
from fractions import Fraction
from time import thread_time
from typing import Any

from zombie_nb.engine.chances import Spread
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.plain import clone, key
from zombie_nb.probability.chains import Ends, absorb, add
from zombie_nb.probability.questions import Experiment, Signal

#: How many outcomes of chances one question may look at: a second or two of work.
BUDGET = 300_000
#: A pupil's function may be slow at each of them, so it has a limit in processor time too.
SECONDS = 1.5


class TooLarge(ZombieError):
    def __init__(self, title: str) -> None:
        super().__init__(
            f"“{title}” can go too many ways to work out exactly, or never ends. "
            "Make it smaller, or estimate it with znb.sample(..., trials=10000)."
        )


def solve(experiment: Experiment, *, hurry: bool = False) -> dict[Hashable, Fraction]:
    """Each outcome's probability. With `hurry`, give up after `SECONDS` whatever the question."""
    walker = _Walker(experiment, hurry or not experiment.trusted)
    waiting, numbers = deque([experiment.start]), {key(experiment.start): 0}
    chain: list[dict[int | Ends, Fraction]] = []
    while waiting:
        # Weights stay whole, by denominator, and are divided last.
        ways: dict[tuple[int | Ends, int], int] = defaultdict(int)
        for after, outcome, weight, total in walker.branches(waiting.popleft()):
            if outcome is not Signal.AGAIN:
                ways[Ends(outcome), total] += weight
                continue
            known = len(numbers)
            if (number := numbers.setdefault(key(after), known)) == known:
                waiting.append(after)
            ways[number, total] += weight
        row: dict[int | Ends, Fraction] = {}
        for (target, total), weight in ways.items():
            add(row, target, Fraction(weight, total))
        chain.append(row)

    chances = absorb(chain, walker.spend)
    if sum(chances.values()) != 1:
        raise ZombieError(f"“{experiment.title}” can go on for ever. Give it a way to end.")
    kept = 1 - chances.pop(Signal.DISCARD, Fraction(0))
    if not kept:
        raise never_happens(experiment)
    return {outcome: chance / kept for outcome, chance in chances.items()}


def never_happens(experiment: Experiment) -> ZombieError:
    return ZombieError(
        f"“{experiment.title}” rests on something that never happens, or hardly ever, with these "
        "parameters. Change them."
    )


class _Walker:
    """Runs a step once for each way that it can go, since a paused rule cannot be copied."""

    def __init__(self, experiment: Experiment, hurry: bool) -> None:
        self.experiment = experiment
        self.deadline = thread_time() + SECONDS if hurry else None
        self.left = BUDGET
        # For each chance of the current run, the outcomes not yet tried; the last is being tried.
        self.untried: list[list[tuple[Any, int, int]]] = []
        self.depth = 0
        self.weight = self.total = 1

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0 or (self.deadline and thread_time() > self.deadline):
            raise TooLarge(self.experiment.title)

    def branches(self, state: Any) -> Iterator[tuple[Any, Hashable, int, int]]:
        """The position after, the outcome, and its probability as a weight and a total."""
        while True:
            self.depth, self.weight, self.total = 0, 1, 1
            self.spend(2)
            after = clone(state)
            outcome = self.experiment.run(after, self._luck)
            if self.depth < len(self.untried):
                raise ZombieError(
                    f"“{self.experiment.title}” went two ways on the same dice. "
                    "Take all its luck from `dice`, and keep nothing between calls."
                )
            yield after, outcome, self.weight, self.total
            while self.untried and len(self.untried[-1]) == 1:
                self.untried.pop()
            if not self.untried:
                return
            self.untried[-1].pop()

    def _luck(self, spread: Spread) -> Any:
        # Long runs cost more, as their weights grow; that also cuts an endless loop short.
        self.left -= 1 + self.depth // 64
        if self.depth == len(self.untried):
            # Each outcome will cost a run of its own, so a hopeless pool is never even listed.
            if spread.size * 4 > self.left:
                raise TooLarge(self.experiment.title)
            self.spend(spread.size)
            total = spread.total
            self.untried.append([(*pair, total) for pair in spread.weighted()][::-1])
        outcome, weight, total = self.untried[self.depth][-1]
        self.depth += 1
        self.weight *= weight
        self.total *= total
        return outcome
