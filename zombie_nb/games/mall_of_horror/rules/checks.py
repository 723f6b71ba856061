"""What must be true of every position between steps."""

from collections import Counter
from collections.abc import Iterator

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.setup import Setup

from ..content.parts import ARRIVAL_DICE, LOCATIONS, LOT
from ..state import EATEN, UNPLACED, Stage, State
from .phases.opening import unbox

SETUP: tuple[Stage, ...] = ("deal", "place", "first-zombies")
#: Claims about the dice are made in the first of these, and judged in the second.
CLAIMS_STAND: tuple[Stage, ...] = ("destinations", "arrive")


def check(state: State, setup: Setup) -> None:
    for holds, fault in _conditions(state, setup.players):
        if not holds:
            raise ZombieError(f"The position is impossible: {fault}.")


def _conditions(state: State, players: int) -> Iterator[tuple[bool, str]]:
    """Each may rely on those before it."""
    mall, boxed, seats = state.mall, unbox(players), range(players)
    yield len(mall.players) == len(state.hands) == players, f"it is not for {players} players"
    cast = [[(c.seat, c.kind) for c in each.characters] for each in (mall, boxed.mall)]
    yield cast[0] == cast[1], "a character is missing, or there twice"
    cards = Counter([*state.deck.cards(), *mall.spent, *(c for hand in state.hands for c in hand)])
    yield min(state.deck.bag.values(), default=0) >= 0, "the deck holds fewer than none of a card"
    yield cards == Counter(boxed.deck.bag), f"the cards are not the {len(boxed.deck)} of the deck"
    yield not (mall.vote or state.found or mall.hardware), "it is in the middle of a vote or search"

    places = {*LOCATIONS, UNPLACED if mall.stage in ("deal", "place") else EATEN}
    yield all(each.at in places for each in mall.characters), "a character is in no location"
    yield set(mall.closed) <= set(LOCATIONS) - {LOT}, "only locations with doors can close"
    yield set(mall.zombies) == set(LOCATIONS), "zombies are not counted for locations 1 to 6"
    for number, location in LOCATIONS.items():
        inside, zombies = len(mall.inside(number)), mall.zombies[number]
        yield 0 <= zombies < 1000, f"{location} has {zombies} zombies"
        yield inside <= (location.holds or inside), f"{location} holds only {location.holds}"
        yield number not in mall.closed or not inside + zombies, f"{location} is closed, not empty"

    yield mall.chief in seats, "the Chief is not one of the players"
    yield not (mall.round and mall.stage in SETUP), "no round begins until the setup is over"
    turns = {
        "place": range(len(mall.characters)),
        "move": range(len(mall.lap())),
        "attack": range(min(LOCATIONS), max(LOCATIONS) + 1),
    }
    yield mall.turn in turns.get(mall.stage, range(len(LOCATIONS) + 2)), "it is nobody's turn"
    living = [player for seat, player in enumerate(mall.players) if mall.alive(seat)]
    yield not any(each.out for each in living), "a player who is out has a character"
    yield not any(each.revenant for each in living), "a player with a character has a last zombie"
    goals = [*state.destinations.values(), *(p.heading for p in mall.players if p.heading)]
    yield set(state.destinations) <= set(seats), "a destination belongs to no player"
    yield set(goals) <= set(LOCATIONS), "a destination is not a location"
    dice = (1,) * ARRIVAL_DICE if state.dice is None else state.dice
    yield len(dice) == ARRIVAL_DICE, f"the cover hides {ARRIVAL_DICE} dice, not {len(dice)}"
    yield len(mall.shown) <= max(ARRIVAL_DICE, 2), "there are too many dice on the table"
    yield {*dice, *mall.shown} <= set(LOCATIONS), "a die has no such face"
    said = [remark for player in mall.players for remark in player.said]
    yield all(r.kind == "claim" and r.about in LOCATIONS for r in said), "an offer has no vote"
    yield not said or mall.stage in CLAIMS_STAND, "claims stand only in the Destinations phase"
