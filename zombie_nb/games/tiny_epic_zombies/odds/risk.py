"""What a move may cost the human whose turn it is, found by playing it in every way it can go."""

from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from zombie_nb.engine.events import Event
from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Prompt
from zombie_nb.probability.distributions import Odds
from zombie_nb.probability.forecasts import odds_from
from zombie_nb.probability.questions import playing

from ..content.effects import USES
from ..content.parts import ABILITIES
from ..content.plan import ENTRANCES, STORE_OF
from ..rules import hooks
from ..rules.phases.choices import Choice
from ..rules.phases.fighting import enter
from ..rules.phases.order import step
from ..state import Mall, State, TinyPlay
from .staging import ANYONE, plain_position, without_decks

_NONE = Fraction(0)
_MOST_KEPT = 8192


class Blow(NamedTuple):
    """One way that a move can go."""

    overkill: bool
    wounds: int
    eaten: bool


#: The bots ask too often for each move to be played afresh. A key holds all that its cost can
#: depend on, so an effect that looks at anything else must add that to `_melee_key` or `_shot_key`.
_kept: dict[Hashable, "_Costs"] = {}


class _Costs(NamedTuple):
    blows: Odds
    eaten: Fraction


def risk_of(mall: Mall, option: Choice) -> Fraction:
    """The chance of being eaten through one of the turn's options, as the mall stands."""
    act, key = option.value, None
    if act.kind == "use":
        # What comes of an ability that asks something hangs on the answer.
        if not any(USES[effect.id].asks for effect in ABILITIES[act.what].effects):
            key = act.what
    elif is_attack(mall, option):
        key = act.entry or act.kind
    if key is None:
        return _NONE
    key_of = _melee_key if key == "go" else _shot_key
    return _costs(mall, (act.kind, key, key_of(mall, act.room)), step, option.id).eaten


def is_attack(mall: Mall, option: Choice) -> bool:
    act = option.value
    return act.kind in ("go", "shoot") and (act.room in mall.zombies or bool(act.entry))


def melee_in(mall: Mall, room: int) -> Odds:
    """Of the `Blow` on coming into a room, by whatever way, and finding a zombie there."""

    # No option need lead there now, so this begins at the rule that every way in ends with.
    def walk_in(play: TinyPlay) -> Steps[None]:
        return enter(play, play.state.mall.active, room, ("turn.moves",))

    if room not in mall.zombies:
        mall = without_decks(mall).mall
        mall.zombies.add(room)
    return _costs(mall, _melee_key(mall, room), walk_in).blows


def plain_melee(margin: int) -> Odds:
    """Of the `Blow` where no card changes it."""
    mall = plain_position("Moves").mall
    mall.active.ammo = margin
    return melee_in(mall, mall.active.room)


def eaten(blows: Odds) -> Fraction:
    return sum((chance for blow, chance in blows.items() if blow.eaten), _NONE)


def _melee_key(mall: Mall, room: int) -> Hashable:
    human = mall.active
    effects = hooks.MELEE_FACE.in_force(mall, human) + hooks.MELEE_WOUNDS.in_force(mall, human)
    return effects and (effects, room in ENTRANCES, mall.full(STORE_OF[room]))


def _shot_key(mall: Mall, room: int) -> Hashable:
    human, turn = mall.active, mall.turn
    effects, near = hooks.SHOT_COST.in_force(mall, human), STORE_OF[room] == human.store
    return effects and (effects, room in ENTRANCES, near, turn.overkill, turn.fired > 0)


def _costs(
    mall: Mall, key: Hashable, rule: Callable[[TinyPlay], Steps[None]], id: str = ""
) -> _Costs:
    def policy(state: State, prompt: Prompt[Any]) -> str:
        return id if prompt.rule == "turn.moves" else prompt.options[0].id

    if (key := (key, mall.active.margin)) not in _kept:
        if len(_kept) > _MOST_KEPT:
            _kept.clear()
        watched = playing(rule, partial(_blow, mall.active.wounds))
        blows = odds_from(without_decks(mall), watched, policy, ANYONE)
        _kept[key] = _Costs(blows, eaten(blows))
    return _kept[key]


def _blow(wounds: int, state: State, event: Event | None) -> Blow | None:
    mall, eaten = state.mall, event is not None and event.rule == "track.meet"
    if event and not eaten and not mall.turn.over:
        return None
    return Blow(mall.turn.overkill, mall.active.wounds - wounds, eaten)
