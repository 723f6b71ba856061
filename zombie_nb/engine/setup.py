"""What is fixed before the first move."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from unicodedata import normalize

from zombie_nb.engine.errors import ZombieError, brief

#: Each seat's colour, which is also its name unless the players give one.
COLOURS = ("Red", "Blue", "Green", "Yellow", "Pink", "White")
LONGEST_NAME = 16


@dataclass(frozen=True, slots=True)
class Setup:
    """The seed fixes every roll to come, so a view may take the names and options but not this."""

    names: tuple[str, ...]
    seed: int = 0
    manual: bool = False
    options: Mapping[str, Any] = field(default_factory=dict)

    @property
    def players(self) -> int:
        return len(self.names)


def new_seed() -> int:
    return secrets.randbits(48)


def check_names(names: object, players: int) -> tuple[str, ...]:
    """One distinct name a seat. A blank one becomes the seat's colour."""
    if names is None:
        return COLOURS[:players]
    if not isinstance(names, list | tuple) or not all(isinstance(name, str) for name in names):
        raise ZombieError(f"names must be a list of texts, one a seat, not {brief(names)}.")
    if len(names) != players:
        raise ZombieError(f"There are {players} players but {len(names)} names. Give one a seat.")
    tidy = tuple(
        " ".join(normalize("NFC", name).split()) or COLOURS[seat] for seat, name in enumerate(names)
    )
    for name in tidy:
        if len(name) > LONGEST_NAME:
            raise ZombieError(f"The name {brief(name)} is over {LONGEST_NAME} letters. Shorten it.")
        if not name.isprintable():
            raise ZombieError(f"The name {name!r} has a character that cannot be shown. Retype it.")
        if [other.casefold() for other in tidy].count(name.casefold()) > 1:
            raise ZombieError(f"Two players are called {name!r}. Give each a name of their own.")
    return tidy
