"""A pupil's page: one lesson, alone or in a class."""

import os
from collections.abc import Callable
from functools import partial
from time import monotonic

from markupsafe import Markup

from zombie_nb.engine.errors import ZombieError
from zombie_nb.sharing import links
from zombie_nb.sharing.classes.desk import Desk
from zombie_nb.teaching import lessons
from zombie_nb.teaching.lessons.aliases import alias
from zombie_nb.teaching.lessons.library import Entry
from zombie_nb.teaching.lessons.parts import Part, Plan
from zombie_nb.teaching.lessons.progress import Progress
from zombie_nb.teaching.lessons.work import Work
from zombie_nb.templates import Macros
from zombie_nb.ui.background import Background
from zombie_nb.ui.buttons import Action, panel
from zombie_nb.ui.lessons.changing import Changing
from zombie_nb.ui.lessons.fields import Form
from zombie_nb.ui.lessons.parts import Parts
from zombie_nb.ui.lessons.reason import Reason
from zombie_nb.ui.lessons.screen import LessonScreen, View
from zombie_nb.ui.lessons.sheet import Sheet, note
from zombie_nb.ui.page import Page, alert, logger, style
from zombie_nb.ui.polling import poll

#: In seconds: the pause between slices of a long run, in which the page hears a click on Stop;
#: how often such a run is saved; and how often the page looks at its class.
_BREATH, _SAVE_EVERY, _LOOK_EVERY = 0.02, 2, 0.1
_ADVICE = "Open the lesson again. If your work is gone, choose “Use a code” and type {}."

_html = Macros("ui/lessons/page.html")


