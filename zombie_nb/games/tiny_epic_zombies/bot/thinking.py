"""What the thoughtful bot tries, and how far it plays on."""

from collections.abc import Sequence
from typing import Any

from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.thinking import Thinking

from ..content.parts import SEARCHES
from ..state import State
from ..view import View
from .moves import prospects
from .prospects import chance

RIVALS = 2
#: A rival is worth trying if the sensible bot thinks it worse by no more than this.
WITHIN = 4.0


def rivals(view: View, prompt: Prompt[Any], usual: Option[Any]) -> Sequence[Option[Any]]:
    """Only for a team's early moves in a turn, which decide where it goes."""
    mall = view.mall
    if prompt.rule != "turn.moves" or mall.competitive or mall.turn.made > 1:
        return ()
    ranked = prospects(mall, prompt.options)
    if not ranked or ranked[0][1].id != usual.id:  # there is something to do before moving
        return ()
    close = [option for worth, option in ranked if worth >= ranked[0][0] - WITHIN]
    return [option for option in close if option.id != usual.id][:RIVALS]


def clock(state: State) -> int:
    """It stops for the last turns, which are played to the end."""
    return min(state.mall.turns_taken, SEARCHES - 1)


def worth(state: State, setup: Setup, seat: int) -> float:
    return chance(state.mall)


def better(setup: Setup) -> bool:
    options = setup.options
    return (options["mode"], setup.players, options["difficulty"]) == ("coop", 2, "normal")


THINKING = Thinking(
    rivals,
    clock=clock,
    ahead=1,
    how_far="to the end of this turn, or near the end to the finish",
    worth=worth,
    budget=200,
    evidence=1.0,
    better=better,
)
