"""A human's turn. Each step is one of its actions."""

from functools import cache

from zombie_nb.engine.play import Steps, narration
from zombie_nb.engine.words import counted, listed

from ...content.parts import MOVES, POWERS
from ...state import Human, TinyPlay, Turn, who
from .. import hooks
from . import actions
from .ending import next_turn


def begin(play: TinyPlay) -> None:
    mall, human = play.state.mall, play.state.mall.active
    spare, causes = hooks.SPARE_MOVES.apply(mall, human, 0, human.room)
    mall.stage, mall.turn = "moves", Turn(MOVES, spare)
    _tell_turn(play, human, causes)


@narration
def _tell_turn(play: TinyPlay, human: Human, causes: tuple[str, ...]) -> None:
    mall = play.state.mall
    text = f"{who(play, human)}'s {'last turn' if mall.last_turns else 'turn'}."
    if mall.turn.spare:
        names = listed(POWERS[rule].name for rule in causes if rule in POWERS)
        text += f" {names}: {counted(mall.turn.spare, 'more move')} may be made."
    if not mall.turns_taken:
        causes += ("setup.first",)
    if mall.mode == "solo":
        causes += ("solo.two",)
    play.tell("turn.moves", text, also=causes, beat=0.5)


def take_turn(play: TinyPlay) -> Steps[None]:
    mall, human = play.state.mall, play.state.mall.active
    options = actions.options(play, human.seat)
    idle = options[0].id == "end" and all(each.value.kind == "drop" for each in options[1:])
    name = f"{who(play, human)}: " if mall.mode == "solo" else ""
    ask = name + _question(mall.turn.left, mall.turn.overkill, human.room in mall.zombies)
    yield from actions.TURN.take(play, human.seat, "turn.moves", ask, options, idle=idle)
    if mall.turn.over:
        yield from _finish(play, human)


@cache
def _question(moves: int, overkill: bool, overrun: bool) -> str:
    left = counted(moves, "move")
    if overkill:
        return f"Overkill! A move made now is free, with {left} left after it."
    if not moves:
        return "Your moves are over. Anything more before you end the turn?"
    if overrun:
        return f"You are overrun, so move out first. You have {left} left."
    return f"You have {left} left."


def _finish(play: TinyPlay, human: Human) -> Steps[None]:
    mall = play.state.mall
    yield from hooks.MOVES_OVER.fire(play, human, human.room)
    mall.turn = Turn(noise=mall.turn.noise)
    if mall.last_turns:
        next_turn(play)
    else:
        mall.stage = "search"
