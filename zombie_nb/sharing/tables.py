"""Shared tables in SQLite. Each is one row, and the chapters of its game's save."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from time import time
from typing import Any

from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.sharing.codes import new_code
from zombie_nb.sharing.stored import GameStore, packed
from zombie_nb.storage.chapters import Draft

CODE_LENGTH = 4
MOST_TABLES = 100
#: When there is no room for another table, those that are finished or this old make way.
STALE_AFTER_DAYS = 30

_MIGRATIONS = [
    [
        """CREATE TABLE tables (
            code TEXT PRIMARY KEY, version INTEGER NOT NULL, finished INTEGER NOT NULL,
            touched REAL NOT NULL, facts TEXT NOT NULL, save BLOB NOT NULL
        )"""
    ],
    [
        """CREATE TABLE chapters (
            home TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, place INTEGER NOT NULL,
            mark TEXT NOT NULL, text BLOB NOT NULL, PRIMARY KEY (home, place)
        )""",
        """CREATE TABLE sightings (
            code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, key TEXT NOT NULL,
            seen REAL NOT NULL, PRIMARY KEY (code, key)
        )""",
        """CREATE TABLE removals (
            code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, visitor TEXT NOT NULL,
            PRIMARY KEY (code, visitor)
        )""",
    ],
]


@dataclass
class Chair:
    """Who has a seat. With no key and no bot playing, it is free."""

    #: The bot that plays it when no person does.
    bot: str = "sensible"
    bot_plays: bool = False
    name: str = ""
    #: The secret in its holder's link, and the browser that it was given to.
    key: str = ""
    visitor: str = ""

    @property
    def free(self) -> bool:
        return not self.key and not self.bot_plays


@dataclass
class Line:
    """A line of table talk. With no `speaker`, the table itself reports what someone did."""

    speaker: str
    text: str
    seat: int | None
    said: float


@dataclass
class Record:
    """All that is stored of a table."""

    host: str
    title: str
    summary: str
    chairs: list[Chair]
    #: The cover of the game's save.
    save: bytes = b""
    identity: str = ""
    code: str = ""
    #: Goes up with every change; `deal` only when another game is put on the table.
    version: int = 0
    deal: int = 0
    started: bool = False
    finished: bool = False
    touched: float = 0
    talk: list[Line] = field(default_factory=list)
    #: Whether the host has turned talk off.
    quiet: bool = False


class Tables(GameStore):
    def __init__(self) -> None:
        super().__init__("tables", _MIGRATIONS)

    def add(self, record: Record, draft: Draft) -> str:
        """Returns the new table's code."""
        with self.transaction():
            if self._count() >= MOST_TABLES:
                self.write(
                    "DELETE FROM tables WHERE code = (SELECT code FROM tables"
                    " WHERE finished OR touched < ? ORDER BY touched LIMIT 1)",
                    time() - STALE_AFTER_DAYS * 86400,
                )
            if self._count() >= MOST_TABLES:
                raise ZombieError(
                    f"This server has {MOST_TABLES} unfinished tables, which is its limit. "
                    "A host can close one under Seats."
                )
            while self.version(code := new_code(CODE_LENGTH)) is not None:
                pass
            self.write(
                "INSERT INTO tables VALUES (?, 0, ?, ?, ?, ?)", code, *_columns(record, draft)
            )
            self.write_chapters(code, draft)
        return code

    def version(self, code: str) -> int | None:
        """None if there is no such table. Cheap enough to ask many times a second."""
        rows = self.read("SELECT version FROM tables WHERE code = ?", code)
        return rows[0][0] if rows else None

    def fetch(self, code: str) -> Record:
        for row in self.read("SELECT * FROM tables WHERE code = ?", code):
            return _record(row)
        raise ZombieError(
            f"No table has the code {brief(code)}. Check it with the host, who may have closed it."
        )

    def store(self, record: Record, draft: Draft) -> None:
        """Only inside the transaction in which the record was found to be current."""
        record.version += 1
        self.write(
            "UPDATE tables SET version = ?, finished = ?, touched = ?, facts = ?, save = ?"
            " WHERE code = ?",
            record.version,
            *_columns(record, draft),
            record.code,
        )
        self.write_chapters(record.code, draft)

    def remove(self, code: str) -> None:
        self.write("DELETE FROM tables WHERE code = ?", code)

    def unfinished(self, visitor: str) -> list[Record]:
        """Those that a visitor hosts or has a seat at, the latest first."""
        rows = self.read("SELECT * FROM tables WHERE NOT finished ORDER BY touched DESC")
        found = []
        for row in rows:
            with suppress(ZombieError):  # one damaged table must not hide the others
                record = _record(row)
                if visitor in (record.host, *(chair.visitor for chair in record.chairs)):
                    found.append(record)
        return found

    def removed_by(self, visitor: str) -> set[str]:
        """The codes of the tables that a visitor has taken off their own list."""
        return {row[0] for row in self.read("SELECT code FROM removals WHERE visitor = ?", visitor)}

    def set_removed(self, code: str, visitor: str, *, removed: bool) -> None:
        """It changes nothing for the others at the table."""
        adding = "REPLACE INTO removals SELECT code, ? FROM tables WHERE code = ?"
        undoing = "DELETE FROM removals WHERE visitor = ? AND code = ?"
        self.write(adding if removed else undoing, visitor, code)

    def sight(self, code: str, key: str) -> None:
        """A key's holder is here now. That is no change to the table, so no page must catch up."""
        query = "REPLACE INTO sightings SELECT code, ?, ? FROM tables WHERE code = ?"
        self.write(query, key, time(), code)

    def sighted(self, code: str, seconds: float) -> set[str]:
        """The keys whose holders have been here as lately as that."""
        query = "SELECT key FROM sightings WHERE code = ? AND seen > ?"
        return {row[0] for row in self.read(query, code, time() - seconds)}

    def _count(self) -> int:
        return int(self.read("SELECT count(*) FROM tables")[0][0])


_FACTS = "host", "title", "summary", "chairs", "deal", "started", "talk", "quiet", "identity"


def _columns(record: Record, draft: Draft) -> tuple[object, ...]:
    record.save, record.identity = packed(draft.cover), draft.identity
    facts = json.dumps({name: getattr(record, name) for name in _FACTS}, default=vars)
    return record.finished, time(), facts, record.save


def _record(row: Any) -> Record:
    columns = dict(row)
    try:
        columns["touched"] = float(columns["touched"])
        facts = json.loads(columns.pop("facts"))
        facts["chairs"] = [Chair(**each) for each in facts["chairs"]]
        facts["talk"] = [Line(**each) for each in facts["talk"]]
        return Record(**columns, **facts)
    except (LookupError, TypeError, ValueError):
        raise ZombieError(
            f"What is stored of table {row['code']} is damaged. The host can open a new table, and "
            "load a save there if they made one."
        ) from None
