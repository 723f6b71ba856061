"""A game in progress."""

import os
from bisect import bisect_left
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar
from weakref import WeakMethod

from zombie_nb.engine.bots import Advice, advice, legal, named_or_function
from zombie_nb.engine.errors import IllegalMove, ZombieError
from zombie_nb.engine.events import Event, Result
from zombie_nb.engine.fixed import Script
from zombie_nb.engine.history import Snapshot, Step
from zombie_nb.engine.imagining import Knowledge
from zombie_nb.engine.inquiry import Effort, Inquiry, moves_in
from zombie_nb.engine.onward import Course, Stop, Until
from zombie_nb.engine.plain import clone
from zombie_nb.engine.prompts import Move, Option, Prompt, id_of
from zombie_nb.engine.ruleset import Ruleset, seed_or_new
from zombie_nb.engine.runner import Runner
from zombie_nb.engine.setup import Setup, new_seed

if TYPE_CHECKING:
    from zombie_nb.kit.positions.position import Position
    from zombie_nb.kit.story.moments import Story, Told
    from zombie_nb.probability.distributions import Odds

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
        #: The counts of moves at which one click at the table went on with another move, in order.
        self.mid_click: list[int] = []
        #: Whether talk is turned off: nobody is offered a remark, and no bot makes one.
        self.quiet = False
        #: How many events `step` has got through, secret ones included.
        self.shown = 0
        self.script = script or {}
        self._undone: _Undone = None
        self._followers: list[WeakMethod[Callable[[], None]]] = []
        self.runner = self._replayed(at or Step(None, Snapshot(rules.start(setup), {})))

    @property
    def prompt(self) -> Prompt[Any] | None:
        """The question for the lowest waiting seat; None once the game is over."""
        return next(iter(self.runner.prompts.values()), None)

    @property
    def prompts(self) -> dict[int, Prompt[Any]]:
        """Every waiting seat's question, by seat."""
        return dict(self.runner.prompts)

    @property
    def result(self) -> Result | None:
        """None until the game is over."""
        return self.runner.result

    def play(self, option: Move, seat: int | None = None) -> None:
        """Answer a prompt with an option or its id, and run on to the next prompt."""
        self._move(self.runner.answer, self._actor(seat), option)

    def view(self, seat: int | None = None) -> V:
        """What a seat knows, read-only. None is a spectator."""
        return self.runner.view(self._looker(seat))

    def events(self, seat: int | None = None) -> list[Event]:
        """What a seat has seen happen. None is a spectator."""
        return self.history().seen(self._looker(seat))

    def describe(self, seat: int | None = None) -> str:
        """The position in words, as a seat knows it."""
        return self.runner.describe(self._looker(seat))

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
        other = type(self)(self.rules, self.setup, self.history(), self.script)
        other._undone, other.mid_click, other.shown = self._undone, [*self.mid_click], self.shown
        return other

    def step(self, seat: int | None = None) -> "Told | None":
        """The next moment not yet shown. None when only a prompt, or the end, is left."""
        moments = self._show(seat, lambda ahead: ahead[:1])
        return moments[0] if moments else None

    def next_phase(self, seat: int | None = None) -> "Story":
        """The moments not yet shown, up to the next phase."""
        return self._show(seat, lambda ahead: ahead.first_phase())

    def story(self, seat: int | None = None) -> "Story":
        """Every moment that a seat has seen so far. A slice of it shows as a strip of pictures."""
        return self.rules.story(self, self._looker(seat), 0)

    def position(self, *, earlier: bool = False) -> "Position[S, V]":
        """The position, if the game is between steps. With `earlier`, the last such one."""
        step = self.history()
        if (self.result or step.entries) and not earlier:
            state = "over" if self.result else "in the middle of a step, such as a vote or a fight"
            raise ZombieError(
                f"The game is {state}. position(earlier=True) gives the last position before that."
            )
        if self.result and (not (last := step.earlier) or last.log_only):
            raise ZombieError("The game is over, and only its log has been kept.")
        snapshot = step.earlier.snapshot if self.result and step.earlier else step.snapshot
        return self.rules.position(self.setup, snapshot.state)

    def imagine(self, seat: int | None = None, seed: int | None = None) -> "Game[S, V]":
        """A game as it might be, for all that a seat knows. The default is the waiting seat.

        Other seats' secrets, and all the dice to come, are drawn afresh from `seed`.
        """
        return self.imagined(Knowledge(self.runner, self._actor(seat)), seed_or_new(seed))

    def play_out(self, bots: object = "sensible", until: Until = "end") -> Stop[S, V]:
        """Let bots play to a stop, and return the game as it stood there.

        `until` is "prompt", "phase", "round", "end", or a function of that same game. This game
        itself runs on to the first prompt at or after the stop.
        """
        runner, moves = self._replayed(self.history()), self.moves
        course, stop = Course(runner, bots, until, None), Stop(runner, None, self.told)
        runner.one_step, runner.notes = True, False
        while not course.play_step(runner, stop):
            pass
        self.runner = self._replayed(runner.history())
        if self.moves > moves:
            self._moved_on(moves)
        return stop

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
    ) -> "Odds":
        """The odds of anything from this prompt on, as a seat knows the game.

        The moves `after` are made, and bots play on as for `play_out`. `outcome` is given the game
        at the stop, whose `.happened` are the events on the way. The odds are exact if all the ways
        can be listed in about a second, and otherwise estimated from `trials` imagined games.
        """
        knowledge = Knowledge(self.runner, self._actor(seat))
        course = Course(self.runner, bots, until, knowledge.seat)
        asked = Inquiry(knowledge, course, outcome, moves_in(after), at_prompt=True)
        return self.rules.odds(asked, Effort.checked(exact, trials, seed, progress))

    def hint(self, seat: int | None = None, bot: object = "sensible") -> Advice:
        """The move that a bot would make for a waiting seat, and its reason. Nothing is played."""
        seat = self._actor(seat)
        if (prompt := self.prompts.get(seat)) is None or prompt.chance:
            raise ZombieError(f"{self.setup.names[seat]} has no decision to make now.")
        option, reason = advice(self, seat, named_or_function(bot, self.rules.bots))
        return Advice(legal(prompt, option), reason)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game to a JSON file. A save holds every secret."""
        self.rules.save(self, path)

    def __repr__(self) -> str:
        return self.describe()

    def __copy__(self) -> "Game[S, V]":
        return self.fork()

    def __deepcopy__(self, memo: object) -> "Game[S, V]":
        return self.fork()

    def _repr_svg_(self) -> str:
        return self.rules.picture(self.view())

    # The rest serves the table and the bots, and is not public.

    @classmethod
    def at_position(
        cls, rules: Ruleset[S, V], setup: Setup, state: S | None, script: Script | None = None
    ) -> "Game[S, V]":
        """A game from a position between steps (None: the start), with its first luck fixed."""
        start = rules.start(setup) if state is None else clone(state)
        return cls(rules, setup, Step(None, Snapshot(start, {})), script)

    @classmethod
    def imagined(cls, knowledge: Knowledge[S, V], seed: int) -> "Game[S, V]":
        world = cls(knowledge.rules, *knowledge.imagine(seed))
        world.shown = world.told
        return world

    def with_new_luck(self) -> "Game[S, V]":
        """A copy with the same past, and other dice to come."""
        return Game(self.rules, replace(self.setup, seed=new_seed()), self.history())

    @property
    def moves(self) -> int:
        """How many answers and remarks there have been."""
        return self.runner.moves

    @property
    def told(self) -> int:
        """How many events there have been, secret ones included."""
        return self.runner.told

    @property
    def can_redo(self) -> bool:
        return self._undone is not None

    @property
    def in_mid_click(self) -> bool:
        place = bisect_left(self.mid_click, self.moves)
        return self.mid_click[place : place + 1] == [self.moves]

    def take_up(self, other: "Game[S, V]") -> None:
        """Stand where another copy of this game does."""
        self.mid_click = [*other.mid_click]
        self._go_to(other.history(), None)

    def history(self) -> Step:
        return self.runner.history()

    def remarks(self, seat: int) -> Sequence[Option[Any]]:
        """What a seat may say now."""
        return () if self.quiet else self.runner.remarks(self.setup.seat(seat))

    def say(self, remark: Option[Any] | str, seat: int) -> None:
        self._move(self.runner.say, self.setup.seat(seat), remark)

    def luck(self) -> str:
        """What the program would answer to the waiting manual roll or draw."""
        return self.runner.luck()

    def moments(self, step: Step) -> list[S]:
        """The position just after each event of one of this game's steps."""
        if step.log_only:
            return [step.snapshot.state] * len(step.events)
        states: list[S] = []
        runner = Runner(self.rules, self.setup, step, self.script)
        runner.watch = lambda state: states.append(clone(state))
        runner.replay(step.entries, one_step=True)
        return states

    def follow(self, method: Callable[[], None]) -> None:
        """Call a bound method after every change, for as long as its object lives."""
        self._followers.append(WeakMethod(method))

    def unfollow(self, method: Callable[[], None]) -> None:
        self._followers = [each for each in self._followers if each() not in (method, None)]

    def _move(self, make: Callable[[int, str], None], seat: int, move: object) -> None:
        id, before, moves = id_of(move), self.history(), self.moves
        try:
            make(seat, id)
        except IllegalMove:
            raise
        except BaseException:
            # A faulty rule or an interrupt leaves the step half played.
            self.runner = self._replayed(before)
            raise
        self._moved_on(moves)

    def _moved_on(self, moves: int) -> None:
        # The clicks that were undone are gone for good.
        del self.mid_click[bisect_left(self.mid_click, moves) :]
        self._undone = None
        self._changed()

    def _go_to(self, step: Step, undone: _Undone) -> None:
        self.runner, self._undone = self._replayed(step), undone
        self.shown = min(self.shown, self.told)
        self._changed()

    def _show(self, seat: int | None, pick: Callable[["Story"], "Story"]) -> "Story":
        ahead = self.rules.story(self, self._looker(seat), self.shown)
        moments = pick(ahead)
        self.shown = moments[-1].told if len(moments) < len(ahead) else self.told
        self._changed()
        return moments

    def _looker(self, seat: int | None) -> int | None:
        return None if seat is None else self.setup.seat(seat)

    def _actor(self, seat: int | None) -> int:
        return next(iter(self.runner.prompts), 0) if seat is None else self.setup.seat(seat)

    def _replayed(self, step: Step) -> Runner[S, V]:
        runner = Runner(self.rules, self.setup, step, self.script)
        runner.replay(step.entries)
        return runner

    def _changed(self) -> None:
        for follower in self._followers:
            if method := follower():
                method()
