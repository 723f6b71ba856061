"""Version 1 saves. Roles were handed out, and in the Long Arm nobody ran or had only one attack."""

from typing import Any

from zombie_nb.engine.chances import Chance
from zombie_nb.engine.history import Entry
from zombie_nb.engine.migration import Migration
from zombie_nb.engine.prompts import Prompt

from .state import State

#: The ways to turn down a second attack, which is not offered.
_DECLINING = ("pass", "roll", "stop")


class FromVersion1(Migration[State]):
    #: The round and the seat of the latest attack that the history has shown to be rolled.
    _attack: tuple[int, int] | None = None

    def start(self, state: State) -> State:
        state.mall.stage = "roles"  # past the choice: the suggested roles stand
        return state

    def position(self, state: Any) -> Any:
        """It doesn't record an attack in the Long Arm, so that is taken from the history."""
        mall = state["mall"]
        if self._attack == (mall.get("round"), mall.get("active", 0)):
            mall = mall | {"turn": mall.get("turn", {}) | {"attacked": True}}
        return state | {"mall": mall}

    def answer(self, state: State, prompt: Prompt[Any], upcoming: Entry | None) -> str | None:
        return "stand" if prompt.rule == "scenario.long-arm-fights" else None

    def dropped(self, state: State, request: Prompt[Any] | Chance, upcoming: Entry) -> bool:
        mall = state.mall
        if request.rule == "pvp.roll" and request.seat != mall.active:
            self._attack = mall.round, mall.active
        if not self._attack or upcoming.kind != "answer" or upcoming.id not in _DECLINING:
            return False
        offered = request.options if isinstance(request, Prompt) else ()
        return request.seat != upcoming.seat or all(each.id != upcoming.id for each in offered)


MIGRATIONS = {1: FromVersion1}
