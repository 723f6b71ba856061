"""Shared tables in SQLite. Each is one row, so that a reader always sees it whole."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from time import time
from typing import Any

from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.sharing.codes import new_code
from zombie_nb.sharing.database import Database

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
    ]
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
    save: bytes
    code: str = ""
    #: Goes up with every change; `deal` only when another game is put on the table.
    version: int = 0
    deal: int = 0
    started: bool = False
    finished: bool = False
    touched: float = 0
    talk: list[Line] = field(default_factory=list)


class Tables(Database):
    def __init__(self) -> None:
        super().__init__("tables", _MIGRATIONS)

    def add(self, record: Record) -> str:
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
            self.write("INSERT INTO tables VALUES (?, 0, ?, ?, ?, ?)", code, *_columns(record))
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

    def store(self, record: Record) -> None:
        """Only inside the transaction in which the record was found to be current."""
        record.version += 1
        self.write(
            "UPDATE tables SET version = ?, finished = ?, touched = ?, facts = ?, save = ?"
            " WHERE code = ?",
            record.version,
            *_columns(record),
            record.code,
        )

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

    def _count(self) -> int:
        return int(self.read("SELECT count(*) FROM tables")[0][0])


_FACTS = "host", "title", "summary", "chairs", "deal", "started", "talk"


def _columns(record: Record) -> tuple[object, ...]:
    facts = json.dumps({name: getattr(record, name) for name in _FACTS}, default=asdict)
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
