"""How the options of a human's turn are worded, and in what order they stand."""

from typing import Literal, NamedTuple, TypeAlias

from zombie_nb.engine.prompts import Option
from zombie_nb.kit.actions import button

from ...content.parts import ABILITIES, CARDS, POWERS, card_name
from ...content.plan import ROOM_IDS
from ...state import Mall, Quest
from ..objectives.base import Task


class Act(NamedTuple):
    kind: Literal["go", "shoot", "use", "deliver", "work", "take", "play", "travel", "drop", "end"]
    room: int
    #: The rule, ability, card or objective concerned.
    what: str = ""
    #: The rule of a way in that replaces the melee.
    entry: str = ""
    task: Task | None = None


Choice: TypeAlias = Option[Act]


def task_id(quest: Quest, task: Task) -> str:
    return ":".join(filter(None, ("objective", quest.objective, task.verb, task.which)))


def work(quest: Quest, task: Task, room: int) -> Choice:
    act = Act("work", room, quest.objective, task=task)
    return Option(task_id(quest, task), task.label, act, note=task.note or quest.side.name)


@button
def use(ability: str, room: int) -> Choice:
    power = ABILITIES[ability]
    return Option(f"use:{ability}", power.name, Act("use", room, ability), note=power.text)


@button
def take(card: str, old: str | None, room: int, one_of_many: bool) -> Choice:
    design, power = CARDS[card].design, CARDS[card].power
    label = f"Swap {card_name(old)} for {power.name}" if old else f"Collect {power.name}"
    path = ("Collect",) if one_of_many else ()
    return Option(f"take:{design}", label, Act("take", room, card), path, note=power.text)


@button
def shot(room: int, name: str, cost: int) -> Choice:
    id = f"shoot:{ROOM_IDS[room]}"
    return Option(id, f"Shoot: {name}", Act("shoot", room), note=f"{cost} ammo")


@button
def move(room: int, name: str, rule: str) -> Choice:
    act = Act("go", room, rule)
    return Option(f"go:{ROOM_IDS[room]}", f"Move to {name}", act, ("Move",), name)


@button
def attack(room: int, name: str, rule: str, entry: str = "") -> Choice:
    id, verb = f"go:{ROOM_IDS[room]}", "Melee"
    if entry:
        id, verb = f"{id}:{entry.removeprefix('card.')}", POWERS[entry].name
    return Option(id, f"{verb}: {name}", Act("go", room, rule, entry))


@button
def end(room: int) -> Choice:
    return Option("end", "End the turn", Act("end", room))


@button
def drop(card: str, room: int) -> Choice:
    id, name = f"drop:{CARDS[card].design}", card_name(card)
    return Option(id, f"Drop {name}", Act("drop", room, card), ("Drop",), name)


def attacks_first(mall: Mall, ways: list[Choice]) -> list[Choice]:
    """The shots and moves, room by room, with the plain moves last."""
    by_room: dict[int, list[Choice]] = {}
    for way in ways:
        by_room.setdefault(way.value.room, []).append(way)
    attacks, moves = [], []
    for room, here in by_room.items():
        if len(here) > 1:
            # A click on a room with several things to do there must open a choice between them.
            here.sort(key=lambda way: way.path == ("Move",))
            attacks += [_grouped(way, mall.plan.names[room]) for way in here]
        elif room in mall.zombies:
            attacks += here
        else:
            moves += here
    return attacks + moves


@button
def _grouped(way: Choice, name: str) -> Choice:
    return way._replace(path=(f"Attack {name}",), short="")
