"""Classes and pupils' work, in a file that every page on the server shares. It holds no name."""

import os
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from time import time
from typing import NamedTuple

from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.sharing import links
from zombie_nb.sharing.classes.codes import new_tag, read_code, write_code
from zombie_nb.sharing.codes import new_code, new_key, tidy_code
from zombie_nb.sharing.database import Database
from zombie_nb.teaching.lessons import ENTRIES
from zombie_nb.teaching.lessons.parts import Entry
from zombie_nb.teaching.lessons.work import Work

CODE_LENGTH = 5
MOST_CLASSES = 200
#: For each class: the pupils who join, and again the results that the teacher adds.
MOST_PUPILS = 200
#: A class, or a lesson done alone, is deleted once nobody has changed it for so long, which
#: outlasts a school holiday.
KEPT_DAYS = 90
#: For so long after their last change, a browser counts as a pupil's even without the link.
LESSON_HOURS = 2
#: The batch of an uploaded sheet, which the next sheet replaces.
SHEET = "sheet"

_MIGRATIONS = (
    (
        """CREATE TABLE classes (
            code TEXT PRIMARY KEY, lesson INTEGER NOT NULL, teacher TEXT NOT NULL,
            revealed INTEGER NOT NULL DEFAULT 0, revision INTEGER NOT NULL DEFAULT 0,
            used REAL NOT NULL, UNIQUE (teacher, lesson))""",
        """CREATE TABLE pupils (
            class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE, visitor TEXT NOT NULL,
            work TEXT NOT NULL, used REAL NOT NULL, PRIMARY KEY (class, visitor))""",
        """CREATE TABLE handed_in (
            id INTEGER PRIMARY KEY, class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
            batch TEXT NOT NULL, work TEXT NOT NULL)""",
        """CREATE TABLE alone (
            visitor TEXT NOT NULL, lesson INTEGER NOT NULL, work TEXT NOT NULL,
            used REAL NOT NULL, PRIMARY KEY (visitor, lesson))""",
    ),
)
_THIS_KERNEL = new_key()


class Class(NamedTuple):
    code: str
    entry: Entry
    revealed: bool
    #: Goes up with every change, so that a page need read nothing more to see that there is none.
    revision: int


def notebook_of(code: str) -> tuple[str, dict[str, str]]:
    """Where a class's code leads: a path from the home notebook's folder, and its query."""
    classes = Classes()
    try:
        return pupils_page(classes.get(code))
    finally:
        classes.close()


def pupils_page(found: Class) -> tuple[str, dict[str, str]]:
    return f"probability/{found.entry.stem}.ipynb", {"class": found.code}


