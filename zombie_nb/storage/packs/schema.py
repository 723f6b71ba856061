"""What a game's `schema.py` is written with."""

from collections.abc import Iterable
from importlib import import_module
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from zombie_nb.engine.content import KeyPath, Mistake
from zombie_nb.engine.errors import unknown
from zombie_nb.engine.ruleset import Ruleset
from zombie_nb.storage.packs.editions import content_package

__all__ = [
    "Faces",
    "Id",
    "Mistake",
    "Name",
    "Source",
    "Table",
    "Text",
    "between",
    "must_name",
    "sized",
]

#: Marks for `tidying`: text whose spaces don't count, and text whose case and accents don't either.
PROSE, FOLDED = "prose", "folded"


class Table(BaseModel):
    """A table with fixed keys. A table of entries by their ids is a `dict[Id, ...]`."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)

    def check(self) -> None:
        """On a game's `Schema`: raise `Mistake` for values that don't go together."""


def between(low: float, high: float) -> Any:
    return Field(ge=low, le=high)


def sized(least: int, most: int) -> Any:
    """Of a text, a list or a table of entries."""
    return Field(min_length=least, max_length=most)


Id = Annotated[str, FOLDED, Field(pattern=r"^[a-z0-9-]{1,32}$")]
Name = Annotated[str, PROSE, sized(1, 40)]
Text = Annotated[str, PROSE, sized(0, 600)]
Source = Literal["rulebook", "reported", "ruling", "house", "pack"]
Faces = Annotated[list[Annotated[int, between(0, 20)]], sized(2, 20)]


def must_name(place: KeyPath, name: object, what: str, known: Iterable[str]) -> None:
    """Refuse a reference to something that isn't there."""
    if name not in (names := list(known)):
        raise Mistake(place, str(unknown(what, name, names)))


def schema_of(rules: Ruleset[Any, Any]) -> type[Table]:
    schema: type[Table] = import_module(f"{content_package(rules)}.schema").Schema
    return schema
