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

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias, TypeVar

from zombie_nb.engine.setup import Setup


@dataclass(frozen=True, slots=True)
class SeatView:
    #: None for a spectator.
    seat: int | None
    names: tuple[str, ...]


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
