"""Holds the guide's parts under one row of tabs, at one player count and mode."""

from collections.abc import Callable
from functools import cached_property
from threading import RLock
from typing import Any

import ipywidgets as widgets

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.game import Game
from zombie_nb.engine.setup import Setup
from zombie_nb.games import GAMES, PackSource, box_of
from zombie_nb.kit.box import Box
from zombie_nb.sharing.kept import KeptGames
from zombie_nb.sharing.stored import unpacked
from zombie_nb.teaching import aids
from zombie_nb.teaching.essay import alternative
from zombie_nb.teaching.guides import guide_of, modes_of, pages_of, player_count
from zombie_nb.templates import Macros
from zombie_nb.ui.bookmark import UNREADABLE, Bookmark
from zombie_nb.ui.buttons import ButtonRow, box, button, panel, set_class, tabs
from zombie_nb.ui.guide.lookup import Lookup
from zombie_nb.ui.guide.pack import PackBar
from zombie_nb.ui.guide.progress import GuideProgress
from zombie_nb.ui.guide.sandbox import Sandbox
from zombie_nb.ui.guide.walk import Walk
from zombie_nb.ui.page import Page, attempt
from zombie_nb.ui.still import picture, words
from zombie_nb.ui.table import stills
from zombie_nb.ui.table.model import TableModel
from zombie_nb.ui.table.screen import Screen

WALK, RULES, AID, SANDBOX, REFEREE, TABLE = TABS = (
    "Walkthrough",
    "Rules",
    "Player aid",
    "What happens here?",
    "Referee",
    "The table",
)
FOLLOW_A_PACK = RULES, AID, REFEREE

_html = Macros("ui/guide/panels.html")


class _Table(Screen):
    """Tells the guide of each click, which may have had the game kept under another key."""

    def __init__(self, model: TableModel, clicked: Callable[[], None]) -> None:
        self._clicked = clicked
        super().__init__(model)

    def guard(self, handler: Callable[[], object]) -> None:
        super().guard(handler)
        self._clicked()


