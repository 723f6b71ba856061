"""The words in which a position is set up."""

from collections.abc import Iterator
from functools import partial

from zombie_nb.engine.decks import Deck
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.positions.values import Count, Named
from zombie_nb.kit.positions.vocabulary import Vocabulary
from zombie_nb.kit.positions.words import Field, Piece, Place, Setting, Thing, Word

from .content import CARDS
from .state import State


def empty(setup: Setup) -> State:
    return State(Deck(dict.fromkeys(CARDS, 0)), [0] * setup.players)


def places(state: State) -> Iterator[Place]:
    yield Place("store", "the store", state.deck)


def words(state: State, setup: Setup) -> Iterator[Word]:
    for id, card in CARDS.items():
        yield Thing(card["name"], put=partial(Deck.shuffle_in, card=id))
    yield Field("turn", state, kind=Named(dict(enumerate(setup.names))))
    yield Field("haul", state)
    for seat, name in enumerate(setup.names):
        change = partial(state.scores.__setitem__, seat)
        yield Setting("score", Count(), state.scores[seat], change, holder=name)


def pieces(state: State, setup: Setup) -> Iterator[Piece]:
    for card in state.deck.cards():
        yield Piece(CARDS[card]["name"], "the store")


VOCABULARY = Vocabulary(empty, places, words, pieces=pieces)
