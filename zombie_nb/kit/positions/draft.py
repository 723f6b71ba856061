"""A state that is changed in place, in a game's words, and that nothing has checked yet."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import Generic, TypeVar

from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.parameters import Whole
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.positions import syntax
from zombie_nb.kit.positions.names import bare, find, no_such, spellings
from zombie_nb.kit.positions.values import MOST, Named, YesOrNo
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
                for before, item in pairwise(["", *line.items]):
                    self.take(line.subject, item, before)
            except ZombieError as error:
                raise ZombieError(f"In {brief(line.typed)}: {error}") from None

    def take(self, subject: str, item: str, before: str = "") -> None:
        """One item of a line: a setting, a switch to turn on, or something to put or remove.

        The item `before` it may explain a mistake.
        """
        if setting := syntax.setting(item):
            self.set(subject, dict([setting]))
            return
        meant = next((each for each in _readings(item) if self._knows(each[1])), None)
        if meant is None:
            if not self._switch_on(subject, item):
                raise self._unknown(subject, item, before)
            return
        count, name, own = meant
        try:
            if count > 0:
                pairs = [syntax.setting(each) or (each, "yes") for each in own]
                self.put(name, subject or None, count, dict(pairs))
            elif count < 0:
                self.remove(name, subject or None)
            else:
                self.thing(name, subject or None)  # none is put, but the place must be one
        except ZombieError:
            # A switch may share a thing's name, as a hidden character's does with the card.
            if not self._switch_on(subject, item):
                raise

    def _switch_on(self, subject: str, name: str) -> bool:
        """False if the subject has no such setting."""
        if switch := self._first(Setting, name, subject):
            hint = f"Give {switch.name!r} a value, as in '{switch.name} = ...'."
            require(isinstance(switch.kind, YesOrNo), hint)
            self.set(subject, {name: True})
        return switch is not None

    def words(self, kind: type[W]) -> Iterator[W]:
        return (w for w in self.vocabulary.words(self.state, self.setup) if isinstance(w, kind))

    def word(self, kind: type[W], name: str, holder: str = "") -> W:
        if word := self._first(kind, name, holder):
            return word
        words = list(self.words(kind))
        called = [each for each in words if _is_called(each, name)]
        if not called:
            own = [each for each in words if holder and _is_held_by(each, holder)]
            raise no_such(kind.__name__.lower(), name, (each.name for each in own or words))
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

    def _unknown(self, subject: str, item: str, before: str) -> ZombieError:
        if (earlier := syntax.setting(before)) and not earlier[1].startswith("["):
            setting = self.word(Setting, earlier[0], subject)
            if setting.kind.write(setting.value).startswith("["):
                listed = f"{setting.name} = [{earlier[1]}, {item}]"
                return ZombieError(f"Put a list in square brackets, as in {brief(listed)}.")
        if "and" in item.lower().split():
            return ZombieError("Put a comma between things, and leave out the 'and'.")
        for setting in self.words(Setting):
            if value := _value_meant(setting, subject, item):
                return ZombieError(f"Write a setting as {brief(f'{setting.name} = {value}')}.")
        if subject and (thing := next((n for n in (subject[:-1], subject) if self._knows(n)), "")):
            places = self.vocabulary.places(self.state)
            if any(bare(item) in spellings(each.name) for each in places):
                return ZombieError(f"Write the place first, as in {brief(f'{item}: {thing}')}.")
        name = (syntax.described(item) or [item])[0]
        name = syntax.unquoted((syntax.counted(name) or (1, name))[1])
        return no_such("thing", name, (word.name for word in self.words(Thing)))


def _value_meant(setting: Setting, subject: str, item: str) -> str:
    """That of "phase attack", "phase: attack", "attack" or "Blue: chief", if it is this one's."""
    if bare(item).startswith(f"{bare(setting.name)}-"):
        return item[len(setting.name) :].strip()
    if (counted := syntax.counted(item)) and _is_called(setting, counted[1]):
        return str(counted[0])
    if _is_called(setting, subject):
        return item
    if isinstance(setting.kind, Named) and not setting.holder:
        value = item if not subject else subject if _is_called(setting, item) else ""
        return value if bare(value) in spellings(*setting.kind.names.values()) else ""
    return ""


def _readings(item: str) -> Iterator[tuple[int, str, list[str]]]:
    """A count (-1 removes one), a thing and its settings. A thing's name may look like those."""
    whole: tuple[str, list[str]] = item, []
    # A card may be printed as "Grenade (leaf)", where "Grenade" is a thing too.
    ways = (syntax.described(item), whole) if "=" in item else (whole, syntax.described(item))
    for name, own in filter(None, ways):
        if counted := syntax.counted(name):
            count, things = counted[0], syntax.unquoted(counted[1])
            yield count, things[:-1] if things[-1:] in ("s", "S") else things, own
            yield count, things, own
        if name[:3].lower() == "no ":
            yield -1, syntax.unquoted(name[3:].strip()), own
        yield 1, syntax.unquoted(name), own
        if (words := name.split(maxsplit=1))[1:] and words[0].lower() in ("a", "an"):
            yield 1, syntax.unquoted(words[1]), own


def _is_called(word: Word, name: str) -> bool:
    return bare(name) in spellings(word.name, word.id)


def _is_held_by(word: Word, holder: str) -> bool:
    return word.holder == holder or bare(holder) in spellings(word.holder)
