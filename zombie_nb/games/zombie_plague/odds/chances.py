"""The chances that buttons, panels and the bot look up. The dearer ones are kept."""

from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache

from zombie_nb.engine.decks import Deck
from zombie_nb.engine.events import Event
from zombie_nb.kit.grid.squares import Facing, turned
from zombie_nb.probability.asking import odds_of
from zombie_nb.probability.distributions import Odds
from zombie_nb.probability.forecasts import odds_from
from zombie_nb.probability.questions import playing

from ..content.cards import Weapon
from ..rules.phases.order import step
from ..state import Human, State, shown_by
from .questions import BITING, FIGHT, START_CAR, preferring, step_if_bitten
from .situations import SETUP, at_bay, face_to_face, searching


@cache
def fight_odds(weapon: Weapon | None, actions: int = 1) -> Odds:
    """As `FIGHT`, for a weapon as it is now: empty, or with a fumble used."""
    return odds_of(replace(FIGHT, start=lambda **_: face_to_face(weapon, actions)))


@cache
def start_chance(tries: int) -> Fraction:
    return odds_of(START_CAR, tries=tries)[True]


def bite_chance(human: Human, zombie_facing: Facing) -> Fraction:
    """That one bite lands on this human, as they are armoured and facing."""
    return _lands(human.items, turned(human.facing, -zombie_facing))


@lru_cache(maxsize=256)
def _lands(items: tuple[str, ...], quarters: int) -> Fraction:
    def driven_back(state: State, event: Event | None) -> bool | None:
        return False if event is None else event.rule == "zombie.bite-blocked" or None

    return odds_from(at_bay(0, items, quarters), playing(step, driven_back), BITING, SETUP)[True]


def turn_chance(human: Human) -> Fraction:
    """That a bite turns a human, if it lands and is not cancelled."""

    def turns(state: State, event: Event | None) -> bool | None:
        return state.active.fate == "turned" or (None if event else False)

    from_behind = at_bay(human.wounds, human.items, 0)
    return odds_from(from_behind, playing(step_if_bitten, turns), BITING, SETUP)[True]


def card_odds(deck: Deck) -> Odds:
    """The id of the first card that a search draws, from a deck that isn't empty."""
    return _first_card(tuple(deck.bag.items()))


@lru_cache(maxsize=64)
def _first_card(bag: tuple[tuple[str, int], ...]) -> Odds:
    def drawn(state: State, event: Event | None) -> str | None:
        return (event and shown_by(event).card) or None

    return odds_from(searching(dict(bag)), playing(step, drawn), preferring("search"), SETUP)
