"""A pupil's work in the file: in a class, or done alone."""

from dataclasses import replace
from typing import Literal, TypeAlias

from zombie_nb.engine.errors import ZombieError
from zombie_nb.sharing.classes.codes import new_tag, write_code
from zombie_nb.sharing.classes.file import (
    MOST_PUPILS,
    USED,
    WORK,
    Class,
    ClassFile,
    now,
    oldest,
    work_in,
)
from zombie_nb.teaching.lessons.library import Entry
from zombie_nb.teaching.lessons.work import Work

#: A visitor has one work for a lesson done alone, and the last that other work has displaced.
Shelf: TypeAlias = Literal["alone", "set_aside"]


class PupilsSide(ClassFile):
    def last_in(self, entry: Entry) -> Class | None:
        """The class in which this visitor last worked on a lesson, unless that was alone."""
        return self._first(
            "code = (SELECT class FROM (SELECT class, pupils.used FROM pupils "
            "JOIN classes ON code = class WHERE visitor = ?1 AND lesson = ?2 UNION ALL "
            "SELECT NULL, used FROM alone WHERE visitor = ?1 AND lesson = ?2) "
            "ORDER BY used DESC, class IS NULL LIMIT 1)",
            *(self.me, entry.number),
        )

    def join(self, code: str, fresh: Work) -> Work:
        """The visitor's work in the class: `fresh`, unless they have been in it before."""
        with self.data.transaction():
            found = self.get(code)
            if not (work := self.submitted(found)):
                rows = self.data.read(
                    f"SELECT {WORK} FROM pupils WHERE class = ? AND visitor != ?",
                    *(found.code, self.me),
                )
                if len(rows) >= MOST_PUPILS:
                    raise ZombieError(
                        f"This class has {MOST_PUPILS} pupils, which is its limit. Share a "
                        "neighbour's screen, or work alone and give the teacher your code."
                    )
                tags = {each.tag for row in rows if (each := work_in(row, found.entry.number))}
                work = replace(fresh, tag=new_tag(tags) if fresh.tag in tags else fresh.tag)
            self.data.write(
                "INSERT OR REPLACE INTO pupils VALUES (?, ?, ?, ?)",
                *(found.code, self.me, write_code(work), now()),
            )
            self.touch(found.code)
            return work

    def submit(self, code: str, work: Work) -> None:
        """Replace the visitor's work in a class that they have joined, unless it has ended."""
        with self.data.transaction():
            self.data.write(
                "UPDATE pupils SET work = ?, used = ? WHERE class = ? AND visitor = ?",
                *(write_code(work), now(), code, self.me),
            )
            self.touch(code)

    def submitted(self, found: Class) -> Work | None:
        rows = self.data.read(
            f"SELECT {WORK} FROM pupils WHERE class = ? AND visitor = ?", found.code, self.me
        )
        return work_in(rows[0], found.entry.number) if rows else None

    def keep(self, work: Work, shelf: Shelf = "alone") -> None:
        with self.data.transaction():
            self._expire()
            self._shelve(shelf, self.me, work, now())

    def kept(self, entry: Entry, shelf: Shelf = "alone") -> Work | None:
        return next((work for _, work in self._shelved(shelf, self.me, entry.number)), None)

    def has_lost(self, entry: Entry) -> bool:
        """Whether the row that this visitor last wrote for a lesson cannot be read."""
        if found := self.last_in(entry):
            return not self.submitted(found)
        return any(not work for _, work in self._shelved("alone", self.me, entry.number))

    def _send_home(self, visitor: str, used: float, work: Work) -> None:
        """Where the pupil also did the lesson alone, the older of the two is set aside."""
        alone = [(at, it) for at, it in self._shelved("alone", visitor, work.lesson) if it]
        both = sorted([*alone, (used, work)], key=lambda each: (bool(each[1].prediction), each[0]))
        (_, older), (used, newer) = both[0], both[-1]
        self._shelve("alone", visitor, newer, used)
        if older.prediction and older.author != newer.author:
            self._shelve("set_aside", visitor, older, used)

    def _shelve(self, shelf: Shelf, visitor: str, work: Work, used: float) -> None:
        self.data.write(
            f"INSERT OR REPLACE INTO {shelf} VALUES (?, ?, ?, ?)",
            *(visitor, work.lesson, write_code(work), used),
        )

    def _shelved(self, shelf: Shelf, visitor: str, lesson: int) -> list[tuple[float, Work | None]]:
        """One row or none, and when it was written."""
        rows = self.data.read(
            f"SELECT {USED}, {WORK} FROM {shelf} WHERE visitor = ? AND lesson = ? AND used > ?",
            *(visitor, lesson, oldest()),
        )
        return [(row["used"], work_in(row, lesson)) for row in rows]
