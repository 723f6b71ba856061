"""The game's questions. Each makes real moves from a position, and watches what the rules tell."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from zombie_nb.engine.chances import D6
from zombie_nb.engine.events import Event
from zombie_nb.engine.parameters import OneOf, Whole
from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Prompt
from zombie_nb.probability.questions import Question, Signal, playing, supposing

from ..content.cards import CARDS, DECKS, FISTS, KEYS, WEAPONS, Card, Weapon
from ..rules.phases.order import step
from ..rules.phases.searching import Rummage
from ..state import HUMAN_AP, PlaguePlay, State, shown_by
from .situations import HUNGER, SETUP, at_bay, at_the_wheel, face_to_face, searching

_NAMES = {FISTS.id: FISTS.name} | {id: CARDS[id].name for id in WEAPONS}
WEAPON = OneOf("weapon", "Weapon", FISTS.id, tuple(_NAMES), labels=_NAMES)
_DECK = DECKS["standard"]
_KEEPABLE = sum(copies for id, copies in _DECK.items() if CARDS[id].kind != "event")


def preferring(*ids: str) -> Callable[[State, Prompt[Any]], str]:
    """The policy that takes the first of these options that is open."""

    def policy(state: State, prompt: Prompt[Any]) -> str:
        return next(id for id in ids for option in prompt.options if option.id == id)

    return policy


#: The zombie bites, and no card is used to cancel it.
BITING = preferring("zombie:1:bite", "keep")
#: No armour stops the best that a die can show.
step_if_bitten = supposing(step, "zombie.bite", max(D6.faces))


def _armed(weapon: str, actions: int = 1) -> State:
    return face_to_face(None if weapon == FISTS.id else Weapon(weapon), actions)


def _attack(play: PlaguePlay, **_: Any) -> Steps[Hashable]:
    """The blow is told first, but all that follows from it is played, for a lesson to show."""
    blow = None

    def judge(state: State, event: Event | None) -> str | None:
        nonlocal blow
        blow = blow or shown_by(event).outcome
        if event and state.living():
            return None
        return None if blow == "miss" and state.stage == "act" else blow

    return playing(step, judge)(play)


def _starts(state: State, event: Event | None, **_: Any) -> bool | None:
    if event is None:
        return None if state.stage == "act" else False
    return shown_by(event).outcome == "start" or None


def _bites_taken(state: State, event: Event | None, **_: Any) -> int | None:
    return HUNGER - state.zombies[0].ap if state.active.fate != "alive" else None


class _Blanks(Rummage):
    """A search through the keys and cards that do nothing, which a pack need not have."""

    cards = MappingProxyType(
        {
            KEYS: CARDS[KEYS],
            "item": Card("item", "Item", "item"),
            "event": Card("event", "Event", "event", text="Nothing happens."),
        }
    )


def _stacked(search: int, keepable: int, events: int) -> State:
    return searching({KEYS: 1, "item": keepable - 1, "event": events})


def _keys(play: PlaguePlay, search: int, **_: Any) -> Steps[Hashable]:
    # A step here is one card of a search. Whole searches through a hundred events go too many
    # ways to list, since equal positions merge only between steps.
    state = play.state
    if (yield from _Blanks(play, state.active).dig()):
        return Signal.AGAIN
    if len(state.active.cards) == search:
        return state.keys_found
    return False if state.keys_found else Signal.AGAIN


ATTACK = Question(
    "attack",
    "One attack",
    (WEAPON,),
    _armed,
    _attack,
    assumes="that each action is an attack on the zombie in front",
    policy=preferring("attack", "face:north"),
    setup=SETUP,
)
FIGHT = replace(
    ATTACK,
    name="fight",
    title="Attacking until something other than a miss",
    parameters=(WEAPON, Whole("actions", "Actions", HUMAN_AP, 1, 1000)),
)
START_CAR = Question(
    "start-car",
    "The car starts",
    (Whole("tries", "Tries", HUMAN_AP, 0, 1000),),
    lambda tries: at_the_wheel(tries),
    playing(step, _starts),
    assumes="that each action is a try at the engine",
    policy=preferring("start-car"),
    setup=SETUP,
)
BITES = Question(
    "bites",
    "How many more bites turn a human",
    (Whole("wounds", "Wounds already taken", 0, 0, HUMAN_AP - 1),),
    at_bay,
    playing(step_if_bitten, _bites_taken),
    assumes="that every bite lands, on a human who holds no cards",
    policy=BITING,
    setup=SETUP,
)
FINDS_KEYS = Question(
    "keys",
    f"That search finds the {CARDS[KEYS].name}",
    (
        Whole("search", "Which search", 1, 1, 100),
        Whole("keepable", "Items and weapons, the keys included", _KEEPABLE, 1, 100),
        Whole("events", "Events", sum(_DECK.values()) - _KEEPABLE, 0, 100),
    ),
    _stacked,
    _keys,
    assumes="that no event draws extra cards",
    setup=SETUP,
)
QUESTIONS: tuple[Question[Any], ...] = (ATTACK, FIGHT, START_CAR, BITES, FINDS_KEYS)
