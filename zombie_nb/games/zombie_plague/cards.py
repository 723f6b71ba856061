"""The cards in cards.toml, the two decks, and the rules with one more for each card."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal, NamedTuple

from zombie_nb.engine.rules import Rule, read_data, read_rules

KEYS = "car-keys"


@dataclass(frozen=True, slots=True)
class Card:
    """A weapon's numbers default to the plain chart, so its card gives only what differs."""

    id: str
    name: str
    kind: Literal["weapon", "item", "event"]
    source: str
    text: str
    kills_on: int = 6
    pushes_on: int = 5
    range: int = 1
    #: "row" and "area" are three squares wide; "blast" takes in the target's neighbours.
    spread: Literal["", "row", "area", "blast"] = ""
    fumble: Literal["ends-turn", "empties", "infects", "breaks"] = "ends-turn"
    #: How many fumbles are only misses.
    spare: int = 0
    #: The weapon that an empty gun fights as. With none, its holder is unarmed.
    when_empty: str = ""
    #: A body shot turns the target instead of pushing it.
    spins: bool = False
    once: bool = False

    @property
    def rule(self) -> str:
        return "attack.unarmed" if self is FISTS else f"card.{self.id}"


FISTS = Card("unarmed", "Bare hands", "weapon", "rulebook", "Two dice, which must match.")

_TABLES = read_data(__package__, "cards.toml")
_COPIES = {id: table.pop("copies") for id, table in _TABLES.items()}
CARDS = {id: Card(id, **table) for id, table in _TABLES.items()}
WEAPONS = tuple(id for id, card in CARDS.items() if card.kind == "weapon")
POOL, _STANDARD, _REALISTIC = (
    {id: copies[column] for id, copies in _COPIES.items() if copies[column]} for column in range(3)
)
DECKS = {"standard": _STANDARD, "realistic": _REALISTIC}

RULES: Mapping[str, Rule] = MappingProxyType(
    {
        **read_rules(__package__),
        **{
            each.rule: Rule(each.rule, each.name, each.text, each.source) for each in CARDS.values()
        },
    }
)


def card_name(id: str) -> str:
    return CARDS[id].name


class Weapon(NamedTuple):
    """A weapon card in someone's hands. A gun stays empty when it changes hands."""

    card: str
    #: Since it was last loaded.
    fumbles: int = 0

    @property
    def empty(self) -> bool:
        return self.fumbles > CARDS[self.card].spare

    @property
    def name(self) -> str:
        return f"{'empty ' * self.empty}{card_name(self.card)}"


def fights_as(weapon: Weapon | None) -> Card:
    """The card whose numbers an attack with this weapon uses."""
    if weapon is None:
        return FISTS
    card = CARDS[weapon.card]
    return CARDS.get(card.when_empty, FISTS) if weapon.empty else card
