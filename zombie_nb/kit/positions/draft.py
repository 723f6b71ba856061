"""A state that is changed in place, in a game's words, and that nothing has checked yet."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Generic, TypeVar

from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.parameters import Whole
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.positions import syntax
from zombie_nb.kit.positions.names import bare, find, no_such, spellings
from zombie_nb.kit.positions.values import MOST, YesOrNo
from zombie_nb.kit.positions.vocabulary import Vocabulary
from zombie_nb.kit.positions.words import Place, Setting, Thing, Word, require

S = TypeVar("S")
W = TypeVar("W", bound=Word)

_COUNT = Whole("count", "Count", 1, 1, MOST)


class Draft(Generic[S]):
    def __init__(self, vocabulary: Vocabulary[S], setup: Setup, state: S | None = None) -> None:
        self.vocabulary, self.setup = vocabulary, setup
        self.state = vocabulary.empty(setup) if state is None else state

    def put(
        self, thing: str, place: object, count: int = 1, own: Mapping[str, object] | None = None
    ) -> None:
        word, at = self.thing(thing, place)
        require(at or word.holder, f"Say where to put {word.name!r}.")
        require(count == 1 or not word.unique, f"There is only one {word.name}.")
        for _ in range(_COUNT.check(count)):
            holder = word.put(at)
            self.vocabulary.settle(self.state)
            self.set(holder, own or {})

    def remove(self, thing: str, place: object = None, count: int = 1) -> None:
        word, at = self.thing(thing, place)
        require(at or word.holder or word.unique, f"Say where to remove {word.name!r} from.")
        require(not (at and word.unique), f"There is only one {word.name}, so name no place.")
        for _ in range(_COUNT.check(count)):
            word.remove(at)
            self.vocabulary.settle(self.state)

    def set(self, holder: str, settings: Mapping[str, object]) -> None:
        for name, value in settings.items():
            setting = self.word(Setting, name, holder)
            setting.change(setting.kind.read(setting.name, value))
            self.vocabulary.settle(self.state)

    def read(self, lines: Iterable[syntax.Line]) -> None:
        for line in lines:
            try:
                for item in line.items:
                    self.take(line.subject, item)
            except ZombieError as error:
                raise ZombieError(f"In {brief(line.typed)}: {error}") from None

    def take(self, subject: str, item: str) -> None:
        """One item of a line: a setting, a switch to turn on, or something to put or remove."""
        if setting := syntax.setting(item):
            return self.set(subject, dict([setting]))
        meant = next((each for each in _readings(item) if self._knows(each[1])), None)
        if meant is None and (switch := self._first(Setting, item, subject)):
            hint = f"Give {switch.name!r} a value, as in '{switch.name} = ...'."
            require(isinstance(switch.kind, YesOrNo), hint)
            return self.set(subject, {item: True})
        if meant is None:
            raise self._unknown(item)
        count, name, own = meant
        if count > 0:
            pairs = [syntax.setting(each) or (each, "yes") for each in own]
            return self.put(name, subject or None, count, dict(pairs))
        return self.remove(name, subject or None)

    def words(self, kind: type[W]) -> Iterator[W]:
        return (w for w in self.vocabulary.words(self.state, self.setup) if isinstance(w, kind))

    def word(self, kind: type[W], name: str, holder: str = "") -> W:
        if word := self._first(kind, name, holder):
            return word
        words = list(self.words(kind))
        called = [each for each in words if _is_called(each, name)]
        if not called:
            raise no_such(kind.__name__.lower(), name, (each.name for each in words))
        held = [((each.holder,), each) for each in called if each.holder]
        require(held, f"{called[0].name!r} belongs to no player.")
        require(holder, f"Say whose {called[0].name!r} you mean, such as {called[0].holder!r}.")
        return find(f"holder of {called[0].name!r}", holder, held)

    def thing(self, name: str, place: object) -> tuple[Thing, Place | None]:
        """`place` may name a holder instead."""
        if place is None:
            return self.word(Thing, name), None
        for word in self.words(Thing):
            if not _is_called(word, name):
                continue
            if word.holder and _is_held_by(word, str(place)):
                return word, None
            if not word.holder:
                try:
                    return word, self.vocabulary.place(self.state, place)
                except ZombieError:
                    if not any(_is_held_by(each, str(place)) for each in self.words(Thing)):
                        raise
        return self.word(Thing, name, str(place)), None

    def _first(self, kind: type[W], name: str, holder: str) -> W | None:
        words = self.words(kind)
        return next((w for w in words if _is_called(w, name) and _is_held_by(w, holder)), None)

    def _knows(self, thing: str) -> bool:
        return any(_is_called(word, thing) for word in self.words(Thing))

    def _unknown(self, item: str) -> ZombieError:
        for setting in self.words(Setting):
            if bare(item).startswith(f"{bare(setting.name)}-"):
                value = item[len(setting.name) :].strip()
                return ZombieError(f"Write a setting as '{setting.name} = {value}'.")
        name = next(_readings(item))[1]
        return no_such("thing", name, (word.name for word in self.words(Thing)))


def _readings(item: str) -> Iterator[tuple[int, str, list[str]]]:
    """A count (-1 removes one), a thing and its settings. A thing's name may look like those."""
    whole: tuple[str, list[str]] = item, []
    # A card may be printed as "Grenade (leaf)", where "Grenade" is a thing too.
    ways = (syntax.described(item), whole) if "=" in item else (whole, syntax.described(item))
    for name, own in filter(None, ways):
        if counted := syntax.counted(name):
            count, things = _COUNT.check(counted[0]), syntax.unquoted(counted[1])
            yield count, things[:-1] if things[-1:] in ("s", "S") else things, own
            yield count, things, own
        if name[:3].lower() == "no ":
            yield -1, syntax.unquoted(name[3:].strip()), own
        yield 1, syntax.unquoted(name), own


def _is_called(word: Word, name: str) -> bool:
    return bare(name) in spellings(word.name, word.id)


def _is_held_by(word: Word, holder: str) -> bool:
    return word.holder == holder or bare(holder) in spellings(word.holder)
