"""Settles a question about a game by playing it many times, with a Stop button."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from threading import RLock
from time import monotonic
from typing import Any

import ipywidgets as widgets
from markupsafe import Markup

from zombie_nb.drawing.html import common, tag
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.ruleset import SEED
from zombie_nb.engine.setup import new_seed
from zombie_nb.simulation.comparison import Comparison
from zombie_nb.simulation.matchup import Matchup
from zombie_nb.simulation.run import Run
from zombie_nb.templates import Macros
from zombie_nb.ui.background import Background
from zombie_nb.ui.bookmark import UNREADABLE, Bookmark
from zombie_nb.ui.buttons import ButtonRow, box, button, panel, set_class, tabs
from zombie_nb.ui.page import Page, attempt
from zombie_nb.ui.still import words
from zombie_nb.ui.table.model import TableModel
from zombie_nb.ui.table.screen import Screen

BATCHES = (20, 100, 1000)
#: In seconds: how long the kernel plays before it repaints, and how long it then listens.
SLICE, PAUSE = 0.4, 0.05
_MOST_GAMES = 10**6

_html = Macros("ui/strategy.html")


@dataclass(frozen=True)
class Inquiry:
    """`a` and `b` are keywords for `znb.simulate`. With a `b`, both play the same seeds."""

    question: str
    game: str
    a: Mapping[str, Any] = field(default_factory=dict)
    b: Mapping[str, Any] | None = None
    #: What to look for in the answer.
    note: str = ""

    def runs(self, seed: int) -> list[Run]:
        def run(players: int | None = None, bots: object = "sensible", **options: Any) -> Run:
            return Run(Matchup.checked(self.game, 1, players, bots, seed, options))

        return [run(**setting) for setting in (self.a, self.b) if setting is not None]


@dataclass(frozen=True)
class _Place:
    """The seed gives the same games again, so their results need not be kept."""

    seed: int
    at: int
    wanted: list[int]


class StrategyLab(Page):
    def __init__(self, *inquiries: Inquiry) -> None:
        self._inquiries = inquiries
        self._go_to(_Place(new_seed(), 0, [0] * len(inquiries)))
        self._bookmark = Bookmark("strategy", _Place)
        self._lock = RLock()
        self._playing = False
        self._background = Background(self._slice, lambda: self._playing, self._guard, PAUSE)
        self._screen: Screen | None = None
        self._tabs = ButtonRow(len(inquiries), self._guard, "tabs")
        names = "page", "notice", "answer", "csv"
        self._panels = each = {name: panel(name) for name in names}
        #: Under the row that opens a game, which is a long answer away from the other buttons.
        self._refusal = panel("notice")
        self._more = more = [button("", self._guard, partial(self.play, n)) for n in BATCHES]
        self._stop = button("Stop", self._guard, self.stop)
        self._which = widgets.Dropdown(options=["A", "B"], description="Setting")
        self._number = widgets.IntText(0, description="Game")
        opener = button("Open it at the table", self._guard_opening, self._open)
        self._replay = box("search", self._which, self._number, opener, each["csv"])
        runs = box("search", more[0].add_class("znb-primary"), *more[1:], self._stop)
        parts = each["page"], runs, each["notice"], each["answer"], self._replay, self._refusal
        self._pane = box("pane", *parts)
        self._body = box("body", self._pane)
        bar = box("bar", self._tabs.widget)
        super().__init__(["guide/guide", "strategy"], self._bookmark, bar, self._body)
        self.add_class("znb-guide").add_class("znb-strategy")
        self._guard(self._come_back)

    def __repr__(self) -> str:
        return "<Strategy lab>"

    def still(self) -> str:
        """Every question, with its answer if games have been played for it."""
        return Markup().join(
            words(each.question, f"{runs[0].plan.box.title}. {each.note}")
            + Markup(answer._repr_html_() if (answer := _found(runs)) else "")
            for each, runs in zip(self._inquiries, self._runs, strict=True)
        )

    def play(self, games: int) -> None:
        """Add games, drawn as they come. With no event loop to wait on, play them at once."""
        self._wanted[self._at] += games
        self._play_the_wanted()

    def stop(self) -> None:
        self._playing = False
        self._wanted[self._at] = len(self._runs[self._at][0].results)

    def _go_to(self, place: _Place) -> None:
        self._seed, self._at = place.seed, place.at
        #: How many games each inquiry should reach. Only the open one plays.
        self._wanted = place.wanted
        self._runs = [each.runs(place.seed) for each in self._inquiries]

    def _come_back(self) -> None:
        if not (place := self._bookmark.read()):
            return
        if not (
            SEED.low <= place.seed <= SEED.high
            and 0 <= place.at < len(place.wanted) == len(self._inquiries)
            and all(0 <= games <= _MOST_GAMES for games in place.wanted)
        ):
            raise ZombieError(UNREADABLE)
        self._go_to(place)
        self._play_the_wanted()

    def _play_the_wanted(self) -> None:
        runs, wanted = self._runs[self._at], self._wanted[self._at]
        self._playing = len(runs[0].results) < wanted
        if self._playing:
            for run in runs:
                run.aim_for(wanted)
            self._background.start()

    def _slice(self) -> None:
        runs, deadline = self._runs[self._at], monotonic() + SLICE
        while self._playing and monotonic() < deadline:
            number = len(runs[0].results)
            # Both settings finish a game before either counts it, so that they stay in pairs.
            games = [run.plan.play(range(number, number + 1)) for run in runs]
            for run, played in zip(runs, games, strict=True):
                run.add(played)
            self._playing = runs[0].interrupted

    def _turn_to(self, at: int) -> None:
        self._at, self._refusal.value = at, ""
        self._show_table(False)
        self._play_the_wanted()

    def _open(self) -> None:
        runs, number = self._runs[self._at], self._number.value
        played = len(runs[0].results)
        if not 0 <= number < played:
            known = f"Choose one from 0 to {played - 1:,}" if played > 1 else "The only one is 0"
            raise ZombieError(f"Game {number:,} has not been played. {known}.")
        game = runs[min(self._which.index, len(runs) - 1)].game(number)
        self._playing = False
        model = TableModel(game, dict.fromkeys(range(game.setup.players), "sensible"))
        model.reel.shown = 0
        if self._screen:
            self._screen.seat(model)
        else:
            self._screen = Screen(model)
            self._body.children = self._pane, self._screen.widget
        self._show_table(True)

    def _show_table(self, shown: bool) -> None:
        set_class(self._pane, "znb-hidden", shown)
        if self._screen:
            set_class(self._screen.widget, "znb-hidden", not shown)

    def _guard(self, handler: Callable[[], object]) -> None:
        with self._lock:
            if problem := attempt(handler):
                self.stop()
            self._panels["notice"].reply(attempt(self._render) or problem)

    def _guard_opening(self, handler: Callable[[], object]) -> None:
        """A refusal here stops no run, and stays while the run repaints."""
        self._guard(lambda: self._refusal.reply(attempt(handler)))

    def _render(self) -> None:
        inquiry, runs, show = self._inquiries[self._at], self._runs[self._at], self._panels
        titles = (each[0].plan.box.title for each in self._runs)
        self._tabs.show(tabs(titles, self._at, self._turn_to))
        show["page"].value = common.heading(inquiry.question, inquiry.note)
        played = bool(runs[0].results)
        for games, each in zip(BATCHES, self._more, strict=True):
            each.description = f"Play {games:,} {'more' if played else 'games'}"
        answer = _found(runs)
        guess = tag("p", "znb-task", "Make a guess, then let the bots play.")
        said = repr(answer).replace("#", "") if answer and not self._playing else ""
        show["answer"].show(answer._repr_html_() if answer else guess, say=said)
        show["csv"].value = "" if self._playing else _html.downloads(inquiry.game, runs)
        set_class(self._replay, "znb-hidden", not played)
        set_class(self._which, "znb-hidden", len(runs) == 1)
        self._stop.disabled = not self._playing
        self._bookmark.keep(_Place(self._seed, self._at, self._wanted))
        self.retake()


def _found(runs: list[Run]) -> Run | Comparison | None:
    if not runs[0].results:
        return None
    if len(runs) == 1:
        return runs[0]
    a, b = runs
    return Comparison(a.plan, b.plan, a.results, b.results, watched=True)
