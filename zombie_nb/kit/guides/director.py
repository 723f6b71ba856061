"""Runs a walkthrough's script on the real engine, and keeps a page for each step."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias, TypedDict, Unpack

from zombie_nb.engine import bots
from zombie_nb.engine.errors import IllegalMove
from zombie_nb.engine.events import Event
from zombie_nb.engine.prompts import Prompt, Refusal
from zombie_nb.engine.reel import Reel
from zombie_nb.kit.box import Box, Moment
from zombie_nb.kit.guides.pages import Area, MoveTask, Page, Prediction, Still
from zombie_nb.kit.guides.takes import (
    Act,
    Invitation,
    Opening,
    Played,
    PlayedOut,
    Take,
    in_app,
    in_notebook,
)
from zombie_nb.kit.positions.position import Position
from zombie_nb.kit.story.rehearsal import begin

#: An option's id for the lowest waiting seat, or a seat and an id.
Move: TypeAlias = str | tuple[int, str]
#: The event to stop at: one that cites this rule, or that passes this test.
Until: TypeAlias = str | Callable[[Event], bool]

_MOST_MOVES = 3000


class Cues(TypedDict, total=False):
    """What a page does after its text, or after the learner's part."""

    #: Moves to make first.
    moves: Sequence[Move]
    #: Where the page's events end. Until that event comes, everyone passes on cards and otherwise
    #: plays as the sensible bot would. Without it, they end at the next prompt.
    until: Until
    #: What to light: parts of the board, and panels by name.
    light: Iterable[Area | str]
    #: The titles of the cards whose "Show me" leads here, since the page shows them act.
    cards: Iterable[str]


