"""Estimates: run the same steps with random dice, and count."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from zombie_nb.engine.chances import Pool, Spread, Weights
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
#: A throw with more equally likely ways than this gets no shortcuts, which would fill the memory.
_MOST_TICKETS = 256
_STREAM = "sample"


class Throw(NamedTuple):
    spread: Spread
    face: Any
    #: How much of the stream had been drawn before it.
    drawn: int


Throws: TypeAlias = list[Throw]


def count(experiment: Experiment, trials: int, seed: int) -> Counter[Hashable]:
    """How often each outcome came up. Discarded trials are run again, so the counts sum up."""
    sampler, counts = Sampler(experiment, seed), Counter[Hashable]()
    for done in range(0, trials, _SPELL):
        with experiment.watched():
            counts.update(sampler.trial() for _ in range(min(_SPELL, trials - done)))
    return counts


@dataclass(slots=True)
class _Node:
    """A position, a throw that its step asks for, or the end of a trial."""

    #: The position, and the step's dice so far.
    state: Any
    thrown: tuple[Any, ...] = ()
    spread: Spread | None = None
    outcome: Hashable = Signal.AGAIN
    #: What followed each face that has come up. Under None, how a position's step begins.
    after: "dict[Any, _Node]" = field(default_factory=dict)
    #: The next throw or the end, by which of so many equally likely tickets the throw draws.
    tickets: int = 0
    shortcuts: "list[_Node | None]" = field(init=False)

    def __post_init__(self) -> None:
        self.shortcuts = [None] * max(self.tickets, 1)


class Sampler:
    """Plays one trial at a time.

    A game's step depends only on its position and its dice. So every die is thrown afresh, but the
    rules run only the first time that a position meets a throw.
    """

    def __init__(self, experiment: Experiment, seed: int) -> None:
        self.experiment, self.seed = experiment, seed
        #: Wind it back, and the same dice come again.
        self.stream = Stream(seed, _STREAM)
        #: How much of the stream was drawn as each attempt at the last trial began. All but the
        #: last were discarded.
        self.attempts: list[int] = []
        self._start = _Node(experiment.start)
        self._positions: dict[Hashable, _Node] = {}
        self._room = MEMORY if experiment.trusted else 0
        self._waited = 0

    def trial(self, heard: Throws | None = None) -> Hashable:
        """`heard` is given every throw, even those of discarded attempts."""
        stream, node, self._waited = self.stream, self._start, 0
        self.attempts = [stream.drawn]
        for _ in range(PATIENCE):
            ticket = None
            if node.tickets and heard is None:
                # A trial may be a hundred throws, so this loop makes no call that it can avoid.
                drawn = stream.drawn
                for word in stream.ahead():
                    if (onward := node.shortcuts[ticket := word * node.tickets >> 64]) is None:
                        break
                    node, drawn = onward, drawn + 1
                else:
                    ticket = None
                stream.drawn = drawn
            if node.outcome is Signal.AGAIN:
                node = self._follow(node, ticket, heard)
            elif node.outcome is Signal.DISCARD:
                node = self._start
                self.attempts.append(stream.drawn)
            else:
                return node.outcome
        raise self._endless()

    def tickets(self, throw: Throw) -> list[int]:
        """Which of its equally likely sides each die of a throw fell on, before any sorting.

        A smaller pool would have had the first of them.
        """
        spread = throw.spread
        ticket = Stream(self.seed, _STREAM, throw.drawn).below(spread.total)
        if not isinstance(spread, Pool):
            return [ticket]
        sides = spread.die.total
        return [ticket // sides**n % sides for n in reversed(range(spread.count))]

    def _follow(self, node: _Node, ticket: int | None, heard: Throws | None) -> _Node:
        """Make the node's throw, if it has one. `ticket` is the one that it will draw."""
        face = self._throw(node.spread, heard) if node.spread else None
        if (onward := node.after.get(face)) is None:
            return self._learn(node, face, heard)
        if not onward.spread:
            onward = onward.after.get(None, onward)
        settled = onward.spread or onward.outcome is not Signal.AGAIN
        if settled and node.tickets and ticket is not None:
            node.shortcuts[ticket] = onward
        return onward

    def _throw(self, spread: Spread, heard: Throws | None) -> Any:
        drawn, face = self.stream.drawn, spread.pick(self.stream)
        if heard is not None:
            heard.append(Throw(spread, face, drawn))
        return face

    def _learn(self, node: _Node, face: Any, heard: Throws | None) -> _Node:
        """Run the rules on the step's dice so far, and then on new ones."""
        thrown = [*node.thrown, face] if node.spread else []
        known = thrown[::-1]

        def luck(spread: Spread) -> Any:
            nonlocal node, face
            self._waited += 1
            if self._waited > PATIENCE:
                raise self._endless()
            if known:
                return known.pop()
            if self._room > 0:
                plain = type(spread) in (Weights, Pool) and spread.total <= _MOST_TICKETS
                fork = _Node(node.state, tuple(thrown), spread, tickets=spread.total * plain)
                node.after[face], node, self._room = fork, fork, self._room - 1
            thrown.append(face := self._throw(spread, heard))
            return face

        state = clone(node.state)
        onward = _Node(state, outcome=self.experiment.run(state, luck))
        if self._room > 0:
            if onward.outcome is Signal.AGAIN:
                onward = self._positions.setdefault(key(state), onward)
            else:
                onward.state = None
            node.after[face], self._room = onward, self._room - 1
        return onward

    def _endless(self) -> ZombieError:
        endless = f"A trial of “{self.experiment.title}” never ended. Give it a way to end."
        return never_happens(self.experiment) if self.attempts[1:] else ZombieError(endless)
