"""Where one pupil's work is kept: in their class, on this server, or only in their code."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from zombie_nb.engine.errors import ZombieError
from zombie_nb.sharing import links
from zombie_nb.sharing.classes.codes import new_tag, read_code, write_code
from zombie_nb.sharing.classes.store import CODE_LENGTH, Class, Classes
from zombie_nb.sharing.codes import tidy_code
from zombie_nb.teaching.lessons.parts import Lesson
from zombie_nb.teaching.lessons.pool import Pool
from zombie_nb.teaching.lessons.progress import Progress
from zombie_nb.teaching.lessons.work import Tally, Work


class Desk:
    def __init__(self, lesson: Lesson, seed: int | None = None) -> None:
        self.lesson, self._seed = lesson, seed
        self.joined: Class | None = None
        #: The class's real dice, once the teacher has shown the answer.
        self.classmates: list[Tally] = []
        self._stored: Work | None = None
        self.progress = Progress(lesson, self._blank(new_tag()), seed)

    @cached_property
    def _classes(self) -> Classes:
        return Classes()

    @property
    def code(self) -> str:
        return write_code(self.progress.work(short=True))

    @property
    def waiting(self) -> bool:
        """Whether a teacher is holding the answer back."""
        return self.joined is not None and not self.joined.revealed

    def sit(self) -> None:
        """Join the class in the page's link, or go back to where this browser was."""
        try:
            if code := links.parameter("class"):
                self._join(code, self.progress.work())
        finally:
            if links.visitor() and not self.joined:
                # Alone, a pupil has their code, and need not hear of a folder that cannot be used.
                with suppress(ZombieError):
                    self._go_back()

    def enter(self, typed: str) -> None:
        """Take a class's code, or the pupil's own."""
        if not typed.strip():
            raise ZombieError("It is empty. Type the class's code, or your own.")
        if len(tidy_code(typed)) <= CODE_LENGTH + 1:
            self._join(typed, self.progress.work())
        else:
            self._take(read_code(typed))

    def start_again(self) -> None:
        self._take(self._blank(self.progress.tag))

    def save(self) -> None:
        work = self.progress.work()
        if work == self._stored:
            return
        if self.joined:
            self._classes.submit(self.joined.code, work)
        elif links.visitor() and (self._stored or work.choice is not None or work.prediction):
            with suppress(ZombieError):
                self._classes.keep(work)
        else:
            return
        self._stored = work

    def look(self) -> bool:
        """Catch up with the class. Returns whether the page has anything new to show."""
        before = self.joined
        if not before or (now := self._classes.find(before.code)) == before:
            return False
        seen = self.classmates
        self._follow(now)
        if not now:
            self._stored = None
            self.save()
        return not now or now.revealed != before.revealed or self.classmates != seen

    def _follow(self, found: Class | None) -> None:
        shown = self._classes.results(found.code) if found and found.revealed else []
        self.joined, self.classmates = found, Pool(self.lesson, shown).dice

    def _go_back(self) -> None:
        if found := self._classes.attending(self.lesson.entry):
            self._join(found.code, self.progress.work())
        elif work := self._classes.kept(self.lesson.entry):
            self._take(work)
            self._stored = work

    def _join(self, code: str, fresh: Work) -> None:
        found = self._classes.get(code)
        if found.entry != self.lesson.entry:
            raise ZombieError(
                f"Class {found.code} is doing lesson {found.entry.number}, “{found.entry.title}” "
                "Open that lesson, and type the code there."
            )
        self._stored = self._classes.join(found.code, fresh)
        self._take(self._stored)
        self._follow(found)

    def _take(self, work: Work) -> None:
        tagged = replace(work, tag=work.tag or self.progress.tag)
        self.progress = Progress(self.lesson, tagged, self._seed)

    def _blank(self, tag: int) -> Work:
        return Work(self.lesson.entry.number, self.lesson.quantity.most, tag)
