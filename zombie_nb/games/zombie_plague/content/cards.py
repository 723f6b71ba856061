"""The search cards, and the two decks."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from . import CONTENT, named
from .effects import AMOUNTS, Effect, wording

KEYS = "car-keys"


@dataclass(frozen=True, slots=True)
class Card:
    """A weapon's numbers default to the plain chart, so its card gives only what differs."""

    id: str
    name: str
    kind: Literal["weapon", "item", "event"]
    source: str = "house"
    text: str = ""
    art: str = ""
    effect: Effect = "nothing"
    amount: int = 0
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
    def wide(self) -> bool:
        return self.spread in ("row", "area")

    @property
    def rule(self) -> str:
        return "attack.unarmed" if self is FISTS else f"card.{self.id}"


def _card(id: str, copies: Any = None, **table: Any) -> Card:
    usual = AMOUNTS[table["effect"]].usual if table.get("effect") in AMOUNTS else 0
    table.setdefault("amount", usual)
    card = Card(id, **table)
    return replace(card, text=card.text or wording(card))


def _copies(column: str) -> dict[str, int]:
    counts = {id: table.get("copies", {}).get(column, 1) for id, table in CONTENT["cards"].items()}
    return {id: count for id, count in counts.items() if count}


FISTS = Card("unarmed", "Bare hands", "weapon", "rulebook", "Two dice, which must match.")
CARDS = {id: _card(id, **table) for id, table in named("cards").items()}
WEAPONS = tuple(id for id, card in CARDS.items() if card.kind == "weapon")
DECKS = {name: _copies(name) for name in ("standard", "realistic")}


def card_name(id: str) -> str:
    return CARDS[id].name


def card_behind(rule: str) -> Card | None:
    return CARDS.get(rule.removeprefix("card.")) if rule.startswith("card.") else None


def with_effect(effect: Effect, ids: Iterable[str] = CARDS) -> Card | None:
    """The first of these cards that has the effect."""
    for id in ids:
        if CARDS[id].effect == effect:
            return CARDS[id]
    return None


def rule_of(effect: Effect) -> str:
    """The rule to cite for an effect that outlasts its card, such as a burning flare."""
    card = with_effect(effect)
    return card.rule if card else "parts.deck"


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
        return f"empty {card_name(self.card)}" if self.empty else card_name(self.card)


def fights_as(weapon: Weapon | None) -> Card:
    """The card whose numbers an attack with this weapon uses."""
    if weapon is None:
        return FISTS
    card = CARDS[weapon.card]
    return CARDS.get(card.when_empty, FISTS) if weapon.empty else card
