"""How games in version 1 saves were played, where today's rules differ."""

from dataclasses import fields, replace
from typing import Any

from zombie_nb.engine.history import Entry
from zombie_nb.engine.migration import Migration
from zombie_nb.engine.play import Play
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.setup import COLOURS, Setup

from .content.parts import POWERS
from .rules.phases import actions
from .state import Mall, Stage, State

#: Such a game keeps this order. Its draws cannot be put in today's, since a human may have been
#: offered the very card that the zombies went on to take.
_SEQUENCE: tuple[Stage, ...] = ("mall", "objectives", "humans", "zombie")
_INTO_EMPTY_ROOMS = ("push-zombie", "set-trap", "run-when-overrun")


class _OldMall(Mall):
    def empty(self, room: int) -> bool:
        return super().empty(room) and not self.humans_in(room)


class Version1(Migration[State]):
    """A human kept a room from being empty, and a weapon for a free hand could not be declined."""

    def start(self, state: State) -> State:
        return replace(state, sequence=_SEQUENCE)

    def position(self, state: Any) -> Any:
        return {**state, "sequence": _SEQUENCE}

    def answer(self, state: State, prompt: Prompt[Any], upcoming: Entry | None) -> str | None:
        """A lone option was taken unasked."""
        if prompt.chance:
            return None
        offered = _offered(state, prompt)
        return offered[0].id if len(offered) == 1 < len(prompt.options) else None


def _offered(today: State, prompt: Prompt[Any]) -> list[Option[Any]]:
    mall = _OldMall(*(getattr(today.mall, each.name) for each in fields(Mall)))
    options, power = [*prompt.options], POWERS.get(prompt.rule)
    if prompt.rule == "room.supplies":
        return [option for option in options if option.value]
    if prompt.rule == "turn.moves" and not mall.turn.moves:
        return actions.options(Play(replace(today, mall=mall), Setup(COLOURS)), prompt.seat)
    if not (power and any(map(power.has, _INTO_EMPTY_ROOMS)) and options[0].id.startswith("room:")):
        return options

    def could_be_picked(room: int) -> bool:
        if room not in mall.zombies:
            return mall.empty(room)
        ends = filter(mall.open_to_zombie, mall.plan.adjacent[room])
        return not power.has("push-zombie") or bool([*ends])

    return [option for option in options if could_be_picked(option.value)]


MIGRATIONS = {1: Version1}
