"""What a class's teacher has told it to do."""

from typing import NamedTuple

from zombie_nb.sharing.classes.file import Class, ClassFile
from zombie_nb.teaching.lessons.pace import Pace


class Orders(NamedTuple):
    """By default there are none, as for a pupil who works alone."""

    pace: Pace = Pace()
    #: The part that everyone was last brought to, and how many times they have been brought.
    called: int | None = None
    calls: int = 0
    #: Whether the answer has been shown, even if it is hidden again.
    seen: bool = False
    changed: float = 0


def orders_of(classes: ClassFile, found: Class) -> Orders:
    pace = Pace(held=not found.revealed)
    for paused, last, called, calls, seen, changed in classes.data.read(
        "SELECT paused = 1, CAST(last AS INT), CAST(called AS INT), CAST(calls AS INT), seen = 1, "
        "CAST(changed AS REAL) FROM rooms WHERE class = ?",
        found.code,
    ):
        pace = pace._replace(paused=bool(paused), last=pace.last if last is None else last)
        return Orders(pace, called, calls, bool(seen), changed)
    return Orders(pace)
