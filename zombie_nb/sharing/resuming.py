"""All that someone can go back to: their one-screen games, and their shared tables."""

from time import time
from typing import NamedTuple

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


def resumable(visitor: str) -> list[Resumable]:
    """The latest first."""
    games, tables = KeptGames(), Tables()
    found = [
        Resumable(e.touched, e.title, e.summary, e.key, False) for e in games.unfinished(visitor)
    ]
    found += [
        Resumable(e.touched, e.title, e.summary, e.code, True) for e in tables.unfinished(visitor)
    ]
    games.close()
    tables.close()
    return sorted(found, reverse=True)


def _ago(seconds: float) -> str:
    for unit, length in ("day", 86400), ("hour", 3600), ("minute", 60):
        if seconds >= length:
            return f"{counted(int(seconds // length), unit)} ago"
    return "just now"
