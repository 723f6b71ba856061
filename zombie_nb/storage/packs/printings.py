"""A printing is a game's built-in content as one release had it. A save names its own.

Each is kept whole in the game's `printings/` folder, and the highest is today's.
"""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from zombie_nb.engine.content import Pack, read_text
from zombie_nb.engine.errors import ZombieError
from zombie_nb.storage.packs.editions import R, content_package, edition
from zombie_nb.storage.packs.merging import merged
from zombie_nb.storage.packs.schema import schema_of
from zombie_nb.storage.packs.tidying import collections


def printing_of(rules: R) -> int | None:
    """None for a game with a pack, or one that keeps no printings."""
    if rules.pack or not rules.content:
        return None
    return rules.old_printing or _latest(content_package(rules))


def printed(built_in: R, number: int) -> R:
    """The game with that printing's content."""
    package = content_package(built_in)
    latest = printing_of(built_in)
    if latest in (None, number):
        return built_in
    assert latest and built_in.content
    if number > latest:
        raise ZombieError(
            f"it was played with printing {number} of {built_in.title}'s cards, and this zombie-nb "
            f"has up to {latest}. Upgrade zombie-nb"
        )
    tables = json.dumps(merged(built_in.content.tables, _tables(package, number), _whole(built_in)))
    return edition(built_in, Pack(built_in.id, f"printing {number}", tables, number))


def completed(built_in: R, pinned: Mapping[str, Any]) -> Mapping[str, Any]:
    """A save's pack gives every key that there then was. Any newer one is as in printing 1."""
    if not printing_of(built_in):
        return pinned
    return merged(_tables(content_package(built_in), 1), pinned, _whole(built_in))


def _tables(package: str, number: int) -> Any:
    return json.loads(read_text(package, f"printings/{number}.json"))


def _whole(built_in: R) -> list[tuple[str, ...]]:
    return [tuple(path.split(".")) for path in collections(schema_of(built_in))]


@cache
def _latest(package: str) -> int | None:
    folder = files(package) / "printings"
    kept = folder.iterdir() if folder.is_dir() else ()
    numbers = (each.name.removesuffix(".json") for each in kept)
    return max(map(int, filter(str.isdecimal, numbers)), default=None)
