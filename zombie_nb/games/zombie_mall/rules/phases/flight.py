"""Running a step on adrenaline, from a zombie or from an enemy in the Long Arm."""

from collections.abc import Iterator
from functools import lru_cache

from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import counted
from zombie_nb.kit.grid.squares import COMPASS, Square, toward

from ...content.plan import name
from ...state import Mall, MallPlay
from ..details import Strides
from .walking import Step, range_warning, step_warning


def ways_out(mall: Mall, seat: int) -> list[Square]:
    player = mall.players[seat]
    if not player.adrenaline or not player.mobile:
        return []
    undead = mall.undead()
    return [to for to in mall.plan.neighbours[player.space] if to not in undead]


def flights(play: MallPlay, seat: int) -> Iterator[Option[Square]]:
    mall = play.state.mall
    at, undead, around = mall.players[seat].space, mall.undead(), mall.plan.around
    for to in ways_out(mall, seat):
        warning = _warning(play, to) if seat == mall.active else ""
        yield _flight(at, to, len(around[to].intersection(undead)), warning)


def _warning(play: MallPlay, to: Square) -> str:
    stage, turn = play.state.mall.stage, play.state.mall.turn
    if stage in ("loot", "zombies") or (stage == "move" and turn.done):
        return range_warning(play, to)
    return step_warning(play, Step(to, 0)) if stage == "move" and turn.left is not None else ""


@lru_cache(maxsize=4096)
def _flight(at: Square, to: Square, met: int, warning: str) -> Option[Square]:
    note = "1 adrenaline" + (f"; next to {counted(met, 'zombie')}" if met else "")
    label = f"Run {COMPASS[toward(at, to)]} to {name(to)}"
    return Option(f"flee:{name(to)}", label, to, ("Run",), note=note, warning=warning)


def run(play: MallPlay, seat: int, to: Square, also: tuple[str, ...] = ()) -> None:
    player = play.state.mall.players[seat]
    stride, player.at = (player.space, to), to
    player.gain(adrenaline=-1)
    text = f"{play.names[seat]} spends an adrenaline to run to {name(to)}."
    play.tell("base.adrenaline", text, also=also, detail=Strides((stride,), seat), beat=0.7)
