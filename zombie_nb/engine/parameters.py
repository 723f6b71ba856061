"""Named values that a user passes by keyword: a game's options, a question's parameters.

Each takes its value as text too, however that was typed into a form or a command line.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from numbers import Integral
from typing import Any, cast

from zombie_nb.engine import typed
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.words import listed


@dataclass(frozen=True)
class Parameter:
    """A default of None leaves the value to the game, which may go by the player count."""

    name: str
    label: str
    default: Any

    def check(self, value: Any) -> Any:
        """The value in its standard form. Raises ZombieError if it isn't allowed."""
        raise NotImplementedError

    def words(self, value: Any) -> str:
        """A checked value, as a form would show it."""
        return str(value)

    def _wrong(self, value: Any, wanted: str) -> ZombieError:
        return ZombieError(f"{self.name} must be {wanted}, not {brief(value)}.")


@dataclass(frozen=True)
class Switch(Parameter):
    def check(self, value: Any) -> bool:
        meant = typed.truth(value) if isinstance(value, str) else value
        if not isinstance(meant, bool):
            raise self._wrong(value, "True or False")
        return meant

    def words(self, value: Any) -> str:
        return "on" if value else "off"


@dataclass(frozen=True)
class Whole(Parameter):
    low: int
    high: int

    def check(self, value: Any) -> int:
        meant = typed.whole(value) if isinstance(value, str) else value
        whole = isinstance(meant, Integral) and not isinstance(meant, bool)
        if not whole or not self.low <= (number := int(cast(int, meant))) <= self.high:
            raise self._wrong(value, f"a whole number from {self.low:,} to {self.high:,}")
        return number


@dataclass(frozen=True)
class Choices(Parameter):
    choices: tuple[str, ...]
    #: What a form calls each choice, where its id won't do.
    labels: Mapping[str, str] = field(default_factory=dict)

    def labelled(self) -> list[tuple[str, str]]:
        return [(self.labels.get(choice, choice), choice) for choice in self.choices]

    def words(self, value: Any) -> str:
        chosen = value if isinstance(value, tuple) else (value,)
        return listed(self.labels.get(choice, choice) for choice in chosen)


@dataclass(frozen=True)
class OneOf(Choices):
    def check(self, value: Any) -> str:
        if (choice := typed.match(value, self.choices)) is None:
            raise self._wrong(value, listed(map(repr, self.choices), "or"))
        return choice


@dataclass(frozen=True)
class SomeOf(Choices):
    """One of the choices, or several in a list or between commas. Always comes back as a tuple."""

    #: A line about each choice, for a form to show by its tick box.
    notes: Mapping[str, str] = field(default_factory=dict)

    def check(self, value: Any) -> tuple[str, ...]:
        given = re.split("[,;]", value) if isinstance(value, str) else value
        given = given if isinstance(given, list | tuple) else [given]
        values = [typed.match(each, self.choices) for each in given]
        if not values or None in values:
            raise self._wrong(value, f"one or more of {listed(map(repr, self.choices))}")
        return tuple(choice for choice in self.choices if choice in values)


@dataclass(frozen=True)
class Probability(Parameter):
    def check(self, value: Any) -> Fraction:
        chance = value
        if isinstance(value, int | float | str | Decimal) and not isinstance(value, bool):
            chance = typed.number(str(value))
        if isinstance(chance, Fraction) and 0 <= chance <= 1:
            return chance
        raise self._wrong(value, "a probability from 0 to 1, such as 0.25 or '1/4'")


def exact(value: float | str | Fraction | Decimal) -> Fraction:
    """A number as it was typed: 0.1 is 1/10, not the nearest binary float."""
    return Fraction(str(value))


def fill(parameters: Sequence[Parameter], given: Mapping[str, Any], what: str) -> dict[str, Any]:
    """Every parameter's checked value, with defaults for those not given."""
    known = {parameter.name: parameter for parameter in parameters}
    given = typed.by_id(what, given, known)
    values = {name: given.get(name, each.default) for name, each in known.items()}
    return {
        name: None if value is None and known[name].default is None else known[name].check(value)
        for name, value in values.items()
    }
