"""What must be true of every position between steps, and of the last one."""

from collections import Counter
from collections.abc import Iterator

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.grid.squares import FACINGS

from ..content.cards import CARDS
from ..content.layout import CAR, CELLAR, CELLAR_SITES, GROUND, SPOTS
from ..state import HUMAN_AP, NOWHERE, ZOMBIE_AP, State
from .phases.arrivals import SPAWNS
from .phases.opening import unbox


def check(state: State, setup: Setup) -> None:
    boxed = unbox(setup)
    for conditions in _pieces(state, boxed), _board(state), _turn(state):
        for holds, fault in conditions:
            if not holds:
                raise ZombieError(f"The position is impossible: {fault}.")


def _most(effect: str) -> int:
    return max((card.amount for card in CARDS.values() if card.effect == effect), default=0)


def _pieces(state: State, boxed: State) -> Iterator[tuple[bool, str]]:
    """Each condition may rely on those before it."""
    cast = [sorted((human.name, human.seat) for human in each.humans) for each in (state, boxed)]
    yield cast[0] == cast[1], "the humans are not those of these players"
    bag, held = state.deck.bag, [card for human in state.humans for card in human.cards]
    yield bag.keys() == boxed.deck.bag.keys() and not state.deck.under, "it has the wrong deck"
    yield min(bag.values()) >= 0, "the deck holds fewer than none of a card"
    cards = Counter(bag) + Counter([*held, *state.discards])
    yield cards == Counter(boxed.deck.bag), "the cards are not those of the deck"
    for human in state.humans:
        name, weapon = human.name, human.weapon
        yield all(CARDS[id].kind == "item" for id in human.items), f"{name} holds a false item"
        if weapon:
            card = CARDS[weapon.card]
            most = card.spare + 1 if card.fumble == "empties" else 0
            yield (
                card.kind == "weapon" and 0 <= weapon.fumbles <= most,
                f"{name} holds a false weapon",
            )
        most = HUMAN_AP - 1 if human.fate == "alive" else HUMAN_AP
        yield 0 <= human.wounds <= most, f"{name} has impossible wounds"
        yield set(human.searched) <= set(SPOTS), f"{name} has searched an unknown square"
    turned = [n for n, human in enumerate(state.humans) if human.fate == "turned"]
    were = [zombie.was for zombie in state.zombies if zombie.was is not None]
    yield set(were) <= set(turned) and len(set(were)) == len(were), "a zombie was nobody who turned"
    numbers = {zombie.number for zombie in state.zombies if zombie.number > 0}
    yield len(numbers) == len(state.zombies), "a zombie has no number of its own"


def _board(state: State) -> Iterator[tuple[bool, str]]:
    yield state.cellar in ("", *CELLAR_SITES), "the cellar door cannot be there"
    yield (
        not (state.cellar and state.deck.bag["cellar"]),
        "the Cellar is both found and in the deck",
    )
    known = tuple(sorted(state.ways.openings.keys() & state.barricades))
    yield state.barricades == known, "a barricade is on no door or window"
    yield set(state.sealed) <= state.ways.openings.keys(), "an unknown door is sealed"
    ground = GROUND if state.cellar else GROUND - CELLAR
    for index, human in enumerate(state.humans):
        unplaced = state.stage == "edge" or (state.stage == "place" and index >= state.turn)
        if unplaced or human.fate != "alive":
            yield human.at == NOWHERE, f"{human.name} should be off the board"
        else:
            yield human.at in ground or human.at == CAR, f"{human.name} is on no open square"
    yield all(zombie.at in ground for zombie in state.zombies), "a zombie is on no open square"
    standing = len(state.zombies) + len(state.on_foot())
    yield len(state.figures()) == standing, "two figures share a square"
    facings = {each.facing for figures in (state.humans, state.zombies) for each in figures}
    yield {state.side, *facings} <= set(FACINGS), "a facing is not a point of the compass"
    burning = all(at in ground and 0 < turns <= _most("flare") for at, turns in state.flares)
    yield burning, "a flare cannot be burning there"


def _turn(state: State) -> Iterator[tuple[bool, str]]:
    yield state.turn in range(len(state.humans)) and state.round >= 0, "it is nobody's turn"
    yield 0 <= state.ap <= max(HUMAN_AP, _most("boost")), f"a human has {state.ap} AP"
    yield all(0 <= each.ap <= 2 * ZOMBIE_AP for each in state.zombies), "a zombie has too many AP"
    fewest = 1 if state.stage == "spawn" else 0
    yield fewest <= state.arriving <= SPAWNS, "too many zombies are arriving"
    searched = any(human.searched for human in state.humans)
    yield state.stage not in ("edge", "place") or not searched, "nobody searches during the setup"
    yield state.stage != "place" or len(state.zombies) <= 1, "the setup has only one zombie"
    yield state.aftermath or not state.fighting, "the humans fight only in a refuge, 28 days later"
    fallen = {each.seat for each in state.humans} - {each.seat for each in state.living()}
    yield set(state.converts) <= fallen, "a player with a human is on the zombies' side"
    played = [each.seat for each in state.zombies if each.seat is not None]
    yield len(fallen.intersection(played)) == len(played), "a zombie has the wrong player"
