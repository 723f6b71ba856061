"""All that a human may do next, as the options of one prompt."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeAlias

from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import percent

from ...content.parts import ABILITIES, CARDS, DIE, POWERS, SEARCHES, card_name, sourced
from ...content.plan import CENTRE, COURTYARD, ROOM_IDS, ROOMS_OF, STORE_OF
from ...state import COLLECT, KILL, USE, Human, Mall, Quest, Turn
from .. import hooks
from ..decks import chance_of
from ..objectives import OBJECTIVES
from ..objectives.base import Task
from . import fighting, rooms
from .asking import risk_words
from .harm import fatal
from .search import noisy_cards


class Act(NamedTuple):
    kind: Literal["go", "shoot", "use", "deliver", "work", "take", "play", "travel", "drop", "end"]
    room: int
    #: The rule, ability, card or objective concerned.
    what: str = ""
    #: The rule of a way in that replaces the melee.
    entry: str = ""
    task: Task | None = None
    #: How many faces of the die would get the human eaten.
    risk: int = 0


Choice: TypeAlias = Option[Act]
_GO = tuple(f"go:{id}" for id in ROOM_IDS)
_DELIVER = Option(
    "deliver",
    "Deliver the supplies",
    Act("deliver", CENTRE),
    note="Repair the barricade, and draw a supply card.",
)


def choices(mall: Mall, human: Human) -> list[Choice]:
    """In the order in which they must be done: kill, use, collect, and move on."""
    turn, room, store = mall.turn, human.room, STORE_OF[human.room]
    overrun = room in mall.zombies
    options: list[Choice] = []
    if not overrun:
        may_use = turn.next <= USE and mall.zombies.isdisjoint(ROOMS_OF[store])
        for quest in mall.quests:
            if OBJECTIVES[quest.objective].at_hand(mall, quest, human, may_use):
                options += _tasks(mall, quest, human)
        if may_use and room == CENTRE and human.supplies:
            options.append(_DELIVER)
        for ability in rooms.usable(mall, human) if may_use else ():
            risk = hooks.EFFECT.risk(ABILITIES[ability].rule, mall, human, room)
            options.append(_use(ability, room, risk))
        if turn.next <= COLLECT and store != COURTYARD and mall.waiting[store]:
            options += _takes(mall, human)
    shots = fighting.targets(mall, human) if turn.next == KILL else {}
    if shots or turn.moves or turn.spare or turn.overkill:
        options += _attacks_and_moves(mall, human, shots)
    if not turn.moves:
        options.append(_end(room, _noise(mall, human, room)))
    if human.cards:
        options += _cards(mall, human, overrun)
    return options


def could_be_last(turn: Turn) -> bool:
    """Whether the turn may end after the next move."""
    return turn.moves <= (0 if turn.overkill else 1)


def _noise(mall: Mall, human: Human, room: int) -> str:
    if mall.turns_taken >= SEARCHES:
        return ""
    cards = noisy_cards(mall, human, room)
    return _noise_note(cards, mall.revealed, mall.supplied) if cards else "0% noise"


@lru_cache(maxsize=64)
def _noise_note(cards: frozenset[str], revealed: tuple[str, ...], supplied: tuple[str, ...]) -> str:
    return _percent_noise(*chance_of(cards, revealed, supplied))


@lru_cache(maxsize=4096)
def _percent_noise(noisy: int, of: int) -> str:
    return f"{percent(noisy / of)} noise"


def _attacks_and_moves(mall: Mall, human: Human, shots: Mapping[int, int]) -> list[Choice]:
    turn, names, zombies = mall.turn, mall.plan.names, mall.zombies
    #: The ways to deal with each room that holds a zombie, or that a card can clear.
    attacks: dict[int, list[Choice]] = {}
    moves = []
    for room, cost in shots.items():
        attacks[room] = [_shot(room, names[room], cost, DIE.total * fatal(human, cost))]
    last, store, noise = could_be_last(turn), -1, ""
    equipped = human.cards and hooks.ENTRY in hooks.in_force(mall, human)
    for room, rule in fighting.reach(mall, human).items() if fighting.can_move(turn) else ():
        if last and STORE_OF[room] != store:
            store, noise = STORE_OF[room], _noise(mall, human, room)
        if room in zombies:
            risk = fighting.melee_risk(mall, human, room)
            attacks.setdefault(room, []).append(_attack(room, names[room], rule, "", risk, noise))
        else:
            moves.append(_move(room, names[room], rule, noise))
        for entry in hooks.ENTRY.offers(mall, human, room) if equipped else ():
            risk = hooks.ENTRY.risk(entry, mall, human, room)
            attacks.setdefault(room, []).append(
                _attack(room, names[room], rule, entry, risk, noise)
            )
    options: list[Choice] = []
    for room, ways in attacks.items():
        if room not in zombies:
            ways.append(moves.pop([move.value.room for move in moves].index(room)))
        # A click on a room with several things to do there must open a choice between them.
        options += [_grouped(way, names[room]) for way in ways] if ways[1:] else ways
    return options + moves


# Options are immutable, and the same ones come up again and again.


@lru_cache(maxsize=8192)
def _move(room: int, name: str, rule: str, noise: str) -> Choice:
    return Option(_GO[room], f"Move to {name}", _going(room, rule), ("Move",), name, noise)


@lru_cache(maxsize=8192)
def _attack(room: int, name: str, rule: str, entry: str, risk: int, noise: str) -> Choice:
    id, verb = _GO[room], "Melee"
    if entry:
        id, verb = f"{id}:{entry.partition('.')[2]}", POWERS[entry].name
    return _risky(id, f"{verb}: {name}", _going(room, rule, entry, risk), noise)


@cache
def _going(room: int, rule: str, entry: str = "", risk: int = 0) -> Act:
    return Act("go", room, rule, entry, risk=risk)


@lru_cache(maxsize=2048)
def _shot(room: int, name: str, cost: int, risk: int) -> Choice:
    act = Act("shoot", room, risk=risk)
    return _risky(f"shoot:{ROOM_IDS[room]}", f"Shoot: {name}", act, f"{cost} ammo")


def _risky(id: str, label: str, act: Act, more: str) -> Choice:
    note, warning = risk_words(act.risk)
    return Option(id, label, act, (), "", f"{note}, {more}" if more else note, warning)


@lru_cache(maxsize=8192)
def _grouped(way: Choice, name: str) -> Choice:
    return Option(way.id, way.label, way.value, (f"Attack {name}",), "", way.note, way.warning)


@lru_cache(maxsize=2048)
def _end(room: int, noise: str) -> Choice:
    return Option("end", "End the turn", Act("end", room), note=noise)


@cache
def _use(ability: str, room: int, risk: int) -> Choice:
    power, act = ABILITIES[ability], Act("use", room, ability, risk=risk)
    warning = risk_words(risk)[1]
    return Option(f"use:{ability}", power.name, act, note=sourced(power), warning=warning)


def ready(mall: Mall, human: Human, objective: str, task: Task) -> bool:
    turn = mall.turn
    if task.needs == "move":
        return bool(turn.moves or turn.spare)
    if task.room != human.room or turn.next > USE or f"{objective}:{task.verb}" in turn.worked:
        return False
    return task.needs == "nothing" or (task.needs == "clear" and mall.clear(human.store))


def _tasks(mall: Mall, quest: Quest, human: Human) -> list[Choice]:
    id, room = quest.objective, human.room
    if quest.done or quest.owner not in (None, human.number):
        return []
    return [
        _work(id, task, room, quest.side.name)
        for task in OBJECTIVES[id].tasks(mall, quest, human)
        if (task.room == room or task.needs == "move") and ready(mall, human, id, task)
    ]


@lru_cache(maxsize=2048)
def _work(objective: str, task: Task, room: int, title: str) -> Choice:
    id = ":".join(filter(None, ("objective", objective, task.verb, task.which)))
    return Option(id, task.label, Act("work", room, objective, task=task), note=task.note or title)


def _takes(mall: Mall, human: Human) -> list[Choice]:
    cards = _designs(rooms.collectable(mall, human))
    many = len(cards) > 2
    return [_take(card, rooms.replaced_by(human, card), human.room, many) for card in cards]


@lru_cache(maxsize=1024)
def _designs(cards: tuple[str, ...]) -> tuple[str, ...]:
    """One of each: copies that differ only in their symbol are the same to whoever has them."""
    return tuple({CARDS[card].design: card for card in cards}.values())


@lru_cache(maxsize=4096)
def _take(card: str, old: str | None, room: int, one_of_many: bool) -> Choice:
    power, path = CARDS[card].power, ("Collect",) * one_of_many
    label = f"Swap {card_name(old)} for {power.name}" if old else f"Collect {power.name}"
    act = Act("take", room, card)
    return Option(f"take:{CARDS[card].design}", label, act, path, note=sourced(power))


def _cards(mall: Mall, human: Human, overrun: bool) -> Iterator[Choice]:
    room, cards = human.room, _designs(human.cards)
    for card in cards:
        rule = CARDS[card].power.rule
        if fighting.can_move(mall.turn) and hooks.TRAVEL.allows(rule, mall, human, room):
            yield _play("travel", card, room)
        elif not overrun and hooks.EFFECT.allows(rule, mall, human, room):
            yield _play("play", card, room)
    for card in () if overrun else cards:
        yield _drop(card, room)


@cache
def _play(kind: Literal["play", "travel"], card: str, room: int) -> Choice:
    design, power = CARDS[card].design, CARDS[card].power
    act = Act(kind, room, power.rule)
    return Option(f"play:{design}", f"Use {power.name}", act, note=sourced(power))


@cache
def _drop(card: str, room: int) -> Choice:
    id, name = f"drop:{CARDS[card].design}", card_name(card)
    return Option(id, f"Drop {name}", Act("drop", room, card), ("Drop",), name)
