"""A question as a tree: a fork a roll, and one branch for faces that lead the same way."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

from zombie_nb.engine.chances import Spread
from zombie_nb.engine.plain import clone
from zombie_nb.probability.dice import Lot
from zombie_nb.probability.exact import LINES, TooLarge
from zombie_nb.probability.questions import Experiment, Signal

DEEPEST = 5
MOST_LEAVES = 24
#: How many runs of the rule one tree may take.
BUDGET = 12_000


class Branch(NamedTuple):
    faces: tuple[str, ...]
    chance: Fraction
    tree: "Tree"


class Tree(NamedTuple):
    """A fork, or else a leaf: an outcome, or `Signal.AGAIN` where the rule rolls on undrawn."""

    branches: tuple[Branch, ...] = ()
    outcome: Hashable = Signal.AGAIN

    def leaves(self, chance: Fraction = Fraction(1)) -> Iterator[tuple[Hashable, Fraction]]:
        if not self.branches:
            yield self.outcome, chance
        for branch in self.branches:
            yield from branch.tree.leaves(chance * branch.chance)

    @property
    def depth(self) -> int:
        return max((1 + branch.tree.depth for branch in self.branches), default=0)


class Asks(BaseException):
    """The rule wants one more roll than it has been given."""

    def __init__(self, spread: Spread | None) -> None:
        self.spread = spread


def grow(experiment: Experiment, thrown: tuple[Any, ...] = ()) -> Tree:
    """From these rolls on, as deep as can be read. A roll too wide to list gives a lone leaf."""
    grower, tree = _Grower(experiment), Tree()
    with experiment.watched(LINES // 2), suppress(TooLarge):
        for depth in range(1, DEEPEST + 1):
            deeper = grower.grow(thrown, depth)
            if deeper == tree or (depth > 1 and len(list(deeper.leaves())) > MOST_LEAVES):
                break
            tree = deeper
    return tree


class _Grower:
    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self.left = BUDGET
        # Each deeper tree goes over the last one's rolls again.
        self.after: dict[tuple[Any, ...], Tree | Spread | None] = {}

    def grow(self, thrown: tuple[Any, ...], depth: int) -> Tree:
        if thrown not in self.after:
            try:
                self.after[thrown] = Tree(outcome=outcome_after(self.experiment, thrown))
            except Asks as asks:
                self.after[thrown] = asks.spread
        if isinstance(spread := self.after[thrown], Tree):
            return spread
        if not depth or spread is None:
            return Tree()
        self.left -= spread.size
        if self.left < 0:
            raise TooLarge(self.experiment.title)
        alike: dict[Tree, list[tuple[Any, int]]] = {}
        for face, weight in spread.weighted():
            shown = spread.items[face] if isinstance(spread, Lot) else face
            alike.setdefault(self.grow((*thrown, face), depth - 1), []).append((shown, weight))
        return Tree(
            tuple(
                Branch(
                    tuple(dict.fromkeys(str(face) for face, _ in faces)),
                    Fraction(sum(weight for _, weight in faces), spread.total),
                    tree,
                )
                for tree, faces in alike.items()
            )
        )


def outcome_after(experiment: Experiment, thrown: tuple[Any, ...]) -> Hashable:
    """Raises `Asks` if these rolls don't settle it."""
    waiting = list(reversed(thrown))

    def luck(spread: Spread) -> Any:
        if not waiting:
            raise Asks(spread)
        return waiting.pop()

    state = clone(experiment.start)
    for _ in range(BUDGET):
        if (outcome := experiment.run(state, luck)) is not Signal.AGAIN:
            return outcome
    raise Asks(None)
