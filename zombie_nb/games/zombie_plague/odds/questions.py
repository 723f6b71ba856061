"""The game's questions, and the odds shown at the table. All of them run the rules themselves."""

from collections.abc import Hashable
from dataclasses import replace
from fractions import Fraction
from functools import cache
from types import MappingProxyType
from typing import Any

from zombie_nb.engine.decks import Deck
from zombie_nb.engine.parameters import OneOf, Whole
from zombie_nb.engine.play import Steps
from zombie_nb.kit.grid.squares import Facing
from zombie_nb.probability.asking import odds_of
from zombie_nb.probability.distributions import Odds
from zombie_nb.probability.questions import Question, Signal

from ..content.cards import CARDS, DECKS, FISTS, KEYS, WEAPONS, Card, Weapon, fights_as
from ..rules.aiming import Aim
from ..rules.phases.attacks import strike
from ..rules.phases.bites import bite_lands, guards, suffer_bite
from ..rules.phases.car import turn_key
from ..rules.phases.searching import Rummage
from ..state import HUMAN_AP, Human, PlaguePlay, State, Zombie

_NAMES = {FISTS.id: FISTS.name} | {id: CARDS[id].name for id in WEAPONS}
WEAPON = OneOf("weapon", "Weapon", FISTS.id, tuple(_NAMES), labels=_NAMES)
_DECK = DECKS["standard"]
_KEEPABLE = sum(copies for id, copies in _DECK.items() if CARDS[id].kind != "event")
#: Whom a blow is aimed at matters only to the telling of it, and to what follows a hit.
_UNTOLD = Aim((), ())


def _alone(ap: int = 1, **human: Any) -> State:
    """One human on the lawn, with an empty deck."""
    return State([Human("Ada", 0, (14, 10), **human)], Deck({}), "act", ap=ap)


def _armed(weapon: str, actions: int = 1) -> State:
    return _alone(actions, weapon=None if weapon == FISTS.id else Weapon(weapon))


def _fight(play: PlaguePlay, **_: Any) -> Steps[Hashable]:
    human = play.state.active
    blow = yield from strike(play, human, fights_as(human.weapon), _UNTOLD)
    return Signal.AGAIN if blow.outcome == "miss" and play.state.ap else blow.outcome


def _start_car(play: PlaguePlay, tries: int) -> Steps[Hashable]:
    if not play.state.ap:
        return False
    return (yield from turn_key(play, play.state.active)) or Signal.AGAIN


def _bites(play: PlaguePlay, wounds: int) -> Steps[int]:
    human, landed = play.state.active, 0
    while human.fate == "alive":
        yield from suffer_bite(play, human)
        landed += 1
    return landed


class _Blanks(Rummage):
    """A search through the keys and cards that do nothing."""

    cards = MappingProxyType(
        {
            KEYS: CARDS[KEYS],
            "item": Card("item", "Item", "item"),
            "event": Card("event", "Event", "event", text="Nothing happens."),
        }
    )


def _stacked(search: int, keepable: int, events: int) -> State:
    state = _alone()
    state.deck = Deck({KEYS: 1, "item": keepable - 1, "event": events})
    return state


def _keys(play: PlaguePlay, search: int, **_: Any) -> Steps[Hashable]:
    """Each search ends with one card kept, so the cards in hand count the searches."""
    human = play.state.active
    yield from _Blanks(play, human).draw()
    found = KEYS in human.items
    if len(human.items) == search:
        return found
    return False if found else Signal.AGAIN


ATTACK = Question("attack", "One attack", (WEAPON,), _armed, _fight)
FIGHT = Question(
    "fight",
    "Attacking until something other than a miss",
    (WEAPON, Whole("actions", "Actions", HUMAN_AP, 1, 1000)),
    _armed,
    _fight,
)
START_CAR = Question(
    "start-car",
    "The car starts",
    (Whole("tries", "Tries", HUMAN_AP, 0, 1000),),
    lambda tries: _alone(tries),
    _start_car,
)
BITES = Question(
    "bites",
    "How many more bites turn a human",
    (Whole("wounds", "Wounds already taken", 0, 0, HUMAN_AP - 1),),
    lambda wounds: _alone(wounds=wounds),
    _bites,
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
)
QUESTIONS: tuple[Question[Any], ...] = (ATTACK, FIGHT, START_CAR, BITES, FINDS_KEYS)


@cache
def fight_odds(weapon: Weapon | None, actions: int = 1) -> Odds:
    """As `FIGHT`, for a weapon as it is now: empty, or with a fumble used."""
    return odds_of(replace(FIGHT, start=lambda **_: _alone(actions, weapon=weapon)))


@cache
def start_chance(tries: int) -> Fraction:
    return odds_of(START_CAR, tries=tries)[True]


def bite_chance(human: Human, zombie_facing: Facing) -> Fraction:
    """That one bite lands on this human, as they are armoured and facing."""
    return _bite_chance(
        tuple(card.id for card in guards(human) if card), human.facing, zombie_facing
    )


@cache
def _bite_chance(items: tuple[str, ...], facing: Facing, zombie_facing: Facing) -> Fraction:
    def lands(play: PlaguePlay) -> Steps[bool]:
        return bite_lands(play, Zombie(1, (1, 1), zombie_facing), play.state.active, 0)

    question = Question(
        "bite", "A bite lands", (), lambda: _alone(items=items, facing=facing), lands
    )
    return odds_of(question)[True]
