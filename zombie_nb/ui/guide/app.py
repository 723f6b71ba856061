"""Holds the guide's parts under one row of tabs, at one player count and mode."""

from collections.abc import Callable
from functools import cached_property, partial
from threading import RLock
from typing import Any

import ipywidgets as widgets
from markupsafe import Markup

from zombie_nb.drawing.html import tag
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.game import Game
from zombie_nb.engine.setup import Setup
from zombie_nb.games import GAMES
from zombie_nb.teaching.guides import guide_of, modes_of, pages_of, player_count
from zombie_nb.tutor.pages import Page
from zombie_nb.ui.buttons import Action, ButtonRow, box, button, panel, set_class
from zombie_nb.ui.guide.lookup import Lookup, aid_panel
from zombie_nb.ui.guide.sandbox import Sandbox
from zombie_nb.ui.guide.walk import Walk
from zombie_nb.ui.page import fault, style
from zombie_nb.ui.screen import Screen
from zombie_nb.ui.sitting import Sitting

WALK, RULES, AID, SANDBOX, REFEREE, TABLE = TABS = (
    "Walkthrough",
    "Rules",
    "Player aid",
    "What happens here?",
    "Referee",
    "The table",
)


class RulesGuide(widgets.Box):  # type: ignore[misc]
    """Each part is made when it is first opened, and keeps its place while another is."""

    def __init__(self, game: str, players: int | None = None) -> None:
        self._box, self._tab = GAMES[game], WALK
        self._lock = RLock()
        self._renders = 0
        self._screen: Screen | None = None
        self._parts: dict[str, Any] = {}
        #: The player count and mode that each part was last set up for.
        self._set_for: dict[str, tuple[int, str]] = {}
        count = player_count(game, players)
        self._players = widgets.Dropdown(
            options=list(self._box.players), value=count, description="Players"
        )
        self._mode = widgets.Dropdown(options=list(modes_of(game, count)), description="Mode")
        self._players.observe(lambda _: self._guard(self._offer_modes), "value")
        self._mode.observe(lambda _: self._guard(lambda: None), "value")
        self._tabs = ButtonRow(len(TABS), self._guard, "tabs")
        self._notice, self._mark, self._body = panel("notice"), panel("style"), box("body")
        bar = box("bar", self._tabs.widget, self._players, self._mode)
        super().__init__([style("table", "guide/guide"), bar, self._notice, self._body, self._mark])
        self.add_class("znb-table").add_class("znb-guide")
        self._render()

    def __repr__(self) -> str:
        return f"<Guide to {self._box.title}>"

    @cached_property
    def _walk(self) -> Walk:
        return Walk(self._guard, self._play_on)

    @cached_property
    def _lookup(self) -> Lookup:
        return Lookup(self._guard, self._show_me)

    @cached_property
    def _sandbox(self) -> Sandbox:
        return Sandbox(self._guard, self._resolve)

    @cached_property
    def _aid(self) -> Any:
        return panel("pane")

    @cached_property
    def _referee(self) -> Any:
        about = panel("page")
        stand_ins = guide_of(self._box.id).stand_ins
        about.value = Markup().join(
            [
                tag("h2", "", "Referee a boxed game"),
                tag(
                    "p",
                    "",
                    "Play on your own board, and tell the table each move, roll and card. It "
                    "refuses what the rules forbid, and says what follows. Secret dice and cards "
                    "are typed in behind a cover, by whoever may see them.",
                ),
                tag("h3", "", "Where it differs from your box"),
                tag("p", "", stand_ins or "Nowhere: the whole game is here."),
            ]
        )
        start = button("Start refereeing", self._guard, self._start_refereeing)
        return box("pane", about, start.add_class("znb-primary"))

    def _setup(self) -> Setup:
        modes = modes_of(self._box.id, self._players.value)
        return modes.get(self._mode.value) or next(iter(modes.values()))

    def _offer_modes(self) -> None:
        before, modes = self._mode.value, list(modes_of(self._box.id, self._players.value))
        self._mode.options = modes
        self._mode.value = before if before in modes else modes[0]

    def _open(self, tab: str) -> None:
        self._tab = tab

    def _show_me(self, page: Page) -> None:
        self._tab, self._walk.pages = WALK, pages_of(self._box.id, self._players.value)
        self._set_for[WALK] = self._players.value, self._mode.value
        self._walk.open(next(n for n, each in enumerate(self._walk.pages) if each is page))

    def _play_on(self, game: Game[Any, Any], seat: int) -> None:
        others = (each for each in range(game.setup.players) if each != seat)
        self._sit(Sitting(game, dict.fromkeys(others, "sensible")))

    def _resolve(self, game: Game[Any, Any]) -> None:
        sitting = Sitting(game, None, covered=False)
        sitting.reel.shown = 0
        self._sit(sitting)

    def _start_refereeing(self) -> None:
        setup = self._setup()
        manual = self._box.prepare(setup.players, None, None, "manual", setup.options)
        self._sit(Sitting(Game(self._box, manual), None))

    def _sit(self, sitting: Sitting) -> None:
        if self._screen:
            self._screen.seat(sitting)
        else:
            self._screen = Screen(sitting)
        self._tab = TABLE

    def _guard(self, handler: Callable[[], object]) -> None:
        with self._lock:
            self._notice.value = ""
            try:
                handler()
                self._render()
            except ZombieError as error:
                self._notice.value = tag("div", "znb-note znb-refusal", str(error))
            except Exception as error:
                self._notice.value = tag("div", "znb-note znb-refusal znb-fault", fault(error))
            # Lets a script, such as a browser test, wait for the guide to come to rest.
            self._renders += 1
            self._mark.value = Markup('<i data-guide="{}"></i>').format(self._renders)

    def _render(self) -> None:
        part = self._part()
        if self._tab not in self._parts:
            self._parts[self._tab] = part
            self._body.children = tuple(self._parts.values())
        for tab, each in self._parts.items():
            set_class(each, "znb-hidden", tab != self._tab)
        tabs = TABS if self._screen else TABS[:-1]
        self._tabs.show(
            [Action(t, partial(self._open, t), look="primary" * (t == self._tab)) for t in tabs]
        )
        one_mode = len(guide_of(self._box.id).modes) == 1
        set_class(self._mode, "znb-hidden", one_mode or self._tab in (WALK, TABLE))
        set_class(self._players, "znb-hidden", self._tab == TABLE)

    def _part(self) -> Any:
        """Bring the open part up to date, and return its widget."""
        game, setup, tab = self._box.id, self._setup(), self._tab
        changed = self._set_for.get(tab) != (setup.players, self._mode.value)
        self._set_for[tab] = setup.players, self._mode.value
        if tab == WALK:
            if changed:
                self._walk.pages = pages_of(game, setup.players)
                self._walk.open(self._walk.at)
            self._walk.render()
            return self._walk.widget
        if tab == RULES:
            if changed:
                self._lookup.use(game, setup, pages_of(game, setup.players))
            self._lookup.render()
            return self._lookup.widget
        if tab == SANDBOX:
            if changed:
                self._sandbox.use(game, setup)
            self._sandbox.render()
            return self._sandbox.widget
        if tab == AID:
            self._aid.value = aid_panel(game, setup, self._mode.value)
            return self._aid
        return self._screen.widget if tab == TABLE and self._screen else self._referee
