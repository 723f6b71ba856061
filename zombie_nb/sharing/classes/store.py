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
    """Raises if this page's visitor is in a class that is still waiting for this lesson's answer.

    A hub has no teacher's key, so this is all that stops a pupil's stray click there.
    """
    waiting = None
    # Where the data folder cannot be used there is no class.
    with suppress(ZombieError), closing(Classes()) as classes:
        if (found := classes.last_in(entry)) and not found.revealed:
            waiting = None if found.code in {it.code for it in classes.mine(entry)} else found
    if waiting:
        raise ZombieError(
            f"You are a pupil in class {waiting.code}, so the teacher's pages are shut for this "
            "lesson. They stay shut until your teacher shows the answer, or ends the class."
        )
