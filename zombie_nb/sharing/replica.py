"""A page's own copy of a shared table, kept level with the stored one."""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.history import Entry
from zombie_nb.sharing.stored import Stored, scribe_of, summary, text_of, title, unpacked
from zombie_nb.sharing.tables import Record, Tables
from zombie_nb.storage.chapters import Draft, Moves, moves_in

if TYPE_CHECKING:
    from zombie_nb.storage.scribe import Scribe


class Replica:
    """The store is the truth. A change happens only if it is stored, and on the latest version."""

    def __init__(self, tables: Tables, code: str) -> None:
        self.tables = tables
        #: Set once the table is found to have gone.
        self.closed = False
        self._scribe: Scribe | None = None
        with tables.transaction(writes=False):
            self.record = tables.fetch(code)
            save = Stored(self.record.save, tables.chapters(code))
        self.game, _ = unpacked(save)
        self._opened_at = self._draft().chapters[-1].mark
        self.game.quiet = self.record.quiet

    @property
    def behind(self) -> bool:
        return self.tables.version(self.record.code) != self.record.version

    def pull(self) -> None:
        if self.behind:
            self._adopt()

    @contextmanager
    def changing(self) -> Iterator[Record]:
        """Catch up, change the record or the game while nobody else can, and store both."""
        try:
            with self.tables.transaction():
                self.pull()
                yield self.record
                self._store()
        except BaseException:
            self._adopt()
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
            self._adopt()
            raise
        self._adopt()

    def _draft(self) -> Draft:
        if self._scribe is None or self._scribe.game is not self.game:
            self._scribe = scribe_of(self.game)
        return self._scribe.draft()

    def _store(self) -> None:
        record, game = self.record, self.game
        record.title, record.summary = title(game), summary(game)
        record.finished, game.quiet = game.result is not None, record.quiet
        self.tables.store(record, self._draft())

    def _adopt(self) -> None:
        """Become what is stored, whatever has been done to this copy."""
        tables, code = self.tables, self.record.code
        with tables.transaction(writes=False):
            if tables.version(code) is None:
                self.closed = True
                raise ZombieError(
                    "The host has closed this table. Join another from the home page."
                )
            stored = tables.fetch(code)
            if stored.deal != self.record.deal or not self._follow(stored):
                self.game, _ = unpacked(Stored(stored.save, tables.chapters(code)))
        self.record, self.game.quiet = stored, stored.quiet

    def _follow(self, stored: Record) -> bool:
        """Undo and play until the game has the stored moves. That keeps what playback has shown."""
        draft = self._draft()
        # The last chapter in common is read too, since the stored game may end with it.
        first = max(0, self.tables.in_common(stored.code, draft) - 1)
        if not (chapters := self.tables.chapters(stored.code, first)):
            return draft.chapters[-1].mark == self._opened_at  # as the first release stored it
        theirs = moves_in([text_of(chapter) for chapter in chapters])
        ours = moves_in([chapter.text for chapter in draft.chapters[first:]])
        if ours.before != theirs.before:
            return False  # one of the two lacks the start of the game
        try:
            self._replay(ours.entries, theirs)
        except ZombieError:
            return False  # saved under other rules, which loading knows how to mend
        return True

    def _replay(self, ours: list[Entry], theirs: Moves) -> None:
        game = self.game
        while ours != theirs.entries[: len(ours)]:
            game.undo()
            ours.pop()
        for kind, seat, id in theirs.entries[len(ours) :]:
            (game.play if kind == "answer" else game.say)(id, seat)
        game.mid_click[bisect_left(game.mid_click, theirs.before) :] = theirs.mid_click
