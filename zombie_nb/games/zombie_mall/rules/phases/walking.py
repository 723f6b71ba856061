"""Steps: for movement points, or for adrenaline."""

from collections.abc import Iterable
from typing import NamedTuple

from zombie_nb.engine.play import narration
from zombie_nb.engine.prompts import Option, Refusal
from zombie_nb.engine.words import counted
from zombie_nb.kit.actions import Offer, action, button
from zombie_nb.kit.grid.squares import COMPASS, Square, apart, toward

from ...content.numbers import TETHER
from ...content.parts import SCENARIOS
from ...content.plan import name
from ...state import Mall, MallPlay, Player
from .. import scenarios
from ..details import Strides

IN_LABOUR = Refusal("card.labour", "You cannot move while in labour.")
_NO_POINTS = Refusal("base.move", "You have no movement points left.")
_NO_ADRENALINE = Refusal("base.adrenaline", "You have no adrenaline.")


class Step(NamedTuple):
    to: Square
    #: In movement points. A step for adrenaline costs none.
    cost: int


def spaces(play: MallPlay) -> dict[str, Square]:
    """The names for a word of an id that is a space."""
    return {name(at): at for at in play.state.mall.plan.marks}


def next_door(play: MallPlay, seat: int) -> Iterable[Square]:
    mall = play.state.mall
    return mall.plan.neighbours[mall.players[seat].space]


def obstacle(mall: Mall, start: Square, to: Square) -> Refusal | None:
    """Why nobody can step from one space to another, whatever they pay."""
    plan = mall.plan
    if to in mall.undead():
        return Refusal("base.steps", f"There is a zombie at {name(to)}.")
    if to in plan.neighbours[start]:
        return None
    if to not in plan.floor:
        return Refusal("base.map", f"A marker blocks {name(to)}.")
    if apart(start, to) == 1:
        return Refusal("base.steps", "There is a wall in the way.")
    away = f"{name(to)} is {counted(plan.steps(start)[to], 'step')} away"
    return Refusal("base.map", f"{away}. Go one space at a time, and never diagonally.")


def out_of_reach(mall: Mall, to: Square, rule: str, unit: str) -> Refusal | None:
    """For a click on a far space, this says more than `obstacle` does."""
    at, left = mall.player.space, mall.turn.remaining
    if apart(at, to) > 1 and (steps := mall.plan.steps(at).get(to, 0)) > left:
        text = f"{name(to)} is {steps} steps away, and you have {counted(left, unit)} left."
        return Refusal(rule, text)
    return None


def _cannot_walk(play: MallPlay, seat: int) -> Refusal | None:
    mall = play.state.mall
    if not mall.player.mobile:
        return IN_LABOUR
    return None if mall.turn.left else _NO_POINTS


@action("step", spaces, when=_cannot_walk, among=next_door)
def step(play: MallPlay, seat: int, to: Square) -> Offer:
    mall, player = play.state.mall, play.state.mall.players[seat]
    at, left = player.space, mall.turn.remaining
    if refusal := obstacle(mall, at, to):
        return out_of_reach(mall, to, "base.move", "point") or refusal
    if (cost := mall.prices(player).get(to, 1)) > left:
        rule = "base.move-through" if mall.token_at(to) else "base.move"
        return Refusal(rule, f"{name(to)} costs {cost}, and you have {left} left.")
    return _button(at, to, cost, mall.threats(to), step_warning(play, to, cost))


@step.does
def _walk(play: MallPlay, seat: int, step: Step) -> None:
    mall = play.state.mall
    start, mall.player.at = mall.player.space, step.to
    mall.turn.spend(step.cost)
    _tell_step(play, start, "base.move", "steps")


def cannot_run(player: Player) -> Refusal | None:
    """Why a player cannot buy a step with adrenaline."""
    if player.knocked_out:
        return Refusal("out.combat", "You cannot run while knocked out.")
    if not player.mobile:
        return IN_LABOUR
    return None if player.adrenaline else _NO_ADRENALINE


def no_adrenaline_step(play: MallPlay, seat: int) -> Refusal | None:
    return cannot_run(play.state.mall.players[seat])


@action("rush", spaces, when=no_adrenaline_step, among=next_door)
def rush(play: MallPlay, seat: int, to: Square) -> Offer:
    mall, at = play.state.mall, play.state.mall.players[seat].space
    return obstacle(mall, at, to) or _button(at, to, 0, mall.threats(to), step_warning(play, to, 0))


@rush.does
def _dash(play: MallPlay, seat: int, step: Step) -> None:
    player = play.state.mall.player
    start, player.at = player.space, step.to
    player.adrenaline -= 1
    _tell_step(play, start, "base.adrenaline", "spends an adrenaline to step")


@button
def _button(at: Square, to: Square, cost: int, met: int, warning: str) -> Option[Step]:
    where, step = name(to), Step(to, cost)
    way = f"{COMPASS[toward(at, to)].capitalize()} to {where}"
    fights = f"; fight {counted(met, 'zombie')}" if met else ""
    if cost:
        return Option(f"step:{where}", way, step, note=f"costs {cost}{fights}", warning=warning)
    label, note = f"{way}, on adrenaline", f"1 adrenaline{fights}"
    return Option(f"rush:{where}", label, step, ("Adrenaline",), way, note, warning)


@narration
def _tell_step(play: MallPlay, start: Square, rule: str, verb: str) -> None:
    mall, to = play.state.mall, play.state.mall.player.space
    shared = [*mall.humans().values()].count(to) > 1 or mall.token_at(to)
    text = f"{play.names[mall.active]} {verb} to {name(to)}."
    also = ("base.move-through",) if shared else ()
    play.tell(rule, text, also=also, detail=Strides(((start, to),), mall.active), beat=0.2)


def step_warning(play: MallPlay, to: Square, cost: int) -> str:
    """Warn at the step that leaves no way back into range, and at the last; not at all between."""
    mall = play.state.mall
    if not scenarios.tethers(mall, mall.active):
        return ""
    spare = mall.turn.remaining + mall.player.adrenaline
    after = spare - (cost or 1)
    if after and scenarios.strayed(mall, mall.active, mall.player.space, spare):
        return ""
    return range_warning(play, to, after)


def range_warning(play: MallPlay, at: Square, slack: int = 0) -> str:
    if stray := scenarios.strayed(play.state.mall, play.state.mall.active, at, slack):
        title, anchor = SCENARIOS[stray[0].id].title, play.names[stray[1]]
        return f"You would end your turn over {TETHER} spaces from {anchor}, and lose {title}."
    return ""
