"""All that a human may do next, as the options of one prompt."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import percent

from .. import hooks
from ..objectives import OBJECTIVES
from ..objectives.base import Task
from ..parts import ABILITIES, CARDS, POWERS, card_name, sourced
from ..plan import CENTRE, ROOM_IDS
from ..state import COLLECT, USE, Human, Mall, Turn
from . import fighting, rooms
from .asking import risk_words
from .search import noise_chance


class Act(NamedTuple):
    kind: Literal["go", "shoot", "use", "deliver", "work", "take", "play", "travel", "drop", "end"]
    room: int
    #: The rule, ability, card or objective concerned.
    what: str = ""
    #: The rule of a way in that replaces the melee.
    entry: str = ""
    task: Task | None = None
    #: The chance of being eaten, in sixths.
    risk: int = 0


Choice: TypeAlias = Option[Act]
_GO = tuple(f"go:{id}" for id in ROOM_IDS)


def choices(mall: Mall, human: Human) -> list[Choice]:
    """In the order in which they must be done: kill, use, collect, and move on."""
    turn, overrun = mall.turn, human.room in mall.zombies
    options: list[Choice] = []
    if not overrun:
        options += _tasks(mall, human)
    if turn.next <= USE and mall.clear(human.store):
        options += _uses(mall, human)
    if turn.next <= COLLECT and not overrun:
        options += _takes(mall, human)
    options += _attacks_and_moves(mall, human)
    if not turn.moves:
        note = _noise(mall, human, human.room)
        options.append(Option("end", "End the turn", Act("end", human.room), note=note))
    if human.cards:
        options += _cards(mall, human, overrun)
    return options


def could_be_last(turn: Turn) -> bool:
    """Whether the turn may end after the next move."""
    return turn.moves <= (0 if turn.overkill else 1)


def _noise(mall: Mall, human: Human, room: int) -> str:
    if mall.last_turns:
        return ""
    return _noise_note(*noise_chance(mall, human, room).as_integer_ratio())


@lru_cache(maxsize=1024)
def _noise_note(noisy: int, of: int) -> str:
    return f"{percent(noisy / of)} noise"


def _attacks_and_moves(mall: Mall, human: Human) -> list[Choice]:
    turn, names = mall.turn, mall.plan.names
    attacks: dict[int, list[Choice]] = {}
    moves = []
    for room in fighting.targets(mall, human):
        act = Act("shoot", room, risk=fighting.shot_risk(mall, human, room))
        cost = f"{fighting.shot_cost(mall, human, room)} ammo"
        attacks[room] = [_attack(f"shoot:{ROOM_IDS[room]}", "Shoot", names[room], act, cost)]
    exits = fighting.reach(mall, human) if fighting.can_move(turn) else {}
    last = could_be_last(turn)
    for room, rule in exits.items():
        id, name = _GO[room], names[room]
        noise = _noise(mall, human, room) if last else ""
        if room in mall.zombies:
            act = Act("go", room, rule, risk=fighting.melee_risk(mall, human, room))
            attacks.setdefault(room, []).append(_attack(id, "Melee", name, act, noise))
        else:
            moves.append(_move(room, name, rule, noise))
        for entry in hooks.ENTRY.offers(mall, human, room) if human.cards else ():
            act = Act("go", room, rule, entry, risk=hooks.ENTRY.risk(entry, mall, human, room))
            way = _attack(f"{id}:{entry.partition('.')[2]}", POWERS[entry].name, name, act, noise)
            attacks.setdefault(room, []).append(way)
    for room, ways in attacks.items():
        # A click on a room with several things to do there must open a choice between them.
        plain = [move for move in moves if move.value.room == room]
        if len(ways) + len(plain) > 1:
            moves = [move for move in moves if move not in plain]
            path = (f"Attack {names[room]}",)
            ways[:] = [way._replace(path=path, short="") for way in (*ways, *plain)]
    return [*(way for ways in attacks.values() for way in ways), *moves]


@lru_cache(maxsize=8192)
def _move(room: int, name: str, rule: str, noise: str) -> Choice:
    return Option(_GO[room], f"Move to {name}", Act("go", room, rule), ("Move",), name, noise)


@lru_cache(maxsize=8192)
def _attack(id: str, verb: str, name: str, act: Act, more: str) -> Choice:
    note, warning = risk_words(act.risk)
    note = f"{note}, {more}" if more else note
    return Option(id, f"{verb}: {name}", act, note=note, warning=warning)


def _uses(mall: Mall, human: Human) -> Iterator[Choice]:
    room = human.room
    if room == CENTRE and human.supplies:
        note = "Repair the barricade, and draw a supply card."
        yield Option("deliver", "Deliver the supplies", Act("deliver", room), note=note)
    for ability in rooms.usable(mall, human):
        power = ABILITIES[ability]
        act = Act("use", room, ability, risk=hooks.EFFECT.risk(power.rule, mall, human, room))
        warning = risk_words(act.risk)[1]
        yield Option(f"use:{ability}", power.name, act, note=sourced(power), warning=warning)


def ready(mall: Mall, human: Human, objective: str, task: Task) -> bool:
    turn = mall.turn
    if task.needs == "move":
        return bool(turn.moves or turn.spare)
    if task.room != human.room or turn.next > USE or f"{objective}:{task.verb}" in turn.worked:
        return False
    return task.needs == "nothing" or (task.needs == "clear" and mall.clear(human.store))


def _tasks(mall: Mall, human: Human) -> Iterator[Choice]:
    for quest in mall.quests_of(human):
        id = quest.objective
        if not OBJECTIVES[id].at_hand(mall, quest, human) or quest.done:
            continue
        for task in OBJECTIVES[id].tasks(mall, quest, human):
            if ready(mall, human, id, task):
                name = ":".join(filter(None, ("objective", id, task.verb, task.which)))
                act = Act("work", human.room, id, task=task)
                yield Option(name, task.label, act, note=task.note or quest.side.name)


def _takes(mall: Mall, human: Human) -> Iterator[Choice]:
    # Copies that differ only in their symbol are the same to whoever takes them.
    cards = {CARDS[card].design: card for card in rooms.collectable(mall, human)}
    for design, card in cards.items():
        power, old = CARDS[card].power, rooms.replaced_by(human, card)
        label = f"Swap {card_name(old)} for {power.name}" if old else f"Collect {power.name}"
        path = ("Collect",) if len(cards) > 2 else ()
        act = Act("take", human.room, card)
        yield Option(f"take:{design}", label, act, path, note=sourced(power))


def _cards(mall: Mall, human: Human, overrun: bool) -> Iterator[Choice]:
    room, cards = human.room, {CARDS[card].design: card for card in human.cards}
    for design, card in cards.items():
        power = CARDS[card].power
        if fighting.can_move(mall.turn) and hooks.TRAVEL.allows(power.rule, mall, human, room):
            act = Act("travel", room, power.rule)
        elif not overrun and hooks.EFFECT.allows(power.rule, mall, human, room):
            act = Act("play", room, power.rule)
        else:
            continue
        yield Option(f"play:{design}", f"Use {power.name}", act, note=sourced(power))
    for design, card in () if overrun else cards.items():
        name = card_name(card)
        yield Option(f"drop:{design}", f"Drop {name}", Act("drop", room, card), ("Drop",), name)
