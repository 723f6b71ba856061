"""A printing is a game's built-in content as one release had it. A save names its own.

Each is kept whole in the game's `printings/` folder, and the highest is today's.
"""

import json
from functools import cache
from importlib.resources import files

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
    then = json.loads(read_text(package, f"printings/{number}.json"))
    whole = [tuple(path.split(".")) for path in collections(schema_of(built_in))]
    tables = json.dumps(merged(built_in.content.tables, then, whole))
    return edition(built_in, Pack(built_in.id, f"printing {number}", tables, number))


@cache
def _latest(package: str) -> int | None:
    folder = files(package) / "printings"
    kept = folder.iterdir() if folder.is_dir() else ()
    numbers = (each.name.removesuffix(".json") for each in kept)
    return max(map(int, filter(str.isdecimal, numbers)), default=None)
