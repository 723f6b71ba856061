"""A game in progress."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, Generic, TypeAlias, TypeVar
from weakref import WeakMethod

from zombie_nb.engine.errors import IllegalMove, ZombieError, brief
from zombie_nb.engine.events import Event, Result
from zombie_nb.engine.history import Snapshot, Step
from zombie_nb.engine.parameters import Whole
from zombie_nb.engine.plain import clone
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.ruleset import Ruleset
from zombie_nb.engine.runner import Runner, Script
from zombie_nb.engine.setup import Setup, new_seed
from zombie_nb.engine.words import listed

S = TypeVar("S")
V = TypeVar("V")

# A linked stack, so that a fork shares it without copying.
_Undone: TypeAlias = "tuple[Step, _Undone] | None"


class Game(Generic[S, V]):
    """Made by `new_game` or `load`. It always stands at a prompt, or at its end."""

    def __init__(
        self,
        rules: Ruleset[S, V],
        setup: Setup,
        at: Step | None = None,
        script: Script | None = None,
    ) -> None:
        self.rules = rules
        self.setup = setup
        #: Set by `load` when it had to open the game from its last position.
        self.notice = ""
        #: The counts of moves at which one click at the table went on with another move.
        self.mid_click: frozenset[int] = frozenset()
        self._script = script or {}
        self._undone: _Undone = None
        self._followers: list[WeakMethod[Callable[[], None]]] = []
        self._runner = self._replayed(at or Step(None, Snapshot(rules.start(setup), {})))

    @property
    def prompt(self) -> Prompt[Any] | None:
        """The question for the lowest waiting seat; None once the game is over."""
        return next(iter(self._runner.prompts.values()), None)

    @property
    def prompts(self) -> dict[int, Prompt[Any]]:
        """Every waiting seat's question, by seat."""
        return dict(self._runner.prompts)

    @property
    def result(self) -> Result | None:
        """None until the game is over."""
        return self._runner.result

    def play(self, option: Option[Any] | str | int, seat: int | None = None) -> None:
        """Answer a prompt with an option or its id, and run on to the next prompt."""
        seat = next(iter(self._runner.prompts), 0) if seat is None else self._seat(seat)
        self._move(self._runner.answer, seat, option)

    def view(self, seat: int | None = None) -> V:
        """What a seat knows, read-only. None is a spectator."""
        return self._runner.view(None if seat is None else self._seat(seat))

    def events(self, seat: int | None = None) -> list[Event]:
        """What a seat has seen happen. None is a spectator."""
        seat = None if seat is None else self._seat(seat)
        steps = self.history().forwards()
        return [event for step in steps for event in step.events if event.seen_by(seat)]

    def describe(self, seat: int | None = None) -> str:
        """The position in words, as a seat knows it."""
        waiting = listed(self.setup.names[each] for each in self._runner.prompts)
        last = self.result.reason if self.result else f"Waiting for {waiting}."
        return f"{self.rules.describe(self.view(seat))}\n{last}"

    def undo(self) -> None:
        """Take back the last move. Playing it again gives the same rolls."""
        now = self.history()
        before = now.before_last_move()
        if before is None:
            raise ZombieError("There is no move to undo: the game is at its start.")
        self._go_to(before, (now, self._undone))

    def redo(self) -> None:
        """Play again the move that was last undone."""
        if self._undone is None:
            raise ZombieError("There is no move to redo. Only an undone move can be redone.")
        self._go_to(*self._undone)

    def fork(self) -> "Game[S, V]":
        """An independent copy, with the same past and the same dice to come."""
        other = Game(self.rules, self.setup, self.history(), self._script)
        other._undone, other.mid_click = self._undone, self.mid_click
        return other

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game to a JSON file. A save holds every secret."""
        self.rules.save(self, path)

    def __repr__(self) -> str:
        return self.describe()

    def _repr_svg_(self) -> str:
        return self.rules.picture(self.view())

    # The rest serves the table and the bots, and is not public.

    @classmethod
    def at_position(
        cls,
        rules: Ruleset[S, V],
        setup: Setup,
        state: S | None,
        dice: Iterable[object] = (),
        draws: Iterable[str] = (),
    ) -> "Game[S, V]":
        """A game from a position between steps (None: the start), with its first luck fixed.

        A throw of several dice is one tuple in `dice`.
        """
        start = rules.start(setup) if state is None else clone(state)
        rolls = [",".join(map(str, r)) if isinstance(r, tuple) else str(r) for r in dice]
        return cls(rules, setup, Step(None, Snapshot(start, {})), {"dice": rolls, "deck": [*draws]})

    def with_new_luck(self) -> "Game[S, V]":
        """A copy with the same past, and other dice to come."""
        return Game(self.rules, replace(self.setup, seed=new_seed()), self.history())

    @property
    def moves(self) -> int:
        """How many answers and remarks there have been."""
        return self._runner.moves

    @property
    def told(self) -> int:
        """How many events there have been, secret ones included."""
        return self._runner.told

    @property
    def can_redo(self) -> bool:
        return self._undone is not None

    def history(self) -> Step:
        return self._runner.history()

    def remarks(self, seat: int) -> Sequence[Option[Any]]:
        """What a seat may say now."""
        return self._runner.remarks(self._seat(seat))

    def say(self, remark: Option[Any] | str, seat: int) -> None:
        self._move(self._runner.say, self._seat(seat), remark)

    def luck(self) -> str:
        """What the program would answer to the waiting manual roll or draw."""
        return self._runner.luck()

    def moments(self, step: Step) -> list[S]:
        """The position just after each event of one of this game's steps."""
        if step.log_only:
            return [step.snapshot.state] * len(step.events)
        states: list[S] = []
        runner = Runner(self.rules, self.setup, step, self._script)
        runner.watch = lambda state: states.append(clone(state))
        runner.replay(step.entries, one_step=True)
        return states

    def follow(self, method: Callable[[], None]) -> None:
        """Call a bound method after every change, for as long as its object lives."""
        self._followers.append(WeakMethod(method))

    def unfollow(self, method: Callable[[], None]) -> None:
        self._followers = [each for each in self._followers if each() not in (method, None)]

    def _move(self, make: Callable[[int, str], None], seat: int, move: object) -> None:
        if not isinstance(move, Option | str | int):
            raise IllegalMove(
                f"A move is one of the prompt's options or its id, not {brief(move)}."
            )
        before, moves = self.history(), self.moves
        try:
            make(seat, move.id if isinstance(move, Option) else str(move))
        except IllegalMove:
            raise
        except BaseException:
            # A faulty rule or an interrupt leaves the step half played.
            self._runner = self._replayed(before)
            raise
        if self._undone:  # the clicks that were undone are gone for good
            self.mid_click = frozenset(count for count in self.mid_click if count < moves)
        self._undone = None
        self._changed()

    def _go_to(self, step: Step, undone: _Undone) -> None:
        self._runner, self._undone = self._replayed(step), undone
        self._changed()

    def _replayed(self, step: Step) -> Runner[S, V]:
        runner = Runner(self.rules, self.setup, step, self._script)
        runner.replay(step.entries)
        return runner

    def _changed(self) -> None:
        for follower in self._followers:
            if method := follower():
                method()

    def _seat(self, seat: object) -> int:
        return Whole("seat", "Seat", None, 0, self.setup.players - 1).check(seat)
