"""Runs a lesson's notebook out of sight, for the app, the teacher's pages and the static site."""

import io
import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import chdir, contextmanager, redirect_stdout
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from zombie_nb.engine.errors import ZombieError
from zombie_nb.storage.notebooks import HEADING, LAB_ONLY, TEACHER, WORKSHEET, Cell, read_cells
from zombie_nb.teaching.lessons.library import as_python

if TYPE_CHECKING:
    from zombie_nb.teaching.lessons.authoring import Author

#: Set for the kernels of a server with a token, whose visitors are not shown its code.
DISCREET_VARIABLE = "ZOMBIE_NB_DISCREET"
ASK_THE_HOST = "The host's terminal shows the cause."


@dataclass
class Reading:
    """A notebook that is being run. Its lesson takes the prose from here."""

    hurried: bool = False
    author: "Author | None" = None
    #: The Markdown since the last panel.
    prose: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    on_paper: list[str] = field(default_factory=list)

    def take_prose(self) -> str:
        text, self.prose = "\n\n".join(self.prose), []
        return text


READING: ContextVar[Reading | None] = ContextVar("reading", default=None)


def read(path: Path, *, until_board: bool = False, hurried: bool = False) -> Reading:
    """With `until_board`, it stops as soon as the lesson has a board to show."""
    reading, names = Reading(hurried), {"__name__": "__main__", "display": lambda *_, **__: None}
    token = READING.set(reading)
    try:
        with _out_of_sight(path.resolve().parent):
            for cell in read_cells(Path(path.name)):
                if LAB_ONLY in cell.tags or HEADING in cell.tags:
                    continue
                if cell.kind == "code":
                    _run(cell, names, path.name)
                elif cell.kind == "markdown":
                    tagged = {TEACHER: reading.notes, WORKSHEET: reading.on_paper}
                    pile = next((tagged[tag] for tag in cell.tags if tag in tagged), reading.prose)
                    pile.append(cell.source)
                if until_board and reading.author and reading.author.stage:
                    break
    finally:
        READING.reset(token)
    return reading


@contextmanager
def _out_of_sight(folder: Path) -> Iterator[None]:
    """As in Jupyter, a notebook finds the files and modules beside it."""
    sys.path.append(str(folder))  # last, so that a teacher's numbers.py hides nothing of Python's
    try:
        with chdir(folder), redirect_stdout(io.StringIO()), _displaying_nothing():
            yield
    finally:
        sys.path.remove(str(folder))


@contextmanager
def _displaying_nothing() -> Iterator[None]:
    if "IPython" not in sys.modules:  # it is slow to import, and then nothing can be displayed
        yield
        return
    from IPython.utils.capture import capture_output

    with capture_output(stdout=False, stderr=False):
        yield


def _run(cell: Cell, names: dict[str, Any], file: str) -> None:
    lines = as_python(cell.source).split("\n")
    where = f"{file}, cell {cell.number}"
    try:
        exec(compile("\n".join(lines), where, "exec"), names)
    except (Exception, SystemExit) as error:
        ours = [
            each.lineno
            for each in traceback.extract_tb(error.__traceback__)
            if each.filename == where
        ]
        number = ours[-1] if ours else getattr(error, "lineno", None)
        quoted = "".join(lines[number - 1 : number]).strip()[:80] if number else ""
        line = f", line {number} ({quoted})" if quoted else ""
        kind = "" if isinstance(error, ZombieError) else f"{type(error).__name__}: "
        cause = f"{where}{line}: {kind}{getattr(error, 'msg', error)}"
        raise told(cause, f"Cell {cell.number} of {file} failed.") from error


def told(cause: str, outline: str) -> ZombieError:
    """A notebook's fault, as its visitor may see it. A cause can quote code, paths and answers."""
    if not os.environ.get(DISCREET_VARIABLE):
        return ZombieError(cause)
    print(cause, file=sys.__stderr__, flush=True)
    return ZombieError(f"{outline} {ASK_THE_HOST}")
