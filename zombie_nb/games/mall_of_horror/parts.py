"""The locations, characters and cards, and the numbers that the rules turn on."""

from dataclasses import dataclass

from zombie_nb.engine.rules import read_data, read_rules
from zombie_nb.engine.words import counted

RESTROOM, CACHOU, MEGATOYS, LOT, HQ, SUPERMARKET = range(1, 7)

ARRIVAL_DICE = 4
CONDEMNED_AT = 8
SUPERMARKET_FALLS_AT = 4
SEARCH_DRAWS = 3


@dataclass(frozen=True)
class Location:
    name: str
    holds: int | None = None
    the: bool = False

    def __str__(self) -> str:
        """Its name in a sentence."""
        return f"the {self.name}" if self.the else self.name


@dataclass(frozen=True)
class Kind:
    name: str
    points: int
    strength: int
    votes: int
    knack: str = ""

    @property
    def summary(self) -> str:
        return ", ".join(filter(None, (counted(self.points, "point"), self.knack)))


@dataclass(frozen=True)
class CardKind:
    name: str
    copies: int
    rule: str
    text: str
    kills: int = 0


_DATA = read_data(__package__, "parts.toml")
LOCATIONS = {number: Location(**each) for number, each in enumerate(_DATA["locations"], start=1)}
#: Each location's name in a sentence.
PLACES = {number: str(location) for number, location in LOCATIONS.items()}
KINDS = {id: Kind(**each) for id, each in _DATA["characters"].items()}
CARDS = {id: CardKind(**each) for id, each in _DATA["cards"].items()}
RULES = read_rules(__package__)


def card_name(card: str) -> str:
    return CARDS[card].name


def seats_on_helicopter(players: int) -> int:
    return 6 if players == 6 else 4
