"""Classes and pupils' work, in a file that every page on the server shares. It holds no name."""

from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import replace
from hashlib import sha256
from sqlite3 import Row
from time import time
from typing import Literal, NamedTuple, TypeAlias, get_args

from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.sharing import links
from zombie_nb.sharing.classes.codes import new_tag, read_code, write_code
from zombie_nb.sharing.classes.schema import MIGRATIONS
from zombie_nb.sharing.codes import new_code, tidy_code
from zombie_nb.sharing.database import Database
from zombie_nb.teaching.lessons.library import Entry, numbered
from zombie_nb.teaching.lessons.work import Work

CODE_LENGTH = 5
MOST_CLASSES = 200
#: For each class: the pupils who join, and again the results that the teacher adds.
MOST_PUPILS = 200
#: A class, or a lesson done alone, is deleted once nobody has changed it for so long, which
#: outlasts a school holiday.
KEPT_DAYS = 90
#: For so long after their last change, a pupil is refused the keys of all the lessons.
LESSON_HOURS = 2

#: As bytes, or one row that is not valid text would fail the whole query.
_WORK = "CAST(work AS BLOB) AS work"
_USED = "CAST(used AS REAL) AS used"

#: A visitor has one work for a lesson done alone, and the last that other work has displaced.
Shelf: TypeAlias = Literal["alone", "set_aside"]


class Class(NamedTuple):
    code: str
    entry: Entry
    revealed: bool
    #: Goes up with every change, so that a page need read nothing more to see that there is none.
    revision: int


class Addition(NamedTuple):
    """Results that a teacher added together."""

    batch: str
    works: list[Work]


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


