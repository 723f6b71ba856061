"""The words in which a position is set up."""

from collections.abc import Iterator
from functools import partial

from zombie_nb.engine.decks import Deck
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.positions.vocabulary import Vocabulary
from zombie_nb.kit.positions.words import Choice, Field, Place, Thing, Word

from .content import CARDS
from .state import State


def empty(setup: Setup) -> State:
    return State(Deck({}), [0] * setup.players)


def places(state: State) -> Iterator[Place]:
    yield Place("store", "the store", state.deck)


def words(state: State, setup: Setup) -> Iterator[Word]:
    for id, card in CARDS.items():
        yield Thing(card["name"], put=partial(Deck.shuffle_in, card=id))
    yield Choice("turn", dict(enumerate(setup.names)), partial(setattr, state, "turn"))
    yield Field("haul", state)


VOCABULARY = Vocabulary(empty, places, words)
