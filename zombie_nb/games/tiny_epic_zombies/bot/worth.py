"""What things are worth to a human. A move spent on nothing costs about 1.5."""

from collections.abc import Iterator
from typing import NamedTuple

from ..content.effects import Effect
from ..content.parts import (
    ABILITIES,
    CARDS,
    FULL_AMMO,
    POWERS,
    STRONGEST_BARRICADE,
    Power,
    card_name,
)
from ..content.plan import CENTRE, RING, ROOMS_OF, STORE_OF
from ..rules.objectives import OBJECTIVES
from ..rules.objectives.base import Task
from ..rules.objectives.inquiries import MAST_AMMO
from ..rules.objectives.muster import CRATE_AMMO
from ..rules.phases.rooms import replaced_by, use_of
from ..state import Human, Mall, Quest

MOVE = 1.5
TASK = 16.0
#: Of an effect on a card that is carried, over a whole game, for each point of its number.
_CARRIED = {
    "blank-overkills": 5, "free-shots-in-store": 5, "shoot-after-melee": 3, "ignore-one-wound": 3,
    "overkill-shot": 3, "melee-leap": 2, "extra-shots": 2.5, "long-range": 2.5, "lucky-ammo": 2,
    "shoot-intruder": 1.5, "point-blank": 1.5, "blast": 4, "extra-moves": 2, "go-anywhere": 4,
    "lure-from-store": 4, "lure-from-entrance": 2, "push-zombie": 1, "repair": 3, "heal": 1,
    "gain-ammo": 1, "quiet": 1.5, "long-first-move": 6, "free-first-shot": 5.5,
    "heal-if-no-shot": 5, "ammo-on-overkill": 4.5, "long-overkill": 4, "ammo-on-progress": 3.5,
    "quiet-in-corners": 3, "extra-healing": 2.5, "extra-ammo": 2, "moves-in-company": 1.4,
    "extra-repair": 1.2, "collect-among-zombies": 1, "heal-on-repair": 0.8,
}  # fmt: skip
#: Of those whose worth doesn't grow with their number. Any other effect does harm.
_FLAT = {"cap-melee-wounds": 3, "run-when-overrun": 1.5}
#: What the last point of a margin is worth, by its size.
_POINT = (0, 5.0, 4.0, 2.6, 1.6, 1.1, 0.8, 0.65, 0.55, 0.5)


class Goal(NamedTuple):
    """Worth this much, once, in any of these rooms when its store is clear."""

    rooms: tuple[int, ...]
    worth: float
    #: To follow "to".
    aim: str
    #: It counts only as the last thing in a turn.
    last: bool = False


def point(margin: float) -> float:
    return _POINT[max(1, min(int(margin), len(_POINT) - 1))]


def relief(human: Human, points: int) -> float:
    """Of widening the margin by so much."""
    return sum(point(human.margin + n) for n in range(1, points + 1))


def death(mall: Mall, human: Human) -> float:
    """The cost of being eaten, less that of the fresh start that it gives."""
    return (90.0, 30.0, 22.0, 16.0)[min(mall.spare_lives(human), 3)]


def alarm(mall: Mall) -> float:
    """How much the barricade matters: about 1.5 in the middle of an ordinary game."""
    survivors = mall.survivors + sum(human.survivors for human in mall.humans) - mall.competitive
    hits = mall.barricade + 2 * survivors
    searches = max(mall.turns_left - len(mall.humans), 0)
    return min(searches / 6, 1) * (0.7 + 4.8 / hits) * (0.6 if mall.competitive else 1)


def _effect_worth(effect: Effect) -> float:
    if effect.id in _CARRIED:
        return _CARRIED[effect.id] * max(effect.amount, 1)
    return _FLAT.get(effect.id, -3)


#: Of every card and player card, by its rule.
WORTH = {rule: sum(map(_effect_worth, power.effects)) for rule, power in POWERS.items()}


def held_worth(card: str) -> float:
    return WORTH[CARDS[card].power.rule]


def card_worth(mall: Mall, human: Human, card: str) -> float:
    power = CARDS[card].power
    if power.kind == "pickup":
        # It is better left lying than half wasted.
        waste = 1 if power.has("gain-ammo") else 0.6
        return _worth_now(mall, human, power) - waste
    old = replaced_by(human, card)
    gain = held_worth(card) - (held_worth(old) if old else 0)
    if not old and power.kind != "backpack" and open_quest(mall, human, "arsenal"):
        return gain + 6
    return gain * min(mall.turns_left / 12, 1)


