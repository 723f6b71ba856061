"""The teacher's own page, where classes are opened, named, compared and ended."""

from collections.abc import Callable
from functools import cache, cached_property, lru_cache, partial
from threading import RLock
from typing import Literal

from markupsafe import Markup

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.words import counted
from zombie_nb.sharing import links
from zombie_nb.sharing.classes import rights
from zombie_nb.sharing.classes.store import KEPT_DAYS, Class, Classes
from zombie_nb.sharing.classes.teachers_side import MOST_CLASSES, name_key
from zombie_nb.teaching import lessons
from zombie_nb.teaching.lessons.library import entries, find
from zombie_nb.templates import Macros
from zombie_nb.ui import still
from zombie_nb.ui.buttons import Action, ButtonRow, box, panel, set_class
from zombie_nb.ui.invitation import qr_code
from zombie_nb.ui.lessons.comparing import side_by_side
from zombie_nb.ui.lessons.fields import Fields, Form, Menu
from zombie_nb.ui.page import Page, attempt
from zombie_nb.ui.polling import poll
from zombie_nb.ui.way_back import WayBack

_LOOK_EVERY = 1
#: The list gets its buttons so many at a time, since few teachers come near the limit.
_ROW = 8

_Doing = Literal["", "renaming", "ending", "comparing"]

_html = Macros("ui/lessons/my_classes.html")


