"""Running a step on adrenaline, from a zombie or from an enemy in the Long Arm."""

from zombie_nb.engine.play import narration
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import counted
from zombie_nb.kit.actions import Offer, action, button
from zombie_nb.kit.grid.squares import COMPASS, Square, toward

from ...content.plan import name
from ...state import Mall, MallPlay
from ..details import Strides
from . import walking


@action("flee", walking.spaces, when=walking.no_adrenaline_step, among=walking.next_door)
def flee(play: MallPlay, seat: int, to: Square) -> Offer:
    mall, at = play.state.mall, play.state.mall.players[seat].space
    if refusal := walking.obstacle(mall, at, to):
        return refusal
    return _button(at, to, mall.threats(to), _warning(play, to) if seat == mall.active else "")


def has_a_way_out(mall: Mall, seat: int) -> bool:
    player = mall.players[seat]
    blocked = (
        walking.obstacle(mall, player.space, to) for to in mall.plan.neighbours[player.space]
    )
    return not walking.cannot_run(player) and not all(blocked)


def _warning(play: MallPlay, to: Square) -> str:
    """A range is only at risk once it is known how far the player can still walk."""
    stage, turn = play.state.mall.stage, play.state.mall.turn
    if stage in ("loot", "zombies") or (stage == "move" and turn.done):
        return walking.range_warning(play, to)
    return walking.step_warning(play, to, 0) if stage == "move" and turn.rolled else ""


@button
def _button(at: Square, to: Square, met: int, warning: str) -> Option[Square]:
    note = "1 adrenaline" + (f"; next to {counted(met, 'zombie')}" if met else "")
    label = f"Run {COMPASS[toward(at, to)]} to {name(to)}"
    return Option(f"flee:{name(to)}", label, to, ("Run",), note=note, warning=warning)


def run(play: MallPlay, seat: int, to: Square, also: tuple[str, ...] = ()) -> None:
    player = play.state.mall.players[seat]
    start, player.at = player.space, to
    player.adrenaline -= 1
    _tell_run(play, seat, start, to, also)


@narration
def _tell_run(play: MallPlay, seat: int, start: Square, to: Square, also: tuple[str, ...]) -> None:
    text = f"{play.names[seat]} spends an adrenaline to run to {name(to)}."
    play.tell("base.adrenaline", text, also=also, detail=Strides(((start, to),), seat), beat=0.7)
