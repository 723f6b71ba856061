"""Lays the table out, keeps its parts showing the same moment, and guards every handler."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from threading import RLock
from typing import Any

from zombie_nb.classroom import neutral
from zombie_nb.drawing.scene import Hotspot
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.game import Game
from zombie_nb.kit.box import Moment
from zombie_nb.ui.buttons import box, button, panel, set_class
from zombie_nb.ui.odds.switch import OddsSwitch
from zombie_nb.ui.page import fault
from zombie_nb.ui.scripted import Scripted
from zombie_nb.ui.table import panels
from zombie_nb.ui.table.autosave import Autosave
from zombie_nb.ui.table.board import Board
from zombie_nb.ui.table.ending import EndScreen
from zombie_nb.ui.table.model import TableModel
from zombie_nb.ui.table.places import Places
from zombie_nb.ui.table.playback import SPEEDS, Playback
from zombie_nb.ui.table.question import Question
from zombie_nb.ui.table.sheets import Sheets
from zombie_nb.ui.table.tabs import TabBar
from zombie_nb.ui.table.tips import Tips
from zombie_nb.ui.table.title import Title

#: How far back the log reaches. The timeline reaches the rest.
LOG_EVENTS = 200
#: After a skip, a screen reader hears only this many of the events.
SPOKEN_EVENTS = 6


class Screen:
    def __init__(self, model: TableModel) -> None:
        self.model = model
        # JupyterLab delivers clicks on another thread than it runs cells on.
        self._lock = RLock()
        self._depth = 0
        self._clicking = self._begun = False
        self._spoken = 0
        self.autosave = Autosave()
        #: Told of each repaint.
        self.on_repaint: Callable[[], None] = lambda: None
        self.places = Places(self.guard, self._click_board)
        self.question = Question(model, self._guard_answer, self, self.places.question)
        self.playback = Playback(model, self.guard)
        self.sheets = Sheets(model, self.guard, self._sit_down)
        self.odds = OddsSwitch(self.guard, self.sheets.menu)
        self.sheets.menu.children += (self.autosave.widget,)
        names = "phases", "players", "hand", "log"
        self._panels = each = {name: panel(name) for name in names}
        self.board = Board(self.guard, self._click_board)
        self.ending, self.tips = EndScreen(self.guard, self), Tips()
        self.hand, self.log = each["hand"], each["log"]
        self.title = Title()
        asking = self.question.widget, self.tips.widget, self.ending.reopen
        reading = self.odds.chances.widget, self.hand, self.places.beside, self.log
        self.side = box("side", *asking, *reading)
        home = panel("home")
        home.value = panels.home()
        # On a phone the playback bar is a tab away.
        skip = button("Skip", self.guard, self.playback.skip).add_class("znb-skip")
        self.widget = Scripted(
            "layout",
            "table/moves.js",
            box("header", home, each["phases"], self.sheets.menu),
            self.board.widget,
            self.places.over,
            TabBar(),
            self.side,
            self.odds.chances.luck,
            each["players"],
            self.playback.widget,
            skip,
            self.ending.widget,
            self.sheets.widget,
            self.title,
        )
        with self.changing():
            self._welcome()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Make a change, then show the result, whether or not the change went well."""
        with self._lock:
            self._depth += 1
            try:
                yield
            finally:
                try:
                    if self._depth == 1:
                        self.model.reel.sync()
                        if self.model.paused:
                            self.model.game.shown = self.model.reel.shown
                        self._keep()
                        self._render()
                finally:
                    self._depth -= 1

    def guard(self, handler: Callable[[], object]) -> None:
        """Run a click's handler. Under Voila an exception would otherwise show nowhere."""
        try:
            with self.changing():
                self._clicking = True
                try:
                    handler()
                except ZombieError as error:
                    self.playback.stop()
                    if self.sheets.is_open:
                        self.sheets.tell(str(error))
                    else:
                        self.question.refuse(error)
                except Exception:
                    self.playback.stop()
                    raise
                finally:
                    self._clicking = False
        except Exception as error:
            self.playback.stop()
            self.sheets.close()
            kept = "Your game is kept: try again, undo, or save it."
            self.question.tell(f"{fault(error)} {kept}", "znb-refusal znb-fault")

    def _guard_answer(self, handler: Callable[[], object]) -> None:
        """No sheet covers a panel in another cell, and an open one would hold up the game."""

        def answer() -> None:
            self.sheets.close()
            handler()

        self.guard(answer)

    def _click_board(self, spot: Hotspot) -> None:
        self.sheets.close()
        self.question.click(spot)

    def resume(self) -> None:
        if not self.model.paused:
            self.go_on()

    def go_on(self) -> None:
        self.playback.start()

    def open_new_game(self) -> None:
        self.sheets.open_new_game()

    def play_again(self) -> None:
        box, setup = self.model.box, self.model.game.setup
        dice = "manual" if setup.manual else "auto"
        again = Game(box, box.prepare(None, None, setup.names, dice, setup.options))
        self._sit_down(again, self.model.bots)

    def seat(self, model: TableModel) -> None:
        """Put another game on the table, paused."""
        with self.changing():
            self._rise()
            self.model = self.question.model = model
            self.playback.model = self.sheets.model = model
            self.sheets.close()
            self._welcome()

    def leave(self) -> None:
        """This screen is no longer on show."""
        self._rise()

    def _rise(self) -> None:
        self.playback.stop()
        self.model.game.unfollow(self._follow)

    def _sit_down(self, game: Game[Any, Any], bots: Any) -> None:
        """Swap games. A save that names no bots keeps this table's, if it has as many seats."""
        if bots is None and game.setup.players == self.model.game.setup.players:
            bots = dict.fromkeys(self.model.bots, "sensible")
        self.seat(TableModel(game, bots))
        self.resume()

    def _welcome(self) -> None:
        game = self.model.game
        game.follow(self._follow)
        self._spoken = self.model.reel.shown
        self.title.game = neutral(game.rules.full_title)
        self.question.clear()
        # People who share a screen may be on different sides.
        lone = self.model.people[0] if len(self.model.people) == 1 else None
        ours = panels.ours(self.model.box)
        if game.notice:
            self.question.tell(game.notice, "znb-refusal", ours)
        elif game.setup.manual:
            self.question.tell("Referee mode.", "znb-welcome", ours)
        elif game.moves:
            self.question.tell("", "znb-welcome", ours)
        else:
            goal = self.model.box.goal(game.view(lone))
            self.question.tell(f"The goal: {goal}", "znb-welcome", ours)

    def _follow(self) -> None:
        """The game has changed. If the table didn't do that itself, code did."""
        with self._lock:
            self.autosave.notice_move(clicked=self._clicking)
            if not self._depth:
                with self.changing():
                    self.playback.stop()
                    self.question.clear()
                    if self.model.paused:
                        self.model.keep_step()
                    else:
                        self.model.news_from = len(self.model.reel.events)
                        self.model.reset()

    def _keep(self) -> None:
        """Before the repaint, so that no move is seen that could still be lost."""
        try:
            self.autosave.keep(self.model)
        except ZombieError as error:
            self.question.tell(f"This game is not being kept, so use Save. {error}", "znb-refusal")

    def _render(self) -> None:
        if self.sheets.is_open:
            self.playback.stop()
        self._begun = self._begun or bool(self.model.game.moves)
        self.question.drop_if_stale()
        moment = self.model.moment(self.question.board_path())
        self.moment = moment = replace(moment, portrait=self.board.portrait)
        try:
            scene = self.model.box.scene(moment)
            pace = SPEEDS[self.playback.speed.value] / SPEEDS["Normal"]
            self.board.show(scene, moment.options, shown=self.model.reel.shown, pace=pace)
            self.places.show(self.model.box.panels(moment), self.widget)
        finally:
            # Even if the board cannot be drawn, the buttons can play the game.
            self._render_panels(moment)
            self.question.render(self.playback.animating)
            self.on_repaint()

    def _render_panels(self, moment: Moment[Any]) -> None:
        model, game, show = self.model, self.model.game, self._panels
        names, status = game.setup.names, model.box.status(moment.view)
        lone = model.people[0] if len(model.people) == 1 else None
        roles = ["bot" if s in model.bots else "you" * (s == lone) for s in range(len(names))]
        recent = model.reel.latest(model.viewer, LOG_EVENTS)
        show["phases"].value = panels.phase_strip(status)
        show["players"].value = panels.players(status, names, roles, model.awaited)
        show["hand"].value = panels.hand(status)
        show["log"].value = panels.log(model.box, ((e, n > model.news_from) for n, e in recent))
        unheard = [e.text for n, e in reversed(recent[:SPOKEN_EVENTS]) if n > self._spoken]
        show["log"].spoken, self._spoken = " ".join(unheard), model.reel.shown
        set_class(self.widget, "znb-begun", self._begun)
        set_class(self.widget, "znb-watching", self.playback.animating)
        self.ending.render(model, moment)
        self.tips.render(model, moment)
        self.playback.render()
        self.odds.render(model, moment)
        if not self.playback.animating:
            self.board.describe(model.box.describe(moment.view))
