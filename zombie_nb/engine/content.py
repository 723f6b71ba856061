"""A game's content: the cards, maps, dice and numbers that a pack may change."""

import json
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Any, TypeAlias

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.words import listed, sentence, spelled

#: The keys that lead to a value, with a list's items counted from 0.
KeyPath: TypeAlias = tuple[str | int, ...]

_BLANK = re.compile(r"\{([\w.-]+)(?::(word|Word))?(?: ([^{}/]+)/([^{}/]+))?\}")


class Mistake(ZombieError):
    """Something wrong at one place in a pack. Whoever read the pack adds the file and the line."""

    def __init__(self, place: KeyPath, message: str) -> None:
        super().__init__(message)
        self.place = place


@dataclass(frozen=True)
class Pack:
    """A pack that has been checked and merged. Plain data, so that workers can be sent it."""

    game: str
    name: str
    #: The game's whole content with the pack in it, as JSON.
    tables: str = field(repr=False)
    #: Set where this is no owner's pack, but our own content as an earlier release had it.
    printing: int | None = None


#: The pack of each edition that is imported, by the name of its package.
EDITIONS: dict[str, Pack] = {}


@dataclass(frozen=True, eq=False)
class Content:
    package: str
    files: tuple[str, ...]
    tables: Mapping[str, Any] = field(repr=False)

    def __getitem__(self, table: str) -> Any:
        return self.tables[table]

    def at(self, path: str) -> Any:
        """The value at a path such as "numbers.moves", or None."""
        value: Any = self.tables
        for key in path.split("."):
            value = value.get(key) if isinstance(value, Mapping) else None
        return value

    def fill(self, text: str, /, **extra: object) -> str:
        """Fill blanks such as `{numbers.moves}` (3) and `{numbers.moves:word move/moves}`."""
        return _BLANK.sub(lambda blank: self._filled(blank, extra), text)

    def fill_loosely(self, text: str, /, **extra: object) -> str:
        """`fill` for a text that a pack may have written: an unknown blank stays as it is."""
        return _BLANK.sub(lambda blank: self._filled(blank, extra, loosely=True), text)

    def _filled(
        self, blank: re.Match[str], extra: Mapping[str, object], loosely: bool = False
    ) -> str:
        path, style, one, many = blank.groups()
        value = extra[path] if path in extra else self.at(path)
        if value is None or isinstance(value, Mapping):
            if loosely:
                return blank[0]
            raise KeyError(f"Nothing fills {blank[0]}.")
        text = listed(value) if isinstance(value, list | tuple) else str(value)
        if style and isinstance(value, int):
            text = spelled(value)
        if one:
            text += f" {one if value == 1 else many}"
        return sentence(text) if style == "Word" else text


def read_content(package: str, *names: str) -> Content:
    """These files of a game as one set of tables. In an edition, with its pack in them."""
    if pack := EDITIONS.get(package.removesuffix(".content")):
        return Content(package, names, json.loads(pack.tables))
    return Content(package, names, tomllib.loads(read_text(package, *names)))


def read_text(package: str, *names: str) -> str:
    return "\n".join(files(package).joinpath(name).read_text(encoding="utf-8") for name in names)
