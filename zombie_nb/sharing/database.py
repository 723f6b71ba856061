"""A SQLite file in the data folder that many processes read and write at once."""

import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import RLock
from typing import ClassVar, NamedTuple

from platformdirs import user_data_path

from zombie_nb.engine.errors import ZombieError
from zombie_nb.storage.files import expanded

FOLDER_VARIABLE = "ZOMBIE_NB_DATA"
#: How long a write waits for its turn.
PATIENCE_SECONDS = 20

_ANOTHER_FOLDER = f"Try again, or set {FOLDER_VARIABLE} to a folder that can be written to."
_DAMAGED = (
    "The file is damaged. Whoever runs zombie-nb should stop it, and put back a copy or move the "
    "file away. A new, empty one is then made."
)
_ADVICE = {
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_BUSY: "Try again, or close any other program that has the file open.",
    sqlite3.SQLITE_FULL: "Make room on that disk, and try again.",
}

#: What brings a file from one schema version to the next, a statement at a time.
Migration = Sequence[str]


class Step(NamedTuple):
    """One statement of a transaction."""

    statement: str
    values: Sequence[object]
    #: What it read, or None if it wrote.
    rows: list[sqlite3.Row] | None


def data_folder() -> Path:
    """The user's own, unless the environment names one, as a JupyterHub does to share it."""
    named = os.environ.get(FOLDER_VARIABLE)
    return expanded(named) if named else user_data_path("zombie-nb", appauthor=False)


def connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, timeout=PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
    )
    connection.row_factory = sqlite3.Row
    # Otherwise one damaged letter would fail every query that meets its row.
    connection.text_factory = lambda text: text.decode(errors="replace")
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


class Database:
    """Its schema version is the number of migrations run on it. Never change a released one."""

    #: Told of each transaction that has written to a file. The static site's `Mirror` listens.
    on_commit: ClassVar[Callable[[Path, list[Step]], None] | None] = None

    def __init__(self, name: str, migrations: Sequence[Migration]) -> None:
        self.path = data_folder() / f"{name}.sqlite"
        # JupyterLab delivers clicks on another thread than it runs cells on.
        self._lock = RLock()
        self._steps: list[Step] = []
        with self._explained():
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # The file holds secrets, so only a folder that its group may write in shares it.
            shared = os.name == "posix" and bool(self.path.parent.stat().st_mode & 0o020)
            with suppress(FileExistsError):
                self.path.touch(mode=0o600, exist_ok=False)
                self.path.chmod(0o660 if shared else 0o600)
            self._connection = connect(self.path)
            # A listener copies the file, which must then hold everything.
            if not shared and not Database.on_commit:
                self._write_ahead()
        if self._version() != len(migrations):
            self._migrate(migrations)

    def read(self, query: str, *values: object) -> list[sqlite3.Row]:
        with self._lock, self._explained():
            rows = self._connection.execute(query, values).fetchall()
            self._note(Step(query, values, [*rows]))
            return rows

    def write(self, statement: str, *values: object) -> int:
        """Returns how many rows changed. Outside a transaction it is one of its own."""
        with self._lock, self._explained():
            changed = self._connection.execute(statement, values).rowcount
            self._note(Step(statement, values, None))
            return changed

    @contextmanager
    def transaction(self, *, writes: bool = True) -> Iterator[None]:
        """All that is read inside belongs together. If it writes, nobody else can. It may nest."""
        with self._lock:
            if self._connection.in_transaction:
                yield
                return
            with self._explained():
                self._connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            try:
                yield
                with self._explained():
                    self._connection.commit()
                self._report()
            finally:
                self._connection.rollback()
                self._steps = []

    def close(self) -> None:
        self._connection.close()

    def _note(self, step: Step) -> None:
        self._steps.append(step)
        if not self._connection.in_transaction:
            self._report()

    def _report(self) -> None:
        steps, self._steps = self._steps, []
        if Database.on_commit and any(step.rows is None for step in steps):
            Database.on_commit(self.path, steps)

    def _write_ahead(self) -> None:
        """Spares each move a wait for the disk. Not for a folder that several machines may use."""
        # Switching does not wait its turn; whoever holds the file is switching it too.
        with suppress(sqlite3.OperationalError):
            if self._connection.execute("PRAGMA journal_mode = WAL").fetchone()[0] == "wal":
                self._connection.execute("PRAGMA synchronous = NORMAL")

    def _version(self) -> int:
        return int(self.read("PRAGMA user_version")[0][0])

    def _migrate(self, migrations: Sequence[Migration]) -> None:
        with self.transaction():
            version = self._version()
            if version > len(migrations):
                raise ZombieError(
                    f"{self.path.name} has schema version {version}, and this zombie-nb reads up "
                    f"to {len(migrations)}. Upgrade zombie-nb."
                )
            for migration in migrations[version:]:
                for statement in migration:
                    self.write(statement)
            self.write(f"PRAGMA user_version = {len(migrations)}")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise  # our own fault, not the disk's
        except (sqlite3.Error, OSError) as error:
            cause = str(getattr(error, "strerror", None) or error).lower()
            # The low byte is the kind of error; the rest is detail.
            advice = _ADVICE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, _ANOTHER_FOLDER)
            raise ZombieError(
                f"Cannot use {self.path.name} in the data folder: {cause}. {advice}"
            ) from None
