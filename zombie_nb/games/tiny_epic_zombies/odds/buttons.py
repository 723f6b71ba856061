"""The chances of being eaten and of a noise, as notes and warnings on a prompt's options."""

from fractions import Fraction
from typing import Any

from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.words import percent
from zombie_nb.kit.actions import button

from ..content.parts import POWERS
from ..rules.phases.asking import SURELY_EATEN
from ..rules.phases.choices import Choice
from ..state import Mall, Turn
from ..view import View
from .noise import noise_chance
from .risk import eaten, is_attack, melee_in, risk_of

#: The rules that ask "Where to?".
_RIDES = {rule for rule, it in POWERS.items() if it.has("go-anywhere") or it.has("police-car")}


def could_be_last(turn: Turn) -> bool:
    """Whether the turn may end after the next move."""
    return turn.moves <= (0 if turn.overkill else 1)


def with_odds(view: View, prompt: Prompt[Any]) -> Prompt[Any]:
    if prompt.rule != "turn.moves" and prompt.rule not in _RIDES:
        return prompt
    noted = _destination if prompt.rule in _RIDES else _action
    return prompt._replace(options=tuple(noted(view.mall, each) for each in prompt.options))


def _action(mall: Mall, option: Choice) -> Choice:
    act, (risk, warning) = option.value, _risk_words(risk_of(mall, option))
    notes = [risk if is_attack(mall, option) else "", option.note]
    last = act.kind == "end" or (act.kind == "go" and could_be_last(mall.turn))
    if last and not mall.last_turns:
        notes.append(f"{percent(noise_chance(mall, mall.active, act.room))} noise")
    return option._replace(note=", ".join(filter(None, notes)), warning=warning)


def _destination(mall: Mall, option: Option[int]) -> Option[int]:
    if mall.empty(option.value):
        return option
    note, warning = _risk_words(eaten(melee_in(mall, option.value)))
    return option._replace(note=note, warning=warning)


@button
def _risk_words(chance: Fraction) -> tuple[str, str]:
    """The note and the warning."""
    if chance in (0, 1):
        return f"{percent(chance)} eaten", SURELY_EATEN if chance else ""
    odds = f"{chance} ({percent(chance)})"
    return f"{odds} eaten", f"There is a chance of {odds} that you will be eaten alive."
