"""A game's rules as text, for events and refusals to cite."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any

from zombie_nb.engine.content import Content, read_text

SOURCES = {
    "rulebook": "The published rules say so.",
    "reported": "A published rule or part that we know second-hand.",
    "ruling": "The published rules are silent or unclear; this is our reading.",
    "house": "Our invention. It is not in the boxed game.",
    "pack": "Added or changed by your content pack.",
}


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    title: str
    text: str
    source: str
    #: It only describes the game: it never acts or forbids, so nothing need cite it.
    descriptive: bool = False
    #: Paths in the content. A pack that changes one makes the rule its own, whatever the text says.
    about: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.source not in SOURCES:
            raise ValueError(f"Rule {self.id} has the unknown source {self.source!r}.")


def read_data(package: str, name: str) -> dict[str, Any]:
    """A TOML file of a game's that no pack can change."""
    return tomllib.loads(read_text(package, name))


def read_rules(
    package: str, content: Content | None = None, /, **extra: object
) -> Mapping[str, Rule]:
    """The `rules.toml` in this package: one table a rule, named by its id.

    Blanks in titles and texts are filled from the content and the keywords: see `Content.fill`.
    """
    rules = {}
    for id, table in read_data(package, "rules.toml").items():
        if content:
            table |= {part: content.fill(table[part], **extra) for part in ("title", "text")}
        rules[id] = Rule(id, **table | {"about": tuple(table.get("about", ()))})
    return MappingProxyType(rules)
