"""The teacher's console: what the class is doing, and the controls. It is not for the projector."""

from collections.abc import Callable
from functools import cache, cached_property
from threading import RLock
from typing import Any

from markupsafe import Markup

from zombie_nb.sharing import links
from zombie_nb.sharing.classes import rights
from zombie_nb.sharing.classes.file import now
from zombie_nb.sharing.classes.room import MOST_PICKED, Room
from zombie_nb.sharing.classes.store import Class, Classes
from zombie_nb.teaching import lessons
from zombie_nb.teaching.lessons import survey
from zombie_nb.templates import render
from zombie_nb.ui.buttons import box, panel
from zombie_nb.ui.lessons.patched import Patched
from zombie_nb.ui.page import Page, attempt
from zombie_nb.ui.polling import poll
from zombie_nb.ui.way_back import WayBack

#: In seconds. A pupil can become stuck with no change in the file.
_LOOK_EVERY, _REDRAW_EVERY = 0.3, 15
_ADVICE = "The class is kept. Reload this page to return to it."
#: What a button may ask of the room.
_ORDERS: dict[str, Callable[..., None]] = {
    order.__name__: order
    for order in (
        *(Room.reveal, Room.count_late_predictions, Room.pause, Room.stop_at, Room.call_to),
        *(Room.hide, Room.trust, Room.pick, Room.take_down),
    )
}


class Console(Page):
    """For the class with this code or name, or that in the page's address, or else the latest."""

    def __init__(self, group: str | None = None) -> None:
        # JupyterLab delivers clicks on another thread than it runs cells on.
        self._lock = RLock()
        self._build = cache(lessons.lesson)
        self.room: Room | None = None
        self._tab, self._drawn_at = "Room", 0.0
        self._problem, self.body, self.way_back = panel("problem"), Patched(self._act), WayBack()
        layout = box("console-layout", self._problem, self.body)
        super().__init__(["lessons/console", "lessons/answers"], layout, self.way_back)
        self.add_class("znb-console").add_class("znb-once")
        self.guard(lambda: self._open(group or links.parameter("class")))
        self._stop_looking = poll(self.look, _LOOK_EVERY)

    @cached_property
    def _classes(self) -> Classes:
        return Classes()

    def guard(self, handler: Callable[[], object]) -> None:
        with self._lock:
            self._problem.reply(attempt(handler, self._catch_up, self._draw))

    def look(self) -> None:
        def draw_if_due() -> None:
            if self._catch_up() or now() > self._drawn_at + _REDRAW_EVERY:
                self._draw()

        with self._lock:
            if trouble := attempt(draw_if_due):
                self._problem.show(trouble)

    def _open(self, group: str | None) -> None:
        rights.require_teacher()
        found = self._classes.taught(group) if group else next(iter(self._classes.mine()), None)
        if found:
            self._follow(self._classes.teach(found.code))

    def _follow(self, found: Class | None) -> None:
        self.room = found and Room(self._classes, found, self._build(found.entry.name))

    def _catch_up(self) -> bool:
        if not self.room or (found := self._classes.find(self.room.found.code)) == self.room.found:
            return False
        self._follow(found)
        return True

    def _act(self, asked: list[Any]) -> None:
        def act() -> None:
            name, *values = asked
            if name == "tab":
                (self._tab,) = values
            elif name == "open":
                self._open(*values)
            elif self.room:
                _ORDERS[name](self.room, *values)

        self.guard(act)

    def _draw(self) -> None:
        self._drawn_at = now()
        self.body.html = Markup() if rights.lacks_key() else self._html()
        query = f"?class={self.room.found.code}" if self.room else ""
        self.way_back.set(f"console.ipynb{query}", _ADVICE, rejoins=True)

    def _html(self) -> Markup:
        room = self.room
        if not room:
            return render("ui/lessons/no_class.html", classes=self._classes.mine())
        pace, pupils = room.orders.pace, room.pupils
        return render(
            "ui/lessons/console.html",
            room=room,
            tab=self._tab,
            linked=links.in_app(),
            alone="" if links.anything_shared() else links.needs_server("Pacing a class"),
            places=survey.places(room.lesson, pace, pupils),
            predictions=survey.predictions(room.lesson, pupils),
            checks=[survey.marking(check, pupils) for check in room.lesson.checks],
            csv=survey.csv(room.lesson, room.everyone),
            most_picked=MOST_PICKED,
        )

    def close(self) -> None:
        if stop := getattr(self, "_stop_looking", None):
            stop()
        super().close()
