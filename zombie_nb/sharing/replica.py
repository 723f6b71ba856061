"""A page's own copy of a shared table, kept level with the stored one."""

import gzip
import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.game import Game
from zombie_nb.engine.history import Entry
from zombie_nb.sharing.stored import packed, summary, title, unpacked
from zombie_nb.sharing.tables import Record, Tables


class Replica:
    """The store is the truth. A change happens only if it is stored, and on the latest version."""

    def __init__(self, tables: Tables, code: str) -> None:
        self.tables = tables
        self.record = tables.fetch(code)
        #: Set once the table is found to have gone.
        self.closed = False
        self.game, _ = unpacked(self.record.save)

    @property
    def behind(self) -> bool:
        return self.tables.version(self.record.code) != self.record.version

    def pull(self) -> None:
        if self.behind:
            self._adopt(self._fetch())

    @contextmanager
    def changing(self) -> Iterator[Record]:
        """Catch up, change the record or the game while nobody else can, and store both."""
        try:
            with self.tables.transaction():
                self.pull()
                yield self.record
                self._store()
        except BaseException:
            self._revert()
            raise

    def offer(self) -> None:
        """Store moves already made on this copy, or take them back if another page was first.

        Bots move this way, so that nobody waits for the store while one thinks.
        """
        try:
            with self.tables.transaction():
                if not self.behind:
                    self._store()
                    return
        except BaseException:
            self._revert()
            raise
        self._revert()

    def _store(self) -> None:
        record, game = self.record, self.game
        record.save, record.finished = packed(game), game.result is not None
        record.title, record.summary = title(game), summary(game)
        self.tables.store(record)

    def _revert(self) -> None:
        self.record.save = b""
        self._adopt(self._fetch())

    def _fetch(self) -> Record:
        if self.tables.version(self.record.code) is None:
            self.closed = True
            raise ZombieError("The host has closed this table. Join another from the home page.")
        return self.tables.fetch(self.record.code)

    def _adopt(self, stored: Record) -> None:
        same_deal = stored.deal == self.record.deal
        if not same_deal or (stored.save != self.record.save and not self._follow(stored.save)):
            self.game, _ = unpacked(stored.save)
        self.record = stored

    def _follow(self, save: bytes) -> bool:
        """Undo and play until the game has the save's moves. That keeps what playback has shown."""
        from zombie_nb.storage.saves import VERSION  # pydantic is slow to import

        saved = json.loads(gzip.decompress(save))
        if saved["version"] != VERSION or saved.get("shortened"):
            return False
        theirs = [Entry(*e) for e in saved["history"]]
        theirs, ours = [e for e in theirs if e.kind != "chance"], _moves(self.game)
        try:
            while ours != theirs[: len(ours)]:
                self.game.undo()
                ours.pop()
            for kind, seat, id in theirs[len(ours) :]:
                (self.game.play if kind == "answer" else self.game.say)(id, seat)
        except ZombieError:
            return False  # saved under other rules, which loading knows how to mend
        self.game.mid_click = frozenset(saved.get("mid_click", ()))
        return True


def _moves(game: Game[Any, Any]) -> list[Entry]:
    steps = game.history().forwards()
    return [entry for step in steps for entry in step.entries if entry.kind != "chance"]
