"""A zombie player's turn."""

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import counted, sentence
from zombie_nb.kit.grid.squares import COMPASS, Square, toward

from ...content.numbers import ZOMBIE_PLAYER_STEPS
from ...content.plan import name
from ...state import MallPlay
from ..details import Strides
from .recover import places
from .turns import next_turn

RULE = "base.zombie-turn"


def rise(play: MallPlay) -> Steps[None]:
    mall, seat = play.state.mall, play.state.mall.active
    doors = [door for door in mall.plan.entrances if door not in mall.undead()]
    if doors and not mall.player.at:
        options = places(mall, "return", doors)
        at = yield from play.choose(seat, RULE, "Where will you shamble in?", options)
        mall.player.at = at
        play.tell(RULE, f"{play.names[seat]} shambles in at {name(at)}.", beat=0.7)
    mall.begin("shamble")
    mall.turn.left = ZOMBIE_PLAYER_STEPS


def shamble(play: MallPlay) -> Steps[None]:
    mall, seat = play.state.mall, play.state.mall.active
    at, turn, who = mall.player.at, mall.turn, play.names[seat]
    if not at or turn.prey is not None:
        next_turn(play)
        return
    if near := [other for other, there in mall.humans().items() if at in mall.beside(there)]:
        victims = [Option(f"attack:{each}", f"Attack {play.names[each]}", each) for each in near]
        turn.prey = yield from play.choose(seat, RULE, "Whom will you attack?", victims)
        play.tell(RULE, f"{who} lunges at {play.names[turn.prey]}.")
        return
    options: list[Option[Square | None]] = [Option("stop", "End the move", None)]
    for to in mall.plan.neighbours[at] if turn.left else ():
        if to not in mall.undead():
            label = sentence(f"{COMPASS[toward(at, to)]} to {name(to)}")
            options.append(Option(f"step:{name(to)}", label, to))
    text = f"You have {counted(turn.left or 0, 'step')} left."
    if step := (yield from play.choose(seat, RULE, text, options)):
        mall.player.at, turn.left = step, (turn.left or 0) - 1
        shown = Strides(((at, step),), seat)
        play.tell(RULE, f"{who} shambles to {name(step)}.", detail=shown, beat=0.3)
    else:
        next_turn(play)
