"""Lets a plain function, such as `def rule(dice): return dice.roll(6) >= 5`, be a question."""

import inspect
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from itertools import islice
from math import isfinite
from typing import Any

from zombie_nb.engine.chances import Pool, Spread, Weights, coin, evenly
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.parameters import Probability, Whole, exact
from zombie_nb.probability.leash import Leash, foreign_luck
from zombie_nb.probability.questions import Experiment, Luck

_SIDES = Whole("sides", "Sides", 6, 1, 1000)
_COUNT = Whole("count", "Dice", 1, 0, 1000)
_CHANCE = Probability("chance", "Chance", None)
_MOST_ITEMS = 10_000


class Dice:
    """The only luck that a rule may use, so that its odds can be worked out exactly."""

    def __init__(self, luck: Luck, leash: Leash) -> None:
        self._luck, self._leash = luck, leash

    def roll(self, sides: int = 6) -> int:
        """One die, from 1 to `sides`."""
        return int(self._throw(lambda: _die(_SIDES.check(sides))))

    def pool(self, count: int, sides: int = 6) -> tuple[int, ...]:
        """Several dice at once, lowest first. Far less work than rolling them one by one."""
        return tuple(self._throw(lambda: Pool(_die(_SIDES.check(sides)), _COUNT.check(count))))

    def chance(self, probability: Any) -> bool:
        """True with this probability."""
        return bool(self._throw(lambda: coin(_CHANCE.check(probability))))

    def pick(self, items: Iterable[Any]) -> Any:
        """One of the items, each as likely as the next."""
        if not isinstance(items, Iterable):
            raise ZombieError(f"dice.pick needs a list of items to pick from, not {brief(items)}.")
        choices = list(islice(items, _MOST_ITEMS + 1))
        if not 0 < len(choices) <= _MOST_ITEMS:
            raise ZombieError(f"dice.pick needs at least one item, and at most {_MOST_ITEMS:,}.")
        return self._throw(lambda: Weights(choices, [1] * len(choices)))

    def _throw(self, spread: Callable[[], Spread]) -> Any:
        return self._leash.slack(lambda: self._luck(spread()))


@lru_cache(maxsize=32)
def _die(sides: int) -> Weights[int]:
    return evenly(range(1, sides + 1))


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
    # The leash sees calls of `random`'s Python functions, but not of random.random or numpy's.
    if inspect.isfunction(rule) and "random" in rule.__code__.co_names:
        raise foreign_luck(name)
    leash = Leash(name)

    def run(state: None, luck: Luck) -> Hashable:
        outcome = leash.run(rule, Dice(luck, leash), **values)
        try:
            hash(outcome)
        except TypeError:
            raise ZombieError(
                f"{name} returned {brief(outcome)}, which cannot be counted as an outcome. "
                "Return a number, a text, True or False, or a tuple of those."
            ) from None
        return outcome  # type: ignore[no-any-return]

    return Experiment(name, None, run, trusted=False, values=values)
