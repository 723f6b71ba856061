"""Phase 4: the roll, and then one step or action at a time."""

from zombie_nb.engine.play import Steps, narration
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import counted
from zombie_nb.kit.actions import Menu, Offer, action, button

from ...content.numbers import MOVE_DIE, called
from ...state import MallPlay
from ..details import Bonuses, Rolled, summed, total
from ..timing import OUTSIDE_THE_MOVE
from .actions import bomb, by_card, discard, drop, escape, give, shoot, use
from .attacks import attack, rob
from .walking import range_warning, rush, step

_ROLL_TO_MOVE = f"Roll a {called(MOVE_DIE)} to move."
ROLL: Option[None] = Option("roll", "Roll to move", None)
#: Nobody is kept waiting for the sake of these alone.
_TRIFLES = ("stop", "give", "drop", "discard")


def move(play: MallPlay) -> Steps[None]:
    mall, seat, player = play.state.mall, play.state.mall.active, play.state.mall.player
    if player.knocked_out:
        mall.turn.done = True
        return
    if player.mobile and not mall.turn.rolled:
        choice = yield from BEFORE_THE_ROLL.take(play, seat, "pvp.when", "Roll to move, or attack?")
        if choice.id != ROLL.id:
            return
    options = MOVE.options(play, seat)
    if all(option.id.startswith(_TRIFLES) for option in options):
        mall.turn.done = True
        return
    points = f"You have {counted(mall.turn.remaining, 'movement point')} left."
    text = points if player.mobile else "You are in labour, and cannot move."
    yield from MOVE.take(play, seat, "base.move", text, options)


@action("roll")
def roll(play: MallPlay, seat: int) -> Offer:
    return ROLL


@roll.does
def _roll(play: MallPlay, seat: int, _: None) -> Steps[None]:
    mall = play.state.mall
    bonuses = mall.player.sources("move")
    die = yield from play.roll(MOVE_DIE, "base.move", seat, _ROLL_TO_MOVE)
    mall.turn.left = max(1, die + total(bonuses))
    _tell_roll(play, seat, die, bonuses)


@narration
def _tell_roll(play: MallPlay, seat: int, die: int, bonuses: Bonuses) -> None:
    points = counted(play.state.mall.turn.remaining, "movement point")
    shown = Rolled(f"{play.names[seat]} moves", MOVE_DIE.size, die, points, bonuses)
    text = f"{play.names[seat]} rolls {summed(die, bonuses)} to move."
    play.tell("base.move", text, detail=shown, beat=0.7)


@action("stop")
def stop(play: MallPlay, seat: int) -> Offer:
    mall, at, label = play.state.mall, play.state.mall.player.space, "End the move"
    if mall.loot_at(at):
        label = "Use the radio" if at == mall.radio else "Stop and loot"
    return _stop_button(label, range_warning(play, at))


@button
def _stop_button(label: str, warning: str) -> Option[None]:
    return Option("stop", label, None, warning=warning)


@stop.does
def end_phase(play: MallPlay, seat: int, _: None) -> None:
    play.state.mall.turn.done = True


BEFORE_THE_ROLL = Menu(roll, attack, OUTSIDE_THE_MOVE)
# Escaping, when it is on offer, is what nearly everybody wants; otherwise stopping comes first.
MOVE = Menu(
    escape,
    stop,
    attack,
    rob,
    Menu(bomb, shoot, order=by_card),
    use,
    step,
    rush,
    Menu(give, drop, order=by_card),
    discard,
)
