"""Whose a class is, and what only its teacher may do with it."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from zombie_nb.engine.errors import ZombieError
from zombie_nb.sharing.classes import rights
from zombie_nb.sharing.classes.codes import write_code
from zombie_nb.sharing.classes.file import (
    CODE_LENGTH,
    KEPT_DAYS,
    MOST_PUPILS,
    WORK,
    Class,
    ClassFile,
    now,
    work_in,
)
from zombie_nb.sharing.codes import new_code, tidy_code
from zombie_nb.teaching.lessons.library import Entry
from zombie_nb.teaching.lessons.work import Work

MOST_CLASSES = 200
LONGEST_NAME = 30


class Addition(NamedTuple):
    """Results that a teacher added together."""

    batch: str
    works: list[Work]


class TeachersSide(ClassFile):
    """Whoever has a server's key teaches all its classes. With no server, each has their own."""

    def __init__(self, visitor: str | None = None) -> None:
        super().__init__(visitor)
        self._has_key, self._lacks_key = rights.has_key(), rights.lacks_key()

    def mine(self, entry: Entry | None = None) -> list[Class]:
        """The classes that this visitor teaches, of one lesson or of all. The last used first."""
        return self._mine("lesson = coalesce(?, lesson)", entry and entry.number)

    def teaching(self, entry: Entry) -> Class | None:
        """For an address that names only a lesson. Several teachers may share a key, so a class
        that was opened in this browser comes first."""
        opened_here = self._mine("lesson = ? AND teacher = ?", entry.number, self.me)
        return next(iter(opened_here or self.mine(entry)), None)

    def taught(self, which: str, entry: Entry | None = None) -> Class:
        """This visitor's class with this code, or else with this name. It changes nothing."""
        self._require_teacher()
        if found := self._mine("code = ?", tidy_code(which)):
            return found[0]
        if named := self._named(which, entry):
            return named
        raise ZombieError(
            f"Class {self.get(which).code} is another teacher's. Only the teacher can do that."
        )

    def teach(self, code: str) -> Class:
        """Begins each change that is the teacher's alone, inside its transaction."""
        # Not by name, or a change meant for a class that has ended could reach another.
        found = self.taught(self.get(code).code)
        self.touch(found.code)
        return found

    def open(self, entry: Entry, name: str = "") -> Class:
        """This visitor's class of that name for a lesson, or with no name any that they have for
        it. It is new if there is none."""
        self._require_teacher()
        name = _tidy_name(name)
        with self.data.transaction():
            self._expire()
            if found := self._named(name, entry) if name else self.teaching(entry):
                self.touch(found.code)
                return self.get(found.code)
            if self.data.read("SELECT count(*) FROM classes")[0][0] >= MOST_CLASSES:
                raise ZombieError(
                    f"This server already has {MOST_CLASSES} classes, which is its limit. End one, "
                    f"or wait: a class is deleted after {KEPT_DAYS} days unused."
                )
            while self.find(code := new_code(CODE_LENGTH)):
                pass
            self.data.write(
                "INSERT INTO classes (code, lesson, teacher, used, name) VALUES (?, ?, ?, ?, ?)",
                *(code, entry.number, self.me, now(), name),
            )
            return self.get(code)

    def rename(self, code: str, name: str) -> None:
        name = _tidy_name(name)
        with self.data.transaction():
            found = self.teach(code)
            if (namesake := self._named(name, found.entry)) and namesake.code != found.code:
                raise ZombieError(
                    f"You already have a class called {namesake.name} for this lesson. Choose "
                    "another name, or end that class."
                )
            self.data.write("UPDATE classes SET name = ? WHERE code = ?", name, found.code)

    def reveal(self, code: str, shown: bool = True) -> None:
        with self.data.transaction():
            self.teach(code)
            self.data.write("UPDATE classes SET revealed = ? WHERE code = ?", shown, code)

    def hand_in(self, code: str, works: Sequence[Work], batch: str) -> None:
        """Add results that came as codes or counts, in place of any batch of the same name."""
        with self.data.transaction():
            self.teach(code)
            self.data.write("DELETE FROM handed_in WHERE class = ? AND batch = ?", code, batch)
            if self.handed_in(code) + len(works) > MOST_PUPILS:
                raise ZombieError(
                    f"A class takes up to {MOST_PUPILS} added results. Take some back, or add "
                    "several pupils' counts together."
                )
            for work in works:
                self.data.write(
                    "INSERT INTO handed_in (class, batch, work) VALUES (?, ?, ?)",
                    *(code, batch, write_code(work)),
                )

    def handed_in(self, code: str) -> int:
        return int(self.data.read("SELECT count(*) FROM handed_in WHERE class = ?", code)[0][0])

    def additions(self, code: str) -> list[Addition]:
        """The earliest first."""
        batches: dict[str, list[Work]] = {}
        for row in self.data.read(
            f"SELECT CAST(batch AS BLOB) AS batch, lesson, {WORK} FROM handed_in "
            "JOIN classes ON code = class WHERE class = ? ORDER BY id",
            code,
        ):
            works = batches.setdefault(row["batch"].decode(errors="replace"), [])
            works += filter(None, [work_in(row, row["lesson"])])
        return [Addition(*each) for each in batches.items()]

    def take_back(self, code: str, batch: str | None = None) -> int:
        """Remove this batch, or else the latest, and return its size."""
        with self.data.transaction():
            self.teach(code)
            return self.data.write(
                "DELETE FROM handed_in WHERE class = ?1 AND batch = coalesce(?2, "
                "(SELECT batch FROM handed_in WHERE class = ?1 ORDER BY id DESC LIMIT 1))",
                *(code, batch),
            )

    def _require_teacher(self) -> None:
        if self._lacks_key:
            raise ZombieError(rights.NEEDS_KEY)

    def _mine(self, condition: str, *values: object) -> list[Class]:
        if self._lacks_key:
            return []
        return self._all(f"(? OR teacher = ?) AND {condition}", self._has_key, self.me, *values)

    def _named(self, name: str, entry: Entry | None) -> Class | None:
        key = name_key(name)
        return next((it for it in self.mine(entry) if key and name_key(it.name) == key), None)


def name_key(name: str) -> str:
    """The same for "8A" and "8 a", which a teacher means as one group."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def _tidy_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(name) > LONGEST_NAME:
        raise ZombieError(f"A class's name has up to {LONGEST_NAME} characters. Shorten it.")
    if any(unicodedata.category(each) in ("Cc", "Cs") for each in name):
        raise ZombieError("That name has a character in it that cannot be shown. Type it afresh.")
    return name
