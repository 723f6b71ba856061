"""The table model of one person, or of a spectator, whose moves go through the shared table."""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import Any

from zombie_nb.engine import bots
from zombie_nb.engine.events import Event
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.streams import Stream
from zombie_nb.sharing.participant import Participant
from zombie_nb.ui.table.model import Mode, TableModel

#: A pass is made for someone with nothing to play, after about as long as a person might take.
PASS_AFTER_SECONDS = 0.8, 1.2, 1.6, 2.0, 2.6
#: A page that is this far behind the table plays back faster, by this much, until it is level.
MOST_LAG_SECONDS = 10
HURRY = 4


class PartyModel(TableModel):
    """Any page may move a bot. They all choose the same move, and the first to store it counts."""

    one_screen = False

    def __init__(self, participant: Participant) -> None:
        super().__init__(participant.game, participant.bots, covered=False)
        self.participant, self.may_undo = participant, participant.hosts
        self.people = [] if participant.seat is None else [participant.seat]
        self._started = participant.record.started
        self._idle_since = -1, 0.0
        #: For each batch of events yet to be begun: where it starts on the reel, and when it came.
        self._arrivals: list[tuple[int, float]] = []

    @property
    def outdated(self) -> bool:
        """Whether this page now has another game or another seat."""
        now = self.participant.game, self.participant.seat, self.participant.record.started
        return now != (self.game, self.viewer, self._started)

    @property
    def viewer(self) -> int | None:
        return next(iter(self.people), None)

    @property
    def waiting(self) -> Prompt[Any] | None:
        prompt = None if self.viewer is None else self.game.prompts.get(self.viewer)
        return None if prompt is None or prompt.idle else prompt

    @property
    def awaited(self) -> list[int]:
        at_rest = self._started and self.mode in (Mode.ASKING, Mode.WAITING)
        return [prompt.seat for prompt in self._asked()] if at_rest else []

    def refresh(self) -> None:
        """Take in what the last pull brought."""
        self.bots = {seat: self.box.bots[name] for seat, name in self.participant.bots.items()}
        self._forget_remark()
        told = len(self.reel.events)
        self.reel.sync()
        if len(self.reel.events) < told:
            self._arrivals.clear()
            self.reset()
        elif len(self.reel.events) > told:
            self._arrivals.append((told, monotonic()))

    def advance(self) -> Event | bool:
        shown = super().advance()
        self._arrivals = [each for each in self._arrivals if each[0] >= self.reel.shown]
        lags = any(monotonic() - came > MOST_LAG_SECONDS for _, came in self._arrivals)
        if lags and isinstance(shown, Event):
            return shown._replace(beat=shown.beat / HURRY)
        return shown

    def play(self, ids: tuple[str, ...]) -> tuple[Option[Any], tuple[str, ...]] | None:
        with self.participant.moving():
            return super().play(ids)

    def say(self, remark: Option[Any], seat: int) -> None:
        with self.participant.moving():
            super().say(remark, seat)

    def undo(self) -> None:
        with self.participant.undoing():
            super().undo()

    def redo(self) -> None:
        with self.participant.undoing("put back"):
            super().redo()

    def play_on(self) -> None:
        with self.participant.undoing():
            super().play_on()

    def _asked(self) -> list[Prompt[Any]]:
        return [prompt for seat, prompt in self.game.prompts.items() if seat not in self.bots]

    def _is_a_persons_question(self) -> bool:
        nobody = len(self.bots) == self.game.setup.players
        return nobody or (any(not p.idle for p in self._asked()) and not self._remark())

    def _automatic(self) -> Callable[[], None] | None:
        game = self.game
        if game.result or not self._started or self.outdated:
            return None
        asked = self._asked()
        move: Callable[[], None]
        if said := self._remark():
            move = partial(game.say, *said)
        elif not asked:
            # In a sealed decision the bots answer last, so that they hear what people say.
            seat = min(game.prompts)
            move = partial(bots.move, game, seat, self.bots[seat])
        elif idle := next((p for p in asked if p.idle and self._has_lingered(p)), None):
            move = partial(game.play, idle.options[0], idle.seat)
        else:
            return None
        return partial(self._share, move)

    def _share(self, move: Callable[[], None]) -> None:
        move()
        self.participant.offer()
        self.refresh()

    def _has_lingered(self, idle: Prompt[Any]) -> bool:
        """A pass made at once would tell the other people that the hand is useless."""
        setup, moves = self.game.setup, self.game.moves
        if len(self.bots) == setup.players - 1 or not self.box.holds_secrets(setup, idle.seat):
            return True
        if self._idle_since[0] != moves:
            self._idle_since = moves, monotonic()
        pause = Stream(setup.seed, "pause", moves).choice(PASS_AFTER_SECONDS)
        return monotonic() - self._idle_since[1] >= pause
