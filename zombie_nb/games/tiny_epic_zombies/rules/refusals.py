"""Says which rule forbids a move that isn't on offer."""

from typing import Any

from zombie_nb.engine.prompts import Prompt, Refusal

from ..content.parts import ABILITIES, CARDS, DESIGNS, POWERS
from ..content.plan import CENTRE, COURTYARD, ROOM_IDS, STORE_IDS
from ..state import COLLECT, KILL, NOTHING, USE, Human, Mall
from ..view import View
from . import hooks
from .objectives import next_step
from .objectives.base import quest_of
from .phases import fighting, rooms

_UNCLEAR = Refusal("room.clear", "Kill every zombie in this store first.")


def refusal(view: View, prompt: Prompt[Any], option_id: str) -> Refusal | None:
    mall, human = view.mall, view.mall.active
    words = option_id.split(":")
    if prompt.rule != "turn.moves":
        return _place(mall, prompt, words)
    match words:
        case ["go", room, *way] if room in ROOM_IDS:
            return _move(mall, human, ROOM_IDS.index(room), way)
        case ["end"]:
            return Refusal("turn.moves", "You must make all your moves, even if only to and fro.")
        case _ if human.room in mall.zombies:
            return Refusal(
                "spawn.overrun", "You are overrun. Move out before you do anything else."
            )
        case ["shoot", room] if room in ROOM_IDS:
            return _shot(mall, human, ROOM_IDS.index(room))
        case ["use", ability] if ability in ABILITIES:
            return _timing(mall, human, USE) or _ability(mall, human, ability)
        case ["deliver"] if human.room != CENTRE or not human.supplies:
            return Refusal("room.deliver", "Bring a supply token to the Courtyard's centre room.")
        case ["deliver"]:
            return _timing(mall, human, USE)
        case ["objective", id, *_] if id in mall.objectives:
            quest = quest_of(mall, human, id)
            return _timing(mall, human, USE) or Refusal(quest.side.rule, next_step(mall, quest))
        case ["take", design] if design in DESIGNS:
            return _take(mall, human, design)
        case ["play" | "drop", design] if design in DESIGNS:
            return _card(human, design)
    return None


def _place(mall: Mall, prompt: Prompt[Any], words: list[str]) -> Refusal | None:
    match words:
        case ["room", id] if id in ROOM_IDS:
            name = mall.plan.names[ROOM_IDS.index(id)]
        case ["store", id] if id in STORE_IDS:
            name = mall.plan.store_name(STORE_IDS.index(id))
        case _:
            return None
    return Refusal(prompt.rule, f"{name} cannot be chosen. Pick one of the lit places.")


def _blame(causes: tuple[str, ...]) -> Refusal:
    power = POWERS[causes[0]]
    return Refusal(power.rule, f"{power.name}: {power.text}")


def _move(mall: Mall, human: Human, room: int, way: list[str]) -> Refusal | None:
    exits, names = mall.plan.exits[human.room], mall.plan.names
    causes = hooks.PASSAGE.apply(mall, human, exits, human.room)[1]
    if not fighting.can_move(mall.turn):
        return Refusal("turn.moves", "You have made all your moves. End the turn.")
    if room == human.room:
        return Refusal("move.adjacent", "You are already there. A move must go to another room.")
    if room in fighting.reach(mall, human):
        return _card(human, way[0]) if way[0] in DESIGNS else None
    if room in exits:
        return _blame(causes)
    return Refusal("move.adjacent", f"{names[room]} shares no wall with {names[human.room]}.")


def _timing(mall: Mall, human: Human, step: int) -> Refusal | None:
    if mall.turn.next == NOTHING:
        return Refusal("turn.moves", "You must move before you can do that.")
    if mall.turn.next > step:
        return Refusal("turn.moves", "Too late: after a move you kill, then use, then collect.")
    return _UNCLEAR if step == USE and not mall.clear(human.store) else None


def _shot(mall: Mall, human: Human, room: int) -> Refusal:
    allowed, limits = fighting.shots_allowed(mall, human)
    in_range, blocks = fighting.in_range(mall, human)
    if late := _timing(mall, human, KILL):
        return late
    if room not in mall.zombies:
        return Refusal("kill.ranged", "There is no zombie there to shoot.")
    if limits and not allowed:
        return _blame(limits[-1:])
    if mall.turn.shots >= allowed:
        return Refusal("turn.moves", "You have had your kill for this move.")
    if room in in_range:
        return Refusal("kill.ranged", "You haven't the ammo for that shot.")
    if room in mall.plan.adjacent[human.room]:
        return _blame(blocks)
    return Refusal("kill.ranged", f"{mall.plan.names[room]} is out of range.")


def _ability(mall: Mall, human: Human, ability: str) -> Refusal:
    power = ABILITIES[ability]
    if ability not in rooms.abilities_in(mall, human.room):
        return Refusal(power.rule, f"You must be in its room to use {power.name}.")
    if rooms.use_of(ability, human.room) in mall.turn.used:
        return Refusal("room.running", f"You have had {power.name} from this room this turn.")
    return Refusal(power.rule, f"{power.name} can do nothing for you now.")


def _take(mall: Mall, human: Human, design: str) -> Refusal:
    name, here = DESIGNS[design].name, () if human.store == COURTYARD else mall.waiting[human.store]
    if all(CARDS[card].design != design for card in here):
        return Refusal("collect.cards", f"To collect {name}, be in the store where it lies.")
    if any(CARDS[card].design == design for card in mall.turn.dropped):
        return Refusal("collect.once", f"You just dropped the {name}. Move first.")
    return _timing(mall, human, COLLECT) or _UNCLEAR


def _card(human: Human, design: str) -> Refusal:
    power = DESIGNS[design]
    if all(CARDS[card].design != design for card in human.cards):
        return Refusal("collect.cards", f"You don't carry the {power.name}.")
    return Refusal(power.rule, f"The {power.name} can't be used like that now. {power.text}")
