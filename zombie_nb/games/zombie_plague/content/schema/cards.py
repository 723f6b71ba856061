"""The cards of a pack, and what must hold among them."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from zombie_nb.engine.words import listed
from zombie_nb.storage.packs.schema import (
    Id,
    Mistake,
    Name,
    Source,
    Table,
    Text,
    between,
    must_name,
    sized,
)

from ..cards import CARDS, KEYS
from ..effects import AMOUNTS, Effect, EventEffect, ItemEffect

MOST_CARDS = 100
#: The cards that the rules know by their ids, and their effects, which no other card may have.
_UNIQUE = {KEYS: "keys", "cellar": "cellar"}
_EFFECTS = {"item": get_args(ItemEffect), "event": get_args(EventEffect)}
_OF_ANY_CARD = {"name", "kind", "source", "copies", "text", "art"}
_OF_OTHERS = {"effect", "amount"}

Count = Annotated[int, between(0, 20)]


class Copies(Table):
    standard: Count = 1
    realistic: Count = 1
    box: Count = 1


class Card(Table):
    name: Name
    kind: Literal["weapon", "item", "event"]
    source: Source = "house"
    copies: Copies = Copies()
    text: Annotated[Text, sized(0, 160)] = ""
    art: Id | None = None
    effect: Effect | None = None
    amount: Annotated[int, between(1, 12)] | None = None
    kills_on: Annotated[int, between(2, 7)] = 6
    pushes_on: Annotated[int, between(2, 7)] = 5
    range: Annotated[int, between(1, 30)] = 1
    spread: Literal["row", "area", "blast"] | None = None
    fumble: Literal["ends-turn", "empties", "infects", "breaks"] = "ends-turn"
    spare: Annotated[int, between(0, 5)] = 0
    when_empty: Id | None = None
    spins: bool = False
    once: bool = False


def check_cards(cards: Mapping[str, Card], human_ap: int) -> None:
    for id, effect in _UNIQUE.items():
        if id not in cards or cards[id].effect != effect:
            text = f"Every game has the card {id!r}, with effect = {effect!r}. Put it back."
            raise Mistake(("cards", id, "effect") if id in cards else ("cards",), text)
        if (cards[id].copies.standard, cards[id].copies.realistic) != (1, 1):
            text = "Each deck has exactly one of this card. Set standard and realistic to 1."
            raise Mistake(("cards", id, "copies"), text)
    for id, card in cards.items():
        if id in ("unarmed", "first-aid-fever"):
            raise Mistake(("cards", id), f"The rules use the id {id!r} already. Choose another.")
        if card.art:  # it borrows the picture of one of our own cards
            must_name(("cards", id, "art"), card.art, "picture", CARDS)
        _check_keys(id, card)
        if card.kind == "weapon":
            _check_weapon(id, card, cards)
        else:
            _check_effect(id, card, human_ap)
    for deck in "standard", "realistic":
        size = sum(getattr(card.copies, deck) for card in cards.values())
        if size > MOST_CARDS:
            text = f"The {deck} deck has {size} cards, and the most is {MOST_CARDS}. Cut copies."
            raise Mistake(("cards",), text)


def _check_keys(id: str, card: Card) -> None:
    for key in sorted(card.model_fields_set - _OF_ANY_CARD):
        if (key in _OF_OTHERS) == (card.kind == "weapon"):
            owner = "an item or an event" if key in _OF_OTHERS else "a weapon"
            text = f"Only {owner} has {key}. Remove it, or change the card's kind."
            raise Mistake(("cards", id, key), text)


def _check_weapon(id: str, card: Card, cards: Mapping[str, Card]) -> None:
    if card.fumble != "empties" and (card.spare or card.when_empty):
        key = "spare" if card.spare else "when_empty"
        raise Mistake(("cards", id, key), f'{key} is for a gun. Add fumble = "empties".')
    if card.once and card.fumble in ("empties", "breaks"):
        text = "One attack uses this weapon up, so a fumble cannot. Remove once or fumble."
        raise Mistake(("cards", id, "once"), text)
    if card.when_empty:
        clubs = (
            key
            for key, each in cards.items()
            if each.kind == "weapon" and each.fumble == "ends-turn" and not each.once
        )
        must_name(("cards", id, "when_empty"), card.when_empty, "lasting hand weapon", clubs)


def _check_effect(id: str, card: Card, human_ap: int) -> None:
    effect, kept = card.effect, set(_UNIQUE.values()) - {_UNIQUE.get(id)}
    allowed = [each for each in (*_EFFECTS[card.kind], "nothing") if each not in kept]
    if effect not in allowed:
        text = f"This {card.kind} needs one of these as its effect: {listed(allowed, 'or')}."
        raise Mistake(("cards", id, "effect") if effect else ("cards", id), text)
    if card.amount is None:
        return
    if effect not in AMOUNTS:
        raise Mistake(("cards", id, "amount"), f"The effect {effect!r} has no amount. Remove it.")
    least, _, most = AMOUNTS[effect]
    least = human_ap + 1 if effect == "boost" else least
    if not least <= card.amount <= most:
        text = f"For the effect {effect!r}, give an amount from {least} to {most}."
        raise Mistake(("cards", id, "amount"), text)
