"""The teacher's page, for the projector. It holds no answer until the teacher shows it."""

from functools import cache, partial

from markupsafe import Markup

from zombie_nb.drawing.html import tag
from zombie_nb.drawing.scene import Scene
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.sharing import links
from zombie_nb.sharing.classes import rights
from zombie_nb.sharing.classes.codes import write_code
from zombie_nb.sharing.classes.room import Room
from zombie_nb.sharing.classes.store import KEPT_DAYS, Class, Classes, pupils_page, refuse_pupils
from zombie_nb.teaching import lessons
from zombie_nb.teaching.lessons import pack
from zombie_nb.teaching.lessons.library import entries
from zombie_nb.teaching.lessons.parts import Plan
from zombie_nb.teaching.lessons.pool import Pool
from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import Action, tabs
from zombie_nb.ui.invitation import invitation
from zombie_nb.ui.lessons.fields import Form, Menu
from zombie_nb.ui.lessons.handing_in import HandingIn
from zombie_nb.ui.lessons.screen import LessonScreen, View
from zombie_nb.ui.lessons.sheet import Sheet, answer, aside, verdict
from zombie_nb.ui.page import style
from zombie_nb.ui.polling import poll

INVITE, DILEMMA, RESULTS, EXACT, ADD, REASONS = range(6)
_NAMES = "Invite", "Dilemma", "Results", "Exact", "Add by hand", "Reasons"
_LOOK_EVERY = 0.1
_ADVICE = "The class is kept. Reload this page to return to it."

_html = Macros("ui/lessons/projector.html")


