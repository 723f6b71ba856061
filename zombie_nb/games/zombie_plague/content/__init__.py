"""All that a pack may change."""

from typing import Any

from zombie_nb.engine.chances import evenly
from zombie_nb.engine.content import read_content

CONTENT = read_content(__package__, "numbers.toml", "cards.toml", "map.toml")
NUMBERS: dict[str, int] = CONTENT["numbers"]
DICE = {name: evenly(sorted(faces)) for name, faces in CONTENT["dice"].items()}


def named(table: str) -> dict[str, dict[str, Any]]:
    """A table's entries by id. Two with one name would look alike, so the id is added to both."""
    names = [entry["name"] for entry in CONTENT[table].values()]
    return {
        id: entry | {"name": f"{entry['name']} ({id})"} if names.count(entry["name"]) > 1 else entry
        for id, entry in CONTENT[table].items()
    }
