"""The words in which a position of Mall of Horror is set up."""

from collections.abc import Iterator
from functools import partial

from zombie_nb.engine.setup import Setup
from zombie_nb.kit.positions.vocabulary import Vocabulary
from zombie_nb.kit.positions.words import Button, Piece, Place, Thing, Word

from ..content.parts import CARDS, LOCATIONS
from ..rules.phases.opening import unbox
from ..state import Mall, State
from . import cards, phases, players


def _empty(setup: Setup) -> State:
    """Whoever is not put down has been eaten."""
    state = unbox(setup.players)
    phases.begin(state, "truck")
    return state


def _places(state: State) -> Iterator[Place]:
    for number, location in LOCATIONS.items():
        yield Place(str(number), str(location), number, f"{number} {location.name}")


def _words(state: State, setup: Setup) -> Iterator[Word | Button]:
    mall, names = state.mall, setup.names
    zombie = Thing("zombie", partial(_add_zombies, mall, 1), partial(_add_zombies, mall, -1))
    zombie.put_button("zombie", "Add a zombie")
    yield zombie.remove_button("no-zombie", "Remove a zombie")
    shutter = Thing("shutter", partial(_close, mall), partial(_open, mall), id="closed")
    yield shutter.toggle_button("close", "Close or open")
    yield from phases.settings(state, names)
    yield from players.words(state, names)
    yield from cards.words(state, names)
    yield from phases.buttons(state, names)


def _pieces(state: State, setup: Setup) -> Iterator[Piece]:
    for number, location in LOCATIONS.items():
        for each in state.mall.inside(number):
            own = {"hidden": True} if each.hidden else {}
            yield Piece(players.name_of(each, setup.names), location.name, own)
        yield from [Piece("zombie", location.name)] * state.mall.zombies[number]
    for name, hand in zip(setup.names, state.hands, strict=True):
        yield from (Piece(CARDS[card].name, name) for card in hand)


def _add_zombies(mall: Mall, more: int, location: int) -> bool:
    mall.zombies[location] += more
    return mall.zombies[location] >= 0


def _close(mall: Mall, location: int) -> None:
    if location not in mall.closed:
        mall.closed.append(location)


def _open(mall: Mall, location: int) -> bool:
    if closed := location in mall.closed:
        mall.closed.remove(location)
    return closed


VOCABULARY = Vocabulary(_empty, _places, _words, phases.settle, phases.require_playable, _pieces)
