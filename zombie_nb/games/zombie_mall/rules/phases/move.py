"""Phase 4, and the fight that the Long Arm allows in phase 2."""

from functools import cache, lru_cache

from zombie_nb.engine.play import Steps, narration
from zombie_nb.engine.prompts import PASS, Option
from zombie_nb.engine.words import counted
from zombie_nb.kit.grid.squares import Square

from ...content.numbers import MOVE_DIE, called
from ...state import MallPlay
from .. import pvp
from ..details import Bonuses, Rolled, summed, total
from ..scoring import sources
from . import actions, walking
from .actions import Action
from .walking import Step

_ROLL_TO_MOVE = f"Roll a {called(MOVE_DIE)} to move."
ROLL: Option[None] = Option("roll", "Roll to move", None)


def left_over(play: MallPlay) -> Steps[None]:
    """The zombies have been dealt with. That leaves a sworn enemy."""
    mall, action = play.state.mall, None
    if mall.has("long-arm"):
        fights = [o for o in actions.attacks(play) if pvp.deadly(mall, mall.active, o.value.seat)]
        options: list[Option[Action | None]] = [PASS, *fights]
        text = "Your enemy is within reach. Make your one attack now?"
        action = yield from play.choose(mall.active, "scenario.long-arm", text, options)
    if action:
        yield from actions.act(play, action)
    else:
        mall.turn.done = True


def move(play: MallPlay) -> Steps[None]:
    mall, player = play.state.mall, play.state.mall.player
    if player.knocked_out:
        mall.turn.done = True
        return
    mobile = player.mobile
    if mobile and mall.turn.left is None:
        if attacks := actions.attacks(play):
            options: list[Option[Action | None]] = [ROLL, *attacks]
            text = "Roll to move, or attack?"
            if attack := (yield from play.choose(mall.active, "pvp.when", text, options)):
                yield from actions.act(play, attack)
                return
        yield from _roll(play)

    choices: list[Option[Step | Action | None]] = [*actions.deeds(play)]
    if mobile:
        choices += walking.steps(play)
    if not choices:
        mall.turn.done = True
        return
    if player.loot:
        choices += actions.handovers(play)
    choices += actions.discards(mall)
    # Escaping, when it is on offer, is what nearly everybody wants; otherwise stopping comes first.
    choices.insert(choices[0].id == "escape", _stop(play, player.space))
    text = _points_left(mall.turn.left or 0) if mobile else "You are in labour, and cannot move."
    choice = yield from play.choose(mall.active, "base.move", text, choices)
    if isinstance(choice, Step):
        walking.take(play, choice)
    elif choice:
        yield from actions.act(play, choice)
    else:
        mall.turn.done = True


@cache
def _points_left(left: int) -> str:
    return f"You have {counted(left, 'movement point')} left."


def _stop(play: MallPlay, at: Square) -> Option[None]:
    mall, label = play.state.mall, "End the move"
    if mall.loot_at(at):
        label = "Use the radio" if at == mall.radio else "Stop and loot"
    return _stop_option(label, walking.range_warning(play, at))


@lru_cache(maxsize=64)
def _stop_option(label: str, warning: str) -> Option[None]:
    return Option("stop", label, None, warning=warning)


def _roll(play: MallPlay) -> Steps[None]:
    mall, seat = play.state.mall, play.state.mall.active
    bonuses = sources(mall.player, "move")
    die = yield from play.roll(MOVE_DIE, "base.move", seat, _ROLL_TO_MOVE)
    mall.turn.left = max(1, die + total(bonuses))
    _tell_roll(play, seat, die, bonuses, mall.turn.left)


@narration
def _tell_roll(play: MallPlay, seat: int, die: int, bonuses: Bonuses, left: int) -> None:
    points = counted(left, "movement point")
    shown = Rolled(f"{play.names[seat]} moves", MOVE_DIE.size, die, points, bonuses)
    text = f"{play.names[seat]} rolls {summed(die, bonuses)} to move."
    play.tell("base.move", text, detail=shown, beat=0.7)
