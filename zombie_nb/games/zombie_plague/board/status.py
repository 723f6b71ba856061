"""The phase strip, the players and the hand."""

from zombie_nb.engine.words import counted, sentence
from zombie_nb.kit.box import Card, Standing, Status

from ..content.cards import CARDS
from ..state import Human, Stage
from ..view import View, holding
from .card_art import art_for

PHASES: dict[Stage, str] = {
    "ready": "Humans",
    "act": "Humans",
    "direction": "Zombies arrive",
    "spawn": "Zombies arrive",
    "shamble": "Zombies move",
}


def status(view: View) -> Status:
    state = view.state
    acting = state.stage in ("ready", "act")
    return Status(
        clock=view.clock,
        phases=tuple(dict.fromkeys(PHASES.values())),
        phase=PHASES.get(state.stage, ""),
        seats=tuple(_standing(view, seat) for seat in range(len(view.names))),
        hand=_hand(state.active) if acting else (),
        hand_title=f"{state.active.name}'s cards" if acting else "",
    )


def _standing(view: View, seat: int) -> Standing:
    state = view.state
    if seat == view.zombie_seat:
        return Standing(
            (f"{sentence(counted(len(state.zombies), 'zombie'))} on the board",), "Zombies"
        )
    own = [human for human in state.humans if human.seat == seat]
    alive = [human for human in own if human.fate == "alive"]
    if not alive:
        playing = any(zombie.seat == seat for zombie in state.zombies)
        return Standing(("Joined the zombies" if playing else "No human left",), out=not playing)
    wounds, cards = sum(h.wounds for h in alive), sum(len(h.cards) for h in alive)
    health = sentence(f"{counted(wounds, 'wound')}, {counted(cards, 'card')}")
    return Standing((f"{len(alive)} of {len(own)} humans alive", health) if own[1:] else (health,))


def _hand(human: Human) -> tuple[Card, ...]:
    return tuple(
        Card(sentence(name), CARDS[id].text, CARDS[id].source, art_for(id))
        for id, name in zip(human.cards, holding(human), strict=True)
    )
