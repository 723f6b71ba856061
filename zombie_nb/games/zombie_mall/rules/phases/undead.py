"""A zombie player's turn."""

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option, Refusal
from zombie_nb.engine.words import counted, sentence
from zombie_nb.kit.actions import Menu, Offer
from zombie_nb.kit.grid.squares import COMPASS, Square, toward

from ...content.numbers import ZOMBIE_PLAYER_STEPS
from ...content.plan import name
from ...state import MallPlay, State
from ..details import Strides
from .placing import choose_space
from .turns import next_turn
from .walking import next_door, obstacle, out_of_reach, spaces

RULE = "base.zombie-turn"
SHAMBLE = Menu[State]()


def rise(play: MallPlay) -> Steps[None]:
    mall = play.state.mall
    doors = [door for door in mall.plan.entrances if door not in mall.undead()]
    if doors and not mall.player.at:
        at = yield from choose_space(play, RULE, "Where will you shamble in?", "return", doors)
        mall.player.at = at
        play.tell(RULE, f"{play.names[mall.active]} shambles in at {name(at)}.", beat=0.7)
    mall.begin("shamble")
    mall.turn.left = ZOMBIE_PLAYER_STEPS


def shamble(play: MallPlay) -> Steps[None]:
    """The turn ends off the map, or once the human whom they reached has dealt with them."""
    mall, seat = play.state.mall, play.state.mall.active
    at, turn = mall.player.at, mall.turn
    if not at or turn.prey is not None:
        next_turn(play)
    elif near := [other for other, there in mall.humans().items() if at in mall.beside(there)]:
        victims = [Option(f"attack:{each}", f"Attack {play.names[each]}", each) for each in near]
        turn.prey = yield from play.choose(seat, RULE, "Whom will you attack?", victims)
        play.tell(RULE, f"{play.names[seat]} lunges at {play.names[turn.prey]}.")
    else:
        text = f"You have {counted(turn.remaining, 'step')} left."
        yield from SHAMBLE.take(play, seat, RULE, text)


@SHAMBLE.allow(Option("stop", "End the move", None)).does
def _stop(play: MallPlay, seat: int, _: None) -> None:
    next_turn(play)


@SHAMBLE.action("step", spaces, among=next_door)
def step(play: MallPlay, seat: int, to: Square) -> Offer:
    mall, at = play.state.mall, play.state.mall.player.space
    if refusal := obstacle(mall, at, to):
        return out_of_reach(mall, to, RULE, "step") or refusal
    if not mall.turn.left:
        return Refusal(RULE, "You have no steps left.")
    return Option(f"step:{name(to)}", sentence(f"{COMPASS[toward(at, to)]} to {name(to)}"), to)


@step.does
def _step(play: MallPlay, seat: int, to: Square) -> None:
    mall = play.state.mall
    shown, mall.player.at = Strides(((mall.player.space, to),), seat), to
    mall.turn.spend(1)
    play.tell(RULE, f"{play.names[seat]} shambles to {name(to)}.", detail=shown, beat=0.3)
