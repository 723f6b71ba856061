"""A game as the data folder holds it: an ordinary save, as a cover and its chapters."""

import gzip
import zlib
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.game import Game
from zombie_nb.engine.words import listed
from zombie_nb.games import GAMES
from zombie_nb.kit.box import Box
from zombie_nb.sharing.database import Database
from zombie_nb.storage.chapters import Draft, joined
from zombie_nb.storage.files import LARGEST_UPLOAD_MB

if TYPE_CHECKING:
    from zombie_nb.storage.scribe import Scribe

_DAMAGED = (
    "The stored copy of that game is damaged. If you downloaded it, start any game and choose Load."
)


class Stored(NamedTuple):
    """Each piece is packed. The first release stored the whole save where the cover is now."""

    cover: bytes
    chapters: Sequence[bytes]


class GameStore(Database):
    """A file with a table of chapters, whose `home` is the key of their game's own row."""

    def write_chapters(self, home: str, draft: Draft) -> None:
        """Only those that have changed. Call it in the transaction that writes the cover."""
        kept = self.in_common(home, draft)
        self.write("DELETE FROM chapters WHERE home = ? AND place >= ?", home, kept)
        for place, (mark, text) in enumerate(draft.chapters[kept:], start=kept):
            self.write("INSERT INTO chapters VALUES (?, ?, ?, ?)", home, place, mark, packed(text))

    def in_common(self, home: str, draft: Draft) -> int:
        """How many of a draft's chapters are stored already."""

        def mark_at(place: int) -> str | None:
            rows = self.read("SELECT mark FROM chapters WHERE home = ? AND place = ?", home, place)
            return rows[0][0] if rows else None

        last = self.read("SELECT max(place) FROM chapters WHERE home = ?", home)[0][0]
        return draft.in_common(0 if last is None else last + 1, mark_at)

    def chapters(self, home: str, first: int = 0) -> list[bytes]:
        query = "SELECT text FROM chapters WHERE home = ? AND place >= ? ORDER BY place"
        return [row[0] for row in self.read(query, home, first)]


def scribe_of(game: Game[Any, Any]) -> "Scribe":
    from zombie_nb.storage.scribe import Scribe  # pydantic is slow to import

    # Its drafts are also what Save downloads, which Load must be able to take back.
    return Scribe(game, LARGEST_UPLOAD_MB)


def packed(text: str) -> bytes:
    return gzip.compress(text.encode(), compresslevel=3, mtime=0)


def text_of(piece: bytes) -> str:
    try:
        return gzip.decompress(piece).decode()
    except (OSError, EOFError, TypeError, ValueError, zlib.error):
        raise ZombieError(_DAMAGED) from None


def unpacked(save: Stored) -> tuple[Game[Any, Any], dict[int, str] | None]:
    from zombie_nb.storage.loading import loads

    return loads(_joined(save), "the stored game", GAMES)


def glimpsed(cover: bytes) -> Game[Any, Any]:
    """Where a stored game stands, without the wait for all its moves to be replayed."""
    from zombie_nb.storage.loading import glimpse

    return glimpse(_joined(Stored(cover, ())), GAMES)


def title(game: Game[Any, Any]) -> str:
    return game.rules.full_title


def summary(game: Game[Any, Any]) -> str:
    """Enough to tell one game from another in a list. It holds no secret."""
    box = game.rules
    assert isinstance(box, Box)
    return f"{box.status(game.view()).clock}, with {listed(game.setup.names)}"


def _joined(save: Stored) -> str:
    cover = text_of(save.cover)
    if cover.startswith("{"):
        return cover
    try:
        return joined(cover, [text_of(chapter) for chapter in save.chapters])
    except (IndexError, ValueError):
        raise ZombieError(_DAMAGED) from None
