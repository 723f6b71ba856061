"""The words in which a position of Tiny Epic Zombies is set up."""

from collections.abc import Iterator

from zombie_nb.engine.setup import Setup
from zombie_nb.kit.positions.vocabulary import Vocabulary
from zombie_nb.kit.positions.words import Button, Piece, Word, require

from ..state import State, name_of
from . import cards, cast, clock, humans, objectives, opening, pieces, search
from .decks import settle
from .names import places


def _words(state: State, setup: Setup) -> Iterator[Word | Button]:
    """A text gives its settings in this order, so each comes after those that would disturb it."""
    if opening.unfinished(state):
        yield from _setup_words(state, setup)
        return
    mall, names = state.mall, setup.names
    yield pieces.zombie(mall)
    yield from (humans.figure(state, human, name_of(names, human)) for human in mall.humans)
    yield pieces.zombies(mall)
    yield from clock.turn(state, names)
    yield search.turned_up(state)
    yield clock.phase(state)
    yield clock.moves_left(state)
    yield from pieces.defences(mall)
    for human in mall.humans:
        yield from humans.words(state, human, name_of(names, human))
    yield from cast.humans(state, names)
    yield from cast.horde(state)
    yield pieces.layout(state)
    yield from objectives.drawn(mall)
    yield from clock.so_far(mall)
    yield from search.details(mall)
    yield from objectives.progress(mall, names)
    yield from cards.supply_deck(state)
    yield from clock.turns_left(state)
    yield from cards.search_deck(state, names)
    yield cast.put_away(state)
    yield from opening.words(state, setup)
    yield from cards.things(state, names)
    yield from cast.cards(state, names)
    yield from objectives.lying(mall)
    yield from pieces.stores(state)
    yield from clock.about_to_find(state)


def _setup_words(state: State, setup: Setup) -> Iterator[Word | Button]:
    """Only what has been drawn so far can be changed."""
    mall = state.mall
    yield from opening.words(state, setup)
    yield clock.phase(state)
    if mall.stage != "mall":
        yield pieces.layout(state)
    yield from cast.humans(state, setup.names)
    if mall.horde:
        yield from cast.horde(state)
    if mall.objectives:
        yield from objectives.drawn(mall)


def _pieces(state: State, setup: Setup) -> Iterator[Piece]:
    mall = state.mall
    if not opening.unfinished(state):
        for human in mall.humans:
            yield Piece(name_of(setup.names, human), mall.plan.names[human.room])
        yield from pieces.pieces(mall)
        yield from cards.pieces(mall, setup.names)


def _require_playable(state: State) -> None:
    mall = state.mall
    racing = not mall.competitive or any(human.survivors for human in mall.humans)
    require(racing, "Someone must have a survivor, or the zombies would have won the race.")
    won = mall.quests and any(all(q.done for q in mall.quests_of(each)) for each in mall.humans)
    require(not won, "With all three objectives complete, the game would be over.")
    searching = mall.last_turns and mall.stage not in ("begin", "moves")
    require(
        not searching, "Nobody searches in the last turns. Change the phase or the clock first."
    )


VOCABULARY = Vocabulary(
    opening.empty, lambda state: places(state.mall), _words, settle, _require_playable, _pieces
)
