"""Classes as a page uses them, from both sides."""

from contextlib import closing, suppress

from zombie_nb.engine.errors import ZombieError
from zombie_nb.sharing.classes.file import (
    CODE_LENGTH,
    KEPT_DAYS,
    MOST_PUPILS,
    USED,
    WORK,
    Class,
    now,
    work_in,
)
from zombie_nb.sharing.classes.pupils_side import PupilsSide
from zombie_nb.sharing.classes.teachers_side import TeachersSide
from zombie_nb.teaching.lessons.library import Entry

__all__ = [
    "CODE_LENGTH",
    "KEPT_DAYS",
    "MOST_PUPILS",
    "Class",
    "Classes",
    "notebook_of",
    "pupils_page",
]

LESSON_HOURS = 2


class Classes(TeachersSide, PupilsSide):
    def end(self, code: str) -> None:
        """Each pupil keeps their work, as a lesson done alone."""
        with self.data.transaction():
            lesson = self.teach(code).entry.number
            for row in self.data.read(
                f"SELECT CAST(visitor AS BLOB), {USED}, {WORK} FROM pupils WHERE class = ?", code
            ):
                if (work := work_in(row, lesson)) and work.begun:
                    self._send_home(row[0].decode(errors="replace"), row["used"], work)
            self.data.write("DELETE FROM classes WHERE code = ?", code)

    def attending(self, entry: Entry | None = None) -> Class | None:
        """The class, of this lesson or of any, in which this visitor is a pupil just now."""
        return self._first(
            "teacher != ?1 AND lesson = coalesce(?2, lesson) AND code IN "
            "(SELECT class FROM pupils WHERE visitor = ?1 AND used > ?3)",
            *(self.me, entry and entry.number, now() - LESSON_HOURS * 3600),
        )

    def holding_back(self, entry: Entry) -> Class | None:
        """The class whose teacher has yet to show this visitor the lesson's answer."""
        found = self.last_in(entry)
        return found if found and not found.revealed and found not in self.mine(entry) else None


def notebook_of(code: str) -> tuple[str, dict[str, str]]:
    """Where a class's code leads: a path from the home notebook's folder, and its query."""
    with closing(Classes()) as classes:
        found = classes.get(code)
    if not found.entry.name:
        raise ZombieError(f"Class {found.code} is doing {found.entry.title}. Ask for its link.")
    return pupils_page(found)


def pupils_page(found: Class) -> tuple[str, dict[str, str]]:
    return f"probability/{found.entry.stem}.ipynb", {"class": found.code}


def refuse_pupils(entry: Entry) -> None:
    """Raises if whoever opened this page is a pupil, who should not see this lesson's key yet."""
    attending = held_back = None
    # Where the data folder cannot be used there is no class.
    with suppress(ZombieError), closing(Classes()) as classes:
        attending, held_back = classes.attending(), classes.holding_back(entry)
    if held_back:
        raise ZombieError(
            f"You are a pupil in class {held_back.code}, so the teacher's pages are shut for this "
            "lesson. They stay shut until your teacher shows the answer, or ends the class."
        )
    if attending:
        raise ZombieError(
            f"You are a pupil in class {attending.code}, so the teacher's pages are shut. They "
            f"open when that class ends, or {LESSON_HOURS} hours after your last work in it."
        )
