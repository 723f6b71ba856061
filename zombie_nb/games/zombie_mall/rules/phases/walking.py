"""Steps: what each costs, and which are on offer."""

from functools import lru_cache
from typing import NamedTuple

from zombie_nb.engine.play import narration
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import counted
from zombie_nb.kit.grid.squares import COMPASS, Square, toward

from ...content.numbers import DEAREST, TETHER
from ...content.parts import SCENARIOS
from ...content.plan import FloorPlan, name
from ...state import MallPlay
from .. import scenarios
from ..details import Strides


class Step(NamedTuple):
    to: Square
    #: In movement points. A step for adrenaline costs none.
    cost: int


class _Way(NamedTuple):
    """A step out of a space."""

    to: Square
    #: Where a zombie would have to be fought after it.
    around: frozenset[Square]
    cluttered: bool
    #: By cost, and then by the zombies met.
    options: list[list[Option[Step]]]


def steps(play: MallPlay) -> list[Option[Step]]:
    mall = play.state.mall
    player, left = mall.player, mall.turn.left or 0
    if not left and not player.adrenaline:
        return []
    at = player.space
    ways, within_two = _ways(mall.plan, at)
    near = within_two.intersection(mall.undead())
    walks, rushes = [], []
    for to, around, cluttered, options in ways:
        if to not in near:
            met = len(near & around) if near else 0
            if left:
                dear = cluttered or to in mall.tokens or to == mall.radio
                if (cost := mall.cost(player, to) if dear else 1) <= left:
                    walks.append(options[cost][met])
            if player.adrenaline:
                rushes.append(options[0][met])
    if scenarios.tethers(mall, mall.active):
        return [each._replace(warning=step_warning(play, each.value)) for each in walks + rushes]
    return walks + rushes


@lru_cache(maxsize=1024)
def _ways(plan: FloorPlan, at: Square) -> tuple[list[_Way], frozenset[Square]]:
    """The steps from a space, and every space that a zombie could matter to them from."""
    ways = [
        _Way(to, plan.around[to], to in plan.clutter, _options(at, to))
        for to in plan.neighbours[at]
    ]
    return ways, frozenset().union(*[way.around for way in ways])


@lru_cache(maxsize=2048)
def _options(at: Square, to: Square) -> list[list[Option[Step]]]:
    return [[_option(at, to, cost, met) for met in range(5)] for cost in range(DEAREST + 1)]


def _option(at: Square, to: Square, cost: int, met: int) -> Option[Step]:
    where, step = name(to), Step(to, cost)
    way = f"{COMPASS[toward(at, to)].capitalize()} to {where}"
    fights = f"; fight {counted(met, 'zombie')}" if met else ""
    if cost:
        return Option(f"step:{where}", way, step, note=f"costs {cost}{fights}")
    label, note = f"{way}, on adrenaline", f"1 adrenaline{fights}"
    return Option(f"rush:{where}", label, step, ("Adrenaline",), way, note)


def take(play: MallPlay, step: Step) -> None:
    mall, to = play.state.mall, step.to
    player = mall.player
    start, player.at = player.space, to
    if step.cost:
        mall.turn.left = (mall.turn.left or 0) - step.cost
        rule, verb = "base.move", "steps"
    else:
        player.adrenaline -= 1
        rule, verb = "base.adrenaline", "spends an adrenaline to step"
    _tell_step(play, start, to, rule, verb)


@narration
def _tell_step(play: MallPlay, start: Square, to: Square, rule: str, verb: str) -> None:
    mall = play.state.mall
    met = [*mall.humans().values()].count(to) > 1 or to in mall.tokens or to == mall.radio
    text = f"{play.names[mall.active]} {verb} to {name(to)}."
    shown = Strides(((start, to),), mall.active)
    play.tell(rule, text, also=("base.move-through",) * met, detail=shown, beat=0.2)


def step_warning(play: MallPlay, step: Step) -> str:
    """Warn at the step that leaves no way back into range, and at the last; not at all between."""
    mall = play.state.mall
    spare = (mall.turn.left or 0) + mall.player.adrenaline
    after = spare - (step.cost or 1)
    if after and scenarios.strayed(mall, mall.active, mall.player.space, spare):
        return ""
    return range_warning(play, step.to, after)


def range_warning(play: MallPlay, at: Square, slack: int = 0) -> str:
    if stray := scenarios.strayed(play.state.mall, play.state.mall.active, at, slack):
        title, anchor = SCENARIOS[stray[0].id].title, play.names[stray[1]]
        return f"You would end your turn over {TETHER} spaces from {anchor}, and lose {title}."
    return ""
