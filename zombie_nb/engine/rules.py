"""A game's rules as text, for events and refusals to cite."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files
from types import MappingProxyType
from typing import Any

SOURCES = {
    "rulebook": "The published rules say so.",
    "reported": "A published rule or part that we know second-hand.",
    "ruling": "The published rules are silent or unclear; this is our reading.",
    "house": "Our invention. It is not in the boxed game.",
}


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    title: str
    text: str
    source: str
    #: It only describes the game: it never acts or forbids, so nothing need cite it.
    descriptive: bool = False

    def __post_init__(self) -> None:
        if self.source not in SOURCES:
            raise ValueError(f"Rule {self.id} has the unknown source {self.source!r}.")


def read_data(package: str, name: str) -> dict[str, Any]:
    """A TOML file that ships in a game's folder."""
    return tomllib.loads(files(package).joinpath(name).read_text(encoding="utf-8"))


def read_rules(package: str) -> Mapping[str, Rule]:
    """The `rules.toml` in a game's folder: one table a rule, named by its id."""
    tables = read_data(package, "rules.toml")
    return MappingProxyType({id: Rule(id, **table) for id, table in tables.items()})
