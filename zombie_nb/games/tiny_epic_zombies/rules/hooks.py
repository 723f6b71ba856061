"""The one way in which a card, a room or an objective takes part in the rules.

The rules name hooks, and never a card. Code in `powers/` and `objectives/` attaches an effect to a
hook, as in `@MELEE_WOUNDS.of("cap-melee-wounds")`. It then works for as long as anything with that
effect is in force for the human concerned, and is told which.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Generic, TypeAlias, TypeVar

from zombie_nb.engine.play import Steps

from ..content.effects import Effect
from ..content.in_force import lasting
from ..content.parts import POWERS
from ..content.plan import Reach
from ..state import Human, Mall, TinyPlay

T = TypeVar("T")
F = TypeVar("F")

#: One that asks for nothing is a plain function.
Deed: TypeAlias = Callable[[Effect, TinyPlay, Human, T], Steps[None] | None]
Condition: TypeAlias = Callable[[Mall, Human, int], bool]


class Hook(Generic[F]):
    def __init__(self) -> None:
        self.attached: dict[str, F] = {}

    def of(self, effect: str) -> Callable[[F], F]:
        def attach(function: F) -> F:
            self.attached[effect] = function
            _HOOKS_OF.setdefault(effect, []).append(self)
            return function

        return attach

    def in_force(self, mall: Mall, human: Human) -> tuple[Effect, ...]:
        held = _by_hook(mall.horde, human.role, human.cards, mall.objectives, mall.mode)
        return held.get(self, ())


_HOOKS_OF: dict[str, list[Hook[Any]]] = {}


@lru_cache(maxsize=1024)
def _by_hook(*table: Any) -> dict[Hook[Any], tuple[Effect, ...]]:
    """The rules ask at every step, and the cards on the table seldom change."""
    effects: dict[Hook[Any], tuple[Effect, ...]] = {}
    for effect in lasting(*table):
        for hook in _HOOKS_OF.get(effect.id, ()):
            effects[hook] = (*effects.get(hook, ()), effect)
    return effects


class Change(Hook[Callable[[Effect, Mall, Human, T, int], T]]):
    """Alters a value that a rule is about to use. Each is also told the room concerned."""

    def value(self, mall: Mall, human: Human, value: T, room: int) -> T:
        for effect in self.in_force(mall, human):
            value = self.attached[effect.id](effect, mall, human, value, room)
        return value

    def apply(self, mall: Mall, human: Human, value: T, room: int) -> tuple[T, tuple[str, ...]]:
        """The value to use, and the rules that made it so."""
        causes: tuple[str, ...] = ()
        for effect in self.in_force(mall, human):
            before, value = value, self.attached[effect.id](effect, mall, human, value, room)
            if value != before:
                causes += effect.rules
        return value, causes


class Trigger(Hook[Deed[T]]):
    """Does something more when a thing has happened."""

    def fire(self, play: TinyPlay, human: Human, about: T) -> Steps[None]:
        role = human.role
        for effect in self.in_force(play.state.mall, human):
            # One effect may get the human eaten, and the rest are not for their successor.
            if human.role == role:
                yield from self.attached[effect.id](effect, play, human, about) or ()


class Action(Hook[Deed[int]]):
    """Something that is done on purpose, in or to a room. It goes by the rule of its card."""

    def __init__(self) -> None:
        super().__init__()
        #: Without what it `needs`, an effect is skipped. Unless it `helps`, it isn't offered.
        self._needs: dict[str, Condition] = {}
        self._helps: dict[str, Condition] = {}

    def of(
        self, effect: str, *, needs: Condition | None = None, helps: Condition | None = None
    ) -> Callable[[Deed[int]], Deed[int]]:
        self._needs[effect] = needs or _always
        self._helps[effect] = helps or needs or _always
        return super().of(effect)

    def serves(self, rule: str) -> bool:
        return not POWERS[rule].effect_ids.isdisjoint(self.attached)

    def allows(self, rule: str, mall: Mall, human: Human, room: int) -> bool:
        for effect in POWERS[rule].effects:
            if effect.id in self.attached and self._helps[effect.id](mall, human, room):
                return True
        return False

    def perform(self, rule: str, play: TinyPlay, human: Human, room: int) -> Steps[None]:
        mall, role = play.state.mall, human.role
        for effect in POWERS[rule].effects:
            mine = effect.id in self.attached and human.role == role
            if mine and self._needs[effect.id](mall, human, room):
                yield from self.attached[effect.id](effect, play, human, room) or ()


def _always(mall: Mall, human: Human, room: int) -> bool:
    return True


#: The ways out of a room that has a secret passage.
PASSAGE: Change[Reach] = Change()
#: The rooms that the next move can reach, and that a shot can.
REACH: Change[Reach] = Change()
RANGE: Change[Reach] = Change()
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
