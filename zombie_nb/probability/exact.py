"""Exact odds: list every way that each step can go, then solve the chain of positions."""

from collections import defaultdict, deque
from collections.abc import Generator, Hashable, Iterator
from fractions import Fraction
from typing import Any, TypeVar

from zombie_nb.engine.chances import Spread
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.plain import clone, key
from zombie_nb.probability.chains import Ends, absorb, add
from zombie_nb.probability.questions import Experiment, Signal

T = TypeVar("T")

#: How many outcomes of chances one question may look at: a second or two of work.
BUDGET = 300_000
#: A pupil's function may be slow at each of them, so its lines are counted too.
LINES = 4_000_000

#: Where a step leads: out, or to a position's number with what was added to the tally.
_Target = Ends | tuple[int, int]


class TooLarge(ZombieError):
    def __init__(self, title: str) -> None:
        super().__init__(
            f"“{title}” can go too many ways to work out exactly, or never ends. "
            "Make it smaller, or estimate it with znb.sample(..., trials=10000)."
        )


def two_ways(title: str) -> ZombieError:
    return ZombieError(
        f"“{title}” went two ways on the same dice. "
        "Take all its luck from `dice`, and keep nothing between calls."
    )


def solve(experiment: Experiment) -> dict[Hashable, Fraction]:
    """Each outcome's probability."""
    with experiment.watched(LINES):
        return finish(solving(experiment))


def finish(work: Generator[None, None, T]) -> T:
    """Do work that rests now and then, without resting."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result


def solving(experiment: Experiment) -> Generator[None, None, dict[Hashable, Fraction]]:
    """`solve`, with a rest after each run of a step, in which a page can hear a click."""
    walker = _Walker(experiment)
    positions = _Positions(walker)
    # A state of the chain is a position's number and the tally there.
    waiting = deque([positions.number(clone(experiment.start))])
    numbers = {waiting[0]: 0}
    chain: list[dict[int | Ends, Fraction]] = []
    while waiting:
        position, tally = waiting.popleft()
        row: dict[int | Ends, Fraction] = {}
        for target, chance in (yield from positions.onward(position, tally)).items():
            if isinstance(target, Ends):
                row[target] = chance
                continue
            state, known = (target[0], tally + target[1]), len(numbers)
            if (number := numbers.setdefault(state, known)) == known:
                waiting.append(state)
            row[number] = chance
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


class _Positions:
    """Numbers positions apart from their tally, so that a step from each is walked only once."""

    def __init__(self, walker: "_Walker") -> None:
        self.walker, self.tally = walker, walker.experiment.tally
        self.states: list[Any] = []
        self.numbers: dict[Hashable, int] = {}
        self.walked: dict[int, dict[_Target, Fraction]] = {}

    def number(self, state: Any, since: int = 0) -> tuple[int, int]:
        """A position's number, and how far its tally has grown. The position is kept."""
        gain = 0
        if self.tally:
            gain = getattr(state, self.tally) - since
            setattr(state, self.tally, 0)
        if (number := self.numbers.setdefault(key(state), len(self.states))) == len(self.states):
            self.states.append(state)
        return number, gain

    def onward(self, position: int, tally: int) -> Generator[None, None, dict[_Target, Fraction]]:
        if row := self.walked.get(position):
            self.walker.spend(3 * len(row))
            return row
        state = self.states[position]
        if self.tally:
            setattr(state, self.tally, tally)
        # Weights stay whole, by denominator, and are divided last.
        ways: dict[tuple[_Target, int], int] = defaultdict(int)
        for after, outcome, weight, total in self.walker.branches(state):
            target = self.number(after, tally) if outcome is Signal.AGAIN else Ends(outcome)
            ways[target, total] += weight
            yield
        row = {}
        for (target, total), weight in ways.items():
            add(row, target, Fraction(weight, total))
        # An outcome may depend on the tally, so a step that can end is walked each time.
        if self.tally and not any(isinstance(target, Ends) for target in row):
            self.walked[position] = row
        return row


class _Walker:
    """Runs a step once for each way that it can go, since a paused rule cannot be copied."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self.left = BUDGET
        # For each chance of the current run, the outcomes not yet tried; the last is being tried.
        self.untried: list[list[tuple[Any, int, int]]] = []
        self.depth = 0
        self.weight = self.total = 1

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise TooLarge(self.experiment.title)

    def branches(self, state: Any) -> Iterator[tuple[Any, Hashable, int, int]]:
        """The position after, the outcome, and its probability as a weight and a total."""
        while True:
            self.depth, self.weight, self.total = 0, 1, 1
            self.spend(2)
            after = clone(state)
            outcome = self.experiment.run(after, self._luck)
            if self.depth < len(self.untried):
                raise two_ways(self.experiment.title)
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
