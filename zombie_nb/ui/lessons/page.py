"""A pupil's page: one lesson, alone or in a class."""

import asyncio
from time import monotonic

from markupsafe import Markup

from zombie_nb.drawing.html import tag
from zombie_nb.sharing.classes.desk import Desk
from zombie_nb.teaching.lessons import lesson
from zombie_nb.teaching.lessons.parts import Lesson
from zombie_nb.teaching.lessons.progress import Progress
from zombie_nb.ui.buttons import Action
from zombie_nb.ui.lessons.easel import Easel, View
from zombie_nb.ui.lessons.fields import Form
from zombie_nb.ui.lessons.parts import Parts
from zombie_nb.ui.lessons.sheet import Sheet, aside, headed
from zombie_nb.ui.page import readdress
from zombie_nb.ui.polling import poll

#: In seconds: the pause between slices of a long run, in which the page hears a click on Stop;
#: how often such a run is saved; and how often the page looks at its class.
_BREATH, _SAVE_EVERY, _LOOK_EVERY = 0.02, 2, 0.1
_CODE = Markup('<span data-znb-resume="{}">Your code <b class="znb-own-code">{}</b></span>')


class LessonPage(Easel):
    """A lesson by its name, such as "car". Without a `seed`, each pupil has their own dice."""

    def __init__(self, which: str | Lesson, seed: int | None = None) -> None:
        self.desk = Desk(which if isinstance(which, Lesson) else lesson(which), seed)
        self.parts = Parts(self.desk, self._work)
        self._tasks: set[asyncio.Task[None]] = set()
        self._saved_at = 0.0
        self._on_codes = self._sure = False
        super().__init__()
        self.guard(self.desk.sit)
        self._stop_looking = poll(self.look, _LOOK_EVERY)

    @property
    def progress(self) -> Progress:
        return self.desk.progress

    def look(self) -> None:
        if self.desk.joined:
            self.notice(self.desk.look)

    def go(self, part: int) -> None:
        self._on_codes = False
        self.parts.go(part)

    def settle(self) -> None:
        if self.parts.progress is not self.progress:
            self.parts.job = None
            self.parts = Parts(self.desk, self._work)
        if not self.parts.job or monotonic() > self._saved_at + _SAVE_EVERY:
            self._saved_at = monotonic()
            self.desk.save()

    def view(self) -> View:
        parts, entry = self.parts, self.desk.lesson.entry
        names = [(name, parts.is_open(n)) for n, name in enumerate(parts.names)]
        if self._on_codes:
            back = Action("Back to the lesson", lambda: self.go(parts.at))
            return View(entry, names, None, self._codes(), self._footer(), [back])
        codes = Action("Use a code", self._open_codes)
        return View(entry, names, parts.at, parts.sheet(), self._footer(), [codes], bool(parts.job))

    def _footer(self) -> Markup:
        desk, code = self.desk, self.desk.code
        advice = (
            f"Open the lesson again. If your work is gone, choose “Use a code” and type {code}."
        )
        address, where = f"{desk.lesson.entry.stem}.ipynb", "Working alone"
        if desk.joined:
            address, where = f"{address}?class={desk.joined.code}", f"In class {desk.joined.code}"
        return _CODE.format(advice, code) + tag("span", "", where) + readdress(address)

    def _open_codes(self) -> None:
        self._on_codes, self._sure, self.parts.job = True, False, None

    def _codes(self) -> Sheet:
        def enter(typed: str) -> None:
            self.desk.enter(typed)
            self._on_codes = False

        def start_again() -> None:
            self.desk.start_again()
            self._on_codes = False

        stage = self.desk.lesson.stage
        if self._sure:
            wipe = Action("Yes, wipe my work", start_again)
            text = headed("Start again?", "Your prediction, dice and answers would go.")
            return Sheet(self.parts.opening, text, stage.about, actions=[wipe])
        return Sheet(
            self.parts.opening,
            headed(
                "Use a code", "Type your teacher's code to join the class, or your own to carry on."
            ),
            stage.about,
            Form("code", ("Code",), "", "Use it", enter),
            [Action("Start this lesson again", lambda: setattr(self, "_sure", True))],
            aside(
                "Your own code is under the picture. It holds your work and no name, and changes "
                "as you go. Give it to your teacher, or write it down to carry on elsewhere."
            ),
        )

    def _work(self) -> None:
        """Carry on with the job in hand, drawing it as it goes."""
        parts, job = self.parts, self.parts.job

        async def slices() -> None:
            while parts.job is job:
                await asyncio.sleep(_BREATH)
                if parts.job is job:
                    self.guard(parts.work)

        try:
            task = asyncio.get_running_loop().create_task(slices())
        except RuntimeError:
            while parts.job:
                parts.work()
        else:
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def close(self) -> None:
        if stop := getattr(self, "_stop_looking", None):
            stop()
            self.parts.job = None
        super().close()

    def __repr__(self) -> str:
        return f"<Page of lesson {self.desk.lesson.entry.number}>"
