"""Where one pupil's work is kept: in their class, on this server, or only in their code."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from zombie_nb.engine.errors import ZombieError
from zombie_nb.sharing import links
from zombie_nb.sharing.classes.codes import new_tag, read_code, write_code
from zombie_nb.sharing.classes.orders import Orders, orders_of
from zombie_nb.sharing.classes.room import Room
from zombie_nb.sharing.classes.seat import Seat, one_line
from zombie_nb.sharing.classes.store import CODE_LENGTH, Class, Classes
from zombie_nb.sharing.codes import tidy_code
from zombie_nb.teaching.lessons.pace import Pace
from zombie_nb.teaching.lessons.parts import Part, Plan
from zombie_nb.teaching.lessons.progress import Progress
from zombie_nb.teaching.lessons.work import Tally, Work, merged


class Desk:
    def __init__(self, lesson: Plan, seed: int | None = None) -> None:
        self.lesson, self._seed = lesson, seed
        self.joined: Class | None = None
        self.orders = Orders()
        #: The class's real dice, once the teacher has shown the answer.
        self.classmates: list[Tally] = []
        #: What to tell the pupil of a change that was not their doing.
        self.news = ""
        #: The work as this page last read or wrote it.
        self._stored: Work | None = None
        self._storing = True
        self.progress = Progress(lesson, self._blank(new_tag()), seed)

    @cached_property
    def _classes(self) -> Classes:
        return Classes()

    @property
    def code(self) -> str:
        return write_code(self.progress.work(short=True))

    @property
    def pace(self) -> Pace:
        return self.orders.pace

    @property
    def reason(self) -> str:
        """What the pupil has told their teacher of their prediction."""
        return self._seat(self.joined).reason if self.joined else ""

    @property
    def waiting(self) -> bool:
        """Whether a teacher is holding the answer back."""
        return self.pace.held

    @property
    def at(self) -> Part:
        return self.pace.at(self.lesson, self.progress.work())

    def is_open(self, part: int) -> bool:
        return self.pace.opens(part, predicted=self.progress.prediction is not None)

    def allows(self, part: int) -> bool:
        """Whether the pupil may work on this part just now."""
        return self.is_open(part) and not self.pace.paused

    @property
    def earlier(self) -> Work | None:
        """Other work of this pupil's on the lesson: displaced, or done before they joined."""
        with suppress(ZombieError):
            entry = self.lesson.entry
            if (work := self._classes.kept(entry, "set_aside")) and work.prediction:
                return work
            work = self._classes.kept(entry) if self.joined else None
            if work and work.prediction and work.tag != self.progress.tag:
                return work
        return None

    def sit(self) -> None:
        """Join the class in the page's link, or go back to where this pupil last was."""
        # Alone, a pupil has their code, and need not hear of a folder that cannot be used.
        with suppress(ZombieError):
            if self._classes.has_lost(self.lesson.entry):
                self.news = "Your stored work is damaged. Choose “Use a code” if you have yours."
        try:
            if code := links.parameter("class"):
                self._join(code)
        finally:
            if not self.joined:
                with suppress(ZombieError):
                    self._go_back()

    def enter(self, typed: str) -> Work | None:
        """Take a class's code, or a pupil's. Work that would displace this page's is returned
        instead, for `swap_for` once the pupil has agreed."""
        shared = links.anything_shared()
        if not typed.strip():
            which = "the class's code, or your own" if shared else "your code"
            raise ZombieError(f"It is empty. Type {which}.")
        if len(tidy_code(typed)) <= CODE_LENGTH + 1:
            self._join(typed)
            return None
        work = read_code(typed)
        self.lesson.claim(work.lesson, work.most)
        if not self.progress.prediction:
            self._take(work)
            return None
        return None if work == self.progress.work(short=True) else work

    def swap_for(self, work: Work) -> None:
        """Carry on with other work, and set this page's aside."""
        self.save()
        mine = self.progress.work()
        self._take(work)
        with suppress(ZombieError):
            self._classes.keep(mine, "set_aside")

    def retarget(self, lesson: Plan, *, stored: bool) -> None:
        """Carry on in a lesson that its author has changed. Unless `stored`, keep nothing yet."""
        work, was, self.lesson, self._storing = self.progress.work(), self.lesson, lesson, stored
        if work.most != lesson.quantity.most:
            work = replace(self._blank(work.tag), choice=work.choice)
        elif was.quantity.exact != lesson.quantity.exact:
            work = replace(work, computer=Tally())
        self._take(work)

    def forget_strange_trials(self) -> None:
        """Stored trials that this question could not have given were of an earlier version."""
        work, exact = self.progress.work(), self.lesson.quantity.exact
        if work.computer.trials:
            _, low, high = work.computer.estimate(work.most)
            if not low - (high - low) <= exact <= high + (high - low):
                self._take(replace(work, computer=Tally()))

    def start_again(self) -> None:
        self._take(self._blank(self.progress.tag))

    def give_reason(self, typed: str) -> None:
        line = one_line(typed)
        with self._classes.transaction():
            self._write()
            if self.joined:
                self._seat(self.joined).give_reason(line)
                self.news = "Your teacher has your reason."

    def save(self) -> None:
        work = self.progress.work()
        unchanged = work == self._stored and not self.progress.new_tries
        if not self._storing or unchanged or not (self._stored or work.begun):
            return
        try:
            self._write()
        except ZombieError:
            if self.joined:
                raise

    def look(self) -> bool:
        """Catch up with the class. Returns whether the page has anything new to show."""
        before = self.joined
        if not before or (now := self._classes.find(before.code)) == before:
            return False
        seen = self.orders, self.classmates
        if now:
            self._follow(now)
        else:
            self._write()
        return not now or (self.orders, self.classmates) != seen

    def _write(self) -> None:
        """Store this page's work, together with whatever another tab has stored meanwhile."""
        classes, entry, was = self._classes, self.lesson.entry, self.joined
        tries = self.progress.new_tries
        with classes.transaction():
            found = (was and classes.find(was.code)) or classes.last_in(entry)
            theirs = classes.submitted(found) if found else classes.kept(entry)
            if theirs and theirs.most != self.lesson.quantity.most:
                theirs = None  # of an earlier version of the lesson
            if theirs and write_code(theirs) != (self._stored and write_code(self._stored)):
                self._take_in(theirs)
            work = self.progress.work()
            if found:
                classes.submit(found.code, work)
                self._seat(found).note_tries(tries)
            else:
                classes.keep(work)
        self._stored = work
        tries.clear()
        if (found and found.code) != (was and was.code):
            self._follow(found)
            if was:
                self.news = f"Class {was.code} has ended. Your work is kept, and you can carry on."

    def _take_in(self, theirs: Work) -> None:
        mine = self.progress.work()
        if theirs.prediction and theirs.tag != mine.tag:
            work = theirs
            if mine.prediction:
                self._classes.keep(mine, "set_aside")
        else:
            work = merged(self._stored or self._blank(mine.tag), mine, theirs)
        if work != mine:
            self._take(work)
            self.news = "You did more in another tab. This page has caught up with it."

    def _follow(self, found: Class | None) -> None:
        orders = orders_of(self._classes, found) if found else Orders()
        # A call is for those who were there: a page that opens later goes on from its own place.
        same_class = found and self.joined and found.code == self.joined.code
        if same_class and orders.calls != self.orders.calls and orders.called in self.lesson.parts:
            self.progress.part = orders.called
        room = Room(self._classes, found, self.lesson) if found and found.revealed else None
        self.joined, self.orders = found, orders
        self.classmates = room.pool().dice if room else []

    def _seat(self, found: Class) -> Seat:
        return Seat(self._classes, found.code, self.progress.tag)

    def _go_back(self) -> None:
        if found := self._classes.last_in(self.lesson.entry):
            self._join(found.code)
        elif work := self._classes.kept(self.lesson.entry):
            self._take(work)
            self._stored = work

    def _join(self, code: str) -> None:
        if not links.anything_shared():
            raise ZombieError(
                f"{links.needs_server('Joining a class')} Work alone, and give your teacher the "
                "code under the picture."
            )
        found = self._classes.get(code)
        if (other := found.entry).number != self.lesson.entry.number:
            which = f"lesson {other.number}, " * other.built_in
            raise ZombieError(
                f"Class {found.code} is doing {which}“{other.title}” "
                "Open that lesson, and type the code there."
            )
        if self.progress.work().begun or self._stored:
            self._write()  # so that an older tab brings the newest work
        # Work from another class may be that of whoever had this laptop last period.
        moving = self.joined and self.joined.code != found.code
        brought = self._blank(new_tag()) if moving else self.progress.work()
        self._stored = self._classes.join(found.code, brought)
        if self._stored.most == self.lesson.quantity.most:
            self._take(self._stored)
        self._follow(found)

    def _take(self, work: Work) -> None:
        tagged = replace(work, tag=work.tag or self.progress.tag)
        self.progress = Progress(self.lesson, tagged, self._seed)

    def _blank(self, tag: int) -> Work:
        return Work(self.lesson.entry.number, self.lesson.quantity.most, tag)
