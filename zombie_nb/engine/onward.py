"""Bots play a game on to a stop. `play_out` does so once, and `odds` in every way."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from zombie_nb.engine import bots
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.events import Event, Result
from zombie_nb.engine.prompts import Prompt
from zombie_nb.engine.runner import Runner
from zombie_nb.engine.typed import match

S = TypeVar("S")
V = TypeVar("V")

Until: TypeAlias = "str | Callable[[Stop[Any, Any]], object]"

STOPS = ("prompt", "phase", "round", "end")


class _NotYet(BaseException):
    """Not an Exception, which a user's function might catch."""


class Stop(Generic[S, V]):
    """A game as it stands at a stop, read-only. That may be between two prompts."""

    def __init__(self, runner: Runner[S, V], seat: int | None, since: int) -> None:
        self._runner, self._seat, self._since = runner, seat, since
        self._testing = False

    @property
    def happened(self) -> list[Event]:
        """The events on the way, as the seat that asked would see them."""
        return self._runner.history().seen(self._seat, self._since)

    @property
    def result(self) -> Result | None:
        return self._runner.result

    @property
    def waiting(self) -> list[int]:
        """The seats that are being asked something. There may be none."""
        if self._testing and not self._runner.prompts:
            raise _NotYet
        return list(self._runner.prompts)

    @property
    def prompts(self) -> dict[int, Prompt[Any]]:
        return {seat: self._runner.noted(self._looking(seat)) for seat in self.waiting}

    @property
    def prompt(self) -> Prompt[Any] | None:
        return self._runner.noted(self._looking(self.waiting[0])) if self.waiting else None

    def view(self, seat: int | None = None) -> V:
        return self._runner.view(None if seat is None else self._looking(seat))

    def events(self, seat: int | None = None) -> list[Event]:
        return self._runner.history().seen(None if seat is None else self._looking(seat))

    def describe(self, seat: int | None = None) -> str:
        return self._runner.describe(None if seat is None else self._looking(seat))

    def __repr__(self) -> str:
        return self.describe()

    def _repr_svg_(self) -> str:
        return self._runner.rules.picture(self.view())

    def passes(self, until: Callable[["Stop[S, V]"], object]) -> bool:
        """Between two prompts, a test that asks for the prompt waits for the next."""
        self._testing = True
        try:
            return bool(until(self))
        except _NotYet:
            return False
        finally:
            self._testing = False

    def _looking(self, seat: int) -> int:
        return self._runner.play.setup.seat(seat)


class Course(Generic[S, V]):
    """Who decides from here on, and how far they go. `seat` makes any moves that are given."""

    def __init__(
        self, start: Runner[S, V], players: object, until: Until, seat: int | None
    ) -> None:
        self.rules, self.setup, self.seat = start.rules, start.play.setup, seat
        chosen = bots.by_seat(players, self.setup.players)
        self.bots: Sequence[bots.Bot[V]] = [
            bots.named_or_function(each, self.rules.bots) for each in chosen
        ]
        if not (stop := until if callable(until) else match(until, STOPS)):
            raise ZombieError(
                f"until must be {', '.join(map(repr, STOPS))} or a function of the game, "
                f"not {brief(until)}."
            )
        self.until: Until = stop
        #: The round and the phase that are under way.
        self.began = self._clock(start)

    def play_step(self, runner: Runner[S, V], stop: Stop[S, V]) -> bool:
        """Play what is left of a step, or else the next one. True if it came to the stop."""
        if not runner.prompts and not runner.result:
            runner.next_step()
        while runner.prompts:
            seat, prompt = next(iter(runner.prompts.items()))
            if prompt.chance:
                runner.answer(seat, runner.luck())
            elif self.stops(runner, stop):
                return True
            else:
                self.decide(runner, seat)
        return self.stops(runner, stop)

    def stops(self, runner: Runner[S, V], stop: Stop[S, V]) -> bool:
        if runner.result:
            return True
        if callable(self.until):
            return stop.passes(self.until)
        if self.until in ("prompt", "end"):
            return self.until == "prompt" and bool(runner.prompts)
        now = self._clock(runner)
        return now != self.began if self.until == "phase" else now[0] != self.began[0]

    def decide(self, runner: Runner[S, V], seat: int) -> None:
        while said := bots.remark_in(runner, dict(enumerate(self.bots))):
            runner.say(said[1], said[0])
        runner.answer(seat, bots.answer_in(runner, seat, self.bots[seat]))

    def _clock(self, runner: Runner[S, V]) -> tuple[str, str]:
        return self.rules.clock_of_step(runner.snapshot.state, self.setup)
