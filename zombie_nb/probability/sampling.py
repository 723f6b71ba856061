"""Estimates: run the same steps with random dice, and count."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Hashable
from functools import partial
from itertools import accumulate
from typing import Any, NamedTuple

from zombie_nb.engine.chances import Spread, Weights
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.parameters import Whole
from zombie_nb.engine.plain import clone, key
from zombie_nb.engine.streams import Stream
from zombie_nb.probability.exact import never_happens
from zombie_nb.probability.questions import Experiment, Signal

TRIALS = Whole("trials", "Trials", 1000, 1, 10**8)
#: How many rolls and steps may go by without a trial that counts.
PATIENCE = 100_000
#: How many rolls and positions a sampler remembers the sequel to.
MEMORY = 10_000


def count(experiment: Experiment, trials: int, seed: int) -> Counter[Hashable]:
    """How often each outcome came up. Discarded trials are run again, so the counts sum up."""
    sampler = Sampler(experiment, seed)
    return Counter(sampler.trial() for _ in range(trials))


class _Fork(NamedTuple):
    """Luck that a step asks for, and what followed each outcome that has come up."""

    throw: Callable[[], Any]
    after: "dict[Any, _Fork | _Leaf]"


class _Leaf(NamedTuple):
    """How a step ended, and where the next one starts if there is one."""

    outcome: Hashable
    position: "_Position"


class _Position(NamedTuple):
    state: Any
    #: Under the key None: how a step from here begins.
    after: dict[Any, _Fork | _Leaf]


class Sampler:
    """Plays one trial at a time.

    A game's step depends only on its position and its dice. So every die is thrown afresh, but the
    rules run only the first time that a position meets a throw.
    """

    def __init__(self, experiment: Experiment, seed: int) -> None:
        self.experiment = experiment
        self._stream = Stream(seed, "sample")
        self._start = _Position(experiment.start, {})
        self._positions: dict[Hashable, _Position] = {}
        self._room = MEMORY if experiment.trusted else 0
        self._waited, self._discarded = 0, False

    def trial(self) -> Hashable:
        self._waited, self._discarded, position = 0, False, self._start
        while True:
            thrown, node = [], position.after.get(None)
            while isinstance(node, _Fork):
                thrown.append(face := node.throw())
                node = node.after.get(face)
            outcome, position = node or self._learn(position, thrown[::-1])
            if not isinstance(outcome, Signal):
                return outcome
            self._discarded = self._discarded or outcome is Signal.DISCARD
            self._wait()

    def _learn(self, position: _Position, thrown: list[Any]) -> _Leaf:
        """Run the rules on the dice thrown so far, last first, and then on new ones."""
        remember, after, last = self._room > 0, position.after, None

        def luck(spread: Spread) -> Any:
            nonlocal after, last
            self._wait()
            outcome = thrown.pop() if thrown else spread.pick(self._stream)
            if remember:
                if last not in after:
                    after[last], self._room = _Fork(self._thrower(spread), {}), self._room - 1
                fork = after[last]
                assert isinstance(fork, _Fork), "a game's rule went two ways on the same dice"
                after, last = fork.after, outcome
            return outcome

        state = clone(position.state)
        outcome, onward = self.experiment.run(state, luck), self._start
        if outcome is Signal.AGAIN:
            onward = _Position(state, {})
            if remember:
                onward = self._positions.setdefault(key(state), onward)
        leaf = _Leaf(outcome, onward)
        if remember:
            after[last], self._room = leaf, self._room - 1
        return leaf

    def _thrower(self, spread: Spread) -> Callable[[], Any]:
        """As `spread.pick`, with the weights added up once."""
        if type(spread) is not Weights:  # a subclass may pick in its own way
            return partial(spread.pick, self._stream)
        faces, ends, below = spread.outcomes, list(accumulate(spread.weights)), self._stream.below
        return lambda: faces[bisect_right(ends, below(ends[-1]))]

    def _wait(self) -> None:
        self._waited += 1
        if self._waited > PATIENCE:
            endless = f"A trial of “{self.experiment.title}” never ended. Give it a way to end."
            raise never_happens(self.experiment) if self._discarded else ZombieError(endless)
