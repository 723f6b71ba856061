"""What a game says about setting up its positions, and a draft that is changed in those words."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.parameters import Whole
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.positions.names import bare, find, spellings
from zombie_nb.kit.positions.words import MOST, Button, Place, Setting, Thing, Word, require

S = TypeVar("S")
W = TypeVar("W", bound=Word)

_COUNT = Whole("count", "Count", 1, 1, MOST)


@dataclass(frozen=True)
class Vocabulary(Generic[S]):
    #: The game set up and under way, with nothing on the board that it can do without.
    empty: Callable[[Setup], S]
    places: Callable[[S], Iterable[Place]]
    #: Its things and settings. A button that does what no one word does may stand among them.
    words: Callable[[S, Setup], Iterable[Word | Button]]
    #: After a change, brings into line whatever follows from it.
    settle: Callable[[S], None] = lambda state: None
    #: Raises ZombieError for a position that may be passed through, but not played from.
    require_playable: Callable[[S], None] = lambda state: None

    def place(self, state: S, name: object) -> Place:
        named = (((each.name, each.id, each.label), each) for each in self.places(state))
        return find("place", name, named)

    def place_names(self, state: S) -> dict[str, str]:
        return {place.id: place.label for place in self.places(state) if place.label}

    def buttons(self, state: S, setup: Setup) -> Iterator[Button]:
        for each in self.words(state, setup):
            yield from each.buttons if isinstance(each, Word) else [each]


class Draft(Generic[S]):
    """A state that is changed in place, and that nothing has checked yet."""

    def __init__(self, vocabulary: Vocabulary[S], setup: Setup, state: S | None = None) -> None:
        self._vocabulary, self.setup = vocabulary, setup
        self.state = vocabulary.empty(setup) if state is None else state

    def put(self, thing: str, place: object, count: int = 1) -> None:
        word, at = self._thing(thing, place)
        require(at or word.holder, f"Say where to put {word.name!r}.")
        require(count == 1 or not word.unique, f"There is only one {word.name}.")
        for _ in range(_COUNT.check(count)):
            word.put(at)

    def remove(self, thing: str, place: object = None, count: int = 1) -> None:
        word, at = self._thing(thing, place)
        require(at or word.holder or word.unique, f"Say where to remove {word.name!r} from.")
        require(not (at and word.unique), f"There is only one {word.name}, so name no place.")
        for _ in range(_COUNT.check(count)):
            word.remove(at)

    def set(self, holder: str = "", /, **settings: object) -> None:
        for name, value in settings.items():
            setting = _word(self._words(Setting), "setting", name, holder)
            setting.change(setting.read(value))

    def settled(self) -> S:
        self._vocabulary.settle(self.state)
        return self.state

    def _words(self, kind: type[W]) -> list[W]:
        words = self._vocabulary.words(self.state, self.setup)
        return [each for each in words if isinstance(each, kind)]

    def _thing(self, name: str, place: object) -> tuple[Thing, Place | None]:
        """`place` may name a holder instead."""
        things = self._words(Thing)
        if place is None:
            return _word(things, "thing", name, ""), None
        on_board = any(not each.holder for each in _called(things, "thing", name))
        if not on_board or bare(str(place)) in spellings(*{each.holder for each in things}):
            return _word(things, "thing", name, str(place)), None
        return _word(things, "thing", name, ""), self._vocabulary.place(self.state, place)


def _called(words: list[W], what: str, name: str) -> list[W]:
    """Each holder has a word of their own by that name."""
    found = find(what, name, (((each.name, each.id), each) for each in words))
    return [each for each in words if (each.name, each.id) == (found.name, found.id)]


def _word(words: list[W], what: str, name: str, holder: str) -> W:
    called = _called(words, what, name)
    held = [((each.holder,), each) for each in called if each.holder]
    if holder:
        require(held, f"{called[0].name!r} belongs to no player.")
        return find(f"holder of {called[0].name!r}", holder, held)
    for each in called:
        if not each.holder:
            return each
    raise ZombieError(f"Say whose {called[0].name!r} you mean, such as {called[0].holder!r}.")
