"""What is fixed before the first move."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from unicodedata import normalize

from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.parameters import Whole
from zombie_nb.engine.typed import JOINERS, can_be_shown

#: Each seat's colour, which is also its name unless the players give one.
COLOURS = ("Red", "Blue", "Green", "Yellow", "Pink", "White")
LONGEST_NAME = 16

_NO_JOINERS = str.maketrans("", "", JOINERS)
# Marks of direction, and the other unseen things that come along with a pasted name.
_NO_STRAYS = str.maketrans("", "", "\u00ad\u061c\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff")


class BadName(ZombieError):
    """A player's name that cannot be used."""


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

    def seat(self, seat: object) -> int:
        """A seat that a user gave, checked."""
        return Whole("seat", "Seat", None, 0, self.players - 1).check(seat)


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
    tidy = tuple(_tidy(name) or COLOURS[seat] for seat, name in enumerate(names))
    looks = [name.translate(_NO_JOINERS).casefold() for name in tidy]
    for name, look in zip(tidy, looks, strict=True):
        if len(name) > LONGEST_NAME:
            raise BadName(f"The name {brief(name)} is over {LONGEST_NAME} letters. Shorten it.")
        if not all(map(can_be_shown, name)):
            raise BadName(f"The name {name!r} has a character that cannot be shown. Retype it.")
        if looks.count(look) > 1:
            raise BadName(f"Two players are called '{name}'. Give each a name of their own.")
    return tidy


def _tidy(name: str) -> str:
    name = " ".join(normalize("NFC", name).translate(_NO_STRAYS).split())
    return name if name.strip(JOINERS + " ") else ""