class Classes:
    """The file, as one visitor may use it. By default that is whoever opened this page."""

    def __init__(self, visitor: str | None = None) -> None:
        # The file knows a hub's users by their bare names.
        visitor = (visitor or links.whoever()).removeprefix("user ")
        # A browser's id also holds its seats at tables, so a shared file has no copy of it.
        self._me = sha256(visitor.encode()).hexdigest()[:32]
        self._data = Database("classes", MIGRATIONS)
        self.transaction = self._data.transaction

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
        works = filter(None, self._rows(code))
        return list({work.author or n: work for n, work in enumerate(works)}.values())

    def damaged(self, code: str) -> int:
        """How many of a class's rows cannot be read, and are left out of its results."""
        return self._rows(code).count(None)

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
        """Each pupil keeps their work, as a lesson done alone."""
        with self._data.transaction():
            lesson = self._teach(code).entry.number
            for row in self._data.read(
                f"SELECT CAST(visitor AS BLOB), {_USED}, {_WORK} FROM pupils WHERE class = ?", code
            ):
                if (work := _read(row, lesson)) and work.begun:
                    self._send_home(row[0].decode(errors="replace"), row["used"], work)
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

    def additions(self, code: str) -> list[Addition]:
        """The earliest first."""
        batches: dict[str, list[Work]] = {}
        for row in self._data.read(
            f"SELECT CAST(batch AS BLOB) AS batch, lesson, {_WORK} FROM handed_in "
            "JOIN classes ON code = class WHERE class = ? ORDER BY id",
            code,
        ):
            works = batches.setdefault(row["batch"].decode(errors="replace"), [])
            works += filter(None, [_read(row, row["lesson"])])
        return [Addition(*each) for each in batches.items()]

    def take_back(self, code: str, batch: str | None = None) -> int:
        """Remove this batch, or else the latest, and return its size."""
        with self._data.transaction():
            self._teach(code)
            return self._data.write(
                "DELETE FROM handed_in WHERE class = ?1 AND batch = coalesce(?2, "
                "(SELECT batch FROM handed_in WHERE class = ?1 ORDER BY id DESC LIMIT 1))",
                *(code, batch),
            )

    # The pupil's side

    def attending(self, entry: Entry | None = None) -> Class | None:
        """The class, of this lesson or of any, in which this visitor is a pupil just now."""
        return self._first(
            "teacher != ?1 AND lesson = coalesce(?2, lesson) AND code IN "
            "(SELECT class FROM pupils WHERE visitor = ?1 AND used > ?3)",
            *(self._me, entry and entry.number, time() - LESSON_HOURS * 3600),
        )

    def holding_back(self, entry: Entry) -> Class | None:
        """The class whose teacher has yet to show this visitor the lesson's answer."""
        found = self.last_in(entry)
        return found if found and not found.revealed and found != self.teaching(entry) else None

    def last_in(self, entry: Entry) -> Class | None:
        """The class in which this visitor last worked on a lesson, unless that was alone."""
        return self._first(
            "code = (SELECT class FROM (SELECT class, pupils.used FROM pupils "
            "JOIN classes ON code = class WHERE visitor = ?1 AND lesson = ?2 UNION ALL "
            "SELECT NULL, used FROM alone WHERE visitor = ?1 AND lesson = ?2) "
            "ORDER BY used DESC, class IS NULL LIMIT 1)",
            *(self._me, entry.number),
        )

    def join(self, code: str, fresh: Work) -> Work:
        """The visitor's work in the class: `fresh`, unless they have been in it before."""
        with self._data.transaction():
            found = self.get(code)
            if not (work := self.submitted(found)):
                rows = self._data.read(
                    f"SELECT {_WORK} FROM pupils WHERE class = ? AND visitor != ?",
                    *(found.code, self._me),
                )
                if len(rows) >= MOST_PUPILS:
                    raise ZombieError(
                        f"This class has {MOST_PUPILS} pupils, which is its limit. Share a "
                        "neighbour's screen, or work alone and give the teacher your code."
                    )
                tags = {each.tag for row in rows if (each := _read(row, found.entry.number))}
                work = replace(fresh, tag=new_tag(tags) if fresh.tag in tags else fresh.tag)
            self._data.write(
                "INSERT OR REPLACE INTO pupils VALUES (?, ?, ?, ?)",
                *(found.code, self._me, write_code(work), time()),
            )
            self._touch(found.code)
            return work

    def submit(self, code: str, work: Work) -> None:
        """Replace the visitor's work in a class that they have joined, unless it has ended."""
        with self._data.transaction():
            self._data.write(
                "UPDATE pupils SET work = ?, used = ? WHERE class = ? AND visitor = ?",
                *(write_code(work), time(), code, self._me),
            )
            self._touch(code)

    def submitted(self, found: Class) -> Work | None:
        rows = self._data.read(
            f"SELECT {_WORK} FROM pupils WHERE class = ? AND visitor = ?", found.code, self._me
        )
        return _read(rows[0], found.entry.number) if rows else None

    def keep(self, work: Work, shelf: Shelf = "alone") -> None:
        with self._data.transaction():
            self._expire()
            self._shelve(shelf, self._me, work, time())

    def kept(self, entry: Entry, shelf: Shelf = "alone") -> Work | None:
        return next((work for _, work in self._shelved(shelf, self._me, entry.number)), None)

    def has_lost(self, entry: Entry) -> bool:
        """Whether the row that this visitor last wrote for a lesson cannot be read."""
        if found := self.last_in(entry):
            return not self.submitted(found)
        return any(not work for _, work in self._shelved("alone", self._me, entry.number))

    def _send_home(self, visitor: str, used: float, work: Work) -> None:
        """Where the pupil also did the lesson alone, the older of the two is set aside."""
        alone = [(at, it) for at, it in self._shelved("alone", visitor, work.lesson) if it]
        both = sorted([*alone, (used, work)], key=lambda each: (bool(each[1].prediction), each[0]))
        (_, older), (used, newer) = both[0], both[-1]
        self._shelve("alone", visitor, newer, used)
        if older.prediction and older.author != newer.author:
            self._shelve("set_aside", visitor, older, used)

    def _shelve(self, shelf: Shelf, visitor: str, work: Work, used: float) -> None:
        self._data.write(
            f"INSERT OR REPLACE INTO {shelf} VALUES (?, ?, ?, ?)",
            *(visitor, work.lesson, write_code(work), used),
        )

    def _shelved(self, shelf: Shelf, visitor: str, lesson: int) -> list[tuple[float, Work | None]]:
        """One row or none, and when it was written."""
        rows = self._data.read(
            f"SELECT {_USED}, {_WORK} FROM {shelf} WHERE visitor = ? AND lesson = ? AND used > ?",
            *(visitor, lesson, _oldest()),
        )
        return [(row["used"], _read(row, lesson)) for row in rows]

    def _rows(self, code: str) -> list[Work | None]:
        rows = self._data.read(
            f"SELECT lesson, {_WORK} FROM (SELECT work, 0 AS live, id AS turn FROM handed_in "
            "WHERE class = ?1 UNION ALL SELECT work, 1, used FROM pupils WHERE class = ?1) "
            "JOIN classes ON code = ?1 ORDER BY live, turn",
            code,
        )
        return [_read(row, row["lesson"]) for row in rows]

    def _first(self, condition: str, *values: object) -> Class | None:
        rows = self._data.read(
            "SELECT code, CAST(lesson AS INT), revealed = 1, CAST(revision AS INT) FROM classes "
            f"WHERE {condition} AND used > ? ORDER BY used DESC",
            *(*values, _oldest()),
        )
        for code, lesson, revealed, revision in rows:
            if entry := numbered(lesson):
                return Class(code, entry, bool(revealed), revision)
        return None

    def _teach(self, code: str) -> Class:
        if not (found := self._first("code = ? AND teacher = ?", self.get(code).code, self._me)):
            raise ZombieError("Only the teacher can do that, in the browser that opened the class.")
        self._touch(code)
        return found

    def _touch(self, code: str) -> None:
        self._data.write(
            "UPDATE classes SET revision = revision + 1, used = ? WHERE code = ?", time(), code
        )

    def _expire(self) -> None:
        for table in "classes", *get_args(Shelf):
            self._data.write(f"DELETE FROM {table} WHERE used <= ?", _oldest())


def _read(row: Row, lesson: int) -> Work | None:
    """None if the row is damaged, which must not trouble anybody else."""
    try:
        work = read_code(row["work"].decode(errors="replace"))
    except ZombieError:
        return None
    return work if work.lesson == lesson else None


def _oldest() -> float:
    return time() - KEPT_DAYS * 24 * 3600
