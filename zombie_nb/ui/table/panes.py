"""A table's panels, each as a page of its own that can be shown in another cell."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from zombie_nb.ui.buttons import box
from zombie_nb.ui.odds.switch import Chances
from zombie_nb.ui.page import Page
from zombie_nb.ui.scripted import Scripted
from zombie_nb.ui.table import stills
from zombie_nb.ui.table.model import TableModel
from zombie_nb.ui.table.screen import Screen


class Pane(Page):
    """It shows a screen's own widgets a second time, so it can know no more than the table does."""

    _still: Callable[[TableModel], str]

    def __init__(self, table: Page, screen: Screen) -> None:
        super().__init__(["odds/switch", "table/panes"])
        # A sheet takes the focus as it opens, so it must not be on show twice.
        rule = "<style>body:has(.{}) .{} .znb-sheet {{ display: none; }}</style>"
        self._style.value += Markup(rule).format(table.marked(), self.marked())
        self._seat(screen)
        self.follow(screen)

    def follow(self, screen: Screen) -> None:
        """Called after each repaint, with the screen that the table now holds."""
        if screen is not self._screen:
            self._seat(screen)
        self.retake()

    def give_way(self, note: Any) -> None:
        self._show(box("lone", note))

    def still(self) -> str:
        return self._still(self._screen.model)

    def _seat(self, screen: Screen) -> None:
        self._screen = screen
        self._show(self._take(screen).add_class("znb-lone"))

    def _take(self, screen: Screen) -> Any:
        raise NotImplementedError


class BoardPane(Pane):
    _still = staticmethod(stills.board)

    def _take(self, screen: Screen) -> Any:
        spread = box("spread", screen.board.widget, screen.places.over, screen.places.beside)
        ending = screen.ending.reopen, screen.ending.widget
        return Scripted("lone-board", "table/moves.js", spread, *screen.question.words, *ending)


class QuestionPane(Pane):
    _still = staticmethod(stills.question)

    def _take(self, screen: Screen) -> Any:
        parts = screen.question.widget, screen.hand, screen.sheets.widget
        return Scripted("lone-question", "table/moves.js", *parts)


class LogPane(Pane):
    _still = staticmethod(stills.log)

    def _take(self, screen: Screen) -> Any:
        return box("lone-log", screen.log)


class OddsPane(Pane):
    """Always on, so it has widgets of its own, apart from those behind the table's switch."""

    _still = staticmethod(stills.odds)

    def follow(self, screen: Screen) -> None:
        super().follow(screen)
        self._chances.render(screen.model, screen.moment, on=True)

    def _take(self, screen: Screen) -> Any:
        self._chances = Chances(screen.guard)
        return box("lone-odds", self._chances.widget, self._chances.luck)
