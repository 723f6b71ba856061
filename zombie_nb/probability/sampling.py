"""Estimates: run the same steps with random dice, and count."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from zombie_nb.engine.chances import Spread, Weights
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.plain import clone, key
from zombie_nb.engine.streams import Stream
from zombie_nb.probability.exact import never_happens
from zombie_nb.probability.questions import Experiment, Signal

#: How many steps, or rolls that run the rules, may go by without a trial that counts.
PATIENCE = 100_000
#: How many rolls and positions a sampler remembers the sequel to.
MEMORY = 10_000
#: After how many trials a pupil's function is checked, so that a long sample is refused early.
_SPELL = 10_000


def count(experiment: Experiment, trials: int, seed: int) -> Counter[Hashable]:
    """How often each outcome came up. Discarded trials are run again, so the counts sum up."""
    sampler, counts = Sampler(experiment, seed), Counter[Hashable]()
    for done in range(0, trials, _SPELL):
        with experiment.watched():
            counts.update(sampler.trial() for _ in range(min(_SPELL, trials - done)))
    return counts


@dataclass(slots=True)
class _Fork:
    """Luck that a step asks for, and what followed each outcome that has come up."""

    spread: Spread
    #: A die's faces, to pick among as `Weights.pick` would. Other luck has none.
    faces: Sequence[Any]
    after: "dict[Any, _Fork | _Leaf]"


@dataclass(slots=True)
class _Leaf:
    """How a step ended, and where the next one starts if there is one."""

    outcome: Hashable
    position: "_Position"


@dataclass(slots=True)
class _Position:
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
        stream, below, again = self._stream, self._stream.below, Signal.AGAIN
        # A trial may be a hundred remembered steps, so this loop makes no call that it can avoid.
        for _ in range(PATIENCE):
            thrown, node = [], position.after.get(None)
            while type(node) is _Fork:
                faces = node.faces
                thrown.append(
                    face := faces[below(len(faces))] if faces else node.spread.pick(stream)
                )
                node = node.after.get(face)
            leaf = node if type(node) is _Leaf else self._learn(position, thrown[::-1])
            if leaf.outcome is not again:
                if leaf.outcome is not Signal.DISCARD:
                    return leaf.outcome
                self._discarded = True
            position = leaf.position
        raise self._endless()

    def _learn(self, position: _Position, thrown: list[Any]) -> _Leaf:
        """Run the rules on the dice thrown so far, last first, and then on new ones."""
        remember, after, last = self._room > 0, position.after, None

        def luck(spread: Spread) -> Any:
            nonlocal after, last
            self._waited += 1
            if self._waited > PATIENCE:
                raise self._endless()
            outcome = thrown.pop() if thrown else spread.pick(self._stream)
            if remember:
                if last not in after:
                    faces = spread.faces if type(spread) is Weights else ()
                    after[last], self._room = _Fork(spread, faces, {}), self._room - 1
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

    def _endless(self) -> ZombieError:
        endless = f"A trial of “{self.experiment.title}” never ended. Give it a way to end."
        return never_happens(self.experiment) if self._discarded else ZombieError(endless)
