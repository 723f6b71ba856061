"""The odds that a person sees on the buttons."""

from typing import Any

from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.words import percent

from ..content.cards import Weapon, fights_as
from ..rules.moves import prey
from ..state import State
from ..view import View
from .chances import bite_chance, fight_odds, start_chance


def with_odds(view: View, prompt: Prompt[Any]) -> Prompt[Any]:
    return prompt._replace(options=tuple(_noted(view.state, each) for each in prompt.options))


def _noted(state: State, option: Option[Any]) -> Option[Any]:
    match option.id.split(":"):
        case ["attack"]:
            note = _attack_note(state.active.weapon)
        case ["punch"]:
            note = _attack_note(None)
        case ["start-car"]:
            note = f"{percent(start_chance(state.ap))} with all {state.ap} AP"
        case ["zombie", number, "bite"]:
            zombie = state.zombie(int(number))
            human = prey(state, zombie)
            assert human
            note = f"{percent(bite_chance(human, zombie.facing))} to bite {human.name}"
        case _:
            return option
    return option._replace(note=note)


def _attack_note(weapon: Weapon | None) -> str:
    odds, push = fight_odds(weapon), "turn it" if fights_as(weapon).spins else "push"
    parts = {"kill": "kill", "push": push, "fumble": "fumble"}
    return ", ".join(f"{percent(odds[key])} {word}" for key, word in parts.items() if odds[key])
