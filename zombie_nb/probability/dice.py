"""Lets a plain function, such as `def rule(dice): return dice.roll(6) >= 5`, be a question."""

import inspect
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import islice
from math import isfinite
from typing import Any, TypeVar

from zombie_nb.engine.chances import Luck, Pool, Spread, Weights, coin, evenly
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.parameters import Probability, Whole, exact
from zombie_nb.probability.questions import Experiment
from zombie_nb.probability.tracer import RuleTracer
from zombie_nb.probability.watch import Throws, Watch

S = TypeVar("S")

_SIDES = Whole("sides", "Sides", 6, 1, 1000)
_COUNT = Whole("count", "Dice", 1, 0, 1000)
_CHANCE = Probability("chance", "Chance", None)
_MOST_ITEMS = 10_000


@dataclass(slots=True)
class Lot(Weights[int]):
    """A pick goes by place, so that each call gets an item from its own list."""

    items: Sequence[Any] = field(default=(), compare=False)


class Dice:
    """The only luck that a rule may use, so that its odds can be worked out exactly."""

    def __init__(self, luck: Luck, tracer: RuleTracer, throws: Throws) -> None:
        self._luck, self._tracer, self._throws = luck, tracer, throws

    def roll(self, sides: int = 6) -> int:
        """One die, from 1 to `sides`."""
        return int(self._throw(_die, sides))

    def pool(self, count: int, sides: int = 6) -> tuple[int, ...]:
        """Several dice at once, lowest first. Far less work than rolling them one by one."""
        return tuple(self._throw(_pool, count, sides))

    def chance(self, probability: Any) -> bool:
        """True with this probability."""
        return bool(self._throw(_coin, probability))

    def pick(self, items: Iterable[Any]) -> Any:
        """One of the items, each as likely as the next."""
        if not isinstance(items, Iterable):
            raise ZombieError(f"dice.pick needs a list of items to pick from, not {brief(items)}.")
        choices = list(islice(items, _MOST_ITEMS + 1))
        if not 0 < len(choices) <= _MOST_ITEMS:
            raise ZombieError(f"dice.pick needs at least one item, and at most {_MOST_ITEMS:,}.")
        return choices[self._throw(_lot, choices)]

    def _throw(self, make: Callable[..., Spread], *args: Any) -> Any:
        tracer = self._tracer
        was, tracer.aside = tracer.aside, True
        try:
            face = self._luck(spread := make(*args))
        finally:
            tracer.aside = was
        self._throws += ((spread, face),)
        return face


def _remembered(make: Callable[..., S]) -> Callable[..., S]:
    """Checking a number is slow under the tracer, and a rule repeats the same few."""
    cached = lru_cache(maxsize=64, typed=True)(make)

    def either(*args: Any) -> S:
        try:
            return cached(*args)
        except TypeError:  # a list cannot be remembered, and its check says what is wanted
            return make(*args)

    return either


@_remembered
def _die(sides: int) -> Weights[int]:
    return evenly(range(1, _SIDES.check(sides) + 1))


@_remembered
def _pool(count: int, sides: int) -> Spread:
    return Pool(_die(sides), _COUNT.check(count))


@_remembered
def _coin(probability: Any) -> Spread:
    return coin(_CHANCE.check(probability))


@lru_cache(maxsize=64)
def _places(count: int) -> Weights[int]:
    return evenly(range(count))


def _lot(items: Sequence[Any]) -> Spread:
    places = _places(len(items))
    return Lot(places.outcomes, places.weights, faces=places.faces, items=items)


def from_function(rule: Callable[..., Any], parameters: dict[str, Any]) -> Experiment:
    name = getattr(rule, "__name__", "The rule").replace("<lambda>", "The rule")
    values = {
        key: exact(value) if isinstance(value, float) and isfinite(value) else value
        for key, value in parameters.items()
    }
    try:
        inspect.signature(rule).bind(None, **values)
    except (TypeError, ValueError) as error:
        raise ZombieError(
            f"{name} cannot be called: {error}. It must take the dice first, as in "
            "`def rule(dice):`, and then the parameters that you give."
        ) from None

    if inspect.isgeneratorfunction(rule):
        raise ZombieError(f"{name} uses `yield`. Give its outcome with `return`.")
    tracer = RuleTracer(name)

    def call(luck: Luck, throws: Throws) -> Hashable:
        outcome = tracer.run(partial(rule, Dice(luck, tracer, throws), **values))
        try:
            hash(outcome)
        except TypeError:
            raise ZombieError(
                f"{name} returned {brief(outcome)}, which cannot be counted as an outcome. "
                "Return a number, a text, True or False, or a tuple of those."
            ) from None
        return outcome  # type: ignore[no-any-return]

    watch = Watch(tracer, call, (rule, values))
    return Experiment(name, None, watch.run, trusted=False, values=values, watched=watch.spell)
