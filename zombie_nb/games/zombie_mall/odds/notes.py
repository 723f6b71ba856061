"""The odds that people see on the buttons for a fight, a shot or an attack."""

from typing import Any

from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.words import percent

from ..rules.combat import bonuses_in
from ..rules.details import itemised, total
from ..rules.phases.actions import Action
from ..rules.pvp import can_run, clash_of
from ..state import Fight
from ..view import View
from .questions import clash_odds, kill_percent


def with_odds(view: View, prompt: Prompt[Any]) -> Prompt[Any]:
    return prompt._replace(options=tuple(_noted(view, option) for option in prompt.options))


def _noted(view: View, option: Option[Any]) -> Option[Any]:
    mall = view.mall
    match option.value:
        case Fight() as fight:
            bonuses = bonuses_in(mall, fight)
            note = f"{kill_percent(total(bonuses))} a roll: {itemised(bonuses)}"
        case Action("shoot", card, at=zombie):
            bonuses = bonuses_in(mall, Fight(mall.active, zombie, card), ranged=True)
            note = f"{kill_percent(total(bonuses))}: {itemised(bonuses)}"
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
