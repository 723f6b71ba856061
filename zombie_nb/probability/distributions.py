"""Answers to probability questions, as mappings that draw themselves."""

from collections.abc import Collection, Hashable, Iterator, Mapping
from fractions import Fraction
from typing import Any, TypeVar

from markupsafe import Markup

from zombie_nb.engine.words import percent

N = TypeVar("N", Fraction, int)

_MOST_ROWS = 40
_ROW = Markup(
    '<tr><th scope="row">{}</th><td>{}</td><td>{}</td><td style="width:16em">'
    '<div style="height:1em;border-radius:3px;background:#0072b2;width:{:.1f}%"></div></td></tr>'
)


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
        total, most = sum(self.values()), max(self.values())
        rows = [
            _ROW.format(str(each), value, percent(value / total, 1), float(100 * value / most))
            for each, value in list(self.items())[:_MOST_ROWS]
        ]
        if len(self) > _MOST_ROWS:
            more = len(self) - _MOST_ROWS
            rows.append(Markup('<tr><td colspan="4">and {} more</td></tr>').format(more))
        return Markup(
            '<table><caption style="caption-side:top;text-align:left;color:inherit">{}</caption>'
            "<thead><tr><th>Outcome</th><th>{}</th><th>Share</th><td></td></tr></thead>"
            "<tbody>{}</tbody></table>"
        ).format(self._title, self._heading, Markup().join(rows))


class Odds(_Distribution[Fraction]):
    """Each outcome's exact probability."""

    _zero = Fraction(0)
    _heading = "Exactly"


class Sample(_Distribution[int]):
    """How often each outcome came up."""

    _zero = 0
    _heading = "Times"
