"""Runs a game's steps from prompt to prompt, and records what they were given."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar

from zombie_nb.engine.chances import Chance, Weights
from zombie_nb.engine.driver import Paused, drive
from zombie_nb.engine.errors import IllegalMove, brief
from zombie_nb.engine.events import Event, Result
from zombie_nb.engine.fixed import Script
from zombie_nb.engine.history import Entry, Snapshot, Step
from zombie_nb.engine.migration import Migration
from zombie_nb.engine.plain import clone
from zombie_nb.engine.play import GameOver, Play, Request, Steps
from zombie_nb.engine.prompts import Option, Prompt, Refusal, Sealed
from zombie_nb.engine.ruleset import Ruleset
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.streams import Stream
from zombie_nb.engine.words import listed

S = TypeVar("S")
V = TypeVar("V")


class Runner(Generic[S, V]):
    """The one live generator of a game. It is never copied: a new runner replays a step instead."""

    #: Whether prompts come with their odds. Without, `noted` adds them for whoever reads one.
    notes = True

    def __init__(self, rules: Ruleset[S, V], setup: Setup, at: Step, script: Script) -> None:
        self.rules = rules
        self.play: Play[S] = Play(clone(at.snapshot.state), setup, self._hear)
        self.prompts: dict[int, Prompt[Any]] = {}
        self.moves = at.snapshot.moves
        #: Called with the position just after each event.
        self.watch: Callable[[S], None] | None = None
        #: Whether it rests after each step, with no prompt, until `next_step` is called.
        self.one_step = False
        self._script = script
        self._earlier = at.earlier
        self.snapshot = at.snapshot
        self._streams = {
            name: Stream(setup.seed, name, at.snapshot.drawn.get(name, 0))
            for name in ("dice", "deck")
        }
        self._entries: list[Entry] = []
        self._events: list[Event] = []
        self._recorded: deque[Entry] = deque()
        self._migration: Migration[S] | None = None
        self._steps: Steps[None] | None = None
        self._request: Request | None = None
        self._answers: dict[int, Option[Any]] = {}

    @property
    def result(self) -> Result | None:
        return self.snapshot.result

    @property
    def told(self) -> int:
        return self.snapshot.told + len(self._events)

    def history(self) -> Step:
        return Step(self._earlier, self.snapshot, tuple(self._entries), tuple(self._events))

    def view(self, seat: int | None) -> V:
        return self.rules.view(self.play.state, self.play.setup, seat)

    def describe(self, seat: int | None) -> str:
        waiting = listed(self.play.names[each] for each in self.prompts)
        last = self.result.reason if self.result else waiting and f"Waiting for {waiting}."
        return f"{self.rules.describe(self.view(seat))}\n{last}".strip()

    def noted(self, seat: int) -> Prompt[Any]:
        """A seat's prompt as a person sees it."""
        prompt = self.prompts[seat]
        return (
            prompt if self.notes or prompt.chance else self.rules.with_odds(self.view(seat), prompt)
        )

    def stream(self, name: str, drawn: int) -> Stream:
        """Luck for a bot."""
        return Stream(self.play.setup.seed, name, drawn)

    def next_step(self) -> None:
        self._run(None)

    def replay(
        self,
        entries: Iterable[Entry],
        *,
        one_step: bool = False,
        migration: Migration[S] | None = None,
    ) -> None:
        """Start, give the rules these entries, and run on to the next prompt or the step's end."""
        self._recorded.extend(entries)
        self.one_step, self._migration = one_step, migration
        self._run(None)
        while True:
            if migration and self._migrated(migration):
                continue
            if not self._recorded:
                return
            kind, seat, id = self._recorded.popleft()
            if kind == "chance" or seat not in range(self.play.setup.players):
                raise ValueError(f"the rules asked for no {kind} from seat {seat}")
            (self.answer if kind == "answer" else self.say)(seat, id)

    def answer(self, seat: int, id: str) -> None:
        option = self.find(seat, id)
        self._record(Entry("answer", seat, id))
        del self.prompts[seat]
        if isinstance(self._request, Sealed):
            self._answers[seat] = option
            if not self.prompts:
                self._run(self._answers)
        elif isinstance(self._request, Chance):
            self._streams[self._request.stream].drawn += 1
            self._run(option.value)
        else:
            self._run(option)

    def say(self, seat: int, id: str) -> None:
        for remark in self.remarks(seat):
            if remark.id == id:
                self._record(Entry("remark", seat, id))
                self.rules.say(self.play, seat, remark.value)
                return
        raise IllegalMove(f"{self.play.names[seat]} cannot say {brief(id)} now.")

    def remarks(self, seat: int) -> Sequence[Option[Any]]:
        return () if self.result else self.rules.remarks(self.view(seat))

    def find(self, seat: int, id: str) -> Option[Any]:
        """The seat's option with this id. Raises IllegalMove if it has none."""
        name, prompt = self.play.names[seat], self.prompts.get(seat)
        if self.result:
            raise IllegalMove("The game is over. Undo a move, or start a new game.")
        if prompt is None:
            waiting = ", ".join(f"{self.play.names[each]} (seat {each})" for each in self.prompts)
            raise IllegalMove(f"{name} has nothing to answer now. The game waits for {waiting}.")
        for option in prompt.options:
            if option.id == id:
                return option
        for decoy in prompt.decoys:
            if decoy.id == id:
                raise IllegalMove(f"No {decoy.label} is left. Check what was drawn.", prompt.rule)
        if not prompt.chance and (refusal := self._refusal(prompt, id)):
            raise IllegalMove(refusal.text, refusal.rule)
        # The message may reach a shared screen, so it lists nothing that betrays a hand.
        public = [option.id for option in prompt.options if not option.secret]
        ids, more = ", ".join(map(repr, public[:12])), ", and more" * (len(public) > 12)
        text = f"{brief(id)} is not an answer to “{prompt.text}” {name} can play {ids}{more}."
        raise IllegalMove(text, prompt.rule)

    def luck(self) -> str:
        """What the program would have rolled or drawn for the waiting manual prompt."""
        assert isinstance(self._request, Chance)
        name = self._request.stream
        stream = Stream(self.play.setup.seed, name, self._streams[name].drawn)
        return str(self._pick(self._request, stream))

    def _pick(self, chance: Chance, stream: Stream) -> Any:
        return chance.spread.pick(stream)

    def _refusal(self, prompt: Prompt[Any], id: str) -> Refusal | None:
        seat, reason = prompt.seat, self.play.reasons.get((prompt.seat, prompt.rule))
        refusal = reason(self.play, seat, id) if reason else None
        return refusal or self.rules.refusal(self.view(seat), prompt, id)

    def _migrated(self, migration: Migration[S]) -> bool:
        """Answer a waiting prompt that an older save's rules never asked, if there is one."""
        for seat, prompt in self.prompts.items():
            self._drop_unasked(prompt)
            upcoming = self._recorded[0] if self._recorded else None
            if not prompt.chance and (id := migration.answer(self.play.state, prompt, upcoming)):
                self.answer(seat, id)
                return True
        return False

    def _drop_unasked(self, request: Prompt[Any] | Chance) -> None:
        recorded, older = self._recorded, self._migration
        while older and recorded and older.dropped(self.play.state, request, recorded[0]):
            recorded.popleft()

    def _run(self, reply: Any) -> None:
        # People make the decisions, and with real dice the rolls too.
        luck = None if self.play.setup.manual else self._resolve
        self.play.reasons.clear()
        while not self.result:
            if self._steps is None:
                self._steps, reply = self.rules.step(self.play), None
            try:
                drive(self._steps, luck, None, reply)
            except Paused as paused:
                self._wait(paused.request)
                return
            except GameOver as over:
                self._close_step(over.result)
            else:
                self._close_step(None)
                if self.one_step:
                    return

    def _resolve(self, chance: Chance) -> Any:
        stream, fixed = self._streams[chance.stream], self._script.get(chance.stream)
        self._drop_unasked(chance)
        if self._recorded:
            stream.drawn += 1
            entry = self._recorded.popleft()
            if entry.kind != "chance":
                raise ValueError(f"rule {chance.rule} asked for a roll or a card, not a move")
            outcome = chance.spread.parse(entry.id)
        elif fixed and (outcome := fixed.outcome(chance, stream.drawn)) is not None:
            stream.drawn += 1
        else:
            outcome = self._pick(chance, stream)
        self._entries.append(Entry("chance", chance.seat, chance.id_of(outcome)))
        return outcome

    def _wait(self, request: Request) -> None:
        self._request, self._answers = request, {}
        if isinstance(request, Chance):
            self.prompts = {request.seat: _ask(request)}
            return
        asked = request.prompts.values() if isinstance(request, Sealed) else [request]
        odds, view = self.rules.with_odds, self.view
        self.prompts = {p.seat: odds(view(p.seat), p) if self.notes else p for p in asked}

    def _close_step(self, result: Result | None) -> None:
        drawn = {name: stream.drawn for name, stream in self._streams.items()}
        snapshot = Snapshot(clone(self.play.state), drawn, self.told, self.moves, result)
        self._earlier, self.snapshot = self.history(), snapshot
        self._steps, self._entries, self._events = None, [], []
        self.play.reasons.clear()

    def _record(self, move: Entry) -> None:
        self._entries.append(move)
        self.moves += 1

    def _hear(self, event: Event) -> None:
        self._events.append(event)
        if self.watch:
            self.watch(self.play.state)


def _ask(chance: Chance) -> Prompt[Any]:
    """The prompt for a real die or card."""
    spread = chance.spread
    assert isinstance(spread, Weights), "with manual dice a pool is asked for die by die"
    options: list[Option[Any]] = []
    decoys: list[Option[Any]] = []
    for outcome, weight in zip(spread.outcomes, spread.weights, strict=True):
        (options if weight else decoys).append(Option(str(outcome), spread.label(outcome), outcome))
    return Prompt(
        chance.seat,
        chance.rule,
        chance.text,
        tuple(options),
        secret=chance.secret,
        chance=True,
        decoys=tuple(decoys),
    )