class MyClasses(Page):
    """It shows no answer until classes are compared, since a laptop may be on the projector."""

    def __init__(self) -> None:
        # JupyterLab delivers clicks on another thread than it polls on.
        self._lock = RLock()
        self._plan = cache(lessons.lesson)
        # A class's revision is part of its value, so a count is never stale.
        self._pupils = lru_cache(MOST_CLASSES)(lambda it: len(self._classes.results(it.code)))
        self._lessons = {entry.listed: entry for entry in entries()}
        self._lesson = next(iter(self._lessons), "")
        self._listed: list[Class] = []
        self._chosen, self._opened, self._told = "", 0, ""
        self._doing: _Doing = ""
        names = "overview", "new", "unopened", "about", "reply", "phone", "compared", "lock"
        self._panels = each = {name: panel(name) for name in names}
        self.opening, self.naming = Fields(partial(self.guard, opening=True)), Fields(self.guard)
        self._rows: list[ButtonRow] = []
        self._list = box("list")
        self._tools = ButtonRow(3, self.guard, "extras")
        self._way_back = WayBack()
        self._taught = box(
            "taught",
            *(each["about"], self.naming.widget, each["reply"], self._tools.widget),
            *(each["phone"], each["compared"]),
        )
        new = box("opening", each["new"], self.opening.widget, each["unopened"])
        layout = box("desk", each["overview"], self._list, self._taught, new, each["lock"])
        sheets = ["lessons/lesson", "lessons/answers", "lessons/my_classes"]
        super().__init__(sheets, layout, self._way_back)
        self.add_class("znb-lesson").add_class("znb-classes").add_class("znb-once")
        self.guard(self._arrive, opening=True)
        self._stop_looking = poll(self.look, _LOOK_EVERY)

    @cached_property
    def _classes(self) -> Classes:
        return Classes()

    def guard(self, handler: Callable[[], object], *, opening: bool = False) -> None:
        """Run a click's handler, and show what came of it beside the class or under the form."""
        with self._lock:
            self._told = ""
            problem = attempt(handler, self._render, kept="Your classes are kept.")
            here, there = self._panels["reply"], self._panels["unopened"]
            if (problem and opening) or not self._chosen:
                here, there = there, here
            there.show("")
            here.reply(problem or _html.told(self._told))
            here.spoken = self._told
            self.repaints += 1

    def look(self) -> None:
        """A fault here is left for the next click to report."""
        with self._lock:
            attempt(lambda: self._render() if self._mine() != self._listed else None)

    def _mine(self) -> list[Class]:
        """In an order that does not change as pupils work."""
        return sorted(self._classes.mine(), key=lambda it: (it.entry.number, name_key(it.label)))

    def _arrive(self) -> None:
        rights.require_teacher()
        asked, which = links.parameter("lesson"), links.parameter("class")
        entry = find(asked) if asked else None
        latest = next(iter(self._classes.mine(entry)), None)
        if found := self._classes.taught(which, entry) if which else latest:
            self._chosen, entry = found.code, found.entry
        if entry and entry.listed in self._lessons:
            self._lesson = entry.listed

    def _open(self, name: str) -> None:
        if not name.strip():
            raise ZombieError("Give the class a name, such as 8A.")
        entry = self._lessons[self._lesson]
        self._plan(entry)  # a lesson with a mistake in it should say so now, not on the projector
        before = {each.code for each in self._classes.mine(entry)}
        found = self._classes.open(entry, name)
        self._opened += 1
        self._choose(found.code)
        self._told = (
            f"You already had {found.label} for this lesson, and here it is."
            if found.code in before
            else f"{found.label} is open."
        )

    def _choose(self, code: str) -> None:
        self._chosen, self._doing = code, ""
        self._panels["about"].reveal()

    def _do(self, doing: _Doing) -> None:
        self._doing = doing
        self._tools.buttons[0].focus()  # the one that was pressed may go

    def _rename(self, code: str, name: str) -> None:
        if not name.strip():
            raise ZombieError("Type the new name, or cancel.")
        self._classes.rename(code, name)
        self._do("")
        self._told = f"It is now called {self._classes.get(code).label}."

    def _end(self, found: Class) -> None:
        self._classes.end(found.code)
        self._chosen, self._told = "", f"{found.label} has ended."

    def _render(self) -> None:
        show = self._panels
        if rights.lacks_key():
            set_class(self.opening.widget, "znb-hidden", True)
            self._show_class(None)
            return
        self._listed = self._mine()
        show["overview"].value = _html.overview(KEPT_DAYS, bool(self._listed))
        show["new"].value = _html.new(bool(self._lessons))
        show["lock"].value = _html.lock() if rights.has_key() else ""
        menu = Menu("Lesson", (*self._lessons,), self._lesson, partial(setattr, self, "_lesson"))
        form = Form(f"{self._opened}", ("Name",), "such as 8A", "Open the class", self._open, menu)
        self.opening.show(form if self._lessons else Form())
        self._show_list()
        self._show_class(next((it for it in self._listed if it.code == self._chosen), None))

    def _show_list(self) -> None:
        actions = [
            Action(
                f"{each.label} · {counted(self._pupils(each), 'pupil')}",
                partial(self._choose, each.code),
                each.entry.listed,
                "primary" * (each.code == self._chosen),
            )
            for each in self._listed
        ]
        while len(self._rows) * _ROW < len(actions):
            self._rows.append(ButtonRow(_ROW, self.guard, "choices"))
            self._list.children += (self._rows[-1].widget,)
        for n, row in enumerate(self._rows):
            row.show(actions[n * _ROW : (n + 1) * _ROW])
        set_class(self._list, "znb-hidden", not actions)

    def _show_class(self, found: Class | None) -> None:
        show = self._panels
        set_class(self._taught, "znb-hidden", not found)
        if not found:
            self._chosen, self._doing = "", ""
            self._way_back.set("classes.ipynb")
            return
        peers = [each for each in self._listed if each.entry == found.entry]
        self._way_back.set(f"classes.ipynb?class={found.code}", rejoins=True)
        self._tools.show(self._actions(found, peers))
        rename = partial(self._rename, found.code)
        renaming = Form(found.code, ("New name",), found.name, "Rename it", rename)
        self.naming.show(renaming if self._doing == "renaming" else Form())
        show["phone"].value = "" if self._doing else _to_the_phone(found)
        if self._doing != "comparing":
            show["compared"].value = ""
        if self._doing == "ending":
            show["about"].value = _html.ending(found, self._pupils(found))
        elif self._doing == "comparing":
            show["about"].value = _html.comparing(found.entry, len(peers))
            show["compared"].value = side_by_side(self._classes, peers, self._plan(found.entry))
        else:
            places = links.anything_shared(), links.in_app()
            show["about"].value = _html.about(found, self._pupils(found), *places)

    def _actions(self, found: Class, peers: list[Class]) -> list[Action]:
        back = partial(self._do, "")
        if self._doing == "ending":
            end = partial(self._end, found)
            return [Action("Keep it", back, look="primary"), Action("Delete its results", end)]
        if self._doing:
            return [Action("Cancel" if self._doing == "renaming" else "Hide the results", back)]
        compare = f"Compare {len(peers)} classes" if peers[1:] else "See its results"
        return [
            *[Action(compare, partial(self._do, "comparing"))] * bool(found.entry.name),
            Action("Rename", partial(self._do, "renaming")),
            Action("End the class", partial(self._do, "ending")),
        ]

    def still(self) -> str:
        return still.words("zombie-nb: the teacher's classes")

    def close(self) -> None:
        if stop := getattr(self, "_stop_looking", None):
            stop()
        super().close()


def _to_the_phone(found: Class) -> Markup:
    """The link holds no key, so it gives a pupil who scans it nothing."""
    link = links.link("teacher/console.ipynb", **{"class": found.code})
    if not (link and found.entry.name):
        return Markup()
    if not links.reaches_other_devices():
        return _html.out_of_reach()
    return _html.to_the_phone(link, qr_code(link), rights.has_key())
