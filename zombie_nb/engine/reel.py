"""A game's events as a film: how many have been shown, and the position at each."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any

from zombie_nb.engine.events import Event
from zombie_nb.engine.game import Game
from zombie_nb.engine.history import Step


class Reel:
    """Counts include secret events, so they stay in the kernel; `seen` gives a seat's own."""

    def __init__(self, game: Game[Any, Any]) -> None:
        self.game = game
        self.events: list[Event] = []
        self.shown = 0
        self._steps: list[Step] = []
        self._places: dict[Step, int] = {}
        self._step_of: list[Step] = []
        self._seen: dict[int | None, list[int]] = {
            seat: [] for seat in (None, *range(game.setup.players))
        }
        self._replayed: tuple[Step | None, list[Any]] = None, []
        self.catch_up()

    def sync(self) -> None:
        """Take in a move or an undo, reading only the steps that changed."""
        fresh, kept = [], 0
        for step in self.game.history().backwards():
            if step in self._places:
                kept = self._places[step] + 1
                break
            fresh.append(step)
        for step in self._steps[kept:]:
            del self._places[step]
        told = fresh[-1].snapshot.told
        del self._steps[kept:], self.events[told:], self._step_of[told:]
        for step in reversed(fresh):
            self._places[step] = len(self._steps)
            self._steps.append(step)
            self.events += step.events
            self._step_of += [step] * len(step.events)
        for seat, seen in self._seen.items():
            del seen[bisect_right(seen, told) :]
            seen += [n + 1 for n in range(told, len(self.events)) if self.events[n].seen_by(seat)]
        self.shown = min(self.shown, len(self.events))

    def catch_up(self) -> None:
        self.sync()
        self.shown = len(self.events)

    def seen(self, seat: int | None) -> Sequence[int]:
        """The values of `shown` at which a seat sees a new event."""
        return self._seen[seat]

    def place(self, seat: int | None) -> int:
        """How many of a seat's events have been shown."""
        return bisect_right(self._seen[seat], self.shown)

    def following(self, seat: int | None) -> int | None:
        """`shown` with one more of a seat's events, if there is one."""
        seen, place = self._seen[seat], self.place(seat)
        return seen[place] if place < len(seen) else None

    def latest(self, seat: int | None, most: int = 1) -> list[tuple[int, Event]]:
        """A seat's last events on show, newest first, each with the `shown` that reached it."""
        place = self.place(seat)
        last = self._seen[seat][max(0, place - most) : place]
        return [(shown, self.events[shown - 1]) for shown in reversed(last)]

    def moves_ahead(self) -> int:
        """How many moves were made after the event on show."""
        history, count = self.game.history(), 0
        while earlier := history.before_last_move():
            if Game(self.game.rules, self.game.setup, earlier).told < self.shown:
                break
            history, count = earlier, count + 1
        return count

    def rewound(self) -> Game[Any, Any]:
        """A fork that stands at the first prompt after the event on show."""
        fork = self.game.fork()
        for _ in range(self.moves_ahead() if self.shown < len(self.events) else 0):
            fork.undo()
        return fork

    def view(self, seat: int | None) -> Any:
        """What a seat knew at the event on show, or knows now if none is left to show."""
        if (ahead := self.following(seat)) is None:
            return self.game.view(seat)
        index = (latest[0][0] if (latest := self.latest(seat)) else ahead) - 1
        step = self._step_of[index]
        if self._replayed[0] is not step:
            self._replayed = step, self.game.moments(step)
        state = self._replayed[1][index - step.snapshot.told] if latest else step.snapshot.state
        return self.game.rules.view(state, self.game.setup, seat)
