"""Splits any number of options into stages of a few buttons: piece, action, target."""

from collections.abc import Sequence
from typing import Any

from zombie_nb.engine.prompts import Option

Path = tuple[str, ...]


def entries(options: Sequence[Option[Any]], picked: Path) -> list[Option[Any] | str]:
    """What lies just past `picked`: options, and the names of further stages."""
    found: dict[str | Path, Option[Any] | str] = {}
    for option in options:
        if option.path == picked:
            found[option.id,] = option
        elif option.path[: len(picked)] == picked:
            found.setdefault(option.path[len(picked)], option.path[len(picked)])
    return list(found.values())


def settle(options: Sequence[Option[Any]], picked: Path) -> Path:
    """The nearest stage that offers something, past any that offer a single way on."""
    while picked and not entries(options, picked):
        picked = picked[:-1]
    while len(found := entries(options, picked)) == 1 and isinstance(found[0], str):
        picked = (*picked, found[0])
    return picked


def back(options: Sequence[Option[Any]], picked: Path) -> Path | None:
    """The last stage before `picked` that had a real choice."""
    earlier = (picked[:length] for length in reversed(range(len(picked))))
    return next((path for path in earlier if settle(options, path) != picked), None)
