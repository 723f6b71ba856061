"""Setting up: who plays whom, and where everyone starts."""

from zombie_nb.engine.decks import Deck
from zombie_nb.engine.play import Steps
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.words import listed
from zombie_nb.grid.squares import COMPASS, turned

from ..cards import DECKS
from ..layout import SIDES
from ..state import Human, PlaguePlay, Shown, State, zombie_seat
from .placing import free_poses, place_zombie, roll_direction

#: For players with several humans. A player's only human takes the player's name.
CAST = ("Ada", "Ben", "Cleo", "Dev")


def unbox(setup: Setup) -> State:
    seats = setup.players - (zombie_seat(setup) is not None)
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
    order = listed(human.name for human in state.humans)
    play.tell("setup.order", f"The humans play in this order: {order}.", beat=0.5)
    yield from roll_direction(play, "setup.place", "the zombies start in the {}")
    text = f"Place the first zombie on the {COMPASS[state.side]} edge."
    zombie = yield from place_zombie(play, "setup.place", text, SIDES[state.side], state.side)
    state.stage = "place"
    text = f"The first zombie starts at {zombie.at}."
    play.tell("setup.place", text, detail=Shown((zombie.at,)), beat=0.5)


def place_human(play: PlaguePlay) -> Steps[None]:
    state = play.state
    human, side = state.active, turned(state.side, 2)
    text = f"Place {human.name} on the {COMPASS[side]} edge."
    options = free_poses(state, SIDES[side], side)
    human.at, human.facing = yield from play.choose(human.seat, "setup.place", text, options)
    started = f"{human.name} starts at {human.at}, facing {COMPASS[human.facing]}."
    play.tell("setup.place", started, beat=0.4)
    state.turn += 1
    if state.turn == len(state.humans):
        state.stage, state.round, state.turn = "ready", 1, 0
