"""What the thoughtful bot tries in Escape, and how it scores the start of the next round."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, repeat
from math import ceil, exp, sqrt
from operator import mul
from statistics import fmean
from typing import Any

from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.grid.squares import FACINGS, Square, ahead
from zombie_nb.kit.thinking import Thinking

from ..content.cards import ARMS, LOOT
from ..content.numbers import DISTANCE_DIE, EXTRA_SPAWN_ON, HELP_TAKES, SPAWN_DIE, SPAWNS
from ..content.plan import FloorPlan
from ..odds.fights import comeback_chance
from ..rules.phases.walking import Step
from ..state import Mall, Player, State, surge_in
from ..view import View

#: The steps toward a goal that a player makes in a round, before any perk.
PACE = 3
#: The zombies that spawn in a turn, before any surge.
USUAL_SPAWNS = SPAWNS + fmean(face >= EXTRA_SPAWN_ON for face in SPAWN_DIE.faces)
#: The `exposure` of a later turn, wherever that finds a player.
USUAL_EXPOSURE = 0.3
#: The least fall in `exposures` for which a step is worth trying.
SAFER = 0.1
#: For each of `signs`. Fitted by logistic regression to the escapes in 3,000 sensible solo games:
#: seeds 0 to 999 in each of the three malls.
WEIGHTS = (1.27, 0.36, 0.42, 0.35, 0.09, -0.9, 0.46, 0.19, 0.8, 0.12, -1.14, -0.48, -0.08)


def rivals(view: View, prompt: Prompt[Any], usual: Option[Any]) -> Sequence[Option[Any]]:
    """It thinks about its cards, a fight with few bandages, and where a move ends."""
    mall, player = view.mall, view.mall.players[prompt.seat]
    if not mall.has("escape") or mall.parts_of(prompt.seat) or not player.playing:
        return ()
    if prompt.rule == "draft.keep":
        options = [_best_hand(mall, prompt), *_with_verb(prompt, "redraw")]
    elif prompt.rule == "base.engage" and player.bandages < 2:
        options = [prompt.options[0], *_with_verb(prompt, "flee")]
    elif usual.id.startswith("rush"):
        options = _with_verb(prompt, "stop")
    elif usual.id.startswith(("stop", "step")) and mall.wait:
        options = _safer_steps(mall, prompt, usual)
    else:
        return ()
    return [each for each in options if each is not usual]


def _with_verb(prompt: Prompt[Any], *verbs: str) -> list[Option[Any]]:
    return [each for each in prompt.options if each.id.startswith(verbs)]


def _best_hand(mall: Mall, prompt: Prompt[Any]) -> Option[Any]:
    return max(_with_verb(prompt, "keep"), key=lambda keep: _chance(mall, Player(keep.value[1])))


def _safer_steps(mall: Mall, prompt: Prompt[Any], usual: Option[Any]) -> list[Option[Any]]:
    def danger(option: Option[Step | None]) -> float:
        return sum(exposures(mall.plan, option.value.to if option.value else mall.player.space))

    walks = _with_verb(prompt, "stop", "step")
    return [each for each in walks if danger(each) < danger(usual) - SAFER]


@lru_cache(maxsize=1024)
def exposure(plan: FloorPlan, at: Square) -> float:
    """The share of spawns that would land within reach. It is greatest at the edge of the map."""
    aims = [ahead(at, facing, far) for facing in FACINGS for far in DISTANCE_DIE.faces]
    return sum(plan.nearest_first(aim)[0] in plan.around[at] for aim in aims) / len(aims)


def exposures(plan: FloorPlan, at: Square) -> tuple[float, float]:
    """In the next turn; and in the one after, from the best space within a step."""
    return exposure(plan, at), min(exposure(plan, each) for each in plan.around[at])


def turns_left(mall: Mall, at: Square, pace: float) -> float:
    """Until a player is out, counting the one that is about to begin."""
    plan = mall.plan
    if mall.radio:
        nearest = min(plan.steps(mall.radio)[each] for each in (at, *mall.humans().values()))
        return 1 + HELP_TAKES + nearest / pace
    door = min(plan.steps(at)[door] for door in plan.entrances)
    return 1 + mall.wait + max(0, door - 1 - (pace - 1) * mall.wait) / (pace + 1)


def fights_ahead(mall: Mall, at: Square, turns: float) -> float:
    """With the zombies that will spawn within reach."""
    shares = chain(exposures(mall.plan, at), repeat(USUAL_EXPOSURE))
    return sum(
        min(1, turns - turn) * share * (USUAL_SPAWNS + surge_in(mall.round + turn))
        for turn, share in zip(range(ceil(turns)), shares, strict=False)
    )


def _lasting_bonus(player: Player, card: str) -> float:
    """A weapon counts for less the sooner it breaks."""
    return ARMS[card].bonus / (1 if player.perks.careful else 1 + ARMS[card].wears / 2)


def signs(mall: Mall, player: Player) -> tuple[float, ...]:
    """What a player has to go on with, and how much it must see them through."""
    perks, at = player.perks, player.at or mall.plan.entrances[0]
    away, turns = mall.plan.steps(at), turns_left(mall, at, max(2, PACE + perks.move / 2))
    loot = [LOOT[card] for card in player.loot]
    bandages = player.bandages if player.at else player.allotment
    *_, spare, best = sorted([0, 0, *(_lasting_bonus(player, card) for card in player.weapons())])
    return (
        1,
        perks.recover,
        perks.fight,
        perks.wary,
        perks.move if mall.radio else 0,
        perks.expecting and player.baby != "born",
        best,
        spare,
        sqrt(1 + bandages + sum(card.bandages + card.cures for card in loot)),
        sqrt(1 + player.adrenaline + sum(card.adrenaline for card in loot)),
        sqrt(fights_ahead(mall, at, turns)),
        mall.round / 10,
        sum(away[zombie] <= 3 for zombie in mall.undead()) if player.at else 0,
    )


def _chance(mall: Mall, player: Player) -> float:
    odds = exp(min(sum(map(mul, WEIGHTS, signs(mall, player))), 500))
    return odds / (1 + odds)


def worth(state: State, setup: Setup, seat: int) -> float:
    player = state.mall.players[seat]
    if not player.playing:
        return player.fate == "escaped"
    return _chance(state.mall, player) * (1 if player.at else float(comeback_chance(player.cards)))


def better(setup: Setup) -> bool:
    measured = {"scenario": ("escape",), "draft": True, "spawn_at": "dice"}
    return setup.players == 1 and all(setup.options[key] == measured[key] for key in measured)


THINKING = Thinking(
    rivals,
    clock=lambda state: state.mall.round,
    ahead=1,
    how_far="to the end of this round",
    worth=worth,
    budget=200,
    evidence=1.0,
    better=better,
)