class Director:
    """The engine runs ahead to its next prompt; the walkthrough follows it event by event.

    Every page takes a title that no other has, its text, and the rule (or rules, with spaces
    between) that it teaches. Titles and texts are the same at every player count, and never state
    an outcome: the page shows the engine's own events. Titles, texts and tasks go through `fill`,
    so write a number of the content as a blank, such as `{numbers.moves}`. Where the app and a
    notebook need different words, write both: `[[Click it|Attack it]]`.
    """

    def __init__(self, box: Box[Any, Any], players: int, fill: Callable[[str], str]) -> None:
        self.box, self._fill = box, fill
        #: The learner's own player count, for the setup and the guided round.
        self.players = players
        self.pages: list[Page] = []
        #: The learner's seat: the pages show what it sees. A script may change it.
        self.seat = 0
        self._topic = ""
        self.start()

    def topic(self, name: str) -> None:
        self._topic = name

    def start(
        self,
        here: Position[Any, Any] | None = None,
        players: int | None = None,
        *,
        dice: Iterable[object] = (),
        draws: Iterable[str] = (),
        seat: int = 0,
        **options: Any,
    ) -> None:
        """Begin at a position, or a new game of `players`, with its first rolls and draws fixed."""
        if here is None:
            setup = self.box.prepare(players or self.players, 1, None, "auto", options)
            self.game = begin(self.box, setup, None, dice, draws, strict=True)
        else:
            self.game = here.game(seed=1, rolls=dice, draws=draws)
        self.seat, self._reel = seat, Reel(self.game)
        self._reel.shown = 0
        self._opening = Opening(here, options, self.game.fork())
        #: What has been played since the last page.
        self._acts: list[Act] = []

    def invite(self, words: str, change: str = "", **keywords: Any) -> None:
        """End a run of pages with a change for a notebook's reader to make.

        It is a line to add to the position's text, or else one keyword of the game.
        """
        self._opening.invitation = Invitation(self._fill(words), change, keywords)

    def skip(self, **cues: Unpack[Cues]) -> None:
        """Go on, with no page."""
        self._run(cues)

    def skip_before(self, until: Until) -> None:
        """Go on, with no page, and stop just short of an event."""
        self._run({"until": until})
        self._reel.shown -= 1

    def play_out(self, until: str) -> None:
        """Let bots play every seat as far as a stop, with no page."""
        self.game.play_out(until=until)
        self._acts.append(PlayedOut(until))

    def skip_to_prompt(self, wanted: str | Callable[[Prompt[Any]], bool]) -> None:
        """Go on, with no page, until the learner is asked under this rule."""
        while not (
            (prompt := self.game.prompts.get(self.seat))
            and (prompt.rule == wanted if isinstance(wanted, str) else wanted(prompt))
        ):
            self._play_one(wanted)
        self._reel.catch_up()

    def show(self, title: str, text: str, rules: str, *, light: Iterable[Area | str] = ()) -> None:
        """A page on which nothing happens."""
        self._add(title, text, rules, self._begin_page(), (), {"light": light})

    def watch(self, title: str, text: str, rules: str, **cues: Unpack[Cues]) -> None:
        """A page on which the game goes on."""
        before = self._begin_page()
        self._add(title, text, rules, before, self._run(cues), cues)

    def move(
        self,
        title: str,
        text: str,
        rules: str,
        task: str,
        move: str | tuple[str, ...],
        **cues: Unpack[Cues],
    ) -> None:
        """The learner makes a move: one id, or the several that one click on the board plays."""
        ids = (move,) if isinstance(move, str) else move
        self._reel.catch_up()
        before = self._begin_page(self.game.prompts[self.seat])
        for id in ids:
            self._play(id, self.seat)
        asked = MoveTask(self._fill(task), ids)
        self._add(title, text, rules, before, self._run(cues), cues, task=asked)

    def predict(
        self,
        title: str,
        text: str,
        rules: str,
        question: str,
        choices: Iterable[object],
        answer: Callable[[Any, Sequence[Event]], object],
        **cues: Unpack[Cues],
    ) -> None:
        """The learner predicts. `answer` reads the result off the view after, and the events.

        It returns one of `choices`. True and False read as "Yes" and "No".
        """
        before, events = self._begin_page(), self._run(cues)
        right = _word(answer(self._still().moment.view, events))
        task = Prediction(self._fill(question), tuple(map(_word, choices)), right)
        if right not in task.choices:
            raise ValueError(f"{title}: the engine's answer, {right!r}, is not one of the choices.")
        self._add(title, text, rules, before, events, cues, task=task)

    def allowed(
        self, title: str, text: str, rules: str, question: str, move: str, **cues: Unpack[Cues]
    ) -> None:
        """The learner says whether a move of theirs is legal; then it is tried."""
        self._reel.catch_up()
        before, refusal = self._begin_page(), None
        events: tuple[Event, ...] = ()
        try:
            self._play(move, self.seat)
        except IllegalMove as error:
            if not error.rule or repr(move) in error.reason:
                raise ValueError(f"{title}: the game gives no reason in words: {error}") from None
            refusal = Refusal(error.rule, error.reason)
            self._acts.append(Played(move, self.seat, ""))
        else:
            events = self._run(cues)
        task = Prediction(self._fill(question), ("Yes", "No"), _word(refusal is None))
        self._add(title, text, rules, before, events, cues, task=task, refusal=refusal)

    def _run(self, cues: Cues) -> tuple[Event, ...]:
        for move in cues.get("moves", ()):
            seat, id = (None, move) if isinstance(move, str) else move
            self._play(id, seat)
        reel, until, events = self._reel, cues.get("until"), []
        while True:
            reel.sync()
            while shown := reel.following(self.seat):
                reel.shown = shown
                events.append(event := reel.events[shown - 1])
                cited = (event.rule, *event.also)
                if until and (until in cited if isinstance(until, str) else until(event)):
                    return tuple(events)
            if until is None:
                return tuple(events)
            self._play_one(until)

    def _play_one(self, goal: object) -> None:
        prompt = self.game.prompt
        if prompt is None or self.game.moves > _MOST_MOVES:
            last = self.pages[-1].title if self.pages else "the start"
            raise ValueError(f"After “{last}”, the game never reached {goal}.")
        if prompt.lap:
            self._play(prompt.options[0].id, prompt.seat)
        else:
            self._play(
                bots.advice(self.game, prompt.seat, self.box.sensible).option.id, prompt.seat
            )

    def _play(self, id: str, seat: int | None) -> None:
        seat = min(self.game.prompts, default=0) if seat is None else seat
        label = self.game.runner.find(seat, id).label
        self.game.play(id, seat)
        self._acts.append(Played(id, seat, label))

    def _begin_page(self, prompt: Prompt[Any] | None = None) -> Still:
        self._lead, self._acts = tuple(self._acts), []
        return self._still(prompt)

    def _still(self, prompt: Prompt[Any] | None = None) -> Still:
        self._reel.sync()
        latest = self._reel.latest(self.seat)
        view = self._reel.view(self.seat)
        return Still(Moment(view, latest[0][1] if latest else None, prompt), self._reel.rewound())

    def _add(
        self,
        title: str,
        text: str,
        rules: str,
        before: Still,
        events: tuple[Event, ...],
        cues: Cues,
        task: MoveTask | Prediction | None = None,
        refusal: Refusal | None = None,
    ) -> None:
        text, asked = self._fill(text), task.text if task else ""
        seen = sum(each <= self._reel.shown for each in self._reel.seen(self.seat)) - len(events)
        acts, self._acts = tuple(self._acts), []
        take = Take(self._opening, in_notebook(text), in_notebook(asked), self._lead, acts, seen)
        taught, light = tuple(rules.split()), tuple(cues.get("light", ()))
        self.pages.append(
            Page(
                self._topic,
                self._fill(title),
                in_app(text),
                taught,
                self.seat,
                before,
                self._still(),
                take,
                events,
                refusal,
                task and task._replace(text=in_app(asked)),
                light=light,
                cards=tuple(cues.get("cards", ())),
            )
        )


def _word(choice: object) -> str:
    return ("Yes" if choice else "No") if isinstance(choice, bool) else str(choice)