class Classes:
    """The file, as one visitor may use it. By default that is whoever opened this page."""

    def __init__(self, visitor: str | None = None) -> None:
        visitor = visitor or links.visitor() or os.environ.get("JUPYTERHUB_USER") or _THIS_KERNEL
        # A browser's id also holds its seats at tables, so a shared file has no copy of it.
        self._me = sha256(visitor.encode()).hexdigest()[:32]
        self._data = Database("classes", _MIGRATIONS)

    def close(self) -> None:
        self._data.close()

    def find(self, code: str) -> Class | None:
        return self._first("code = ?", tidy_code(code))

    def get(self, code: str) -> Class:
        if found := self.find(code):
            return found
        raise ZombieError(
            f"There is no class {brief(code.strip())} here: it may have ended. Check the "
            f"{CODE_LENGTH} characters on the teacher's screen."
        )

    def results(self, code: str) -> list[Work]:
        """One for each pupil. Their page's work beats a code, and a later code an earlier."""
        rows = self._data.read(
            "SELECT work, 0 AS live, id AS turn FROM handed_in WHERE class = ?1 UNION ALL "
            "SELECT work, 1, used FROM pupils WHERE class = ?1 ORDER BY live, turn",
            code,
        )
        works = (read_code(row["work"]) for row in rows)
        return list({work.author or n: work for n, work in enumerate(works)}.values())

    # The teacher's side

    def teaching(self, entry: Entry) -> Class | None:
        return self._first("teacher = ? AND lesson = ?", self._me, entry.number)

    def open(self, entry: Entry) -> Class:
        """This visitor's class for a lesson, which is new unless they have one."""
        with self._data.transaction():
            self._expire()
            if found := self.teaching(entry):
                return found
            if self._data.read("SELECT count(*) FROM classes")[0][0] >= MOST_CLASSES:
                raise ZombieError(
                    f"This server already has {MOST_CLASSES} classes, which is its limit. End one, "
                    f"or wait: a class is deleted after {KEPT_DAYS} days unused."
                )
            while self.find(code := new_code(CODE_LENGTH)):
                pass
            self._data.write(
                "INSERT INTO classes (code, lesson, teacher, used) VALUES (?, ?, ?, ?)",
                *(code, entry.number, self._me, time()),
            )
            return self.get(code)

    def reveal(self, code: str, shown: bool = True) -> None:
        with self._data.transaction():
            self._teach(code)
            self._data.write("UPDATE classes SET revealed = ? WHERE code = ?", shown, code)

    def end(self, code: str) -> None:
        with self._data.transaction():
            self._teach(code)
            self._data.write("DELETE FROM classes WHERE code = ?", code)

    def hand_in(self, code: str, works: Sequence[Work], batch: str) -> None:
        """Add results that came as codes or counts, in place of any batch of the same name."""
        with self._data.transaction():
            self._teach(code)
            self._data.write("DELETE FROM handed_in WHERE class = ? AND batch = ?", code, batch)
            if self.handed_in(code) + len(works) > MOST_PUPILS:
                raise ZombieError(
                    f"A class takes up to {MOST_PUPILS} added results. Take some back, or add "
                    "several pupils' counts together."
                )
            for work in works:
                self._data.write(
                    "INSERT INTO handed_in (class, batch, work) VALUES (?, ?, ?)",
                    *(code, batch, write_code(work)),
                )

    def handed_in(self, code: str) -> int:
        return int(self._data.read("SELECT count(*) FROM handed_in WHERE class = ?", code)[0][0])

    def take_back(self, code: str) -> int:
        """Remove the latest batch, and return its size."""
        with self._data.transaction():
            self._teach(code)
            return self._data.write(
                "DELETE FROM handed_in WHERE class = ?1 AND batch = "
                "(SELECT batch FROM handed_in WHERE class = ?1 ORDER BY id DESC LIMIT 1)",
                code,
            )

    # The pupil's side

    def attending(self, entry: Entry | None = None) -> Class | None:
        """The class, of this lesson or of any, in which this visitor is a pupil just now."""
        return self._first(
            "teacher != ?1 AND lesson = coalesce(?2, lesson) AND code IN "
            "(SELECT class FROM pupils WHERE visitor = ?1 AND used > ?3)",
            *(self._me, entry and entry.number, time() - LESSON_HOURS * 3600),
        )

    def join(self, code: str, fresh: Work) -> Work:
        """The visitor's work in the class: `fresh`, unless they have been in it before."""
        with self._data.transaction():
            code = self.get(code).code
            rows = self._data.read("SELECT visitor, work FROM pupils WHERE class = ?", code)
            works = {row["visitor"]: read_code(row["work"]) for row in rows}
            if self._me not in works and len(works) >= MOST_PUPILS:
                raise ZombieError(
                    f"This class has {MOST_PUPILS} pupils, which is its limit. Share a "
                    "neighbour's screen, or work alone and give the teacher your code."
                )
            tags = {work.tag for work in works.values()}
            work = works.get(self._me) or replace(
                fresh, tag=new_tag(tags) if fresh.tag in tags else fresh.tag
            )
            self._data.write(
                "INSERT OR REPLACE INTO pupils VALUES (?, ?, ?, ?)",
                *(code, self._me, write_code(work), time()),
            )
            self._touch(code)
            return work

    def submit(self, code: str, work: Work) -> None:
        """Replace the visitor's work in a class that they have joined, unless it has ended."""
        with self._data.transaction():
            self._data.write(
                "UPDATE pupils SET work = ?, used = ? WHERE class = ? AND visitor = ?",
                *(write_code(work), time(), code, self._me),
            )
            self._touch(code)

    def keep(self, work: Work) -> None:
        """Remember a lesson that the visitor does alone."""
        with self._data.transaction():
            self._expire()
            self._data.write(
                "INSERT OR REPLACE INTO alone VALUES (?, ?, ?, ?)",
                *(self._me, work.lesson, write_code(work), time()),
            )

    def kept(self, entry: Entry) -> Work | None:
        rows = self._data.read(
            "SELECT work FROM alone WHERE visitor = ? AND lesson = ? AND used > ?",
            *(self._me, entry.number, _oldest()),
        )
        return read_code(rows[0]["work"]) if rows else None

    def _first(self, condition: str, *values: object) -> Class | None:
        rows = self._data.read(
            f"SELECT * FROM classes WHERE {condition} AND used > ? ORDER BY used DESC LIMIT 1",
            *(*values, _oldest()),
        )
        if not rows:
            return None
        row = rows[0]
        return Class(
            row["code"], ENTRIES[row["lesson"] - 1], bool(row["revealed"]), row["revision"]
        )

    def _teach(self, code: str) -> None:
        if not self._first("code = ? AND teacher = ?", self.get(code).code, self._me):
            raise ZombieError("Only the teacher can do that, in the browser that opened the class.")
        self._touch(code)

    def _touch(self, code: str) -> None:
        self._data.write(
            "UPDATE classes SET revision = revision + 1, used = ? WHERE code = ?", time(), code
        )

    def _expire(self) -> None:
        for table in "classes", "alone":
            self._data.write(f"DELETE FROM {table} WHERE used <= ?", _oldest())


def _oldest() -> float:
    return time() - KEPT_DAYS * 24 * 3600
