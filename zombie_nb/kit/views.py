"""A view is built from what is public and what its seat may know, never by deleting secrets.

    @dataclass(frozen=True)
    class View(SeatView):
        deck: int
        hand: tuple[str, ...] = ()

    def public(state, setup):
        return {"deck": len(state.deck)}

    def private(state, seat):
        return {"hand": tuple(state.hands[seat])}

    view_of = viewer(View, public, private)

A secret's field has a default, which is all that a spectator or the wrong seat gets.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass
from textwrap import wrap
from typing import Any, Protocol, Self, TypeAlias, TypeVar

from zombie_nb.engine.setup import Setup

_WIDTH = 100


@dataclass(frozen=True, slots=True)
class SeatView:
    #: None for a spectator.
    seat: int | None
    names: tuple[str, ...]

    def __str__(self) -> str:
        """A line for each field, as a bot would write it."""
        return "\n".join(_lines("view", self))

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def __copy__(self) -> Self:
        return self  # nothing in it can change

    def __deepcopy__(self, memo: object) -> Self:
        return self


S = TypeVar("S")
V = TypeVar("V", bound=SeatView)
S_contra = TypeVar("S_contra", contravariant=True)
V_co = TypeVar("V_co", covariant=True)
#: Values for a view's fields, by name. None may share anything mutable with the position.
Facts: TypeAlias = dict[str, Any]


class Viewer(Protocol[S_contra, V_co]):
    def __call__(self, state: S_contra, setup: Setup, seat: int | None) -> V_co: ...


def viewer(
    view: type[V],
    public: Callable[[S, Setup], Facts],
    private: Callable[[S, int], Facts] | None = None,
) -> Viewer[S, V]:
    """A box's `view`. `public` is not told who is looking. Leave out `private` if all is public."""

    def view_of(state: S, setup: Setup, seat: int | None) -> V:
        if private is None or seat is None:
            return view(seat, setup.names, **public(state, setup))
        return view(seat, setup.names, **public(state, setup), **private(state, seat))

    return view_of


def _lines(path: str, value: Any) -> Iterator[str]:
    """A part that is too long for one line gets a line for each of its own parts."""
    line = f"{path} = {_written(value)}"
    if len(line) <= _WIDTH and path != "view":
        yield line
    elif names := _fields(value):
        for name in names:
            yield from _lines(f"{path}.{name}", getattr(value, name))
    elif isinstance(value, Mapping | tuple) and any(map(_fields, _items(value).values())):
        for key, each in _items(value).items():
            yield from _lines(f"{path}[{key!r}]", each)
    else:
        yield from wrap(line, _WIDTH, subsequent_indent="    ", max_lines=4, placeholder=" ...")


def _fields(value: Any) -> list[str]:
    """Those of a dataclass or a named tuple."""
    if is_dataclass(value):
        return [each.name for each in fields(value) if each.repr]
    return list(getattr(value, "_fields", ()))


def _items(value: Mapping[Any, Any] | tuple[Any, ...]) -> dict[Any, Any]:
    return dict(value if isinstance(value, Mapping) else enumerate(value))


def _written(value: Any) -> str:
    if isinstance(value, frozenset):
        members = sorted(map(repr, value), key=lambda each: (len(each) * each.isdigit(), each))
        return f"{{{', '.join(members)}}}" if value else "set()"
    return repr(dict(value) if isinstance(value, Mapping) else value)
