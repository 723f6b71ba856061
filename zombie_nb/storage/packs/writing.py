"""Content as a pack: the starter for an owner, and the pack that a save carries."""

import json
import sys
from collections.abc import Iterator, Mapping
from typing import Any

from zombie_nb.engine.content import read_text
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.ruleset import Ruleset
from zombie_nb.storage.packs.editions import built_in_package
from zombie_nb.storage.packs.reading import FORMAT
from zombie_nb.storage.packs.schema import schema_of
from zombie_nb.storage.packs.tidying import collections


def starter(rules: Ruleset[Any, Any]) -> str:
    if rules.content is None:
        raise ZombieError(f"{rules.title} has nothing that a pack can change.")
    return f"""\
# A content pack for {rules.title}. As it stands, it gives the built-in game.
# Change a number, copy an entry under a new id to add one, or delete an entry to take it out.
# Then choose this file on the new-game form, or pass it as pack= or --pack.

[pack]
format = {FORMAT}
game = "{rules.id}"
name = "My box"
# These tables are given whole, so an entry that you delete from one is gone. Anything else that you
# leave out keeps its built-in value.
replace = {json.dumps(list(collections(schema_of(rules))))}

{read_text(rules.content.package, *rules.content.files)}"""


def pinned(rules: Ruleset[Any, Any]) -> dict[str, Any]:
    """An edition as a pack that gives all its content, so later changes to ours leave it alone."""
    assert rules.pack
    tables, whole = json.loads(rules.pack.tables), list(collections(schema_of(rules)))
    ours = sys.modules[built_in_package(rules)].BOX.content.tables
    header = {"format": FORMAT, "game": rules.id, "name": rules.pack.name, "replace": whole}
    return {"pack": header | {"remove": list(_lacking(tables, ours, whole))}, **tables}


def _lacking(
    theirs: Mapping[str, Any], ours: Mapping[str, Any], whole: list[str], at: str = ""
) -> Iterator[str]:
    """The built-in keys that a merge would bring back."""
    for key, value in ours.items():
        if key not in theirs:
            yield at + key
        elif isinstance(value, dict) and at + key not in whole:
            yield from _lacking(theirs[key], value, whole, f"{at}{key}.")
