"""Packs that were uploaded to a page, kept for its reload: an address has no room for one."""

from contextlib import closing
from hashlib import sha256
from time import time

from zombie_nb.engine.errors import ZombieError
from zombie_nb.sharing.database import Database

#: For the whole server. Those used longest ago go first.
MOST = 100

_MIGRATIONS = [
    ["CREATE TABLE packs (key TEXT PRIMARY KEY, touched REAL NOT NULL, file BLOB NOT NULL)"]
]


def keep_pack(file: bytes) -> str:
    """Returns its key, which only someone who has the file can work out."""
    key = sha256(file).hexdigest()[:24]
    try:
        with closing(Database("packs", _MIGRATIONS)) as packs, packs.transaction():
            packs.write("REPLACE INTO packs VALUES (?, ?, ?)", key, time(), file)
            packs.write(
                "DELETE FROM packs WHERE key IN"
                " (SELECT key FROM packs ORDER BY touched DESC LIMIT -1 OFFSET ?)",
                MOST,
            )
    except ZombieError as error:
        raise ZombieError(f"The pack is in use, but a reload will drop it. {error}") from None
    return key


def kept_pack(key: str) -> bytes:
    with closing(Database("packs", _MIGRATIONS)) as packs:
        packs.write("UPDATE packs SET touched = ? WHERE key = ?", time(), key)
        for row in packs.read("SELECT file FROM packs WHERE key = ?", key):
            return bytes(row["file"])
    raise ZombieError("This server no longer has your pack. Choose its file again.")