def ability_worth(mall: Mall, human: Human, ability: str) -> float:
    return _worth_now(mall, human, ABILITIES[ability])


def _worth_now(mall: Mall, human: Human, power: Power) -> float:
    worth, time = 0.0, min(mall.turns_left / 10, 1)
    for effect in power.effects:
        match effect.id:
            case "gain-ammo":
                worth += relief(human, min(effect.amount, FULL_AMMO - human.ammo)) * 1.3
            case "heal":
                worth += relief(human, min(effect.amount, human.wounds))
            case "supplies":
                worth += (1 + 2 * alarm(mall)) * time * (mall.barricade < STRONGEST_BARRICADE)
            case "repair":
                worth += 2.5 * effect.amount * alarm(mall)
            case "set-trap" | "lure-from-entrance" | "lure-from-store":
                worth += 1.5 * time
            case "motorcycle" | "melee-bonus":
                worth += MOVE
            case "extra-moves":
                worth += MOVE * effect.amount
    return worth


def open_quest(mall: Mall, human: Human, objective: str) -> Quest | None:
    return next((q for q in mall.quests_of(human) if q.objective == objective and not q.done), None)


def task_worth(mall: Mall, human: Human, quest: Quest, task: Task) -> float:
    left = quest.left
    # What has most left to do comes first, and a task that only one human can do at a time.
    worth = (
        TASK * (0.75 + 0.5 * left / quest.need) * (1.25 if quest.objective == "helicopter" else 1)
    )
    match task.verb:
        case "deliver" | "start" | "mix":
            return worth * 1.3
        case "give" if task.which == "ammo":
            return worth * 0.7 * (human.margin > CRATE_AMMO + 2 or left == 1 or _late(mall))
        case "signal":
            return worth * 0.8 * (human.margin > MAST_AMMO + 2 or left == 1 or _late(mall))
        case "name":
            return worth * 1.3 if left == 1 else worth * (1 if _can_gamble(mall) else 0.1) / left
        case "take" if len(quest.carried()) >= left:
            return 0
        case "wait":
            # Gathering takes everyone, so it is left until the rest is done.
            return worth * (1 if sum(not each.done for each in mall.quests) == 1 else 0.1)
    return worth


def _late(mall: Mall) -> bool:
    return mall.turns_left <= 2 * len(mall.humans)


def _can_gamble(mall: Mall) -> bool:
    return mall.barricade > 1 or _late(mall)


def goals(mall: Mall, human: Human) -> Iterator[Goal]:
    yield from _tasks(mall, human)
    for store in RING:
        gains = [(card_worth(mall, human, card), card) for card in mall.waiting[store]]
        if gains := [gain for gain in gains if gain[0] > 0 and gain[1] not in mall.turn.dropped]:
            aim = f"collect the {card_name(max(gains)[1])}"
            yield Goal(ROOMS_OF[store], sum(worth for worth, _ in gains), aim)
    taken = {room for each in mall.humans for room in each.supplies}
    for room, ability in mall.plan.abilities.items():
        fresh = room not in taken and use_of(ability, room) not in mall.turn.used
        if fresh and (worth := ability_worth(mall, human, ability)):
            power = ABILITIES[ability]
            yield Goal((room,), worth, f"use {power.name}", power.kind == "stopping")
    if human.supplies:
        worth = (3 + 4 * alarm(mall)) * len(human.supplies)
        yield Goal((CENTRE,), worth, "deliver the supplies")


def _tasks(mall: Mall, human: Human) -> Iterator[Goal]:
    distance = mall.plan.distance
    for quest in mall.quests_of(human):
        if quest.done:
            continue
        tasks = [
            t for t in OBJECTIVES[quest.objective].tasks(mall, quest, human) if t.needs != "move"
        ]
        mates = [
            mate
            for mate in ([] if mall.competitive else mall.humans)
            if mate.number != human.number and not any(q.carried(mate) for q in mall.quests)
        ]
        for task in tasks:
            worth, aim = task_worth(mall, human, quest, task), f"work on {quest.side.name}"
            here = distance[human.room][task.room]
            if task.verb in ("take", "test", "study", "brief") and here > 1:
                # Leave it to whoever is nearer, and has their hands free.
                worth *= 0.7 ** sum(distance[mate.room][task.room] < here for mate in mates)
            store = ROOMS_OF[STORE_OF[task.room]]
            if task.verb == "wait" or (task.verb == "tune" and task.room == store[0]):
                yield Goal(store, worth, aim, task.verb == "wait")
            elif worth and task.verb not in ("tune", "capture"):
                yield Goal((task.room,), worth, aim, task.verb == "test")
