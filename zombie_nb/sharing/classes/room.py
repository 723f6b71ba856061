"""A class at one moment, and what its teacher can do about it."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from sqlite3 import Row

from zombie_nb.engine.errors import ZombieError
from zombie_nb.sharing.classes.file import WORK, Class, now, work_in
from zombie_nb.sharing.classes.orders import Orders, orders_of
from zombie_nb.sharing.classes.store import Classes
from zombie_nb.teaching.lessons.aliases import alias
from zombie_nb.teaching.lessons.answers import Shift, Tries, shift
from zombie_nb.teaching.lessons.parts import Plan
from zombie_nb.teaching.lessons.pool import Pool
from zombie_nb.teaching.lessons.pupil import Pupil
from zombie_nb.teaching.lessons.work import Work

#: As many reasons as can be read from the back of a room.
MOST_PICKED = 6


class Room:
    """It reads the file once. Make another when the class's revision changes."""

    def __init__(self, classes: Classes, found: Class, lesson: Plan) -> None:
        self._classes, self.found, self.lesson = classes, found, lesson

    @cached_property
    def orders(self) -> Orders:
        return orders_of(self._classes, self.found)

    @cached_property
    def everyone(self) -> list[Pupil]:
        """Those who joined, by name, and then what was added by hand, in its order."""
        with self._classes.transaction(writes=False):
            everyone = list(self._read())
        return sorted(everyone, key=lambda it: (True, "") if it.used is None else (False, it.name))

    @property
    def pupils(self) -> list[Pupil]:
        return [pupil for pupil in self.everyone if not pupil.hidden]

    @property
    def reasons(self) -> list[Pupil]:
        """Those who have given one. A new one goes last, so it cannot slide under a finger."""
        turns = {row[0]: row[1] for row in self._rows("reasons", "CAST(tag AS TEXT), rowid")}
        return sorted((it for it in self.pupils if it.reason), key=lambda it: turns.get(it.key, 0))

    @property
    def picked(self) -> list[str]:
        """The reasons for the projector, in the order picked."""
        picked = [(it.picked, it.reason) for it in self.pupils if it.picked is not None]
        return [reason for _, reason in sorted(picked)]

    @property
    def left_out(self) -> int:
        """How many entries are not in the pool whole. It does not say which, or why."""
        return sum(pupil.hidden or pupil.flagged for pupil in self.everyone)

    def pool(self) -> Pool:
        """Less hidden entries, flagged counts and late predictions."""
        return Pool(self.lesson, [pupil.counted for pupil in self.pupils])

    def shift(self) -> Shift:
        final = self.lesson.final
        answers = (
            (pupil.before.prediction, pupil.tries.get(final.place) if final else None)
            for pupil in self.pupils
        )
        return shift(self.lesson, answers)

    def stuck(self) -> list[tuple[Pupil, str]]:
        """Who seems to need help, and why."""
        pace, changed = self.orders.pace, self.orders.changed
        return [(it, why) for it in self.pupils if (why := it.stuck(pace, changed, now()))]

    # What only the teacher may do. Each says what is to be, so doing it twice does no harm.

    def reveal(self, shown: bool) -> None:
        with self._teaching():
            if shown and not orders_of(self._classes, self.found).seen:
                self._write(
                    "INSERT INTO before_answer SELECT class, work FROM pupils WHERE class = ?"
                )
            self._order("seen = seen OR ?3", shown)
            self._classes.reveal(self.found.code, shown)

    def count_late_predictions(self) -> None:
        """For an answer that was shown by mistake."""
        with self._teaching() as found:
            if found.revealed:
                raise ZombieError("The answer is on show. Hide it first.")
            self._write("DELETE FROM before_answer WHERE class = ?")
            self._order("seen = 0")

    def pause(self, paused: bool) -> None:
        with self._teaching():
            self._order("paused = ?3", paused)

    def stop_at(self, part: int | None) -> None:
        with self._teaching():
            self._order("last = ?3", part)

    def call_to(self, part: int) -> None:
        with self._teaching():
            self._order("called = ?3, calls = calls + 1", part)

    def hide(self, key: str, hidden: bool) -> None:
        with self._teaching():
            self._rule(key, "hidden", hidden)
            # So that bringing it back neither projects anything, nor passes the limit.
            self.take_down(key)

    def trust(self, key: str, doubted: str) -> None:
        with self._teaching():
            self._rule(key, "trusted", doubted)

    def pick(self, key: str, reason: str) -> None:
        """It names the words that the teacher read, since the pupil may just have changed them."""
        with self._teaching() as found:
            others = [it for it in Room(self._classes, found, self.lesson).pupils if it.key != key]
            if sum(pupil.picked is not None for pupil in others) >= MOST_PICKED:
                raise ZombieError(f"The projector holds {MOST_PICKED} reasons. Take one down.")
            if not self._write(
                "UPDATE reasons SET picked = coalesce(picked, ?4) "
                "WHERE class = ?1 AND tag = ?2 AND reason = ?3",
                *(key, reason, now()),
            ):
                raise ZombieError("That pupil has just changed their reason. Read it again.")

    def take_down(self, key: str) -> None:
        with self._teaching():
            self._write("UPDATE reasons SET picked = NULL WHERE class = ? AND tag = ?", key)

    @contextmanager
    def _teaching(self) -> Iterator[Class]:
        with self._classes.transaction():
            yield self._classes.teach(self.found.code)

    def _write(self, statement: str, *values: object) -> int:
        """The statement's first value is the class."""
        return self._classes.data.write(statement, self.found.code, *values)

    def _order(self, change: str, *values: object) -> None:
        self._write("INSERT OR IGNORE INTO rooms (class) VALUES (?)")
        self._write(f"UPDATE rooms SET changed = ?2, {change} WHERE class = ?1", now(), *values)

    def _rule(self, key: str, column: str, value: object) -> None:
        self._write(
            f"INSERT INTO rulings (class, pupil, {column}) VALUES (?1, ?2, ?3) "
            f"ON CONFLICT (class, pupil) DO UPDATE SET {column} = ?3",
            *(key, value),
        )

    def _rows(self, table: str, columns: str) -> list[Row]:
        return self._classes.data.read(
            f"SELECT {columns} FROM {table} WHERE class = ?", self.found.code
        )

    def _read(self) -> Iterator[Pupil]:
        """Every cell is cast, so that a damaged one troubles nobody else."""
        lesson, before, tries = self.lesson, self._before_answer(), self._tries()
        columns = "CAST(tag AS TEXT), CAST(reason AS TEXT), CAST(picked AS REAL)"
        reasons = {key: said for key, *said in self._rows("reasons", columns)}
        columns = "pupil, hidden = 1, coalesce(CAST(trusted AS TEXT), '')"
        rulings = {key: ruled for key, *ruled in self._rows("rulings", columns)}
        counts = 0
        for work, added, used in self._classes.rows(self.found.code):
            if work.most != lesson.quantity.most:
                continue  # of an earlier version of the lesson
            key, counts = added or str(work.tag), counts + (not work.tag)
            # Nothing says when a code's prediction was made, so the teacher vouches for it.
            in_time = added or not self.orders.seen
            reason, picked = reasons.get(key, ("", None))
            hidden, trusted = rulings.get(key, (False, ""))
            yield Pupil(
                lesson,
                key,
                name=alias(work.tag) if work.tag else f"Result {counts}",
                work=work,
                before=work if in_time else before.get(work.tag, Work(work.lesson, work.most)),
                used=None if added else used,
                tries=tries[key],
                reason=reason,
                picked=picked,
                hidden=bool(hidden),
                trusted=trusted,
            )

    def _before_answer(self) -> dict[int, Work]:
        """By tag. Of a pupil's two devices, the one with a prediction is taken."""
        number, most = self.lesson.entry.number, self.lesson.quantity.most
        works = filter(None, (work_in(row, number) for row in self._rows("before_answer", WORK)))
        ordered = sorted(works, key=lambda work: work.prediction is not None)
        return {work.tag: work for work in ordered if work.most == most}

    def _tries(self) -> dict[str, dict[int, Tries]]:
        tries: dict[str, dict[int, Tries]] = defaultdict(dict)
        columns = "CAST(first AS TEXT), CAST(latest AS TEXT), CAST(made AS INT)"
        for key, place, *each in self._rows("tries", f"CAST(tag AS TEXT), place, {columns}"):
            tries[key][place] = Tries(*each)
        return tries
