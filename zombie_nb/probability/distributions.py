"""Answers to probability questions, as mappings that draw themselves."""

from collections.abc import Collection, Hashable, Iterator, Mapping
from fractions import Fraction
from typing import Any, TypeVar

from zombie_nb.templates import render

N = TypeVar("N", Fraction, int)

_MOST_ROWS = 40


def in_order(outcomes: Collection[Any]) -> list[Any]:
    try:
        return sorted(outcomes)
    except TypeError:
        return sorted(outcomes, key=repr)


class _Distribution(Mapping[Any, N]):
    """Lists the outcomes that happen. Any other outcome reads as 0."""

    _zero: N
    _heading: str

    def __init__(self, title: str, values: Mapping[Hashable, N], assumes: str = "") -> None:
        self._title = f"{title} (assuming {assumes})" if assumes else title
        self._values: dict[Any, N] = {outcome: values[outcome] for outcome in in_order(values)}

    def __getitem__(self, outcome: Any) -> N:
        return self._values.get(outcome, self._zero)

    def __contains__(self, outcome: object) -> bool:
        return outcome in self._values

    def __iter__(self) -> Iterator[Any]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return "{" + ", ".join(f"{each!r}: {value}" for each, value in self.items()) + "}"

    def _repr_html_(self) -> str:
        rows = [(str(each), value) for each, value in self.items()][:_MOST_ROWS]
        data = {"title": self._title, "heading": self._heading, "values": self._values}
        return render("probability/distribution.html", rows=rows, **data)


class Odds(_Distribution[Fraction]):
    """Each outcome's exact probability."""

    _zero = Fraction(0)
    _heading = "Exactly"


class Sample(_Distribution[int]):
    """How often each outcome came up."""

    _zero = 0
    _heading = "Times"
