"""All that someone can go back to: their one-screen games, and their shared tables."""

from contextlib import closing
from time import time
from typing import NamedTuple

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.words import counted
from zombie_nb.sharing.kept import KeptGames
from zombie_nb.sharing.tables import Tables


class Resumable(NamedTuple):
    touched: float
    title: str
    summary: str
    #: A shared table's code, or a kept game's key.
    key: str
    shared: bool

    @property
    def about(self) -> str:
        table = f"Table {self.key}. " * self.shared
        return f"{table}{self.summary}. Played {_ago(time() - self.touched)}."

    @property
    def link(self) -> str:
        """From the home notebook's folder."""
        page = "join.ipynb?table" if self.shared else "continue.ipynb?game"
        return f"play/{page}={self.key}"


def resumable(visitor: str, problems: list[str] | None = None) -> list[Resumable]:
    """The latest first. Given `problems`, a file that fails is noted there, and the other read."""
    found: list[Resumable] = []
    for read in _kept, _shared:
        try:
            found += read(visitor)
        except ZombieError as error:
            if problems is None:
                raise
            problems.append(str(error))
    return sorted(found, key=lambda each: each.touched, reverse=True)


def _kept(visitor: str) -> list[Resumable]:
    with closing(KeptGames()) as games:
        found = games.unfinished(visitor)
    return [Resumable(e.touched, e.title, e.summary, e.key, False) for e in found]


def _shared(visitor: str) -> list[Resumable]:
    with closing(Tables()) as tables:
        found = tables.unfinished(visitor)
    return [Resumable(e.touched, e.title, e.summary, e.code, True) for e in found]


def _ago(seconds: float) -> str:
    for unit, length in ("day", 86400), ("hour", 3600), ("minute", 60):
        if seconds >= length:
            return f"{counted(int(seconds // length), unit)} ago"
    return "just now"
