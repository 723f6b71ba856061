"""Setting up: who plays whom, and where everyone starts."""

from zombie_nb.engine.decks import Deck
from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.words import listed
from zombie_nb.kit.actions import button
from zombie_nb.kit.grid.squares import COMPASS, turned

from ...content.cards import DECKS
from ...content.layout import SIDES, Pose
from ...content.whereabouts import where
from ...state import Human, PlaguePlay, Shown, State, zombie_seat
from .placing import ask_where, place_zombie, roll_direction

#: For players with several humans. A player's only human takes the player's name.
CAST = ("Ada", "Ben", "Cleo", "Dev")
_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth")


def unbox(setup: Setup) -> State:
    seats = setup.players if zombie_seat(setup) is None else setup.players - 1
    if seats > 2:
        humans = [Human(setup.names[seat], seat) for seat in range(seats)]
    else:
        humans = [Human(name, n * seats // len(CAST)) for n, name in enumerate(CAST)]
    return State(humans, Deck(dict(DECKS[setup.options["deck"]])))


def first_zombie(play: PlaguePlay) -> Steps[None]:
    state, seat = play.state, zombie_seat(play.setup)
    if seat is None:
        play.tell("setup.roles-auto", "The zombies are automatic.", beat=0.5)
    else:
        play.tell("setup.roles", f"{play.names[seat]} runs the zombies.", beat=0.5)
    yield from roll_direction(play, "setup.place", "the zombies start in")
    text = f"Place the first zombie on the {COMPASS[state.side]} edge."
    zombie = yield from place_zombie(play, "setup.place", text, SIDES[state.side], state.side)
    state.stage = "place"
    text = f"The first zombie starts {where(zombie.at)}."
    play.tell("setup.place", text, detail=Shown((zombie.at,)), beat=0.5)


def place_human(play: PlaguePlay) -> Steps[None]:
    """The humans will play in the order that they are placed in, so whoever is up may give way."""
    state = play.state
    chosen = yield from _ask_start(play, state.humans[state.turn + 1 :])
    if isinstance(chosen, int):
        state.humans.insert(state.turn, state.humans.pop(chosen))
        text = f"{state.active.name} will play {_PLACES[state.turn]}."
        play.tell("setup.order", text, also=("setup.order-placing",), beat=0.4)
        chosen = yield from _ask_start(play, [])
        assert not isinstance(chosen, int)
    human = state.active
    human.at, human.facing = chosen
    started = f"{human.name} starts {where(human.at)}, facing {COMPASS[human.facing]}."
    play.tell("setup.place", started, detail=Shown((human.at,)), beat=0.4)
    state.turn += 1
    if state.turn == len(state.humans):
        state.stage, state.round, state.turn = "ready", 1, 0
        order = listed(human.name for human in state.humans)
        play.tell("setup.order", f"The humans play in this order: {order}.", beat=0.5)


def _ask_start(play: PlaguePlay, others: list[Human]) -> Steps[Pose | int]:
    """Where the active human starts, or the index of one of the others, who takes their place."""
    state = play.state
    human, side, place = state.active, turned(state.side, 2), _PLACES[state.turn]
    text = f"Place {human.name} on the {COMPASS[side]} edge, to play {place}."
    if others:
        text += " Or change the order of play."
    give_way = [_give_way(n, other.name, place) for n, other in enumerate(others, state.turn + 1)]
    return ask_where(play, human.seat, "setup.place", text, SIDES[side], side, last=give_way)


@button
def _give_way(index: int, name: str, place: str) -> Option[int]:
    return Option(f"next:{index}", f"Let {name} play {place}", index)
