"""What things are worth to a human. A move spent on nothing costs about 1.5."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from operator import attrgetter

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
from ..content.plan import CENTRE, ENTRANCES, ROOMS_OF, STORE_OF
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


@dataclass(slots=True)
class Goal:
    """Worth this much, once, in any of these rooms when its store is clear."""

    rooms: tuple[int, ...]
    worth: float
    #: Such as "collect the", and "Axe". Together they follow "to".
    verb: str
    noun: str
    #: It counts only as the last thing in a turn.
    last: bool = False


@cache
def point(margin: float) -> float:
    return _POINT[max(1, min(int(margin), len(_POINT) - 1))]


@cache
def _relief(margin: int, points: int, most: int) -> float:
    """Of widening the margin by so many points, or by the most that there is room for."""
    return sum(point(margin + n) for n in range(1, min(points, most) + 1))


def _alarm(mall: Mall, turns_left: int) -> float:
    """How much the barricade matters: about 1.5 in the middle of an ordinary game."""
    race = mall.competitive
    survivors = sum(human.survivors for human in mall.humans) - 1 if race else mall.survivors
    hits = mall.barricade + 2 * survivors
    searches = max(turns_left - len(mall.humans), 0)
    return min(searches / 6, 1) * (0.7 + 4.8 / hits) * (0.6 if race else 1)


def _effect_worth(effect: Effect) -> float:
    if effect.id in _CARRIED:
        return _CARRIED[effect.id] * max(effect.amount, 1)
    return _FLAT.get(effect.id, -3)


#: Of every card and player card, by its rule.
WORTH = {rule: sum(map(_effect_worth, power.effects)) for rule, power in POWERS.items()}


def held_worth(card: str) -> float:
    return WORTH[CARDS[card].power.rule]


class Wants:
    """What each thing is worth to one human, as the mall stands."""

    def __init__(self, mall: Mall, human: Human) -> None:
        self.mall, self.human, self.margin = mall, human, human.margin
        self.turns_left = left = mall.turns_left
        # A zombie player aims at the barricade and at the weak, as automatic zombies cannot.
        aimed, self.caution = (1, 1.0) if mall.zombie_seat is None else (3, 1.5)
        self.alarm = _alarm(mall, left) * aimed
        #: Those that are still to do, by objective.
        self.quests = {each.objective: each for each in mall.quests_of(human) if not each.done}
        self._late, self._time = left <= 2 * len(mall.humans), min(left / 10, 1)

    def death(self) -> float:
        """The cost of being eaten, less that of the fresh start that it gives."""
        return (90, 30, 22, 16)[min(self.mall.spare_lives(self.human), 3)] * self.caution

    def card(self, card: str) -> float:
        power = CARDS[card].power
        if power.kind == "pickup":
            # It is better left lying than half wasted.
            return self.use(power) - (1 if power.has("gain-ammo") else 0.6)
        old = replaced_by(self.human, card)
        gain = WORTH[power.rule] - (held_worth(old) if old else 0)
        if not old and power.kind != "backpack" and "arsenal" in self.quests:
            return gain + 6
        return gain * min(self.turns_left / 12, 1)

    def use(self, power: Power) -> float:
        """Of an ability or a pickup."""
        worth, human = 0.0, self.human
        for effect in power.effects:
            match effect.id:
                case "gain-ammo":
                    room = FULL_AMMO - human.ammo
                    worth += _relief(self.margin, effect.amount, room) * 1.3 * self.caution
                case "heal":
                    worth += _relief(self.margin, effect.amount, human.wounds) * self.caution
                case "supplies" if self.mall.barricade < STRONGEST_BARRICADE:
                    worth += (1 + 2 * self.alarm) * self._time
                case "repair":
                    worth += 2.5 * effect.amount * self.alarm
                case "set-trap" | "lure-from-entrance" | "lure-from-store":
                    worth += 1.5 * self._time
                case "motorcycle" | "melee-bonus":
                    worth += MOVE
                case "extra-moves":
                    worth += MOVE * effect.amount
        return worth

    def task(self, quest: Quest, task: Task) -> float:
        left = quest.left
        # What has most left to do comes first, and a task that only one human can do at a time.
        worth = TASK * (0.75 + 0.5 * left / quest.need)
        worth *= 1.25 if quest.objective == "helicopter" else 1
        match task.verb:
            case "deliver" | "start" | "mix":
                return worth * 1.3
            case "give" if task.which == "ammo":
                return worth * 0.7 * (self.margin > CRATE_AMMO + 2 or left == 1 or self._late)
            case "signal":
                return worth * 0.8 * (self.margin > MAST_AMMO + 2 or left == 1 or self._late)
            case "name":
                can_gamble = self.mall.barricade > 1 or self._late
                return worth * 1.3 if left == 1 else worth * (1 if can_gamble else 0.1) / left
            case "take" if len(quest.carried()) >= left:
                return 0
            case "wait":
                # Gathering takes everyone, so it is left until the rest is done.
                return worth * (1 if len(self.quests) == 1 else 0.1)
        return worth

    def goals(self) -> list[Goal]:
        """The best first."""
        goals = [*self._tasks(), *self._cards(), *self._abilities()]
        if supplies := len(self.human.supplies):
            worth = (3 + 4 * self.alarm) * supplies
            goals.append(Goal((CENTRE,), worth, "deliver the", "supplies"))
        return sorted(goals, key=attrgetter("worth"), reverse=True)

    def _cards(self) -> Iterator[Goal]:
        dropped = self.mall.turn.dropped
        for store, cards in enumerate(self.mall.waiting):
            total, best = 0.0, (0.0, "")
            for card in cards:
                if (worth := self.card(card)) > 0 and card not in dropped:
                    total, best = total + worth, max(best, (worth, card))
            if total:
                yield Goal(ROOMS_OF[store], total, "collect the", card_name(best[1]))

    def _abilities(self) -> Iterator[Goal]:
        mall, used = self.mall, self.mall.turn.used
        taken = [room for each in mall.humans for room in each.supplies]
        for room, ability in mall.plan.abilities.items():
            power = ABILITIES[ability]
            spent = room in taken or (used and use_of(ability, room) in used)
            if not spent and (worth := self.use(power)):
                yield Goal((room,), worth, "use", power.name, power.kind == "stopping")

    def _tasks(self) -> Iterator[Goal]:
        mall, human, distance = self.mall, self.human, self.mall.plan.distance
        busy = {token.holder for quest in mall.quests for token in quest.tokens} | {human.number}
        team = () if mall.competitive else mall.humans
        mates = [distance[mate.room] for mate in team if mate.number not in busy]
        for objective, quest in self.quests.items():
            name, kind, full = quest.side.name, None, 0.0
            for task in OBJECTIVES[objective].tasks(mall, quest, human):
                verb, room = task.verb, task.room
                if kind != (verb, task.which):
                    kind, full = (verb, task.which), self.task(quest, task)
                worth, here = full, distance[human.room][room]
                if verb in ("take", "test", "study", "brief") and here > 1:
                    # Leave it to whoever is nearer, and has their hands free.
                    for far in mates:
                        worth *= 0.7 if far[room] < here else 1
                if verb == "wait" or (verb == "tune" and room in ENTRANCES):
                    yield Goal(ROOMS_OF[STORE_OF[room]], worth, "work on", name, verb == "wait")
                elif worth and verb not in ("tune", "capture", "march"):
                    yield Goal((room,), worth, "work on", name, verb == "test")
