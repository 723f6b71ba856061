"""The start of the zombies' turn: more arrive, and all get their AP."""

from zombie_nb.engine.play import Steps, narration
from zombie_nb.engine.words import sentence, spelled
from zombie_nb.kit.grid.squares import COMPASS

from ...content import NUMBERS
from ...content.cards import rule_of, with_effect
from ...content.layout import SIDES
from ...content.whereabouts import where
from ...state import PlaguePlay, Shown, Zombie
from .car import swarm_car
from .placing import place_zombie, roll_direction
from .winning import judge

SPAWNS = NUMBERS["arrivals"]


def direction(play: PlaguePlay) -> Steps[None]:
    state = play.state
    if state.aftermath:
        _wake(play)
        return
    room = state.cap() - state.capped()
    if room <= 0:
        play.tell("zombie.cap", f"No zombie arrives: the cap is {state.cap()}.", beat=0.3)
        _wake(play)
        return
    state.arriving = min(SPAWNS, room)
    come = "zombies come" if state.arriving > 1 else "zombie comes"
    yield from roll_direction(play, "zombie.spawn", f"{spelled(state.arriving)} {come} from")
    if room < SPAWNS:
        play.tell("zombie.spawn-room", f"The cap leaves room for only {spelled(room)}.", beat=0.4)
    state.stage = "spawn"


def spawn(play: PlaguePlay) -> Steps[None]:
    state = play.state
    side, squares = COMPASS[state.side], SIDES[state.side]
    if state.has_room(squares):
        text = f"Place a zombie on the {side} edge ({state.arriving} to come)."
        zombie = yield from place_zombie(play, "zombie.spawn", text, squares, state.side)
        state.arriving -= 1
        _tell_arrival(play, zombie)
    else:
        state.arriving = 0
        play.tell("zombie.spawn-room", f"The {side} edge is too crowded for more.")
    if not state.arriving:
        _wake(play)


@narration
def _tell_arrival(play: PlaguePlay, zombie: Zombie) -> None:
    text = f"{sentence(zombie.name)} arrives {where(zombie.at)}."
    play.tell("zombie.spawn", text, detail=Shown((zombie.at,), side=play.state.side), beat=0.3)


def _wake(play: PlaguePlay) -> None:
    state = play.state
    ap, stench = state.zombie_ap, state.stench
    state.stage, state.stench = "shamble", False
    for zombie in state.zombies:
        zombie.ap = ap
    if stench and state.zombies:
        text = f"The zombies smell fear, and have {ap} AP each."
        card = with_effect("frenzy")
        play.tell(rule_of("frenzy"), text, detail=Shown(card=card.id if card else ""))
    swarm_car(play)
    judge(play)
