"""What the walkthrough's pages share: prepared positions, things to light, and answers."""

from collections.abc import Callable, Sequence
from typing import Any

from zombie_nb.drawing.shapes import Area
from zombie_nb.engine.events import Event
from zombie_nb.kit.positions.position import Position

from .. import BOX
from ..board.layout import CARDS, SIGNS
from ..content.plan import COURTYARD, STORE_IDS
from ..state import State
from ..view import View

Answer = Callable[[View, Sequence[Event]], object]

YARD = CARDS[COURTYARD]
BARRICADE = SIGNS[COURTYARD]
#: The panels' names. The track is that of the human who is asked.
CLOCK, GOALS, TRACK, HORDE = "clock", "objectives", "track", "horde"
PLAYERS = TRACK, "players"


def stores(ids: str) -> list[Area]:
    return [CARDS[STORE_IDS.index(id)] for id in ids.split()]


def position(text: str, players: int = 2, **options: Any) -> Position[State, View]:
    return Position.read(BOX, text, players, **options)


def cites(rule: str) -> Answer:
    """Whether the rule came into it."""
    return lambda view, events: any(rule in (event.rule, *event.also) for event in events)


def crowd(id: str) -> Answer:
    return lambda view, events: view.mall.crowd(STORE_IDS.index(id))


def nth(count: int, rule: str) -> Callable[[Event], bool]:
    """For `until`: the event that is so many among those to cite a rule."""
    seen: list[Event] = []

    def reached(event: Event) -> bool:
        seen.extend([event] * (rule in (event.rule, *event.also)))
        return len(seen) == count

    return reached


def wounded(view: View, events: Sequence[Event]) -> str:
    """Who stands where the last event happened."""
    return view.name(view.mall.humans_in(events[-1].detail.room)[0])


def nearly_won(text: str, players: int = 2, **options: Any) -> Position[State, View]:
    """Red is one move from delivering the last part. `text` gives the progress."""
    return position(text, players, **options).change("""
        Courtyard north: Red
        zombies = [Galleria 1, Parking 1, Parking 2, Departmart 1, Jewelers 1]
        Red: part
        turns left = 8
        """)
