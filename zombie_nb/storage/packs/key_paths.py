"""Says where in a pack's text a mistake is. `tomllib` keeps no line numbers."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from zombie_nb.engine.content import KeyPath
from zombie_nb.engine.words import folded

_HEADER = re.compile(r"\s*\[(\[?)([^\[\]#,]{1,200})\]\]?\s*(#.*)?")
_KEY = re.compile(r"([^=#\[{,]{1,200})=")


def dotted(place: KeyPath) -> str:
    """Such as "board.rows, item 3"."""
    parts = (
        f", item {key + 1}" if isinstance(key, int) else f".{repr(key[:40])[1:-1]}" for key in place
    )
    return "".join(parts)[1:] or "its top"


def line_of(text: str, place: KeyPath) -> int | None:
    """The line that sets the place, or else the nearest table round it. None if there is none."""
    wanted = tuple(folded(key) if isinstance(key, str) else key for key in place)
    best, depth = None, 0
    for number, path in _places(text):
        shared = min(len(path), len(wanted))
        if path[:shared] == wanted[:shared] and shared > depth:
            best, depth = number, shared
    return best


def _places(text: str) -> Iterator[tuple[int, KeyPath]]:
    table: KeyPath = ()
    items: Counter[KeyPath] = Counter()
    in_text = False
    for number, line in enumerate(text.split("\n"), start=1):
        if in_text:
            pass
        elif (header := _HEADER.fullmatch(line)) and (keys := _keys(header[2])):
            table = (*keys, items[keys]) if header[1] else keys
            items[keys] += 1
            yield number, table
        elif (key := _KEY.match(line)) and (keys := _keys(key[1])):
            yield number, (*table, *keys)
        in_text ^= line.count('"""') % 2 == 1


def _keys(written: str) -> KeyPath:
    keys = []
    with suppress(tomllib.TOMLDecodeError):
        table: Any = tomllib.loads(f"{written if written.isascii() else folded(written)} = 0")
        while table:
            ((key, table),) = table.items()
            keys.append(folded(key))
    return tuple(keys)
