"""What older saves leave unsaid."""

from copy import deepcopy
from typing import Any

from zombie_nb.engine.migration import Migration

from .state import State


class FromVersion1(Migration[State]):
    """The humans kept their usual order, which takes no answer. Only the position lacks a fact."""

    def position(self, state: Any) -> Any:
        """Zombies are listed as they rose, so the latest of a player's humans is their own."""
        state = deepcopy(state)
        humans = state["humans"]
        living = {human["seat"] for human in humans if human["fate"] == "alive"}
        turned = (zombie for zombie in state["zombies"] if zombie["was"] is not None)
        for seat, zombie in {humans[each["was"]]["seat"]: each for each in turned}.items():
            if seat not in living and not state["sealed"]:
                zombie["seat"] = seat
        return state


MIGRATIONS = {1: FromVersion1}
