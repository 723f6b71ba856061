"""The words in which a position of Zombie Plague is set up."""

from collections.abc import Iterator

from zombie_nb.engine.setup import Setup
from zombie_nb.kit.positions.vocabulary import Vocabulary
from zombie_nb.kit.positions.words import Button, Piece, Word, require

from ..content.cards import CARDS, KEYS
from ..rules.phases.opening import unbox
from ..state import State
from . import cards, house, humans, turns, zombies
from .places import places


def _empty(setup: Setup) -> State:
    """Whoever is not put down is dead."""
    state = unbox(setup)
    for human in state.humans:
        human.fate = "dead"
    turns.begin(state, "ready")
    return state


def _words(state: State, setup: Setup) -> Iterator[Word | Button]:
    yield from zombies.things(state)
    yield from humans.things(state)
    yield house.barricade(state)
    yield from turns.words(state, setup)
    yield from house.words(state)
    yield from humans.settings(state)
    yield from zombies.settings(state, setup)
    yield from turns.rarer_words(state, setup)
    yield from cards.words(state)


def _pieces(state: State, setup: Setup) -> Iterator[Piece]:
    yield from house.cellar_door(state)
    for human in state.humans:
        yield from humans.piece(human)
        yield from cards.hand(human)
    yield from zombies.pieces(state)
    yield from house.pieces(state)
    yield from cards.discards(state)


def _settle(state: State) -> None:
    turns.settle(state)
    if state.cellar and state.cellar in state.unsearched():  # someone must have found it
        (state.living() or state.humans)[0].searched += (state.cellar,)


def _require_playable(state: State) -> None:
    advice = f"Put {state.humans[0].name} on a square."
    require(state.living(), f"Someone must be left alive, or the game would be over. {advice}")
    locked = f"Nobody can be in the car unless someone has the {CARDS[KEYS].name}."
    require(state.keys_found or not state.in_car(), locked)


VOCABULARY = Vocabulary(_empty, places, _words, _settle, _require_playable, _pieces)
