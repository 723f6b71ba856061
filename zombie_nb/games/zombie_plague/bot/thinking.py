"""What the thoughtful bot tries for a human in danger, and how it scores what comes of it."""

from collections.abc import Sequence
from math import exp, log
from operator import mul
from typing import Any

from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.thinking import Thinking

from ..content.layout import CAR
from ..rules.phases.winning import IN_HOUSE
from ..state import HUMAN_AP, Human, State
from ..view import View
from .errands import errand_for
from .foresight import bites
from .maps import is_armed, steps
from .tactics import Turn

RIVALS = 2
#: In AP, as the sensible bot values plans: the danger that is worth a thought, and how far behind
#: a rival may be.
DANGER, BEHIND = 3, 6
#: With less chance of a win than this, no move changes much.
HOPELESS = 0.15
#: What is left of a human's strength with a fever, and for each bite that is about to be tried.
FEVER, BITTEN = 0.6, 0.85
#: For each of `signs`. Fitted by logistic regression to who won 300 sensible games of one player.
WEIGHTS = (-0.15, 1.3, -0.09, -0.18, -0.1, 0.73)


def rivals(view: View, prompt: Prompt[Any], usual: Option[Any]) -> Sequence[Option[Any]]:
    state = view.state
    if prompt.rule != "human.points" or usual.id.startswith(("use:", "attack", "punch")):
        return ()
    if state.active.at == CAR or state.aftermath or _humans_win(state) < HOPELESS:
        return ()
    options = {option.id: option for option in prompt.options}
    turn = Turn(state, state.active, errand_for(state, state.active, view.short))
    if turn.danger(turn.best(options)) < DANGER:
        return ()
    values = turn.first_moves(options)
    least = values.pop(usual.id) - BEHIND
    close = sorted((id for id in values if values[id] > least), key=lambda id: -values[id])
    return [options[id] for id in close[:RIVALS]]


def clock(state: State) -> int:
    """It counts each side's turns."""
    return 2 * state.round + (state.stage not in ("ready", "act"))


def _strength(human: Human, threats: int) -> float:
    health = (human.full_ap / HUMAN_AP) ** 2 * FEVER**human.feverish * BITTEN**threats
    return health * (1.5 if is_armed(human.weapon) else 1)


def signs(state: State) -> tuple[float, ...]:
    """A constant; the humans' strength; the zombies, and those close to each human; the searches
    and barricades still needed; and whether the car or the cellar has made those needless."""
    living = state.living()
    threats = bites(state.ways, tuple(each.pose for each in state.zombies), state.zombie_ap)
    strength = sum(_strength(each, threats.get(each.at, 0)) for each in living)
    close = sum(steps(state, z.at, h.at) <= 3 for h in state.on_foot() for z in state.zombies)
    shortcut = state.keys_found or bool(state.cellar)
    chores = 0 if shortcut else len(state.unsearched()) + len(IN_HOUSE.gaps(state))
    return 1, log(strength), len(state.zombies), close / len(living), chores, shortcut


def _humans_win(state: State) -> float:
    return 1 / (1 + exp(-sum(map(mul, WEIGHTS, signs(state)))))


def worth(state: State, setup: Setup, seat: int) -> float:
    return _humans_win(state) if any(human.seat == seat for human in state.living()) else 0


THINKING = Thinking(
    rivals,
    clock,
    ahead=5,
    how_far="for two more rounds",
    worth=worth,
    budget=500,
    evidence=1.5,
    better=lambda setup: False,
)
