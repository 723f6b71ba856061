"""What the thoughtful bot tries in Escape, and how it scores the start of the next round."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, log, sqrt
from operator import mul
from typing import Any

from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.grid.squares import FACINGS, Square, ahead
from zombie_nb.kit.thinking import Thinking

from ..content.cards import LOOT
from ..content.numbers import DISTANCE_DIE, HELP_TAKES
from ..content.plan import FloorPlan
from ..odds.fights import comeback_chance
from ..state import Mall, State
from ..view import View
from .moving import best_bonus

#: The steps toward a goal that a player makes in a round.
PACE = 3
#: For each of `signs`. Fitted by logistic regression to the escapes in 1,000 sensible solo games.
WEIGHTS = (2.45, 0.38, 0.45, 0.14, 0.38, -1.01, -0.11, -0.24, -0.07)


def rivals(view: View, prompt: Prompt[Any], usual: Option[Any]) -> Sequence[Option[Any]]:
    """It thinks about whether to fight or run, and about where exactly a move ends."""
    mall = view.mall
    if not mall.has("escape") or mall.parts_of(prompt.seat) or prompt.seat not in mall.humans():
        return ()
    if prompt.rule == "base.engage":
        fight = [] if usual.id.startswith("fight") else [prompt.options[0]]
        return fight + [o for o in prompt.options if o.id.startswith("flee") and o is not usual]
    if prompt.rule != "base.move" or not usual.id.startswith(("stop", "step", "rush")):
        return ()
    others = [each for each in prompt.options if each is not usual]
    steps = [each for each in others if each.id.startswith(("stop", "step"))]
    return steps if mall.turn.remaining <= 2 or usual.id == "stop" else ()


@lru_cache(maxsize=1024)
def exposure(plan: FloorPlan, at: Square) -> float:
    """The share of spawns that would land within reach. It is greatest at the edge of the map."""
    aims = [ahead(at, facing, far) for facing in FACINGS for far in DISTANCE_DIE.faces]
    return sum(plan.nearest_first(aim)[0] in plan.around[at] for aim in aims) / len(aims)


def signs(mall: Mall, seat: int) -> tuple[float, ...]:
    """What a player has to go on with, how long it must last, and how dangerous their space is."""
    player, plan = mall.players[seat], mall.plan
    at = player.at or plan.entrances[0]
    away = plan.steps(at)
    wait: float = mall.wait
    if mall.radio:
        callers = [at, *mall.humans().values()]
        wait = HELP_TAKES + min(plan.steps(mall.radio)[each] for each in callers) / PACE
    left = 1 + max(wait, min(away[door] for door in plan.entrances) / PACE)
    loot = [LOOT[card] for card in player.loot]
    bandages = player.bandages if player.at else player.allotment
    return (
        1,
        player.perks.recover,
        sqrt(bandages + sum(card.bandages + card.cures for card in loot)),
        sqrt(player.adrenaline + sum(card.adrenaline for card in loot)),
        best_bonus(player),
        log(left),
        mall.round + left,
        exposure(plan, at),
        sum(away[zombie] <= 3 for zombie in mall.undead()) if player.at else 0,
    )


def worth(state: State, setup: Setup, seat: int) -> float:
    player = state.mall.players[seat]
    if not player.playing:
        return player.fate == "escaped"
    odds = exp(min(sum(map(mul, WEIGHTS, signs(state.mall, seat))), 500))
    return odds / (1 + odds) * (1 if player.at else float(comeback_chance(player.cards)))


THINKING = Thinking(
    rivals,
    clock=lambda state: state.mall.round,
    ahead=1,
    how_far="to the end of this round",
    worth=worth,
    budget=150,
    evidence=1.0,
    better=lambda setup: False,
)
