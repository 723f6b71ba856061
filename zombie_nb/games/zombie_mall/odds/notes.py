"""The odds that people see on the buttons for a fight, a shot or an attack."""

from typing import Any

from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.words import percent

from ..rules.details import itemised
from ..rules.phases.actions import Action
from ..rules.pvp import can_run, clash_of
from ..state import Fight
from ..view import View
from .fights import clash_odds, next_roll, shot_roll


def with_odds(view: View, prompt: Prompt[Any]) -> Prompt[Any]:
    return prompt._replace(options=tuple(_noted(view, option) for option in prompt.options))


def _noted(view: View, option: Option[Any]) -> Option[Any]:
    mall = view.mall
    match option.value:
        case Fight() as fight:
            roll = next_roll(mall, fight)
            note = f"{roll.percent} a roll: {itemised(roll.bonuses)}"
        case Action("shoot"):
            roll = shot_roll(mall, option)
            note = f"{roll.percent}: {itemised(roll.bonuses)}"
        case Action("attack", seat=defender):
            note = _attack(view, defender)
        case _:
            return option
    return option._replace(note=note)


def _attack(view: View, defender: int) -> str:
    clash, who = clash_of(view.mall, view.mall.active, defender), view.names[defender]
    win, tie, lose = (percent(clash_odds(clash)[each]) for each in ("attacker", "tie", "defender"))
    yours, theirs = map(itemised, clash.bonuses)
    note = f"win {win}, tie {tie}, lose {lose}. You: {yours}. {who}: {theirs}."
    return f"{note} {who} may run instead." if can_run(view.mall, defender) else note
