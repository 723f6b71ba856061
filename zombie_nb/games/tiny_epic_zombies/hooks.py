"""The one way in which a card, a room or an objective takes part in the rules.

The rules name hooks, and never a card. Code in `powers/` and `objectives/` attaches itself to a
hook under its rule's id, as in `@MELEE_WOUNDS.of("card.axe")`, and works for as long as that rule
is in force for the human concerned.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Generic, TypeAlias, TypeVar

from zombie_nb.engine.play import Steps

from .parts import CARDS, OBJECTIVE_SIDES, PLAYER_CARDS, SIDES
from .state import Human, Mall, TinyPlay, Zombie

T = TypeVar("T")
F = TypeVar("F")

#: An effect that asks for nothing is a plain function.
Effect: TypeAlias = Callable[[TinyPlay, Human, T], Steps[None] | None]
Condition: TypeAlias = Callable[[Mall, Human, int], bool]


#: For each hook that has any, the rules attached to it and their functions.
InForce: TypeAlias = "Mapping[Hook[Any], tuple[tuple[str, Any], ...]]"

_HOOKS_OF: "dict[str, list[Hook[Any]]]" = {}


def in_force(mall: Mall, human: Human) -> InForce:
    """The zombies' rules come first, so a human's own cards have the last word."""
    return _in_force(mall.horde, human.role, human.cards, mall.objectives, mall.mode)


@lru_cache(maxsize=1024)
def _in_force(
    horde: tuple[Zombie, ...], role: str, cards: tuple[str, ...], goals: tuple[str, ...], mode: str
) -> InForce:
    rules = [PLAYER_CARDS[zombie.role].zombie.rule for zombie in horde]
    rules += [PLAYER_CARDS[role].human.rule] if role else []
    rules += [CARDS[card].power.rule for card in cards]
    rules += [OBJECTIVE_SIDES[objective][SIDES[mode]].rule for objective in goals]
    hooked: dict[Hook[Any], tuple[tuple[str, Any], ...]] = {}
    for rule in dict.fromkeys(rules):
        for hook in _HOOKS_OF.get(rule, ()):
            hooked[hook] = (*hooked.get(hook, ()), (rule, hook.attached[rule]))
    return hooked


class Hook(Generic[F]):
    def __init__(self) -> None:
        self.attached: dict[str, F] = {}

    def of(self, *rules: str) -> Callable[[F], F]:
        def attach(function: F) -> F:
            for rule in rules:
                self.attached[rule] = function
                _HOOKS_OF.setdefault(rule, []).append(self)
            return function

        return attach


class Change(Hook[Callable[[Mall, Human, T, int], T]]):
    """Alters a value that a rule is about to use. Each is also told the room concerned."""

    def value(self, mall: Mall, human: Human, value: T, room: int) -> T:
        hooked = _in_force(mall.horde, human.role, human.cards, mall.objectives, mall.mode)
        if self in hooked:
            for _, change in hooked[self]:
                value = change(mall, human, value, room)
        return value

    def apply(self, mall: Mall, human: Human, value: T, room: int) -> tuple[T, tuple[str, ...]]:
        """The value to use, and the rules that made it so."""
        causes: tuple[str, ...] = ()
        for rule, change in in_force(mall, human).get(self, ()):
            before, value = value, change(mall, human, value, room)
            if value != before:
                causes += (rule, "zombie.passive") if rule.startswith("passive.") else (rule,)
        return value, causes


class Trigger(Hook[Effect[T]]):
    """Does something more when a thing has happened."""

    def fire(self, play: TinyPlay, human: Human, about: T) -> Steps[None]:
        role = human.role
        for _, effect in in_force(play.state.mall, human).get(self, ()):
            # One effect may get the human eaten, and the rest are not for their successor.
            if human.role == role:
                yield from effect(play, human, about) or ()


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

    def offers(self, mall: Mall, human: Human, room: int) -> list[str]:
        hooked = in_force(mall, human).get(self, ())
        return [rule for rule, _ in hooked if self.allows(rule, mall, human, room)]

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