class ClassPage(LessonScreen):
    """A class for the lesson of this name. `group` is the class's code or name. Either may come
    from the page's address instead."""

    def __init__(self, name: str | None = None, group: str | None = None) -> None:
        self._build = cache(lessons.lesson)
        self._classes: Classes | None = None
        self._at, self._figure, self._sure = INVITE, 0, False
        self.room: Room | None = None
        self._damaged = 0
        asked = links.parameter("lesson")
        self._titles = {entry.listed: entry.name for entry in entries()}
        if not (names := list(self._titles.values())):
            raise ZombieError("There is no lesson here to open a class for.")
        self._unknown = None if name or asked in names else asked
        name = name or (asked if asked in names else None) or names[0]
        self.lesson = self._build(name)
        self.pool = Pool(self.lesson, ())
        self.handing_in = HandingIn(self)
        hands = self.handing_in
        super().__init__(hands.widget, pictures=[hands.table.widget], below=[hands.undoing])
        self.children += (style("lessons/projector"),)
        self.guard(partial(self._arrive, group or links.parameter("class")))
        self._stop_looking = poll(self.look, _LOOK_EVERY)

    @property
    def classes(self) -> Classes:
        self._classes = self._classes or Classes()
        return self._classes

    @property
    def taught(self) -> Class | None:
        return self.room.found if self.room else None

    def plan(self) -> Plan:
        return self.lesson

    def look(self) -> None:
        if self.taught:
            self.notice(self._catch_up)

    def go(self, part: int) -> None:
        if self._is_open(part):
            self._at, self._sure = part, False

    def view(self) -> View:
        self._catch_up()
        at = self._at if self._is_open(self._at) else RESULTS if self.taught else INVITE
        sheets = (
            self._invite,
            self._dilemma,
            self._results,
            self._exact,
            self._by_hand,
            self._reasons,
        )
        if at != ADD:
            self.handing_in.hide()
        parts = [(name, self._is_open(n)) for n, name in enumerate(_NAMES)]
        entry = self.lesson.entry
        if not self.room:
            return View(entry, parts, at, self._unopened(), Markup(), ())
        footer = _html.footer(self.room, self.pool.news(), self._damaged, links.anything_shared())
        tools = [Action("End the class", partial(setattr, self, "_sure", True))]
        if self._sure:
            # Keeping it is where the last click was, so that a double click deletes nothing.
            tools = [
                Action("Delete its results", self._end),
                Action("Keep it", partial(self.go, at)),
            ]
        return View(entry, parts, at, sheets[at](self.room), footer, tools)

    def mark_way_back(self) -> None:
        link = f"class.ipynb?lesson={self.lesson.entry.name}"
        if self.taught:
            self.way_back.set(f"{link}&class={self.taught.code}", _ADVICE, rejoins=True)
        else:
            self.way_back.set(link)

    def _is_open(self, part: int) -> bool:
        if not (room := self.room):
            return part == INVITE
        return {EXACT: room.found.revealed, REASONS: bool(room.picked)}.get(part, True)

    def _catch_up(self) -> bool:
        """It turns to what the teacher has just chosen to show: they may be across the room."""
        before = self.room
        if not before or (found := self.classes.find(before.found.code)) == before.found:
            return False
        self._follow(found)
        if self.room and self._at != ADD:
            if set(self.room.picked) - set(before.picked):
                self._at = REASONS
            elif self.room.found.revealed and not before.found.revealed:
                self._at = RESULTS
        return True

    def _follow(self, found: Class | None) -> None:
        if not found or not self.taught or found.code != self.taught.code:
            self.handing_in.drop()
        self.room = found and Room(self.classes, found, self.lesson)
        self.pool = self.room.pool() if self.room else Pool(self.lesson, ())
        self._damaged = self.classes.damaged(found.code) if found else 0

    def _take_up(self, found: Class | None) -> None:
        if found:
            self.lesson = self._build(found.entry.name)
        self._follow(found and self.classes.teach(found.code))

    def _arrive(self, asked: str | None) -> None:
        """Only a class that is asked for opens on its results: any other may be last week's."""
        rights.require_teacher()
        entry = self.lesson.entry
        self._take_up(self.classes.taught(asked, entry) if asked else self.classes.teaching(entry))
        if self._unknown:
            raise ZombieError(
                f"This page's address asks for a lesson called {brief(self._unknown)}, and there "
                "is none. Choose one from the menu."
            )
        if asked and self.pool.works:
            self._at = RESULTS

    def _choose(self, title: str) -> None:
        self.lesson, self._figure = self._build(self._titles[title]), 0
        self._take_up(self.classes.teaching(self.lesson.entry))

    def _open(self) -> None:
        refuse_pupils(self.lesson.entry)
        self._at = INVITE
        self._follow(self.classes.open(self.lesson.entry))

    def _end(self) -> None:
        self.classes.end(self.code)
        self._catch_up()
        self.go(INVITE)

    @property
    def code(self) -> str:
        if not self.taught:
            raise ZombieError("There is no class yet. Open one first.")
        return self.taught.code

    @property
    def _scene(self) -> Scene:
        return self.lesson.board.draw(self.lesson.board.opening)

    @property
    def _menu(self) -> Form:
        return Form(menu=Menu("Lesson", (*self._titles,), self.lesson.entry.listed, self._choose))

    def _unopened(self) -> Sheet:
        return Sheet(
            self._scene,
            _html.open_a_class(links.anything_shared()),
            self.lesson.board.about,
            self._menu,
            [Action("Open a class", self._open, look="primary")],
            aside(f"It is kept until {KEPT_DAYS} days after its last use."),
        )

    def _invite(self, room: Room) -> Sheet:
        taught = room.found
        console = _html.about_console(taught.code, links.in_app())
        if not links.anything_shared():
            return Sheet(
                _html.by_codes(self.lesson.entry),
                _html.collect(len(self.pool.works), links.needs_server("Joining by a class code")),
                form=self._menu,
                actions=[Action("Add their codes", partial(self.go, ADD), look="primary")],
                after=console,
            )
        notebook, query = pupils_page(taught)
        link = links.link(notebook, **query)
        return Sheet(
            invitation(taught.code, link, reaches_others=links.reaches_other_devices()),
            _html.joined(len(self.pool.works)),
            form=self._menu,
            after=console + _html.about_joining(room.orders.seen),
        )

    def _dilemma(self, room: Room) -> Sheet:
        text, caption = _html.dilemma(self.lesson), f"Predict: {self.lesson.ask}"
        return Sheet(self._scene, text, caption, after=_html.votes(self.pool.votes))

    def _results(self, room: Room) -> Sheet:
        lesson, shown = self.lesson, room.found.revealed
        opens = "It shows here" + ", and opens on every pupil's page" * links.anything_shared()
        after = answer(lesson) if shown else aside(f"{opens}.")
        if self.pool.works:
            after += _html.results_file(lesson.entry, self.pool.csv(write_code))
        # Hiding has a button of its own, since a slow server can make any click a second one.
        show, hide = (partial(room.reveal, each) for each in (True, False))
        actions = [Action("Show the answer", show, look="primary")]
        if shown:
            actions = [Action("Answer shown", show), Action("Hide the answer", hide)]
        return Sheet(self.pool.chart(shown), _html.question(lesson), actions=actions, after=after)

    def _by_hand(self, room: Room) -> Sheet:
        return self.handing_in.show(self.pool.chart(room.found.revealed))

    def _reasons(self, room: Room) -> Sheet:
        return Sheet(_html.reasons(room.picked), _html.discuss(self.lesson))

    def _exact(self, room: Room) -> Sheet:
        figures = self.lesson.figures(pack.SEED) or (self.pool.chart(True),)
        names = ("The picture", "Another view") if figures[1:] else ()
        views = tabs(names, self._figure, partial(setattr, self, "_figure"))
        text = answer(self.lesson) + tag("p", "", self.lesson.working)
        return Sheet(figures[self._figure], text, actions=views, after=verdict(self.lesson))

    def close(self) -> None:
        if stop := getattr(self, "_stop_looking", None):
            stop()
        super().close()

    def __repr__(self) -> str:
        return f"<Class page of lesson {self.lesson.entry.name}>"
