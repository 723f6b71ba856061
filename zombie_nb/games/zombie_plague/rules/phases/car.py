"""Getting into the car, out of it, and away."""

from zombie_nb.engine.chances import D6
from zombie_nb.engine.play import Steps
from zombie_nb.engine.words import sentence, spelled
from zombie_nb.kit.grid.squares import turned

from ...content import NUMBERS
from ...content.layout import CAR, CAR_DOORS
from ...state import MOB, Human, PlaguePlay, Shown, State
from ..moves import is_mob
from .bites import turn

STARTS_ON = NUMBERS["starts_on"]


def get_in(play: PlaguePlay, human: Human) -> None:
    play.state.ap -= 1
    door, human.at = human.at, CAR
    shown = Shown(trail=(door, CAR))
    play.tell("win.car-doors", f"{human.name} gets into the car.", detail=shown, beat=0.7)


def get_out(play: PlaguePlay, human: Human, side: str) -> None:
    play.state.ap -= 1
    door, inward = CAR_DOORS[side]
    human.at, human.facing = door, turned(inward, 2)
    shown = Shown(trail=(CAR, door))
    play.tell("win.car-doors", f"{human.name} gets out of the car.", detail=shown, beat=0.7)


def turn_key(play: PlaguePlay, human: Human) -> Steps[bool]:
    """Spend 1 AP on trying to start the car."""
    play.state.ap -= 1
    face = yield from play.roll(D6, "win.car", human.seat, "Roll to start the car.")
    starts = face >= STARTS_ON
    noise = "roars" if starts else "coughs"
    text = f"{human.name} turns the key and rolls a {face}: the engine {noise}."
    shown = Shown((CAR,), (), (face,), "It starts" if starts else "No start")
    play.tell("win.car", text, also=("card.car-keys",), detail=shown)
    return starts


def swarmed_door(state: State) -> str | None:
    """The door that a mob stands against, with someone inside."""
    if CAR not in [human.at for human in state.humans]:
        return None
    return next((side for side, (door, _) in CAR_DOORS.items() if is_mob(state, door)), None)


def swarm_car(play: PlaguePlay) -> None:
    if side := swarmed_door(play.state):
        text = f"{sentence(spelled(MOB))} zombies tear open the car's {side} door."
        play.tell("win.car-swarm", text, detail=Shown((CAR_DOORS[side][0],)), beat=1.5)
        for human in play.state.humans:
            if human.at == CAR:
                turn(play, human)
