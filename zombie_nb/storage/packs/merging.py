"""Lays a pack over the built-in content."""

from collections.abc import Collection, Mapping, Sequence
from copy import deepcopy
from typing import Any

from zombie_nb.engine.content import Mistake
from zombie_nb.storage.packs.schema import Table, must_name

Path = tuple[str, ...]


def merged(
    ours: Mapping[str, Any], theirs: Mapping[str, Any], whole: Collection[Path], at: Path = ()
) -> dict[str, Any]:
    """Tables merge key by key, unless they are given `whole`. Anything else replaces."""
    result = deepcopy(dict(ours))
    for key, value in theirs.items():
        both = isinstance(value, dict) and isinstance(ours.get(key), dict)
        merges = both and (*at, key) not in whole
        result[key] = merged(ours[key], value, whole, (*at, key)) if merges else value
    return result


def remove(tables: dict[str, Any], ours: Mapping[str, Any], paths: Sequence[Path]) -> None:
    for number, path in enumerate(paths):
        table: Any = tables
        built_in: Any = ours
        for depth, key in enumerate(path):
            if not isinstance(table, dict):
                raise Mistake(path[:depth], "It must be a table.")
            # What is built in may be gone already, from a table that was given whole.
            must_name(("pack", "remove", number), key, "entry", {**built_in, **table})
            parent, table, built_in = table, table.get(key, {}), built_in.get(key, {})
        parent.pop(path[-1], None)


def credited(checked: Any, written: Any, ours: Any) -> Any:
    """Checked content as plain data, with the pack as its changes' source."""
    if isinstance(checked, Table | dict):
        values = _values(checked)
        ours = ours if isinstance(ours, dict) else {}
        table = {key: credited(values[key], each, ours.get(key)) for key, each in written.items()}
        if isinstance(checked, dict):
            return table
        if "source" in values and table != ours:
            table["source"] = "pack"
        # Only entries keep the order written, as a deck's matters. Equal packs then read as equal.
        return {key: table[key] for key in (*ours, *values) if key in table}
    if isinstance(checked, list | tuple):
        ours = dict(enumerate(ours)) if isinstance(ours, list) else {}
        return [credited(each, written[n], ours.get(n)) for n, each in enumerate(checked)]
    return checked


def _values(checked: Table | dict[Any, Any]) -> dict[str, Any]:
    if isinstance(checked, dict):
        return {str(key): value for key, value in checked.items()}
    fields = type(checked).model_fields
    return {field.alias or name: getattr(checked, name) for name, field in fields.items()}
