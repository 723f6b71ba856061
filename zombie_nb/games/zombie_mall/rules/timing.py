"""What is said to a player who tries, at another time, something that belongs to their move."""

from zombie_nb.engine.prompts import Refusal
from zombie_nb.kit.actions import Menu

from ..state import State

NO_TIME_TO_ATTACK = Refusal("pvp.when", "You can attack only before or during your move.")

OUTSIDE_THE_MOVE = Menu[State]()
OUTSIDE_THE_MOVE.forbid("attack", *NO_TIME_TO_ATTACK)
OUTSIDE_THE_MOVE.forbid(
    "discard", "base.weapon-discard", "You can discard a weapon during your move."
)
