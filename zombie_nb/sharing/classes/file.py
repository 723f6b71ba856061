"""The file of classes, which every page on the server shares. It holds no pupil's name."""

from hashlib import sha256
from sqlite3 import Row
from time import time
from typing import NamedTuple

from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.sharing import links
from zombie_nb.sharing.classes.codes import read_code
from zombie_nb.sharing.classes.schema import MIGRATIONS
from zombie_nb.sharing.codes import tidy_code
from zombie_nb.sharing.database import Database
from zombie_nb.teaching.lessons.library import Entry, numbered
from zombie_nb.teaching.lessons.work import Work

CODE_LENGTH = 5
#: For each class: the pupils who join, and again the results that the teacher adds.
MOST_PUPILS = 200
#: A class, or a lesson done alone, is deleted once nobody has changed it for so long, which
#: outlasts a school holiday.
KEPT_DAYS = 90

#: As bytes, or one row that is not valid text would fail the whole query.
WORK = "CAST(work AS BLOB) AS work"
USED = "CAST(used AS REAL) AS used"


class Class(NamedTuple):
    """One group of pupils, doing one lesson."""

    code: str
    entry: Entry
    revealed: bool
    #: Goes up with every change, so that a page need read nothing more to see that there is none.
    revision: int
    #: What its teacher calls it, such as "8A". It may have none.
    name: str = ""

    @property
    def label(self) -> str:
        return self.name or self.code


class Result(NamedTuple):
    work: Work
    #: Which row this is of those that the teacher added. Empty for a pupil's own page.
    added: str
    #: When that page last changed it, or 0.
    used: float


class ClassFile:
    """The file, as one visitor may use it. By default that is whoever opened this page."""

    def __init__(self, visitor: str | None = None) -> None:
        # The file knows a hub's users by their bare names.
        visitor = (visitor or links.whoever()).removeprefix("user ")
        # A browser's id also holds its seats at tables, so a shared file has no copy of it.
        self.me = sha256(visitor.encode()).hexdigest()[:32]
        self.data = Database("classes", MIGRATIONS)
        self.transaction = self.data.transaction

    def close(self) -> None:
        self.data.close()

    def find(self, code: str) -> Class | None:
        return self._first("code = ?", tidy_code(code))

    def get(self, code: str) -> Class:
        if found := self.find(code):
            return found
        raise ZombieError(
            f"There is no class {brief(code.strip())} here: it may have ended. Check the "
            f"{CODE_LENGTH} characters on the teacher's screen."
        )

    def in_use(self, seconds: float) -> list[Class]:
        """Anyone's classes that were opened or changed within so long. The last used first."""
        return self._all("used > ?", now() - seconds)

    def rows(self, code: str) -> list[Result]:
        """One for each pupil. Their page's work beats a code, and a later code an earlier."""
        found = filter(None, self._rows(code))
        return list({each.work.author or n: each for n, each in enumerate(found)}.values())

    def results(self, code: str) -> list[Work]:
        return [each.work for each in self.rows(code)]

    def damaged(self, code: str) -> int:
        """How many of a class's rows cannot be read, and are left out of its results."""
        return self._rows(code).count(None)

    def touch(self, code: str) -> None:
        """Have the class's pages look again, and keep it for longer."""
        self.data.write(
            "UPDATE classes SET revision = revision + 1, used = ? WHERE code = ?", now(), code
        )

    def _rows(self, code: str) -> list[Result | None]:
        rows = self.data.read(
            f"SELECT lesson, {WORK}, added, CAST(at AS REAL) AS at FROM ("
            "SELECT work, batch || ' ' || id AS added, 0 AS at, id AS turn FROM handed_in "
            "WHERE class = ?1 UNION ALL SELECT work, '', used, used FROM pupils WHERE class = ?1) "
            "JOIN classes ON code = ?1 ORDER BY added = '', turn",
            code,
        )
        works = (work_in(row, row["lesson"]) for row in rows)
        return [
            Result(work, row["added"], row["at"]) if work else None
            for work, row in zip(works, rows, strict=True)
        ]

    def _all(self, condition: str, *values: object) -> list[Class]:
        """The last used first."""
        rows = self.data.read(
            "SELECT code, CAST(lesson AS INT), revealed = 1, CAST(revision AS INT), "
            f"CAST(name AS TEXT) FROM classes WHERE ({condition}) AND used > ? ORDER BY used DESC",
            *(*values, oldest()),
        )
        return [
            Class(code, entry, bool(revealed), revision, name)
            for code, lesson, revealed, revision, name in rows
            if (entry := numbered(lesson))
        ]

    def _first(self, condition: str, *values: object) -> Class | None:
        return next(iter(self._all(condition, *values)), None)

    def _expire(self) -> None:
        for table in "classes", "alone", "set_aside":
            self.data.write(f"DELETE FROM {table} WHERE used <= ?", oldest())


def work_in(row: Row, lesson: int) -> Work | None:
    """None if the row is damaged, which must not trouble anybody else."""
    try:
        work = read_code(row["work"].decode(errors="replace"))
    except ZombieError:
        return None
    return work if work.lesson == lesson else None


def now() -> float:
    """The one clock for all that the file holds."""
    return time()


def oldest() -> float:
    return now() - KEPT_DAYS * 24 * 3600
