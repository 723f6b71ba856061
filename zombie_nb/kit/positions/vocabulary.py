"""What a game says about setting up its positions."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from zombie_nb.engine.setup import Setup
from zombie_nb.kit.positions.names import find
from zombie_nb.kit.positions.words import Button, Piece, Place, Word

S = TypeVar("S")


@dataclass(frozen=True)
class Vocabulary(Generic[S]):
    #: The game set up and under way, with nothing on the board that it can do without.
    empty: Callable[[Setup], S]
    places: Callable[[S], Iterable[Place]]
    #: Its things and settings, which must reach every field of a position. A button that does what
    #: no one word does may stand among them. They are searched in order, so yield the cards last.
    words: Callable[[S, Setup], Iterable[Word | Button]]
    #: After a change, brings into line whatever follows from it. It must leave alone any position
    #: that play can reach.
    settle: Callable[[S], None] = lambda state: None
    #: Raises ZombieError for a position that may be passed through, but not played from.
    require_playable: Callable[[S], None] = lambda state: None

    #: What a position has where, in the order in which its text puts them.
    pieces: Callable[[S, Setup], Iterable[Piece]] = lambda state, setup: ()

    def place(self, state: S, name: object) -> Place:
        named = (((each.name, each.id, each.label), each) for each in self.places(state))
        return find("place", name, named)

    def place_names(self, state: S) -> dict[str, str]:
        return {place.id: place.label for place in self.places(state) if place.label}

    def buttons(self, state: S, setup: Setup) -> Iterator[Button]:
        for each in self.words(state, setup):
            yield from each.buttons if isinstance(each, Word) else [each]
