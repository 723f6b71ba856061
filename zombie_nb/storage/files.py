"""Reading and writing users' files."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any

from zombie_nb.engine.errors import ZombieError, brief

#: A long game's save is a hundredth of this.
LARGEST_MB = 20
#: Uploads much larger than this never reach the kernel.
LARGEST_UPLOAD_MB = 5
#: Lists and tables within each other. Real saves and packs go under 10 deep.
DEEPEST = 32

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


def write_atomically(path: str | os.PathLike[str], text: str) -> None:
    """Replace the file whole or not at all. It keeps its mode, and a link still leads to it."""
    named = expanded(path)
    try:
        _replace(Path(os.path.realpath(named)), text)
    except (OSError, ValueError) as error:
        raise ZombieError(f"Cannot write {named}: {_cause(error)}. Try another place.") from None


def _replace(target: Path, text: str) -> None:
    if target.exists() and not target.is_file():
        raise ValueError("it is not an ordinary file")
    if target.exists() and not os.access(target, os.W_OK):
        raise ValueError("it is read-only")
    draft = target.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        with draft.open("x", encoding="utf-8") as file:
            with suppress(FileNotFoundError):
                shutil.copymode(target, draft)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    source = expanded(path)
    try:
        with source.open("rb") as file:
            return file.read(LARGEST_MB * 2**20 + 1)
    except (OSError, ValueError) as error:
        raise ZombieError(f"Cannot read {source}: {_cause(error)}. Check its name.") from None


def decode(data: bytes, name: str) -> str:
    """The text of a save or a pack, in whichever of their encodings an editor saved it."""
    from charset_normalizer import from_bytes

    if len(data) > LARGEST_MB * 2**20:
        raise ZombieError(f"{name} is over the limit of {LARGEST_MB} MB. Is it the right file?")
    # Brackets and ids don't read like prose, so no reading is thrown out for looking odd.
    text = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False).best()
    if text is None:
        raise ZombieError(f"{name} is not a text file. Is it the right file?")
    return str(text)


def too_deep(data: object) -> bool:
    """Whether a file's lists and tables are nested more than `DEEPEST` deep."""
    deepest: list[Any] = next(islice(levels(data), DEEPEST, None), [])
    return any(isinstance(each, dict | list) for each in deepest)


def levels(data: object) -> Iterator[list[Any]]:
    """A file's keys and values, a level of nesting at a time."""
    level = [data]
    while level:
        yield level
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (chain(outer, outer.values()) if isinstance(outer, dict) else outer)
        ]


def expanded(path: str | os.PathLike[str]) -> Path:
    """With `~` as the home folder. An unknown `~name` is just a name."""
    try:
        return Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own raises for "~name")
    except TypeError:
        raise ZombieError(f"Give a file name, such as 'game.json', not {brief(path)}.") from None


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
