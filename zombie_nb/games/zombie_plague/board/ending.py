"""How the end is told: its headline for each side, and the moments that led to it."""

from zombie_nb.engine.events import Event, Result
from zombie_nb.kit.box import Ending

from ..content.cards import KEYS
from ..state import Upshot, shown_by
from ..view import View
from . import panels
from .ending_art import picture

#: What the humans did, as said to them and of them.
_FEATS = {
    "house": "held the house",
    "room": "held out in one room",
    "cellar": "held out in the cellar",
    "car": "got away in the car",
}
_WEIGHTS: dict[Upshot, int] = {
    "turning": 9,
    "death": 9,
    "fight": 8,
    "cellar": 7,
    "break-in": 6,
    "last-search": 5,
    "rescue": 4,
    "kill": 2,
    "wound": 1,
}


def ending(view: View, result: Result) -> Ending:
    objectives = panels.fates(view.state), panels.goals(view, result.ending)
    return Ending(_headline(view, result), picture(view.state, result.ending), objectives)


def _headline(view: View, result: Result) -> str:
    state, seat = view.state, view.seat
    won = seat in result.winners
    undead = seat is not None and (seat == view.zombie_seat or seat in state.converts)
    if result.ending == "stalemate":
        return "Time runs out, and nobody gives way" if state.aftermath else "The siege never ends"
    if result.ending == "last-alive":
        return f"{state.living()[0].name} is the last one alive"
    if result.ending == "zombies":
        if state.aftermath:
            return "Nobody is left alive"
        return "Your horde takes the house" if won else "The zombies take the house"
    feat = _FEATS[result.ending]
    if won:
        return f"You {feat}"
    if undead:
        return f"Your prey {feat}"
    return f"The humans {feat}" if seat is None else f"The others {feat}"


def importance(event: Event) -> int:
    shown = shown_by(event)
    if shown.card == KEYS:
        return 7
    return _WEIGHTS.get(shown.upshot, 0) if shown.upshot else 0
