"""Keep a user's copy of the notebooks up to date without ever overwriting their work."""

import hashlib
import os
from collections.abc import Iterator
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from zombie_nb.engine.errors import ZombieError

BOOKKEEPING = ".zombie-nb"

# Each file's digest as it was copied: what tells an old version from an edited one.
_DIGESTS = TypeAdapter(dict[str, str])


def refresh_copy(source: Path, copy: Path) -> list[str]:
    """Copy what is missing or unchanged. Returns the changed files that missed a newer version."""
    # Path.resolve would raise on a loop of links.
    if Path(os.path.realpath(copy)).is_relative_to(source.resolve()):
        raise ZombieError(f"{copy} is among the original notebooks. Choose another folder.")
    try:
        # A shared data folder must not share the copy, and a new one must not look shared.
        for folder in copy.parent, copy:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return _refresh(source, copy)
    except OSError as error:
        raise ZombieError(
            f"Cannot copy the notebooks to {copy}: {error.strerror}. Choose another folder."
        ) from error


def _refresh(source: Path, copy: Path) -> list[str]:
    record = copy / BOOKKEEPING / "copied.json"
    copied = _read_digests(record)
    kept = []
    for name in _shipped_files(source):
        content = (source / name).read_bytes()
        shipped = _digest(content)
        target = copy / name
        present = _digest(target.read_bytes()) if target.exists() else None
        if present in (None, shipped, copied.get(name)):
            if present != shipped:
                _write(target, content)
            copied[name] = shipped
        elif copied.get(name) != shipped:
            kept.append(name)
    _write(record, _DIGESTS.dump_json(copied, indent=1))
    return kept


def _shipped_files(source: Path) -> Iterator[str]:
    for path in sorted(source.rglob("*")):
        name = path.relative_to(source)
        if path.is_file() and not any(part.startswith((".", "__")) for part in name.parts):
            yield name.as_posix()


def _read_digests(record: Path) -> dict[str, str]:
    try:
        return _DIGESTS.validate_json(record.read_bytes())
    except (FileNotFoundError, ValidationError):
        # With no record every file that differs counts as changed, which is the safe side.
        return {}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _write(path: Path, content: bytes) -> None:
    # A half-written file would pass for a changed one, and be kept for good.
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    partial.write_bytes(content)
    partial.replace(path)
