"""The one way in which a card, a room or an objective takes part in the rules.

The rules name hooks, and never a card. Code in `powers/` and `objectives/` attaches itself to a
hook under its rule's id, as in `@MELEE_WOUNDS.of("card.axe")`, and works for as long as that rule
is in force for the human concerned.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Generic, TypeAlias, TypeVar

from zombie_nb.engine.play import Steps

from .parts import CARDS, OBJECTIVE_SIDES, PLAYER_CARDS, SIDES
from .state import Human, Mall, TinyPlay, Zombie

T = TypeVar("T")
F = TypeVar("F")

#: An effect that asks for nothing is a plain function.
Effect: TypeAlias = Callable[[TinyPlay, Human, T], Steps[None] | None]
Condition: TypeAlias = Callable[[Mall, Human, int], bool]


def in_force(mall: Mall, human: Human) -> tuple[str, ...]:
    """The zombies' rules come first, so a human's own cards have the last word."""
    return _in_force(mall.horde, human.role, human.cards, mall.objectives, mall.mode)


@lru_cache(maxsize=1024)
def _in_force(
    horde: tuple[Zombie, ...], role: str, cards: tuple[str, ...], goals: tuple[str, ...], mode: str
) -> tuple[str, ...]:
    powers = [PLAYER_CARDS[zombie.role].zombie for zombie in horde]
    powers += [PLAYER_CARDS[role].human] if role else []
    powers += [CARDS[card].power for card in cards]
    powers += [OBJECTIVE_SIDES[objective][SIDES[mode]] for objective in goals]
    return tuple(dict.fromkeys(power.rule for power in powers))


class Hook(Generic[F]):
    def __init__(self) -> None:
        self.attached: dict[str, F] = {}

    def of(self, *rules: str) -> Callable[[F], F]:
        def attach(function: F) -> F:
            self.attached |= dict.fromkeys(rules, function)
            return function

        return attach


class Change(Hook[Callable[[Mall, Human, T, int], T]]):
    """Alters a value that a rule is about to use. Each is also told the room concerned."""

    def apply(self, mall: Mall, human: Human, value: T, room: int) -> tuple[T, tuple[str, ...]]:
        """The value to use, and the rules that made it so."""
        causes: tuple[str, ...] = ()
        for rule in in_force(mall, human):
            if rule in self.attached:
                before, value = value, self.attached[rule](mall, human, value, room)
                if value != before:
                    causes += (rule, "zombie.passive") if rule.startswith("passive.") else (rule,)
        return value, causes


class Trigger(Hook[Effect[T]]):
    """Does something more when a thing has happened."""

    def fire(self, play: TinyPlay, human: Human, about: T) -> Steps[None]:
        role = human.role
        for rule in in_force(play.state.mall, human):
            # One effect may get the human eaten, and the rest are not for their successor.
            if rule in self.attached and human.role == role:
                yield from self.attached[rule](play, human, about) or ()


class Action(Hook[Effect[int]]):
    """Something that is done on purpose, in or to a room."""

    def __init__(self) -> None:
        super().__init__()
        self.conditions: dict[str, Condition] = {}
        #: How likely it is to get the human eaten, in sixths.
        self.risks: dict[str, Callable[[Mall, Human, int], int]] = {}

    def of(
        self,
        *rules: str,
        when: Condition | None = None,
        risk: Callable[[Mall, Human, int], int] | None = None,
    ) -> Callable[[Effect[int]], Effect[int]]:
        self.conditions |= dict.fromkeys(rules, when) if when else {}
        self.risks |= dict.fromkeys(rules, risk) if risk else {}
        return super().of(*rules)

    def allows(self, rule: str, mall: Mall, human: Human, room: int) -> bool:
        condition = self.conditions.get(rule)
        return rule in self.attached and (not condition or condition(mall, human, room))

    def risk(self, rule: str, mall: Mall, human: Human, room: int) -> int:
        return self.risks[rule](mall, human, room) if rule in self.risks else 0

    def offers(self, mall: Mall, human: Human, room: int) -> Iterator[str]:
        return (rule for rule in in_force(mall, human) if self.allows(rule, mall, human, room))

    def perform(self, rule: str, play: TinyPlay, human: Human, room: int) -> Steps[None]:
        yield from self.attached[rule](play, human, room) or ()


#: The rooms that the next move can reach, and that a shot can, each with the rule that allows it.
REACH: Change[Mapping[int, str]] = Change()
RANGE: Change[Mapping[int, str]] = Change()
SPARE_MOVES: Change[int] = Change()
#: How many shots may follow this move.
SHOTS: Change[int] = Change()
SHOT_COST: Change[int] = Change()
MELEE_FACE: Change[str] = Change()
MELEE_WOUNDS: Change[int] = Change()
OVERRUN_WOUNDS: Change[int] = Change()
HEALING: Change[int] = Change()
AMMO_GAIN: Change[int] = Change()
REPAIR: Change[int] = Change()
MAY_COLLECT: Change[bool] = Change()
#: The search cards that would make a noise.
NOISY_CARDS: Change[frozenset[str]] = Change()

#: These are told the room concerned. `LEAVING` comes just before a move, and is told where to.
LEAVING: Trigger[int] = Trigger()
OVERKILL: Trigger[int] = Trigger()
SHOT_FIRED: Trigger[int] = Trigger()
ZOMBIE_COMING: Trigger[int] = Trigger()
OVERRUN: Trigger[int] = Trigger()
REPAIRED: Trigger[int] = Trigger()
ADVANCED: Trigger[int] = Trigger()
MOVES_OVER: Trigger[int] = Trigger()
NOISE: Trigger[int] = Trigger()
REPLACED: Trigger[int] = Trigger()
#: This is told the card.
COLLECTED: Trigger[str] = Trigger()

#: What a room's ability, a backpack item, a pickup, an event or a horde action does.
EFFECT = Action()
#: A way to make a move that needs no adjacent room.
TRAVEL = Action()
#: A way to deal with the zombies in a room as one enters it, in place of a melee.
ENTRY = Action()
