"""The screen that pupils and their teacher both have: a strip of parts, a picture and controls."""

from collections.abc import Callable, Sequence
from functools import partial
from threading import RLock
from typing import Any, NamedTuple

from markupsafe import Markup, escape

from zombie_nb.drawing.html import tag
from zombie_nb.drawing.scene import Scene
from zombie_nb.teaching.charts import Chart
from zombie_nb.teaching.lessons.library import Entry
from zombie_nb.teaching.lessons.parts import Part, Plan
from zombie_nb.templates import Macros
from zombie_nb.ui import still
from zombie_nb.ui.buttons import Action, ButtonRow, box, panel, set_class, tabs
from zombie_nb.ui.lessons.fields import Fields
from zombie_nb.ui.lessons.sheet import Sheet
from zombie_nb.ui.page import Page, attempt
from zombie_nb.ui.table.board import Board
from zombie_nb.ui.way_back import WayBack

_html = Macros("ui/lessons/sheet.html")


class View(NamedTuple):
    entry: Entry
    #: Each part's name, and whether it is open; and the one on show, if it is among them.
    parts: Sequence[tuple[str, bool]]
    at: int | None
    sheet: Sheet
    #: The line that stays under the picture, and its buttons.
    footer: Markup
    tools: Sequence[Action]
    #: Whether a run is changing it too fast to be read aloud.
    busy: bool = False


class LessonScreen(Page):
    """It is sent only what it shows, so an answer reaches the browser only when it is due."""

    def __init__(
        self, *controls: Any, pictures: Sequence[Any] = (), below: Sequence[Any] = ()
    ) -> None:
        # JupyterLab delivers clicks on another thread than it runs cells on.
        self._lock = RLock()
        self._problem = self._reply = Markup()
        self._said: Sequence[str] = ()
        self._shown_part: int | None = None
        self._own_pictures = bool(pictures)
        names = "title", "chart", "caption", "ask", "problem", "after", "status"
        self._panels = each = {name: panel(name) for name in names}
        self._board = Board(self._quietly, lambda spot: None, follows=False)
        self._canvas = self._board.widget
        self._live, self._control = box("live"), box("control")
        self._strip = ButtonRow(len(Part), self.guard, "parts")
        self.fields = Fields(self.guard)
        self.way_back = WayBack()
        self._choices = ButtonRow(8, self.guard, "choices")
        self._onward = ButtonRow(1, self.guard, "onward")
        self._tools = ButtonRow(2, self.guard, "tools")
        question = box(
            "question",
            *(each["ask"], self.fields.widget, self._control, *controls),
            *(each["problem"], self._choices.widget, *below, each["after"]),
        )
        layout = box(
            "layout",
            box("header", each["title"], self._strip.widget),
            box("picture", self._canvas, each["chart"], self._live, *pictures),
            each["caption"],
            box("side", question, self._onward.widget),
            box("footer", each["status"], self._tools.widget),
        )
        super().__init__(
            ["invitation", "lessons/lesson", "lessons/film", "lessons/slider", "lessons/draft"],
            layout,
            self.way_back,
        )
        self.add_class("znb-lesson").add_class("znb-once")

    def view(self) -> View:
        raise NotImplementedError

    def go(self, part: int) -> None:
        raise NotImplementedError

    def mark_way_back(self) -> None:
        """Set `way_back` for the page as it now stands."""
        raise NotImplementedError

    def still(self) -> str:
        """Only the lesson's board: whoever saved the notebook may have opened the answers."""
        lesson = self.plan()
        board = lesson.board
        return still.words(lesson.entry.heading) + still.picture(
            board.draw(board.opening), board.about
        )

    def plan(self) -> Plan:
        raise NotImplementedError

    def settle(self) -> None:
        """What follows every handler, before the page is drawn."""

    def guard(self, handler: Callable[[], object]) -> None:
        """Run a click's handler, and show what came of it."""
        with self._lock:
            self._problem = attempt(handler, self.settle, self._render, kept="Your work is kept.")
            self._panels["problem"].value = self._problem or self._reply
            if self._problem or "znb-refusal" in self._reply or "znb-outcome" in self._reply:
                self._panels["problem"].reveal()

    def notice(self, look: Callable[[], bool]) -> None:
        """Draw the page again if `look` finds news. The last click's refusal stays on show."""
        with self._lock:
            trouble = attempt(self.settle, lambda: self._render() if look() else None)
            self._panels["problem"].value = trouble or self._problem or self._reply

    def _quietly(self, handler: Callable[[], object]) -> None:
        """The board reports its own arrival, which must not wipe a refusal from the page."""
        with self._lock:
            if trouble := attempt(handler):
                self._panels["problem"].value = trouble

    def _render(self) -> None:
        view, show = self.view(), self._panels
        sheet = view.sheet
        self.fields.show(sheet.form)  # first, so that a box is empty before its question shows
        show["title"].value = _html.title(view.entry)
        self._show_parts(view)
        caption = sheet.picture.text if isinstance(sheet.picture, Chart) else sheet.caption
        self._show_picture(sheet.picture if sheet.live is None else Markup(), caption)
        set_class(self, "znb-wordy", not sheet.has_picture and not self._own_pictures)
        _hold(self._live, sheet.live)
        _hold(self._control, sheet.control)
        show["caption"].value = tag("p", "", caption) if caption else ""
        show["ask"].value, show["after"].value, self._reply = sheet.text, sheet.after, sheet.reply
        show["status"].value = view.footer
        self.mark_way_back()
        self._choices.show(sheet.actions)
        self._tools.show(view.tools)
        if not view.busy:
            self._say(sheet.reply, sheet.text, caption, sheet.after)

    def _show_picture(self, picture: Scene | Chart | Markup, caption: str) -> None:
        chart = self._panels["chart"]
        set_class(self._canvas, "znb-hidden", not isinstance(picture, Scene))
        if isinstance(picture, Scene):
            chart.value = ""
            self._board.show(picture)
            self._board.describe(caption)
        else:
            chart.value = picture.html() if isinstance(picture, Chart) else picture
        set_class(chart, "znb-hidden", not chart.value)

    def _show_parts(self, view: View) -> None:
        labels = (f"{n} {name}" for n, (name, _) in enumerate(view.parts, start=1))
        self._strip.show(tabs(labels, view.at, self.go))
        for button, (_, is_open) in zip(self._strip.buttons, view.parts, strict=False):
            button.disabled = not is_open
        if self._shown_part not in (None, view.at):
            self._panels["title"].reveal()  # on a phone, the button that led here is far down
        self._shown_part = view.at
        following = len(view.parts) if view.at is None else view.at + 1
        self._onward.show(
            [
                Action(f"Next: {name}", partial(self.go, following))
                for name, is_open in view.parts[following : following + 1]
                if is_open
            ]
        )

    def _say(self, *pieces: str) -> None:
        """Have a screen reader say those that are new."""
        said = [Markup(str(escape(each)).replace("</", " </")).striptags() for each in pieces]
        if self._said and (news := [each for each in said if each and each not in self._said]):
            self._panels["ask"].spoken = " ".join(news)
        self._said = said


def _hold(slot: Any, widget: Any) -> None:
    slot.children = () if widget is None else (widget,)
    set_class(slot, "znb-hidden", widget is None)
