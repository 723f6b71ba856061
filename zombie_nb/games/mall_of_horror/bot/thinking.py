"""What the thoughtful bot tries, and how it scores the start of the next round."""

from collections.abc import Sequence
from math import exp, sqrt
from operator import mul
from typing import Any

from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.thinking import Thinking

from ..content.parts import CARDS, LOT, seats_on_helicopter
from ..state import State
from ..view import View
from .destinations import destinations
from .outlook import Outlook

RIVALS = 3
#: For each of `signs`. Fitted by logistic regression to who won 1,500 games of four sensible bots,
#: which sometimes moved at random.
WEIGHTS = (0.04, 1.88, 0.89, 0.5, 0.13)


def rivals(view: View, prompt: Prompt[Any], usual: Option[Any]) -> Sequence[Option[Any]]:
    others = [each for each in prompt.options if each.id != usual.id and not each.warning]
    if prompt.rule in ("destination.chief", "destination.secret"):
        order = [f"go:{location}" for location in destinations(view, prompt.seat)]
        others.sort(key=lambda option: order.index(option.id))
    elif prompt.rule in ("move.character", "setup.place"):
        outlook = Outlook(view, prompt.seat)
        others.sort(key=lambda option: -outlook.worth(*option.value[:2]))
    elif prompt.rule in ("truck.search", "card.camera", "destination.revenant"):
        return ()
    return others[:RIVALS]


def signs(state: State, seat: int) -> tuple[float, ...]:
    """Its points, which count most near the end; and its characters, saving cards, other cards
    and points in the lot."""
    hand, alive = state.hands[seat], state.mall.alive(seat)
    saving = sum(bool(CARDS[card].kills) or card in ("hidden", "hardware") for card in hand)
    outside = sum(each.points for each in alive if each.at == LOT)
    points = sum(each.points for each in alive) * sharpness(state) ** 2
    return points, len(alive), saving, len(hand) - saving, outside


def sharpness(state: State) -> float:
    """The fewer there are still to be eaten, the more a lead counts."""
    mall = state.mall
    return 1 / sqrt(max(len(mall.alive()) - seats_on_helicopter(len(mall.players)), 1))


def worth(state: State, setup: Setup, seat: int) -> float:
    scale = sharpness(state)
    odds = {
        each: exp(min(scale * sum(map(mul, WEIGHTS, signs(state, each))), 500))
        for each in state.mall.lap()
    }
    return odds.get(seat, 0) / sum(odds.values())


THINKING = Thinking(
    rivals,
    clock=lambda state: state.mall.round,
    ahead=1,
    how_far="to the end of this round",
    worth=worth,
    budget=5000,
    evidence=1.0,
)
