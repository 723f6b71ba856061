"""The words of a vocabulary: things to put down, and settings.

Each is made afresh for one state, which it changes. Its buttons are the editor's tools. A button
takes an id, then the labels of the menus that lead to it, and last its own label.
"""

from collections.abc import Callable, Mapping
from functools import partial
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, Self

from zombie_nb.engine.decks import Deck
from zombie_nb.engine.errors import ZombieError
from zombie_nb.kit.positions.values import Count, Kind, Named, YesOrNo


class Place(NamedTuple):
    id: str
    #: As the log has it, in a sentence.
    name: str
    #: What the game's own code calls it.
    at: Any
    #: In the editor's menu of places. Without one it is left out.
    label: str = ""
    #: Why nothing can be there, if that is so.
    barred: str = ""

    def usable(self) -> Any:
        require(not self.barred, self.barred)
        return self.at


class Piece(NamedTuple):
    """Something that a position has, for its text."""

    #: A thing's name or id, and its place's name or its holder.
    thing: str
    place: str
    #: Its own settings that are written beside it, as a person would type them.
    settings: Mapping[str, object] = MappingProxyType({})


class Button(NamedTuple):
    id: str
    labels: tuple[str, ...]
    #: It is given a `Place` if `placed`, and otherwise nothing.
    press: Callable[..., object]
    placed: bool = False


def on_place(do: Callable[[Any], object], id: str, *labels: str) -> Button:
    """A button that does something at the next place clicked, and is given that place's `at`."""
    return Button(id, labels, lambda place: do(place.usable()), True)


class Word:
    def __init__(self, name: str, holder: str = "", id: str = "") -> None:
        #: As the board prints it. Its `id`, if it has one, will do as well.
        self.name, self.id = name, id
        #: Whose it is, such as "Red". One with no holder belongs to the board, or the whole game.
        self.holder = holder
        self.buttons: list[Button] = []


class Thing(Word):
    """A piece or a card. `remove` returns whether it was there.

    Both functions are given the place's `at`, after `where` has refused or converted it. But what
    has a holder needs no place, and nor does removing what is `unique`. If each one that is put
    has settings of its own, `put` returns the name of their holder, such as "zombie 3".
    """

    def __init__(
        self,
        name: str,
        put: Callable[..., object] | None = None,
        remove: Callable[..., bool] | None = None,
        *,
        holder: str = "",
        id: str = "",
        where: Callable[[Any], Any] = lambda at: at,
        unique: bool = False,
    ) -> None:
        super().__init__(name, holder, id)
        self._put, self._remove, self._where, self.unique = put, remove, where, unique

    def put(self, place: Place | None = None) -> str:
        """Returns the holder of its settings."""
        if self._put is None:
            raise ZombieError(f"{self.name!r} can only be removed.")
        holder = self._put(*self._arguments(place))
        return holder if isinstance(holder, str) else self.name

    def remove(self, place: Place | None = None) -> None:
        if self._remove is None:
            raise ZombieError(f"{self.name!r} can be put, but not removed.")
        if not self._remove(*self._arguments(place)):
            if self.holder:
                raise ZombieError(f"{self.holder} has no {self.name} to remove.")
            whereabouts = f"at {place.name}" if place else "on the board"
            raise ZombieError(f"There is no {self.name} {whereabouts} to remove.")

    def _toggle(self, place: Place | None = None) -> None:
        if not (self._remove and self._remove(*self._arguments(place))):
            self.put(place)

    def _arguments(self, place: Place | None) -> tuple[Any, ...]:
        return (self._where(place.usable()),) if place else ()

    def put_button(self, id: str, *labels: str) -> Self:
        self.buttons.append(Button(id, labels, self.put, not self.holder))
        return self

    def remove_button(self, id: str, *labels: str) -> Self:
        self.buttons.append(Button(id, labels, self.remove, not (self.holder or self.unique)))
        return self

    def toggle_button(self, id: str, *labels: str) -> Self:
        self.buttons.append(Button(id, labels, self._toggle, not self.holder))
        return self


class Marker(Thing):
    """A place has one or none. `owner.field` holds the places that do, as a set or in order."""

    def __init__(
        self, name: str, owner: object, field: str, where: Callable[[Any], Any] = lambda at: at
    ) -> None:
        def mark(at: Any, wanted: bool) -> bool:
            marked = getattr(owner, field)
            if changes := (at in marked) != wanted:
                setattr(owner, field, type(marked)(sorted({*marked} ^ {at})))
            return changes

        def put(at: Any) -> None:
            require(mark(at, True), f"That place has its {name} already.")

        super().__init__(name, put, partial(mark, wanted=False), where=where)


class Setting(Word):
    """Something with a value of some kind, which `change` makes."""

    def __init__(
        self, name: str, kind: Kind, value: Any, change: Callable[[Any], object], holder: str = ""
    ) -> None:
        super().__init__(name, holder)
        self.kind, self.value, self.change = kind, value, change
        #: When a position's text gives it: before the pieces, after them, or never.
        self.written: Literal["first", "last", "never"] = "last"

    def first(self) -> Self:
        """For what the pieces depend on, such as the map."""
        self.written = "first"
        return self

    def shorthand(self) -> Self:
        """For what other settings already tell, so that only people write it."""
        self.written = "never"
        return self

    def button(self, id: str, value: object, *labels: str) -> Self:
        self.buttons.append(Button(id, labels, partial(self.change, value)))
        return self


class Choice(Setting):
    """One of `choices`, which gives each value's name."""

    def __init__(
        self,
        name: str,
        choices: Mapping[Any, str],
        change: Callable[[Any], object],
        holder: str = "",
        *,
        value: Any,
    ) -> None:
        super().__init__(name, Named(choices), value, change, holder)
        self._choices = choices

    def choice_buttons(self, id: str, *path: str, only: Mapping[Any, str] | None = None) -> Self:
        """One for each choice, or for `only` these, with these labels. Its value ends its id."""
        for value, label in (self._choices if only is None else only).items():
            self.button(f"{id}:{value}", value, *path, label)
        return self


class Field(Setting):
    """What `owner` keeps as `field`, or else under this name with underscores for spaces.

    Without a `kind` it is a count, or a yes-or-no.
    """

    def __init__(
        self,
        name: str,
        owner: object,
        holder: str = "",
        change: Callable[[Any], object] | None = None,
        *,
        kind: Kind | None = None,
        field: str = "",
    ) -> None:
        value = getattr(owner, field := field or name.replace(" ", "_"))
        kind = kind or (YesOrNo() if isinstance(value, bool) else Count())
        super().__init__(name, kind, value, change or partial(setattr, owner, field), holder)

    def step_button(self, id: str, step: int, *labels: str) -> Self:
        return self.button(id, self.value + step, *labels)

    def step_buttons(self, id: str, label: str, *path: str) -> Self:
        """One more, and one less."""
        for step in "+1", "-1":
            self.step_button(f"{id}:{step}", int(step), *path, f"{label} {step}")
        return self

    def toggle_button(self, id: str, *labels: str) -> Self:
        return self.button(id, not self.value, *labels)


def require(holds: object, reason: str) -> None:
    if not holds:
        raise ZombieError(reason)


def take(deck: Deck, card: str, name: str, copies: int) -> str:
    """A chosen card, out of its deck."""
    require(deck.bag.get(card), f"The deck has only {copies} of {name}.")
    deck.bag[card] -= 1
    return card
