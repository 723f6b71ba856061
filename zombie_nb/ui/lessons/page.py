"""A lesson on one screen: a strip of its parts, a picture, and the part's own controls."""

import asyncio
from collections.abc import Callable
from functools import partial
from threading import RLock

import ipywidgets as widgets
from markupsafe import Markup

from zombie_nb.drawing.html import tag
from zombie_nb.engine.errors import ZombieError
from zombie_nb.teaching.charts import Chart
from zombie_nb.teaching.lessons import lesson
from zombie_nb.teaching.lessons.parts import Lesson
from zombie_nb.teaching.lessons.progress import Progress
from zombie_nb.ui.board import Board
from zombie_nb.ui.buttons import Action, ButtonRow, box, panel, set_class
from zombie_nb.ui.lessons.fields import Fields
from zombie_nb.ui.lessons.parts import Parts
from zombie_nb.ui.page import fault, style

#: The pause between slices of a long run, in which the page hears a click on Stop.
_BREATH = 0.02


class LessonPage(widgets.Box):  # type: ignore[misc]
    """A lesson, given by its name, such as "car". Without a `seed`, each pupil has their own dice.

    The page is sent only what it shows, so no answer reaches the browser before the prediction.
    """

    def __init__(self, which: str | Lesson, seed: int | None = None) -> None:
        self.progress = Progress(which if isinstance(which, Lesson) else lesson(which), seed)
        self.parts = Parts(self.progress, self._work)
        self._lock = RLock()
        self._tasks: set[asyncio.Task[None]] = set()
        self._problem = ""
        self._panels = each = {
            name: panel(name) for name in ("chart", "caption", "ask", "problem", "after")
        }
        self._board = Board(self.guard, lambda spot: None)
        self._canvas = box("board", self._board.canvas)
        self._strip = ButtonRow(len(self.parts.names), self.guard, "parts")
        self.fields = Fields(self.guard)
        self._choices = ButtonRow(6, self.guard, "choices")
        self._onward = ButtonRow(1, self.guard, "onward")
        entry, title = self.progress.lesson.entry, panel("title")
        title.value = tag("h2", "", tag("small", "", f"Lesson {entry.number} "), entry.title)
        question = box(
            "question",
            each["ask"],
            self.fields.widget,
            each["problem"],
            self._choices.widget,
            each["after"],
        )
        layout = box(
            "layout",
            box("header", title, self._strip.widget),
            box("picture", self._canvas, each["chart"]),
            each["caption"],
            box("side", question, self._onward.widget),
        )
        super().__init__((style("table", "lessons/lesson"), layout))
        self.add_class("znb-table").add_class("znb-lesson")
        self._render()

    def guard(self, handler: Callable[[], object]) -> None:
        """Run a click's handler and show the result. Under Voila a fault would show nowhere."""
        with self._lock:
            try:
                try:
                    self._problem = ""
                    handler()
                except ZombieError as error:
                    self._problem = str(error)
                self._render()
            except Exception as error:
                self.parts.job = None
                self._panels["problem"].value = _alert(f"{fault(error)} Your work is kept.")

    def _work(self) -> None:
        """Carry on with the job in hand, drawing it as it goes."""
        job = self.parts.job

        async def slices() -> None:
            while self.parts.job is job:
                await asyncio.sleep(_BREATH)
                if self.parts.job is job:
                    self.guard(self.parts.work)

        try:
            task = asyncio.get_running_loop().create_task(slices())
        except RuntimeError:
            while self.parts.job:
                self.parts.work()
        else:
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def _render(self) -> None:
        parts, show = self.parts, self._panels
        sheet, names = parts.sheet(), parts.names
        self.fields.show(sheet.form)  # first, so that a box is empty before its question shows
        self._strip.show(
            [
                Action(f"{n + 1} {name}", partial(parts.go, n), look="primary" * (n == parts.at))
                for n, name in enumerate(names)
            ]
        )
        for n, button in enumerate(self._strip.buttons):
            button.disabled = not parts.is_open(n)
        picture = sheet.picture
        set_class(self._canvas, "znb-hidden", isinstance(picture, Chart))
        if isinstance(picture, Chart):
            show["chart"].value, caption = picture.svg(), picture.text
        else:
            show["chart"].value, caption = "", sheet.caption
            self._board.show(picture)
        show["caption"].value = tag("p", "", caption)
        show["ask"].value, show["after"].value = sheet.text, sheet.after
        show["problem"].value = _alert(self._problem) if self._problem else sheet.reply
        self._choices.show(sheet.actions)
        following = parts.at + 1
        onward = following < len(names) and parts.is_open(following)
        self._onward.show(
            [Action(f"Next: {names[following]}", partial(parts.go, following))] if onward else []
        )

    def close(self) -> None:
        if parts := getattr(self, "parts", None):
            parts.job = None
        super().close()

    def __repr__(self) -> str:
        return f"<Page of lesson {self.progress.lesson.entry.number}>"


def _alert(text: str) -> Markup:
    return Markup('<p class="znb-note znb-refusal" role="alert">{}</p>').format(text)
