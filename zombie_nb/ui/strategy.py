"""Settles a question about a game by playing it many times, with a Stop button."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from threading import RLock
from time import monotonic
from typing import Any

import ipywidgets as widgets
from markupsafe import Markup

from zombie_nb.drawing.html import download, tag
from zombie_nb.engine.setup import new_seed
from zombie_nb.simulation.plan import Plan
from zombie_nb.simulation.run import Run
from zombie_nb.ui.buttons import Action, ButtonRow, box, button, panel, set_class
from zombie_nb.ui.page import announce, attempt, style
from zombie_nb.ui.screen import Screen
from zombie_nb.ui.sitting import Sitting

BATCHES = (20, 100, 1000)
#: In seconds: how long the kernel plays before it repaints, and how long it then listens.
SLICE, PAUSE = 0.4, 0.05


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
            return Run(Plan.checked(self.game, 1, players, bots, seed, options))

        return [run(**setting) for setting in (self.a, self.b) if setting is not None]


class StrategyLab(widgets.Box):  # type: ignore[misc]
    def __init__(self, *inquiries: Inquiry) -> None:
        seed = new_seed()
        self._inquiries, self._at = inquiries, 0
        self._runs = [each.runs(seed) for each in inquiries]
        self._lock = RLock()
        self._task: asyncio.Task[None] | None = None
        self._playing = False
        self._screen: Screen | None = None
        self._tabs = ButtonRow(len(inquiries), self._guard, "tabs")
        self._panels = each = {name: panel(name) for name in ("page", "notice", "answer", "csv")}
        more = [button(f"Play {n:,} more", self._guard, partial(self.play, n)) for n in BATCHES]
        self._stop = button("Stop", self._guard, self.stop)
        self._which = widgets.Dropdown(options=["A", "B"], description="Setting")
        self._number = widgets.IntText(0, description="Game")
        opener = button("Open it at the table", self._guard, self._open)
        self._replay = box("search", self._which, self._number, opener, each["csv"])
        runs = box("search", more[0].add_class("znb-primary"), *more[1:], self._stop)
        self._pane = box("pane", each["page"], runs, each["notice"], each["answer"], self._replay)
        self._body = box("body", self._pane)
        super().__init__(
            [style("table", "guide/guide", "strategy"), box("bar", self._tabs.widget), self._body]
        )
        self.add_class("znb-table").add_class("znb-guide").add_class("znb-strategy")
        self._render()

    def __repr__(self) -> str:
        return "<Strategy lab>"

    def play(self, games: int) -> None:
        """Add games, drawn as they come. With no event loop to wait on, play them at once."""
        for run in self._runs[self._at]:
            run.aim_for(run.plan.games + games if self._playing else len(run.results) + games)
        self._playing = True
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:
            while self._playing:
                self._slice()
        else:
            if not self._task or self._task.done():
                self._task = loop.create_task(self._keep_playing())

    def stop(self) -> None:
        self._playing = False

    async def _keep_playing(self) -> None:
        while self._playing:
            await asyncio.sleep(PAUSE)
            self._guard(self._slice)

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
        if at != self._at:
            self.stop()
        self._at = at
        self._show_table(False)

    def _open(self) -> None:
        self.stop()
        runs = self._runs[self._at]
        game = runs[min(self._which.index, len(runs) - 1)].game(self._number.value)
        sitting = Sitting(game, dict.fromkeys(range(game.setup.players), "sensible"))
        sitting.reel.shown = 0
        if self._screen:
            self._screen.seat(sitting)
        else:
            self._screen = Screen(sitting)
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
            self._panels["notice"].value = attempt(self._render) or problem

    def _render(self) -> None:
        inquiry, runs, show = self._inquiries[self._at], self._runs[self._at], self._panels
        self._tabs.show(
            [
                Action(
                    each[0].plan.box.title,
                    partial(self._turn_to, n),
                    look="primary" * (n == self._at),
                )
                for n, each in enumerate(self._runs)
            ]
        )
        show["page"].value = tag("h2", "", inquiry.question) + tag("p", "", inquiry.note)
        played = bool(runs[0].results)
        answer = runs[0] if len(runs) == 1 or not played else runs[0].compare(runs[1])
        guess = tag("p", "znb-task", "Make a guess, then let the bots play.")
        said = announce(repr(answer).replace("#", "")) if played and not self._playing else ""
        show["answer"].value = Markup(answer._repr_html_()) + said if played else guess
        show["csv"].value = (
            ""
            if self._playing
            else Markup().join(
                download(
                    f"{inquiry.game}-{name}.csv",
                    "text/csv",
                    run.csv(),
                    f"CSV of {name}",
                    button=True,
                )
                for name, run in zip("AB" if len(runs) > 1 else ["games"], runs, strict=True)
            )
        )
        set_class(self._replay, "znb-hidden", not played)
        set_class(self._which, "znb-hidden", len(runs) == 1)
        self._stop.disabled = not self._playing
