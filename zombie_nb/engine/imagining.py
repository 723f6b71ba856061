"""A game as it might be, for all that one seat knows.

A paused rule holds secrets of its own, such as sealed ballots. So it is not enough to swap the
position: the step under way is dealt afresh at its start, and then lived through again.
"""

from collections.abc import Container
from dataclasses import replace
from typing import Any, Generic, TypeVar

from zombie_nb.engine.chances import Chance, Luck, Weights
from zombie_nb.engine.driver import drive
from zombie_nb.engine.history import Entry, Step
from zombie_nb.engine.plain import clone
from zombie_nb.engine.play import Play
from zombie_nb.engine.prompts import Prompt, Sealed
from zombie_nb.engine.runner import Runner
from zombie_nb.engine.secrets import Memory, Secret
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.streams import Stream

S = TypeVar("S")
V = TypeVar("V")


class Knowledge(Generic[S, V]):
    """What one seat knows of a game as it stands. It gives as many worlds as are wanted."""

    def __init__(self, runner: Runner[S, V], seat: int | None, *, all: bool = False) -> None:
        """With `all`, nothing is secret."""
        self.rules, self.setup, self.seat = runner.rules, runner.play.setup, seat
        self.secrets: list[Secret[S]] = []
        self._step = step = runner.history()
        seats = range(self.setup.players)
        #: The other seats that may know what this one doesn't.
        self.keepers = [s for s in seats if s != seat and self.rules.holds_secrets(self.setup, s)]
        if all or not self.keepers:
            self.keepers = []
            return
        earlier = step.earlier.forwards() if step.earlier else []
        before = tuple([e for each in earlier for e in each.events if e.seen_by(seat)])
        since = [event for event in step.events if event.seen_by(seat)]
        self._now, self._blank = runner.view(seat), clone(step.snapshot.state)
        memory = Memory(seat, self._now, before, since)
        self.secrets = list(self.rules.forget(self._blank, self.setup, memory))
        snapshot = step.snapshot._replace(state=None, drawn={}, told=len(before))
        self._step = Step(Step(None, snapshot, (), before), snapshot, step.entries)

    def imagine(self, seed: int) -> tuple[Setup, Step]:
        """A world's setup and history."""
        # The seed is stirred, or the game's own seed would bring back the true dice to come.
        luck = Stream(seed, "imagine")
        setup = replace(self.setup, seed=luck.below(2**48))
        return setup, self.world(lambda spread: spread.pick(luck))

    def world(self, luck: Luck, wanted: Container[object] | None = None) -> Step:
        """A history, whose past is only a log. Any secret not `wanted` is dealt just one way."""
        step = self._step
        if not self.keepers:
            return step
        play = Play(clone(self._blank), replace(self.setup, manual=False))
        others = [] if wanted is None else [each for each in self.secrets if each not in wanted]
        for secret in self.secrets:
            if secret not in others:
                drive(secret.deal(play), lambda chance: luck(chance.spread), None)
        for secret in others:
            drive(secret.deal(play), lambda chance: next(iter(chance.spread.weighted()))[0], None)
        snapshot = step.snapshot._replace(state=play.state)
        log = step.earlier.events if step.earlier else ()
        past = Step(None, snapshot._replace(told=0), (), log, log_only=True) if log else None
        if not step.entries:
            return Step(past, snapshot)
        again = _Reliving(self, Step(past, snapshot), luck)
        again.replay(step.entries)
        return again.history()

    def knows(self, asked: Chance | Prompt[Any]) -> bool:
        """Whether the seat knows the answer that was given to this, earlier in the step."""
        own = not asked.secret or asked.seat == self.seat
        return own or self.rules.has_learnt(self._now, asked.rule)


class _Reliving(Runner[S, V]):
    """Replays a step, with fresh luck for each of its entries that the seat doesn't know."""

    notes = False

    def __init__(self, knowledge: Knowledge[S, V], at: Step, luck: Luck) -> None:
        super().__init__(knowledge.rules, knowledge.setup, at, {})
        self._knowledge, self._luck = knowledge, luck

    def answer(self, seat: int, id: str) -> None:
        prompt, request = self.prompts[seat], self._request
        to_come = sum(entry.kind == "answer" for entry in self._recorded)
        still_sealed = isinstance(request, Sealed) and to_come + 1 < len(self.prompts)
        if (still_sealed and seat != self._knowledge.seat) or not self._knowledge.knows(prompt):
            ids = [option.id for option in prompt.options]
            spread = request.spread if isinstance(request, Chance) else Weights(ids, [1] * len(ids))
            id = str(self._luck(spread))
        super().answer(seat, id)

    def _resolve(self, chance: Chance) -> Any:
        if not self._knowledge.knows(chance):
            self._recorded[0] = Entry(
                "chance", chance.seat, chance.id_of(self._luck(chance.spread))
            )
        return super()._resolve(chance)
