"""The game's questions. Each makes real moves from a position, and watches what the rules tell."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, fields, replace
from types import MappingProxyType
from typing import Any

from zombie_nb.engine.chances import D6
from zombie_nb.engine.decks import Deck
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.events import Event
from zombie_nb.engine.parameters import OneOf, Whole
from zombie_nb.engine.play import Play, Steps
from zombie_nb.engine.prompts import Prompt
from zombie_nb.probability.questions import Placing, Question, Signal, playing, supposing

from ..content.cards import CARDS, DECKS, FISTS, KEYS, WEAPONS, Card, Weapon
from ..content.layout import SPOT_FACED
from ..rules.phases.order import step
from ..rules.phases.searching import Rummage
from ..state import HUMAN_AP, PlaguePlay, State, shown_by
from .situations import HUNGER, SETUP, at_bay, at_the_wheel, face_to_face, searching

_NAMES = {FISTS.id: FISTS.name} | {id: CARDS[id].name for id in WEAPONS}
WEAPON = OneOf("weapon", "Weapon", FISTS.id, tuple(_NAMES), labels=_NAMES)
_DECK = DECKS["standard"]


def _keepable(bag: Mapping[str, int]) -> dict[str, int]:
    """The cards that end a search."""
    return {id: copies for id, copies in bag.items() if CARDS[id].kind != "event"}


_KEEPABLE = sum(_keepable(_DECK).values())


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


def _held(state: State) -> dict[str, Any]:
    return {"weapon": state.active.weapon.card if state.active.weapon else FISTS.id}


def _actions(state: State) -> int:
    return state.ap if state.stage == "act" else state.active.full_ap


def _one_action(state: State, **_: Any) -> State:
    state.stage, state.ap = "act", 1
    return state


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


@dataclass(slots=True)
class Classroom(State):
    """A position in which pupils take turns at the wheel, and how many have yet to start it."""

    waiting: int = 0


def _classroom(state: State, pupils: int, failures: int) -> State:
    # No try draws a card, and a deck is slow to copy.
    seated = replace(state, stage="act", ap=failures, deck=Deck({KEYS: 0}))
    room = Classroom(*(getattr(seated, each.name) for each in fields(State)))
    room.waiting = pupils
    return room


def _next_try(play: Play[Any], pupils: int, failures: int) -> Steps[Hashable]:
    """A class makes hundreds of tries, so each pupil's are told as one event."""
    room = play.state
    started = yield from START_CAR.step(Play(room, play.setup))
    if started is Signal.AGAIN:
        return started
    tries = failures - room.ap if started else failures
    room.waiting -= 1
    result = f"starts the car on try {tries}" if started else f"fails all {tries} tries"
    play.tell("win.car", f"Pupil {pupils - room.waiting} {result}.")
    if not started:
        return True
    room.ap = failures
    return Signal.AGAIN if room.waiting else False


def _hungry(state: State, **_: Any) -> State:
    prey, ahead = state.active, state.ways.steps
    biter = next((each for each in state.zombies[:1] if each.number == 1), None)
    if not biter or ahead[biter.at][biter.facing] != prey.at:
        raise ZombieError(f"Zombie 1 must be next to {prey.name}, and facing that way.")
    if (behind := ahead[prey.at][biter.facing]) and state.is_free(behind):
        raise ZombieError(f"{prey.name} needs a wall behind, or a bite ends the count too soon.")
    state.stage = "shamble"
    for zombie in state.zombies:
        zombie.ap = HUNGER if zombie is biter else 0
    return state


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


def _queue(state: State) -> dict[str, Any]:
    """Everyone searches once, and the question is about the last of them."""
    if state.keys_found:
        raise ZombieError(f"The {CARDS[KEYS].name} must still be in the deck.")
    if any(human.pose not in SPOT_FACED or human.searched for human in state.living()):
        raise ZombieError("Everyone must face a search square, and have yet to search.")
    keepable = sum(_keepable(state.deck.bag).values())
    events = sum(state.deck.bag.values()) - keepable
    return {"search": len(state.living()), "keepable": keepable, "events": events}


def _without_events(state: State, **_: Any) -> State:
    return replace(state, deck=Deck(_keepable(state.deck.bag)))


def _last_finds(state: State, event: Event | None, **_: Any) -> bool | None:
    last = state.living()[-1]
    if state.keys_found or (last.searched and not event):
        return KEYS in last.items
    return None


ATTACK = Question(
    "attack",
    "One attack",
    (WEAPON,),
    _armed,
    _attack,
    assumes="that each action is an attack on the zombie in front",
    policy=preferring("attack", "face:north"),
    setup=SETUP,
    placing=Placing(_held, _one_action),
)
FIGHT = replace(
    ATTACK,
    name="fight",
    title="Attacking until something other than a miss",
    parameters=(WEAPON, Whole("actions", "Actions", HUMAN_AP, 1, 1000)),
    placing=Placing(lambda state: {**_held(state), "actions": _actions(state)}),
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
    placing=Placing(lambda state: {"tries": _actions(state)}),
)
BAD_RUN = replace(
    START_CAR,
    name="bad-run",
    title="Someone in a class fails every try at the engine",
    parameters=(Whole("pupils", "Pupils", 30, 1, 200), Whole("failures", "Tries each", 18, 1, 60)),
    start=lambda **values: _classroom(at_the_wheel(1), **values),
    step=_next_try,
    placing=Placing(start=_classroom),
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
    placing=Placing(lambda state: {"wounds": state.active.wounds}, _hungry),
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
    policy=preferring("search", "end"),
    setup=SETUP,
    placing=Placing(_queue, _without_events, playing(step, _last_finds), only_shown=True),
)
QUESTIONS: tuple[Question[Any], ...] = (ATTACK, FIGHT, START_CAR, BAD_RUN, BITES, FINDS_KEYS)
