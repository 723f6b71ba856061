"""Lessons. Each is a notebook, which `library` finds and `reading` runs."""

from zombie_nb.engine.errors import ZombieError
from zombie_nb.teaching.lessons.library import Entry, find
from zombie_nb.teaching.lessons.parts import Plan
from zombie_nb.teaching.lessons.reading import read
from zombie_nb.teaching.lessons.staging import Stage

_run_ahead: dict[Entry, Plan] = {}


def lesson(which: str | Entry, *, hurried: bool = False) -> Plan:
    """A lesson by its id, with every number in it worked out from the rules as they are now.

    If `hurried`, the changed rules are not worked out, or checked, until they are looked at.
    """
    entry = which if isinstance(which, Entry) else find(which)
    if entry in _run_ahead:
        return _run_ahead.pop(entry)
    assert entry.path
    author = read(entry.path, hurried=hurried).author
    try:
        if author is None:
            raise ZombieError("It makes no Lesson in a cell that the app runs.")
        author.entry = entry
        return author.plan()
    except ZombieError as error:
        raise ZombieError(f"{entry.path.name}: {error}") from None


def run_ahead(entry: Entry, *, hurried: bool) -> Plan:
    """Run a lesson now, for the next call of `lesson` to return at once."""
    plan = _run_ahead[entry] = lesson(entry, hurried=hurried)
    return plan


def stage(entry: Entry) -> Stage | None:
    """A lesson's board alone, for which less of its notebook need be run."""
    assert entry.path
    author = read(entry.path, until_board=True).author
    return author.stage if author else None
