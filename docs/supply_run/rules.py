"""The rules, in the order of the rulebook."""

from zombie_nb.engine.decks import Deck
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.play import Play, Steps
from zombie_nb.engine.prompts import Option, Refusal
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.words import counted, listed
from zombie_nb.kit.actions import Menu, Offer

from .content import CARDS, DECK, NOISE, WAKES_ON
from .state import State

TURN = Menu[State]()


def start(setup: Setup) -> State:
    return State(Deck(dict(DECK)), [0] * setup.players)


def step(play: Play[State]) -> Steps[None]:
    state = play.state
    if not state.deck and not state.haul:
        end_game(play)
    yield from TURN.take(play, state.turn, "turn.search", "What now?", always=True)


@TURN.action("search")
def may_search(play: Play[State], seat: int) -> Offer:
    if not play.state.deck:
        return Refusal("end.empty", "The store is empty, so run home.")
    return Option("search", "Search", None)


@may_search.does
def search(play: Play[State], seat: int, value: None) -> Steps[None]:
    state, name = play.state, play.names[seat]
    card = yield from play.draw(state.deck, "turn.search", seat, "Which card did you draw?")
    state.haul += CARDS[card]["points"]
    play.tell("turn.search", f"{name} finds: {CARDS[card]['name']}.")
    roll: int = yield from play.roll(NOISE, "turn.noise", seat, "Roll for noise.")
    if roll <= WAKES_ON:
        end_turn(state)
        play.tell("turn.noise", f"{name} rolls {roll}: the zombies wake.")
    else:
        play.tell("turn.noise", f"{name} rolls {roll}: the zombies sleep.")


@TURN.action("run")
def may_run(play: Play[State], seat: int) -> Offer:
    if not play.state.haul:
        return Refusal("turn.run", "You have nothing to carry home yet.")
    return Option("run", "Run home", play.state.haul)


@may_run.does
def run(play: Play[State], seat: int, haul: int) -> None:
    play.state.scores[seat] += haul
    end_turn(play.state)
    play.tell("turn.run", f"{play.names[seat]} runs home with {counted(haul, 'point')}.")


def end_turn(state: State) -> None:
    state.turn, state.haul = (state.turn + 1) % len(state.scores), 0


def end_game(play: Play[State]) -> None:
    scores = play.state.scores
    winners = [seat for seat, score in enumerate(scores) if score == max(scores)]
    reason = f"The store is empty. Most points: {listed(play.names[s] for s in winners)}."
    play.tell("end.empty", reason)
    play.end(winners, "empty", reason)


def check(state: State, setup: Setup) -> None:
    if len(state.scores) != setup.players or state.turn not in range(setup.players):
        raise ZombieError("The seats don't match the players.")
    if any(not 0 <= copies <= DECK.get(id, -1) for id, copies in state.deck.bag.items()):
        raise ZombieError("The deck has a card that isn't in the box.")
