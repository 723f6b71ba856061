"""One-screen games, kept after every move so that they can be continued."""

from time import time
from typing import Any, NamedTuple

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.game import Game
from zombie_nb.sharing.codes import new_key
from zombie_nb.sharing.links import on_site
from zombie_nb.sharing.stored import GameStore, Stored, packed, summary, title
from zombie_nb.storage.chapters import Draft

#: For each browser, and for the whole server. Finished games go first, then those that nobody has
#: begun, then those that were removed, and then the oldest.
MOST_EACH = 50
MOST_IN_ALL = 2000

_MIGRATIONS = [
    [
        """CREATE TABLE games (
            key TEXT PRIMARY KEY, revision INTEGER NOT NULL, owner TEXT NOT NULL,
            title TEXT NOT NULL, summary TEXT NOT NULL, finished INTEGER NOT NULL,
            touched REAL NOT NULL, save BLOB NOT NULL
        )"""
    ],
    [
        "ALTER TABLE games ADD identity TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE games ADD begun INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE games ADD removed INTEGER NOT NULL DEFAULT 0",
        """CREATE TABLE chapters (
            home TEXT NOT NULL REFERENCES games ON DELETE CASCADE, place INTEGER NOT NULL,
            mark TEXT NOT NULL, text BLOB NOT NULL, PRIMARY KEY (home, place)
        )""",
    ],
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
    cover: bytes
    #: The same for every copy of one game. The first release stored none.
    identity: str
    #: Whether a person has made a move.
    begun: bool
    removed: bool


class Overtaken(Exception):
    """Another page has played on in the slot."""


class KeptGames(GameStore):
    def __init__(self) -> None:
        super().__init__("games", _MIGRATIONS)

    def keep(
        self,
        slot: Slot | None,
        owner: str,
        game: Game[Any, Any],
        draft: Draft,
        *,
        begun: bool = True,
    ) -> Slot:
        """A game that was removed comes back when it is played."""
        facts = title(game), summary(game), game.result is not None, time(), packed(draft.cover)
        with self.transaction():
            stored = slot and self.read("SELECT revision FROM games WHERE key = ?", slot.key)
            if not slot or not stored:
                slot = self._add(owner)
            elif stored[0][0] != slot.revision:
                raise Overtaken
            self.write(
                "UPDATE games SET title = ?, summary = ?, finished = ?, touched = ?, save = ?,"
                " identity = ?, begun = ?, removed = 0, revision = revision + 1 WHERE key = ?",
                *facts,
                draft.identity,
                begun,
                slot.key,
            )
            self.write_chapters(slot.key, draft)
        return Slot(slot.key, slot.revision + 1)

    def drop(self, slot: Slot) -> None:
        """Unless another page has played on in it."""
        self.write("DELETE FROM games WHERE key = ? AND revision = ?", *slot)

    def fetch(self, key: str) -> tuple[Slot, Stored]:
        with self.transaction(writes=False):
            for revision, cover in self.read("SELECT revision, save FROM games WHERE key = ?", key):
                return Slot(key, revision), Stored(cover, self.chapters(key))
        keeper = "This browser does not have" if on_site() else "This server no longer has"
        raise ZombieError(
            f"{keeper} that game. If you downloaded it, start any game and choose Load."
        )

    def unfinished(self, owner: str) -> list[Unfinished]:
        """The latest first."""
        rows = self.read(
            "SELECT key, title, summary, CAST(touched AS REAL), save, identity, begun, removed"
            " FROM games WHERE owner = ? AND NOT finished ORDER BY touched DESC",
            owner,
        )
        return [Unfinished(*row) for row in rows]

    def set_removed(self, key: str, owner: str, *, removed: bool) -> None:
        self.write("UPDATE games SET removed = ? WHERE key = ? AND owner = ?", removed, key, owner)

    def _add(self, owner: str) -> Slot:
        for whose, most in (owner, MOST_EACH), (None, MOST_IN_ALL):
            self.write(
                "DELETE FROM games WHERE key IN (SELECT key FROM games"
                " WHERE owner = coalesce(?, owner)"
                " ORDER BY finished, NOT begun, removed, touched DESC LIMIT -1 OFFSET ?)",
                whose,
                most - 1,
            )
        slot = Slot(new_key(), 0)
        self.write(
            "INSERT INTO games (key, revision, owner, title, summary, finished, touched, save)"
            " VALUES (?, ?, ?, '', '', 0, 0, '')",
            *slot,
            owner,
        )
        return slot
