"""Keeps the data folder in a browser's storage, where several tabs can use it at once.

Under Pyodide the folder is in one tab's memory, and the browser's storage cannot be waited for
in the middle of a transaction. So each file is copied there just after it has changed. If another
tab got there first, this tab takes that tab's file, and does its own transactions again on it.
"""

import asyncio
import sqlite3
from collections import defaultdict
from contextlib import closing, suppress
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple, Protocol

from zombie_nb.sharing.database import Step, connect


class Copy(NamedTuple):
    #: Is different each time that the file is stored.
    mark: str
    data: bytes


class Storage(Protocol):
    """Each method raises `Refused` if the browser will not do it."""

    async def names(self) -> list[str]: ...

    async def exchange(self, name: str, known: str, fresh: Copy | None) -> Copy | None:
        """Returns the stored copy if its mark is not `known`, and otherwise stores `fresh`."""


class Refused(Exception):
    """Its text is for the visitor."""


class Mirror:
    def __init__(self, folder: Path, storage: Storage) -> None:
        self._folder, self._storage = folder, storage
        #: Why work is not being kept, if it isn't.
        self.trouble = ""
        self._marks: dict[str, str] = defaultdict(str)
        #: For each file, the transactions that its stored copy lacks.
        self._unstored: dict[str, list[list[Step]]] = defaultdict(list)
        self._due: set[str] = set()
        self._task: asyncio.Task[None] | None = None

    async def load(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        try:
            self._due.update(await self._storage.names())
        except Refused as refusal:
            self.trouble = str(refusal)
        await self._level_all()

    def committed(self, path: Path, steps: list[Step]) -> None:
        self._unstored[path.name].append(steps)
        self.changed(path.name)

    def changed(self, name: str) -> None:
        """This tab has written to a file, or another tab says that it has."""
        self._due.add(name)
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._level_all())

    async def _level_all(self) -> None:
        while self._due:
            try:
                await self._level(self._due.pop())
            except Refused as refusal:
                self.trouble = str(refusal)

    async def _level(self, name: str) -> None:
        path, unstored = self._folder / name, self._unstored[name]
        count = len(unstored)
        fresh = Copy(token_hex(8), path.read_bytes()) if count else None
        if theirs := await self._storage.exchange(name, self._marks[name], fresh):
            self._marks[name] = theirs.mark
            _take(path, theirs.data, unstored)
        elif fresh:
            self._marks[name], self.trouble = fresh.mark, ""
            del unstored[:count]
        # Among them are any that were refused before.
        self._due.update(each for each, waiting in self._unstored.items() if waiting)


def _take(path: Path, data: bytes, unstored: list[list[Step]]) -> None:
    """Make the file another tab's, with those of our transactions that still apply."""
    if not path.exists():
        path.write_bytes(data)
        return
    with closing(connect(":memory:")) as theirs, closing(connect(path)) as ours:
        theirs.deserialize(data)
        unstored[:] = [steps for steps in unstored if _redo(steps, theirs)]
        theirs.backup(ours)  # unlike writing the bytes, this tells the file's open connections


def _redo(steps: list[Step], connection: sqlite3.Connection) -> bool:
    """Not if anything that it read has changed: then both tabs have changed one game or lesson at
    the same instant. Its page finds the other's work when it next writes, as on a server."""
    connection.execute("BEGIN")
    with suppress(sqlite3.Error):
        for statement, values, rows in steps:
            if connection.execute(statement, values).fetchall() != (rows or []):
                break
        else:
            connection.commit()
            return True
    connection.rollback()
    return False
