"""Reading and writing users' files."""

import codecs
import os
import secrets
from contextlib import suppress
from pathlib import Path

from zombie_nb.engine.errors import ZombieError, brief

#: Uploads much larger than this never reach the kernel. A long game's save is a small part of it.
LARGEST_MB = 5
#: Lists and tables within each other. Real saves and packs go under 10 deep.
DEEPEST = 32


def write_atomically(path: str | os.PathLike[str], text: str) -> None:
    """Replace the file whole or not at all."""
    target = _path(path)
    draft = target.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        with draft.open("x", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except (OSError, ValueError) as error:
        with suppress(OSError, ValueError):
            draft.unlink()
        raise ZombieError(f"Cannot write {target}: {_cause(error)}. Try another place.") from None


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    source = _path(path)
    try:
        with source.open("rb") as file:
            return file.read(LARGEST_MB * 2**20 + 1)
    except (OSError, ValueError) as error:
        raise ZombieError(f"Cannot read {source}: {_cause(error)}. Check its name.") from None


def decode(data: bytes, name: str) -> str:
    """A file's text, in whichever encoding an editor saved it."""
    if len(data) > LARGEST_MB * 2**20:
        raise ZombieError(f"{name} is over the limit of {LARGEST_MB} MB. Is it the right file?")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-le" if data[0] else "utf-16-be"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        with suppress(UnicodeDecodeError):
            return data.decode(encoding)
    raise ZombieError(f"{name} is not a text file. Is it the right file?")


def too_deep(data: object) -> bool:
    """Whether a file's lists and tables are nested more than `DEEPEST` deep."""
    level = [data]
    for _ in range(DEEPEST):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
    return any(isinstance(each, dict | list) for each in level)


def _path(path: str | os.PathLike[str]) -> Path:
    try:
        return Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own raises for "~name")
    except TypeError:
        raise ZombieError(f"Give a file name, such as 'game.json', not {brief(path)}.") from None


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
