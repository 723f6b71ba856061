"""The position, and the rules that change it."""

from dataclasses import dataclass

from zombie_nb.engine.decks import Deck
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.play import Play, Steps
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.words import listed

from .content import CARDS, DECK, NOISE, WAKES_ON

SEARCH = Option("search", "Search", True)
RUN = Option("run", "Run home", False)


@dataclass(slots=True)
class State:
    deck: Deck
    scores: list[int]
    seat: int = 0
    haul: int = 0


def start(setup: Setup) -> State:
    return State(Deck(dict(DECK)), [0] * setup.players)


def step(play: Play[State]) -> Steps[None]:
    state, name = play.state, play.names[play.state.seat]
    if not state.deck and not state.haul:
        winners = [seat for seat, score in enumerate(state.scores) if score == max(state.scores)]
        reason = f"The store is empty. Most points: {listed(play.names[s] for s in winners)}."
        play.tell("end.empty", reason)
        play.end(winners, "empty", reason)
    options = [SEARCH] * bool(state.deck) + [RUN] * bool(state.haul)
    if (yield from play.choose(state.seat, "turn.search", "What now?", options, always=True)):
        if (yield from search(play)):
            return
    else:
        state.scores[state.seat] += state.haul
        state.haul = 0
        play.tell("turn.run", f"{name} runs home.")
    state.seat = (state.seat + 1) % len(state.scores)


def search(play: Play[State]) -> Steps[bool]:
    """Draw and roll. True if the zombies sleep on."""
    state, name = play.state, play.names[play.state.seat]
    card = yield from play.draw(state.deck, "turn.search", state.seat, "Which card did you draw?")
    state.haul += CARDS[card]["points"]
    play.tell("turn.search", f"{name} finds: {CARDS[card]['name']}.")
    roll: int = yield from play.roll(NOISE, "turn.noise", state.seat, "Roll for noise.")
    if roll <= WAKES_ON:
        state.haul = 0
    play.tell(
        "turn.noise", f"{name} rolls {roll}: the zombies {'sleep' if state.haul else 'wake'}."
    )
    return roll > WAKES_ON


def check(state: State, setup: Setup) -> None:
    if len(state.scores) != setup.players or state.seat not in range(setup.players):
        raise ZombieError("The seats don't match the players.")
    if any(not 0 <= copies <= DECK.get(id, -1) for id, copies in state.deck.bag.items()):
        raise ZombieError("The deck has a card that isn't in the box.")
