"""A position that starts empty, and is built up in the names that people see."""

from collections.abc import Callable
from typing import Any, Generic, Self, TypeVar

from zombie_nb.classroom import neutral
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.game import Game
from zombie_nb.engine.plain import clone, key
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.box import Box
from zombie_nb.kit.positions.vocabulary import Draft, Vocabulary

S = TypeVar("S")
V = TypeVar("V")


class Position(Generic[S, V]):
    """It never changes: each change gives a new one, which the game's own `check` has passed."""

    def __init__(self, box: Box[S, V], setup: Setup, state: S) -> None:
        box.check(state, setup)
        self.box, self.setup, self._state = box, setup, clone(state)

    @classmethod
    def empty(cls, box: Box[S, V], players: int | None = None, **chosen: Any) -> Self:
        """The keywords are the game's options, and anything that `set` takes."""
        options = {each.name: chosen.pop(each.name) for each in box.options if each.name in chosen}
        setup = box.prepare(players, 0, None, "auto", options)
        return cls(box, setup, _vocabulary(box).empty(setup)).set(**chosen)

    @property
    def state(self) -> S:
        """A copy, with its secrets."""
        return clone(self._state)

    def put(self, thing: str, place: object, *, count: int = 1) -> Self:
        """Put something at a place on the board, or give it to a player."""
        return self._changed(lambda draft: draft.put(thing, place, count))

    def remove(self, thing: str, place: object = None, *, count: int = 1) -> Self:
        """Something of which there is only one needs no place."""
        return self._changed(lambda draft: draft.remove(thing, place, count))

    def set(self, holder: str = "", /, **settings: object) -> Self:
        """The game's settings, as in `set(phase="attack")`, or one's own: `set("Red", ammo=2)`."""
        return self._changed(lambda draft: draft.set(holder, **settings))

    def game(self, *, seed: int | None = None, dice: str = "auto") -> Game[S, V]:
        """A game from here, run to its first prompt. Its events say what happened, rule by rule."""
        if self.box.vocabulary:
            self.box.vocabulary.require_playable(self._state)
        setup = self.box.prepare(
            self.setup.players, seed, self.setup.names, dice, self.setup.options
        )
        return Game.at_position(self.box, setup, self._state)

    def view(self, seat: int | None = 0) -> V:
        return self.box.view(self._state, self.setup, seat)

    def _changed(self, change: Callable[[Draft[S]], None]) -> Self:
        draft = Draft(_vocabulary(self.box), self.setup, self.state)
        change(draft)
        return type(self)(self.box, self.setup, draft.settled())

    def _identity(self) -> object:
        return type(self.box), self.setup.names, tuple(self.setup.options.items()), key(self._state)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        return neutral(self.box.describe(self.view()))

    def _repr_svg_(self) -> str:
        return self.box.picture(self.view())


def _vocabulary(box: Box[S, Any]) -> Vocabulary[S]:
    if box.vocabulary is None:
        raise ZombieError(f"{box.title} has no vocabulary, so its positions cannot be set up.")
    return box.vocabulary
