"""A human's turn. Each step is one thing done."""

from functools import cache

from zombie_nb.engine.play import Steps
from zombie_nb.engine.words import counted, listed

from ...content.parts import MOVES, POWERS
from ...state import COLLECT, NOTHING, USE, Human, TinyPlay, Turn, who
from .. import hooks
from ..objectives import work
from . import fighting, rooms
from .choices import Act, choices
from .ending import next_turn


def begin(play: TinyPlay) -> None:
    mall, human = play.state.mall, play.state.mall.active
    spare, causes = hooks.SPARE_MOVES.apply(mall, human, 0, human.room)
    mall.stage, mall.turn = "moves", Turn(MOVES, spare)
    text = f"{who(play, human)}'s {'last turn' if mall.last_turns else 'turn'}."
    if spare:
        names = listed(POWERS[rule].name for rule in causes if rule in POWERS)
        text += f" {names}: {counted(spare, 'more move')} may be made."
    causes += ("setup.first",) * (not mall.turns_taken) + ("solo.two",) * (mall.mode == "solo")
    play.tell("turn.moves", text, also=causes, beat=0.5)


def take_turn(play: TinyPlay) -> Steps[None]:
    mall = play.state.mall
    human, turn = mall.humans[mall.playing], mall.turn
    options = choices(mall, human)
    idle = options[0].id == "end" and all(each.value.kind == "drop" for each in options[1:])
    name = f"{who(play, human)}: " if mall.mode == "solo" else ""
    ask = name + _ask(turn.moves + turn.spare, turn.overkill, human.room in mall.zombies)
    act = yield from play.choose(human.seat, "turn.moves", ask, options, idle=idle)
    if act.kind == "go":
        yield from fighting.move(play, human, act.room, act.what, act.entry)
    elif act.kind == "end":
        turn.over = True
    else:
        yield from _carry_out(play, human, act)
    if turn.over:
        yield from _finish(play, human)


@cache
def _ask(moves: int, overkill: bool, overrun: bool) -> str:
    left = counted(moves, "move")
    if overkill:
        return f"Overkill! A move made now is free, with {left} left after it."
    if overrun and moves:
        return f"You are overrun, so move out first. You have {left} left."
    if moves:
        return f"You have {left} left."
    return "Your moves are over. Anything more before you end the turn?"


def _carry_out(play: TinyPlay, human: Human, act: Act) -> Steps[None]:
    mall, turn = play.state.mall, play.state.mall.turn
    if act.kind in ("use", "deliver", "work", "take"):
        turn.next, turn.overkill = COLLECT if act.kind == "take" else USE, False
    match act.kind:
        case "shoot":
            yield from fighting.shoot(play, human, act.room)
        case "use":
            yield from rooms.use(play, human, act.what)
        case "deliver":
            yield from rooms.deliver_supplies(play, human)
        case "work" if act.task:
            if act.task.needs == "move":
                fighting.spend_move(turn)
                fighting.begin_move(turn, NOTHING)
            turn.worked += (f"{act.what}:{act.task.verb}",)
            yield from work(play, human, act.what, act.task)
        case "take":
            yield from rooms.collect(play, human, act.what)
        case "play" | "travel":
            hook = hooks.EFFECT if act.kind == "play" else hooks.TRAVEL
            rooms.spend(mall, human, act.what)
            yield from hook.perform(act.what, play, human, act.room)
        case "drop":
            yield from rooms.drop(play, human, act.what)


def _finish(play: TinyPlay, human: Human) -> Steps[None]:
    mall = play.state.mall
    yield from hooks.MOVES_OVER.fire(play, human, human.room)
    mall.turn = Turn(noise=mall.turn.noise)
    if mall.last_turns:
        next_turn(play)
    else:
        mall.stage = "search"