class RulesGuide(Page):
    """Each part is made when it is first opened, and keeps its place while another is.

    The rules, the aid and the referee follow `pack`. The rest is staged on the built-in game.
    """

    def __init__(self, game: str, players: int | None = None, *, pack: PackSource = None) -> None:
        self._box, self._tab = box_of(game, pack), WALK
        self._lock = RLock()
        self._screen: Screen | None = None
        self._parts: dict[str, Any] = {}
        #: The game, player count and mode that each part was last set up for.
        self._set_for: dict[str, tuple[object, int, str]] = {}
        count = player_count(game, players)
        self._players = widgets.Dropdown(
            options=list(self._box.players), value=count, description="Players"
        )
        self._mode = widgets.Dropdown(options=list(modes_of(self._box, count)), description="Mode")
        self._progress, self._bookmark = (
            GuideProgress(WALK, count, ""),
            Bookmark(self._box.id, GuideProgress),
        )
        self._tabs = ButtonRow(len(TABS), self._guard, "tabs")
        self._pack = PackBar(self._box.id, self._guard, self._use)
        self._notice, self._body = panel("notice"), box("body")
        bar = box("bar", self._tabs.widget, self._players, self._mode, self._pack.upload)
        parts = bar, self._pack.widget, self._notice, self._body, self._bookmark
        super().__init__(["odds/switch", "guide/guide"], *parts)
        self.add_class("znb-guide")
        self._notice.value = attempt(
            self._come_back, lambda: self._pack.come_back(self._progress.pack), self._resume
        )
        self._players.observe(lambda _: self._guard(self._offer_modes), "value")
        self._mode.observe(lambda _: self._guard(lambda: None), "value")
        self._render()

    def __repr__(self) -> str:
        return f"<Guide to {self._box.title}>"

    def still(self) -> str:
        if self._tab == TABLE and self._screen:
            return stills.table(self._screen.model)
        pages = pages_of(self._box.id, self._players.value)
        page = self._walk.page if WALK in self._parts else pages[0]
        # The board before the task, which gives no answer away.
        board = picture(page.poster(False), alternative(page, False))
        return words(f"{self._box.title}: {page.title}", page.text) + board

    @cached_property
    def _walk(self) -> Walk:
        return Walk(self._guard, self._play_on)

    @cached_property
    def _lookup(self) -> Lookup:
        return Lookup(self._guard, self._play_on, self._progress.lookup.search)

    @cached_property
    def _sandbox(self) -> Sandbox:
        return Sandbox(self._guard, self._resolve)

    @cached_property
    def _aid(self) -> Any:
        return panel("pane")

    @cached_property
    def _referee(self) -> Any:
        start = button("Start refereeing", self._guard, self._start_refereeing)
        return box("pane", panel("page"), start.add_class("znb-primary")).add_class("znb-once")

    def _come_back(self) -> None:
        if progress := self._bookmark.read():
            modes = progress.players in self._box.players and modes_of(self._box, progress.players)
            if not modes or progress.mode not in modes or progress.tab not in TABS[:-1]:
                raise ZombieError(UNREADABLE)
            self._progress, self._tab, self._players.value = (
                progress,
                progress.tab,
                progress.players,
            )
            self._mode.options, self._mode.value = list(modes), progress.mode

    def _resume(self) -> None:
        if self._progress.game:
            tab = TABLE if self._progress.at_table else self._tab
            slot, save = KeptGames().fetch(self._progress.game)
            self._sit(TableModel(*unpacked(save))).autosave.resume(slot)
            self._tab = tab

    def _keep_place(self) -> None:
        progress = self._progress
        progress.players, progress.mode = self._players.value, self._mode.value
        progress.at_table, progress.pack = self._tab == TABLE, self._pack.key
        progress.tab = progress.tab if progress.at_table else self._tab
        progress.game = self._screen.autosave.key if self._screen else ""
        self._bookmark.keep(progress)

    def _setup(self, game: Box[Any, Any]) -> Setup:
        modes = modes_of(game, self._players.value)
        return modes.get(self._mode.value) or next(iter(modes.values()))

    def _use(self, game: Box[Any, Any]) -> None:
        self._box = game
        self._offer_modes()

    def _offer_modes(self) -> None:
        before, modes = self._mode.value, list(modes_of(self._box, self._players.value))
        self._mode.options = modes
        self._mode.value = before if before in modes else modes[0]

    def _open(self, tab: int) -> None:
        self._tab = TABS[tab]

    def _play_on(self, game: Game[Any, Any], seat: int) -> None:
        others = (each for each in range(game.setup.players) if each != seat)
        self._sit(TableModel(game, dict.fromkeys(others, "sensible")))

    def _resolve(self, game: Game[Any, Any]) -> None:
        model = TableModel(game, None, covered=False)
        model.reel.shown = 0
        how = "This is your position. Forward shows one event at a time, and Continue plays on."
        self._sit(model).question.tell(how)

    def _start_refereeing(self) -> None:
        setup = self._setup(self._box)
        manual = self._box.prepare(setup.players, None, None, "manual", setup.options)
        self._sit(TableModel(Game(self._box, manual), None))

    def _sit(self, model: TableModel) -> Screen:
        if self._screen:
            self._screen.seat(model)
        else:
            self._screen = _Table(model, self._keep_place)
            self._screen.on_repaint = self.retake
        self._tab = TABLE
        return self._screen

    def _guard(self, handler: Callable[[], object]) -> None:
        with self._lock:
            problem = attempt(handler, self._render, self._keep_place)
            self._notice.show(problem, say=self._tab)
            if problem:
                self._notice.reveal()
            self.repaints += 1

    def _render(self) -> None:
        part = self._part()
        if self._tab not in self._parts:
            self._parts[self._tab] = part
            self._body.children = tuple(self._parts.values())
        for tab, each in self._parts.items():
            set_class(each, "znb-hidden", tab != self._tab)
        self._tabs.show(
            tabs(TABS if self._screen else TABS[:-1], TABS.index(self._tab), self._open)
        )
        one_mode = len(guide_of(self._box).modes) == 1
        set_class(self._mode, "znb-hidden", one_mode or self._tab in (WALK, TABLE))
        set_class(self._players, "znb-hidden", self._tab == TABLE)
        self._pack.show(self._box, None if self._tab == TABLE else self._tab in FOLLOW_A_PACK)

    def _part(self) -> Any:
        """Bring the open part up to date, and return its widget."""
        tab, mode, progress = self._tab, self._mode.value, self._progress
        if tab == TABLE and self._screen:
            return self._screen.widget
        game = self._box if tab in FOLLOW_A_PACK else GAMES[self._box.id]
        setup = self._setup(game)
        wanted = game, setup.players, "" if tab == WALK else mode
        changed, self._set_for[tab] = self._set_for.get(tab) != wanted, wanted
        if tab == WALK:
            if changed:
                self._walk.use(pages_of(game.id, setup.players), progress.walk)
            self._walk.render()
            progress.walk = self._walk.progress
            return self._walk.widget
        if tab == RULES:
            if changed:
                self._lookup.use(game, setup, progress.lookup)
            self._lookup.render()
            progress.lookup = self._lookup.progress
            return self._lookup.widget
        if tab == SANDBOX:
            if changed:
                self._sandbox.use(game.id, setup, progress.sandbox)
            self._sandbox.render()
            progress.sandbox = self._sandbox.progress
            return self._sandbox.widget
        if tab == AID:
            sheet, file = aids.aid(game, setup, mode), aids.aid_page(game, setup, mode)
            self._aid.value = _html.aid(game.id, sheet, file)
            return self._aid
        self._referee.children[0].value = _html.refereeing(game, guide_of(game).stand_ins)
        return self._referee
