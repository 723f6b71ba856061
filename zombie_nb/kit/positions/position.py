"""A position that starts empty, and is built up in the names that people see."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from zombie_nb.classroom import neutral
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.game import Game
from zombie_nb.engine.history import Snapshot, Step
from zombie_nb.engine.imagining import Knowledge
from zombie_nb.engine.inquiry import Effort, Inquiry, moves_in
from zombie_nb.engine.onward import Course, Stop, Until
from zombie_nb.engine.plain import clone, key
from zombie_nb.engine.prompts import Move
from zombie_nb.engine.runner import Runner
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.typed import match
from zombie_nb.engine.words import Report
from zombie_nb.kit.positions import heading, syntax
from zombie_nb.kit.positions.draft import Draft
from zombie_nb.kit.positions.listing import listing
from zombie_nb.kit.positions.vocabulary import Vocabulary
from zombie_nb.kit.positions.writing import changes
from zombie_nb.kit.story.rehearsal import begin
from zombie_nb.probability.distributions import Odds

if TYPE_CHECKING:
    from zombie_nb.kit.box import Box

S = TypeVar("S")
V = TypeVar("V")


class Position(Generic[S, V]):
    """It never changes: each change gives a new one, which the game's own `check` has passed."""

    def __init__(self, box: "Box[S, V]", setup: Setup, state: S) -> None:
        box.check(state, setup)
        self.box, self.setup, self._state = box, setup, clone(state)

    @classmethod
    def empty(cls, box: "Box[S, V]", players: int | None = None, **chosen: Any) -> Self:
        """The keywords are `names`, the game's options, and anything that `set` takes."""
        return cls.read(box, "", players, **chosen)

    @classmethod
    def read(
        cls, box: "Box[S, V]", text: str, players: int | None = None, /, **chosen: Any
    ) -> Self:
        """A position's text, which needs no heading here. Keywords are as for `empty`, and win."""
        given: dict[str, Any] = {}
        lines = []
        for line in syntax.lines(text):
            if heading.heads(box, line):
                more, line = heading.read(box, line)
                if twice := [name for name in more if name in given]:
                    raise ZombieError(f"{twice[0]} is given twice. Give it once.")
                given |= more
            lines.append(line)
        known = ["players", "names", *(option.name for option in box.options)]
        given |= {id: chosen.pop(name) for name in [*chosen] if (id := match(name, known))}
        written = given.pop("players", None)
        count = written if players is None else players
        setup = box.prepare(count, 0, given.pop("names", None), "auto", given)
        draft = Draft(_vocabulary(box), setup)
        draft.read(lines)
        draft.set("", chosen)
        return cls(box, setup, draft.state)

    @property
    def state(self) -> S:
        """A copy, with its secrets."""
        return clone(self._state)

    def put(self, thing: str, place: object, *, count: int = 1, **settings: object) -> Self:
        """Put something at a place on the board, or give it to a player.

        Further keywords are its own settings, as in `put("zombie", "(7, 7)", facing="south")`.
        """
        return self.changed(lambda draft: draft.put(str(thing), place, count, settings))

    def remove(self, thing: str, place: object = None, *, count: int = 1) -> Self:
        """Something of which there is only one needs no place."""
        return self.changed(lambda draft: draft.remove(str(thing), place, count))

    def set(self, holder: str = "", /, **settings: object) -> Self:
        """The game's settings, as in `set(phase="attack")`, or one's own: `set("Red", ammo=2)`."""
        return self.changed(lambda draft: draft.set(str(holder), settings))

    def change(self, text: str) -> Self:
        """Make further changes in the text form, as in `change("Restroom: 2 zombies")`."""
        if not isinstance(text, str):
            raise ZombieError(f"change takes lines of a position's text, not {brief(text)}.")
        return self.changed(lambda draft: draft.read(syntax.lines(text)))

    def help(self, *, all: bool = False) -> str:
        """What can be put where, and what can be set."""
        return Report(listing(self._draft(), None if all else 8))

    def game(
        self,
        *,
        seed: int | None = None,
        dice: str = "auto",
        rolls: Iterable[object] = (),
        draws: Iterable[str] = (),
        strict: bool = True,
    ) -> Game[S, V]:
        """A game from here, run to its first prompt. `game.step()` shows how it got there.

        `rolls` and `draws` fix its first dice and cards; several dice at once are a tuple. Unless
        it is `strict`, it prints why a move, a roll or a card doesn't fit, and goes on.
        """
        self.require_playable()
        own = self.setup
        setup = self.box.prepare(own.players, seed, own.names, dice, own.options)
        return begin(self.box, setup, self._state, rolls, draws, strict)

    def odds(
        self,
        outcome: Callable[[Stop[S, V]], Hashable],
        *,
        after: Move | Sequence[Move] | None = None,
        until: Until = "prompt",
        seat: int | None = None,
        bots: object = "sensible",
        exact: bool | None = None,
        trials: int | None = None,
        seed: int | None = None,
        progress: bool = True,
    ) -> Odds:
        """As `Game.odds`, but from before the first die is rolled.

        Without a `seat`, every card lies where it was put, and no secret is dealt afresh.
        """
        effort = Effort.checked(exact, trials, seed, progress)
        return self.box.odds(self.inquiry(outcome, after, until, seat, bots), effort)

    def view(self, seat: int | None = 0) -> V:
        return self.box.view(self._state, self.setup, seat)

    def describe(self, seat: int | None = 0) -> str:
        """The position in sentences, as a seat knows it."""
        return Report(neutral(self.box.describe(self.view(seat))))

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return neutral(self._text)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _repr_svg_(self) -> str:
        return self.box.picture(self.view())

    # The rest serves the guides and the tests, and is not public.

    def inquiry(
        self,
        outcome: Callable[[Stop[S, V]], Hashable],
        after: Move | Sequence[Move] | None = None,
        until: Until = "prompt",
        seat: int | None = None,
        bots: object = "sensible",
    ) -> Inquiry[S, V]:
        self.require_playable()
        start = Runner(self.box, self.setup, Step(None, Snapshot(self._state, {})), {})
        seat = None if seat is None else self.setup.seat(seat)
        knowledge, course = (
            Knowledge(start, seat, all=seat is None),
            Course(start, bots, until, seat),
        )
        return Inquiry(knowledge, course, outcome, moves_in(after), at_prompt=False)

    def changed(self, change: Callable[[Draft[S]], object]) -> Self:
        change(draft := self._draft())
        return type(self)(self.box, self.setup, draft.state)

    @cached_property
    def _text(self) -> str:
        body = changes(_vocabulary(self.box), self.setup, self._state)
        return syntax.written([*heading.write(self.box, self.setup), *body])

    def require_playable(self) -> None:
        if self.box.vocabulary:
            self.box.vocabulary.require_playable(self._state)

    def _draft(self) -> Draft[S]:
        return Draft(_vocabulary(self.box), self.setup, self.state)

    def _identity(self) -> object:
        return type(self.box), self.setup.names, tuple(self.setup.options.items()), key(self._state)


def _vocabulary(box: "Box[S, Any]") -> Vocabulary[S]:
    if box.vocabulary is None:
        raise ZombieError(f"{box.title} has no vocabulary, so its positions cannot be set up.")
    return box.vocabulary