class LessonPage(LessonScreen):
    """A lesson by its name, such as "car". Without a `seed`, each pupil has their own dice."""

    def __init__(self, which: str | Plan, seed: int | None = None) -> None:
        self._set_up(
            Desk(which if isinstance(which, Plan) else lessons.lesson(which, hurried=True), seed)
        )
        self.guard(self.desk.sit)

    @classmethod
    def alone(cls, build: Callable[[], Plan]) -> Page:
        """For Voila: with the notebook's other cells hidden, or else what is wrong with it."""
        try:
            page: Page = cls(build())
        except ZombieError as error:
            logger.error("%s", error)
            page = Page((), panel("broken"))
            page.children[-1].value = alert(f"This lesson cannot be opened. {error}")
        page.children += (style("lessons/alone"),)
        return page

    def _set_up(self, desk: Desk) -> None:
        self.desk, self._changing = desk, Changing(desk)
        self._background = Background(
            lambda: self.parts.job.work(), lambda: bool(self.parts.job), self.guard, _BREATH
        )
        self.parts = Parts(self.desk, self._background.start, self._changing)
        self._saved_at = 0.0
        self._on_codes = False
        #: What the pupil is being asked to agree to.
        self._asking: Sheet | None = None
        self.reason = Reason(desk, self.guard)
        super().__init__(below=[self.reason.widget])
        self._stop_looking = poll(self.look, _LOOK_EVERY)

    @property
    def progress(self) -> Progress:
        return self.desk.progress

    def plan(self) -> Plan:
        return self.desk.lesson

    def look(self) -> None:
        if self.desk.joined:
            self.notice(self._catch_up)

    def go(self, part: int) -> None:
        self._on_codes = False
        self.parts.go(self.desk.lesson.parts[part])

    def guard(self, handler: Callable[[], object]) -> None:
        self.desk.news = ""
        super().guard(partial(self._if_allowed, handler))

    @property
    def part(self) -> Part:
        """The one that this page's controls belong to."""
        return self.desk.at

    def _if_allowed(self, handler: Callable[[], object]) -> None:
        """A click may be on its way as the teacher pauses the class, or shuts its part."""
        part = self.part
        self._catch_up()
        if self.desk.allows(part):
            handler()
        else:
            self.parts.job.stop()

    def _catch_up(self) -> bool:
        was = self.part
        news = self.desk.look()
        if news and (self.part != was or self.desk.pace.paused):
            self.parts.job.stop()
        return news

    def settle(self) -> None:
        parts = self._fresh_parts()
        if self.progress.part is None and set(self.progress.guesses.values()) - {None}:
            self.progress.part = parts.at  # a code with no part has no room for the guesses
        if not parts.job or monotonic() > self._saved_at + _SAVE_EVERY:
            self._saved_at = monotonic()
            self.desk.save()

    def view(self) -> View:
        parts, desk = self._fresh_parts(), self.desk
        names = [(part.title, desk.allows(part)) for part in desk.lesson.parts]
        self.reason.show(self._asks_for_reason)
        if desk.pace.paused:
            at, sheet, tools = None, Sheet(Markup(), _html.paused()), []
        elif self._on_codes:
            at, sheet = None, self._asking or self._codes()
            tools = [Action("Back to the lesson", self._go_back)]
        else:
            at, sheet = desk.lesson.parts.index(parts.at), self._own_sheet()
            tools = [Action("Use a code", self._open_codes)]
            if not self.progress.prediction:
                tools += self._earlier_work()
        if desk.news:
            sheet = sheet._replace(reply=note(desk.news, "znb-hint znb-outcome") + sheet.reply)
        return View(desk.lesson.entry, names, at, sheet, self._footer(), tools, bool(parts.job))

    @property
    def _asks_for_reason(self) -> bool:
        """A prediction leads straight on to the trials, so the question follows it there."""
        desk, part = self.desk, self.part
        if not (desk.joined and self.progress.prediction and desk.allows(part)) or self._on_codes:
            return False
        return part is Part.PREDICT or (part is Part.TRY and not desk.reason)

    def _own_sheet(self) -> Sheet:
        return self._with_word_of_class(self.parts.sheet(self.parts.at))

    def _with_word_of_class(self, sheet: Sheet) -> Sheet:
        desk, part, said = self.desk, self.part, Markup()
        if part is Part.PREDICT and desk.orders.seen and not self.progress.prediction:
            said += _html.too_late()
        if part is Part.PREDICT and (reason := desk.reason):
            said += _html.reason(reason)
        if desk.pace.last <= part < desk.lesson.parts[-1]:
            said += _html.stopped_here()
        return sheet._replace(after=said + sheet.after)

    def _go_back(self) -> None:
        self._on_codes = False
        self.parts.go(self.parts.at)

    def _fresh_parts(self) -> Parts:
        if self.parts.progress is not self.progress:
            self.parts.job.stop()
            self.parts = Parts(self.desk, self._background.start, self._changing)
        return self.parts

    def mark_way_back(self) -> None:
        desk = self.desk
        query = f"?class={desk.joined.code}" if desk.joined else ""
        self.way_back.set(f"{_own_file(desk.lesson.entry)}{query}", _ADVICE.format(desk.code))

    def _footer(self) -> Markup:
        desk = self.desk
        return _html.footer(
            desk.code, desk.joined, alias(self.progress.tag), links.anything_shared()
        )

    def _open_codes(self) -> None:
        self._on_codes, self._asking = True, None
        self.parts.job.stop()

    def _codes(self) -> Sheet:
        def enter(typed: str) -> None:
            if other := self.desk.enter(typed):
                self._ask_to_swap(other)
            else:
                self._on_codes = False

        wipe = partial(self._ask, _html.start_again(), "Yes, wipe my work", self.desk.start_again)
        return Sheet(
            self.parts.opening,
            _html.use_a_code(links.anything_shared()),
            self.desk.lesson.board.about,
            Form("code", ("Code",), "", "Use it", enter),
            [Action("Start this lesson again", wipe), *self._earlier_work()],
            _html.about_codes(),
        )

    def _earlier_work(self) -> list[Action]:
        if not (work := self.desk.earlier):
            return []
        swap = self._ask_to_swap if self.progress.prediction else self.desk.swap_for
        return [Action("Use my earlier work", partial(swap, work))]

    def _ask_to_swap(self, other: Work) -> None:
        text = _html.replace(self.progress, other, self.desk.code)
        self._ask(text, "Yes, replace my work", partial(self.desk.swap_for, other))

    def _ask(self, text: Markup, label: str, act: Callable[[], None]) -> None:
        def agree() -> None:
            act()
            self._on_codes = False

        actions = [
            Action("No, keep my work", self._go_back, look="primary"),
            Action(label, agree),
        ]
        about = self.desk.lesson.board.about
        self._on_codes, self._asking = True, Sheet(self.parts.opening, text, about, actions=actions)

    def close(self) -> None:
        if stop := getattr(self, "_stop_looking", None):
            stop()
            self.parts.job.stop()
        super().close()

    def __repr__(self) -> str:
        return f"<Page of lesson {self.desk.lesson.entry.name}>"


def _own_file(entry: Entry) -> str:
    """A teacher's notebook, or a copy of ours, can have any name."""
    asked = os.environ.get("SCRIPT_NAME")
    return f"{entry.stem}.ipynb" if asked is None else asked.rpartition("/")[2]
