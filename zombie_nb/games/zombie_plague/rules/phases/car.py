"""Getting into the car, out of it, and away."""

from zombie_nb.engine.chances import D6
from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option, Refusal
from zombie_nb.engine.words import sentence, spelled
from zombie_nb.kit.actions import Offer, action, ids
from zombie_nb.kit.grid.squares import turned

from ...content import NUMBERS
from ...content.cards import KEYS, card_name
from ...content.layout import CAR, CAR_DOORS
from ...state import AT, MOB, Action, PlaguePlay, Shown, State
from ..moves import is_mob
from .bites import turn
from .winning import humans_win

STARTS_ON = NUMBERS["starts_on"]

LOCKED = Refusal("win.car", f"The car is locked until someone finds the {card_name(KEYS)}.")
_NO_DOOR = Refusal("win.car-doors", "To get in, stand at a side door and face the car.")


@action("get-in")
def may_get_in(play: PlaguePlay, seat: int) -> Offer:
    if play.state.active.pose not in CAR_DOORS.values():
        return _NO_DOOR
    if not play.state.keys_found:
        return LOCKED
    return Option("get-in", "Get into the car", Action("get-in"))


@may_get_in.does
def _get_in(play: PlaguePlay, seat: int, _: Action) -> None:
    human = play.state.active
    play.state.spend(1)
    door, human.at = human.at, CAR
    shown = Shown(trail=(door, CAR))
    play.tell("win.car-doors", f"{human.name} gets into the car.", detail=shown, beat=0.7)


@action("get-out", ids(CAR_DOORS))
def may_get_out(play: PlaguePlay, seat: int, side: str) -> Offer:
    door, _ = CAR_DOORS[side]
    if not play.state.is_free(door):
        return Refusal("win.car-doors", f"A figure is standing against the {side} door.")
    return Option(f"get-out:{side}", f"Get out by the {side} door", Action("get-out", side))


@may_get_out.does
def _get_out(play: PlaguePlay, seat: int, chosen: Action) -> None:
    human = play.state.active
    play.state.spend(1)
    door, inward = CAR_DOORS[chosen.what]
    human.at, human.facing = door, turned(inward, 2)
    shown = Shown(trail=(CAR, door))
    play.tell("win.car-doors", f"{human.name} gets out of the car.", detail=shown, beat=0.7)


@action("start-car")
def may_start(play: PlaguePlay, seat: int) -> Offer:
    if KEYS not in play.state.active.items:
        return Refusal("win.car", f"Only the holder of the {card_name(KEYS)} can start the car.")
    if play.state.on_foot():
        return Refusal("win.car", "The car doesn't leave until every living human is in it.")
    return Option("start-car", "Try to start the car", Action("start-car"))


@may_start.does
def _start(play: PlaguePlay, seat: int, _: Action) -> Steps[None]:
    human = play.state.active
    play.state.spend(1)
    face = yield from play.roll(D6, "win.car", human.seat, "Roll to start the car.")
    starts = face >= STARTS_ON
    noise = "roars" if starts else "coughs"
    text = f"{human.name} turns the key and rolls a {face}: the engine {noise}."
    verdict = "It starts" if starts else "No start"
    shown = Shown((CAR,), (), (face,), verdict, outcome="start" if starts else None)
    play.tell("win.car", text, also=("card.car-keys",), detail=shown)
    if starts:
        humans_win(play, "car", "The car starts, and the humans drive away. They win.")


def swarmed_door(state: State) -> str | None:
    """The door that a mob stands against, with someone inside."""
    if CAR not in map(AT, state.humans):
        return None
    return next((side for side, (door, _) in CAR_DOORS.items() if is_mob(state, door)), None)


def swarm_car(play: PlaguePlay) -> None:
    if side := swarmed_door(play.state):
        text = f"{sentence(spelled(MOB))} zombies tear open the car's {side} door."
        shown = Shown((CAR_DOORS[side][0],), upshot="break-in")
        play.tell("win.car-swarm", text, detail=shown, beat=1.5)
        for human in play.state.in_car():
            turn(play, human)
