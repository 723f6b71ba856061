"""One-screen games, kept after every move so that they can be continued."""

from time import time
from typing import Any, NamedTuple

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.game import Game
from zombie_nb.sharing.codes import new_key
from zombie_nb.sharing.database import Database
from zombie_nb.sharing.stored import summary, title

#: For each browser, and for the whole server. Finished games go first, then the oldest.
MOST_EACH = 50
MOST_IN_ALL = 2000

_MIGRATIONS = [
    [
        """CREATE TABLE games (
            key TEXT PRIMARY KEY, revision INTEGER NOT NULL, owner TEXT NOT NULL,
            title TEXT NOT NULL, summary TEXT NOT NULL, finished INTEGER NOT NULL,
            touched REAL NOT NULL, save BLOB NOT NULL
        )"""
    ]
]


class Slot(NamedTuple):
    """Where a page keeps its game, and how many times that had been written when it last looked."""

    key: str
    revision: int


class Unfinished(NamedTuple):
    key: str
    title: str
    summary: str
    touched: float


class KeptGames(Database):
    def __init__(self) -> None:
        super().__init__("games", _MIGRATIONS)

    def keep(self, slot: Slot | None, owner: str, game: Game[Any, Any], save: bytes) -> Slot:
        """If another page has played on in the slot, this game gets a new one: neither is lost."""
        facts = title(game), summary(game), game.result is not None, time(), save
        if slot and self.write(
            "UPDATE games SET title = ?, summary = ?, finished = ?, touched = ?, save = ?,"
            " revision = revision + 1 WHERE key = ? AND revision = ?",
            *facts,
            *slot,
        ):
            return Slot(slot.key, slot.revision + 1)
        slot = Slot(new_key(), 0)
        with self.transaction():
            for whose, most in (owner, MOST_EACH), (None, MOST_IN_ALL):
                self.write(
                    "DELETE FROM games WHERE key IN (SELECT key FROM games"
                    " WHERE owner = coalesce(?, owner)"
                    " ORDER BY finished, touched DESC LIMIT -1 OFFSET ?)",
                    whose,
                    most - 1,
                )
            self.write("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *slot, owner, *facts)
        return slot

    def drop(self, slot: Slot) -> None:
        """Unless another page has played on in it."""
        self.write("DELETE FROM games WHERE key = ? AND revision = ?", *slot)

    def fetch(self, key: str) -> tuple[Slot, bytes]:
        for row in self.read("SELECT revision, save FROM games WHERE key = ?", key):
            return Slot(key, row["revision"]), row["save"]
        raise ZombieError(
            "This server no longer has that game. If you downloaded it, start any game and "
            "choose Load."
        )

    def unfinished(self, owner: str) -> list[Unfinished]:
        """The latest first."""
        rows = self.read(
            "SELECT key, title, summary, CAST(touched AS REAL) FROM games"
            " WHERE owner = ? AND NOT finished ORDER BY touched DESC",
            owner,
        )
        return [Unfinished(*row) for row in rows]
