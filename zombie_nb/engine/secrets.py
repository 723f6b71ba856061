"""What a game says about its secrets, so that they can be dealt afresh."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from zombie_nb.engine.events import Event
from zombie_nb.engine.play import Play, Steps

S = TypeVar("S")
V = TypeVar("V")


class Memory(NamedTuple, Generic[V]):
    """All that a seat knows. None is a spectator."""

    seat: int | None
    now: V
    #: The events that it saw before the step under way, and those that it has seen in it.
    before: Sequence[Event]
    since: Sequence[Event]


class Secret(NamedTuple, Generic[S]):
    """Something that has been taken out of a position, because a seat doesn't know it."""

    #: A rule that puts it back, by luck. A game's secrets may be dealt in any order.
    deal: Callable[[Play[S]], Steps[None]]
    #: Whether the step that starts from a position can turn it up by itself. Until then, or until
    #: its holder decides something or a card is drawn, exact odds need not list its cases.
    turns_up: Callable[[S], bool] = lambda state: False
