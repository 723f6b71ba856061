"""What a player knows."""

from dataclasses import dataclass

from zombie_nb.engine.setup import Setup
from zombie_nb.engine.words import counted
from zombie_nb.kit.views import Facts, SeatView, viewer

from .state import State


@dataclass(frozen=True)
class View(SeatView):
    turn: int
    haul: int
    cards: int
    scores: tuple[int, ...]


def public(state: State, setup: Setup) -> Facts:
    return {
        "turn": state.turn,
        "haul": state.haul,
        "cards": len(state.deck),
        "scores": tuple(state.scores),
    }


view_of = viewer(View, public)


def describe(view: View) -> str:
    cards = counted(view.cards, "card")
    return f"{view.names[view.turn]} has a haul of {view.haul}, with {cards} left."
