"""What a click on a thing tells, and what a first tap says of a move."""

from typing import Any

from zombie_nb.engine.prompts import Option
from zombie_nb.engine.rules import SOURCES
from zombie_nb.engine.words import listed, sentence

from ..content.parts import ABILITIES, PLAYER_CARDS, sourced
from ..content.plan import COURTYARD, FloorPlan
from ..content.rulebook import RULES
from ..rules.objectives import next_step
from ..state import Human, Mall
from ..view import View, describe_human, describe_store
from .arrangement import Placed

FULL = f"This store is full. {RULES['spawn.overflow'].text}"


def with_cost(mall: Mall, way: Option[Any]) -> str:
    cost = ("a free move" if mall.turn.overkill else "1 move") * way.id.startswith("go:")
    notes = ", ".join(filter(None, (cost, way.note)))
    return f"{way.label}. {sentence(notes)}." if notes else f"{way.label}."


def store(view: View, number: int) -> str:
    source = view.mall.plan.faces[number].source
    plan = "" if source in ("house", "pack") else " Its floor plan is our invention."
    return f"{describe_store(view, number)} {SOURCES[source]}{plan}"


def barricade(view: View) -> str:
    return f"{RULES['spawn.barricade'].text} {store(view, COURTYARD)}"


def noise(chance: str) -> str:
    return f"End your turn here, and the chance of a noise is {chance}. {RULES['noise.check'].text}"


def spot(plan: FloorPlan, room: int) -> str:
    kind, rooms = next(each for each in plan.spots.items() if room in each[1])
    name = "A flask spot" if kind == "flask" else f"{kind.title()} spot {rooms.index(room) + 1}"
    return f"{name}, in {plan.names[room]}. Some objectives put their tokens in its room."


def human(view: View, one: Human) -> str:
    card = f" {sourced(PLAYER_CARDS[one.role].human)}" if one.role else ""
    return describe_human(view, one) + card


def thing(view: View, placed: Placed) -> str:
    mall, (kind, number, name, _) = view.mall, placed.thing
    where = f"in {mall.plan.names[placed.room]}"
    match kind:
        case "human":
            return human(view, mall.humans[number])
        case "token":
            quest = mall.quests[number]
            return f"A {name} {where}. {next_step(mall, quest)} {sourced(quest.side)}"
        case "car":
            return sourced(ABILITIES["police-car"])
        case "trap":
            return f"A set trap {where}. The next zombie to be added there dies in it."
        case "corpse":
            return f"A zombie has just gone from {mall.plan.names[placed.room]}."
        case _:
            leaders = listed(f"the {PLAYER_CARDS[each.role].zombie.name}" for each in mall.horde)
            return f"A zombie {where}{f', led by {leaders}' * bool(leaders)}."
