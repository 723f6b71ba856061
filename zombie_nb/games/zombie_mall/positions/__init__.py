"""The words in which a position of Zombie Mall is set up."""

from collections.abc import Iterator

from zombie_nb.engine.setup import Setup
from zombie_nb.kit.positions.vocabulary import Vocabulary
from zombie_nb.kit.positions.words import Button, Piece, Word, require

from ..content.plan import name
from ..rules.phases.casting import unbox
from ..rules.phases.turns import ZOMBIE_PHASES
from ..state import State
from . import cards, floor, hands, players, plots, turn


def _empty(setup: Setup) -> State:
    """Whoever is not put down is out of the game. Each has the cards that their role brings."""
    state = unbox(floor.layout_of(setup.options["mall"]), setup.players, setup.options["scenario"])
    state.mall.tokens = frozenset()
    turn.set_phase(state, "recover")
    return state


def _words(state: State, setup: Setup) -> Iterator[Word | Button]:
    yield from floor.zombies(state.mall)
    yield from players.figures(state.mall, setup.names)
    yield from turn.whose_and_when(state, setup.names)
    yield from floor.fittings(state)
    yield from turn.so_far(state.mall, setup.names)
    yield from cards.settings(state)
    for seat in range(setup.players):
        yield from players.settings(state.mall, setup.names, seat)
    yield from plots.words(state, setup.names)
    for seat, who in enumerate(setup.names):
        yield from cards.held(state, seat, who)
    yield from cards.piled(state)


def _pieces(state: State, setup: Setup) -> Iterator[Piece]:
    for player, who in zip(state.mall.players, setup.names, strict=True):
        yield from players.piece(player, who)
        yield from (cards.piece(card, who) for card in player.cards + player.loot)
    yield from floor.pieces(state.mall)
    for at, pile in state.mall.piles:
        yield from (cards.piece(card, name(at)) for card in pile)


def _settle(state: State) -> None:
    turn.suit_a_zombie_player(state.mall)
    hands.count_the_draw(state.mall)


def _require_playable(state: State) -> None:
    mall = state.mall
    playing = any(player.playing for player in mall.players)
    require(playing, "Someone must still be human, or the game would be over. Put down a player.")
    there = mall.player.fate != "killed"
    require(there, "The player whose turn it is must be on the map. Put them down, or set turn.")
    undead = mall.player.fate == "zombie" or mall.stage not in ZOMBIE_PHASES
    require(undead, "Only a zombie player's turn has the phase Return.")
    if not mall.round:
        waiting = not all(player.at for player in mall.players)
        require(waiting, "Before round 1, someone must still be waiting to come in.")
    plots.require_open_ones_winnable(mall)


VOCABULARY = Vocabulary(_empty, floor.places, _words, _settle, _require_playable, _pieces)
