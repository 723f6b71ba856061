"""Whether a pack's cards and their effects go together."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import get_args

from zombie_nb.engine.content import KeyPath
from zombie_nb.engine.words import listed
from zombie_nb.storage.packs.schema import Mistake, must_name

from ..effects import FIXTURES, USES, WEAPONS, split
from .tables import Content, Side, Symbol

_THINGS = {
    "event": "an event", "pickup": "a pickup", "backpack": "a backpack item",
    "melee": "a melee weapon", "ranged": "a ranged weapon", "ability": "a room's ability",
    "horde": "a horde action", "human": "a human side", "zombie": "a zombie side",
}  # fmt: skip


def check_cards(content: Content) -> None:
    for id in content.effects:
        must_name(("effects", id), id, "effect", USES)
    for place, kind, side in _sides(content):
        _check_effects(content, (*place, "effects"), kind, side.effects)
    _check_deck(content)
    _check_players(content)


def _sides(content: Content) -> Iterator[tuple[KeyPath, str, Side]]:
    yield from ((("cards", id), card.kind, card) for id, card in content.cards.items())
    yield from ((("abilities", id), "ability", each) for id, each in content.abilities.items())
    yield from ((("horde", id), "horde", action) for id, action in content.horde.items())
    for id, player in content.players.items():
        yield ("players", id, "human"), "human", player.human
        yield ("players", id, "zombie"), "zombie", player.zombie


def _check_effects(content: Content, place: KeyPath, kind: str, effects: list[str]) -> None:
    ids: list[str] = []
    for n, written in enumerate(effects):
        id = _check_effect((*place, n), kind, written)
        if id not in content.effects:
            raise Mistake((*place, n), f"{id} has no sentence. Put it back under [effects].")
        if id in ids:
            raise Mistake((*place, n), f"{id} is there twice. Give it once.")
        if USES[id].alone and effects[1:]:
            raise Mistake((*place, n), f"{id} must be the only effect. Remove the others.")
        if id in FIXTURES and place[1] != id:
            raise Mistake((*place, n), f"Only [abilities.{id}] can have it. Use that ability.")
        ids.append(id)
    if (asking := [id for id in ids if USES[id].asks])[1:]:
        raise Mistake(place, f"{listed(asking)} each ask the player something. Keep one.")


def _check_effect(place: KeyPath, kind: str, written: str) -> str:
    if not re.fullmatch(r"\S+( [0-9]{1,3})?", written):
        raise Mistake(place, "Write an effect and its number, if it takes one, as in 'heal 2'.")
    id, amount = split(written)
    must_name(place, id, "effect", USES)
    use = USES[id]
    if kind not in use.on:
        fits = listed((_THINGS[each] for each in use.on), "or")
        raise Mistake(place, f"{id} is for {fits}, not for {_THINGS[kind]}. Choose another.")
    if use.most and not 1 <= amount <= use.most:
        raise Mistake(place, f"{id} needs a number from 1 to {use.most}, as in '{id} 1'.")
    if not use.most and " " in written:
        raise Mistake(place, f"{id} takes no number. Leave it out.")
    return id


def _check_deck(content: Content) -> None:
    copies = Counter(card.kind for card in content.cards.values() for _ in card.symbols)
    staples = copies["event"] + copies["pickup"]
    items, wanted = copies.total() - staples, content.numbers.search_items
    if wanted > items:
        text = f"There are only {items} weapons and backpack items. Lower it, or add cards."
        raise Mistake(("numbers", "search_items"), text)
    if not 8 <= staples + wanted <= 60:
        text = f"The search deck would have {staples + wanted} cards, and needs 8 to 60."
        raise Mistake(("cards",), f"{text} Change the copies, or numbers.search_items.")
    for symbol in get_args(Symbol):
        if not any(symbol in card.symbols for card in content.cards.values()):
            raise Mistake(("cards",), f"No card bears a {symbol}. Add it to one's symbols.")
    for id, card in content.cards.items():
        if card.kind in WEAPONS and len(set(card.symbols)) < len(card.symbols):
            text = "The copies of a weapon must differ. Give each another symbol."
            raise Mistake(("cards", id, "symbols"), text)
    if "ammo" in content.cards and content.cards["ammo"].kind in WEAPONS:
        raise Mistake(("cards", "ammo"), "A weapon's id cannot be 'ammo'. Choose another.")


def _check_players(content: Content) -> None:
    # Four humans and the horde's leader, and one for each survivor who steps in.
    fewest = 5 + max(4, *content.numbers.survivors.model_dump().values())
    if len(content.players) < fewest:
        text = f"There are {len(content.players)} player cards, and a game can need {fewest}."
        raise Mistake(("players",), f"{text} Add some.")
    for id, player in content.players.items():
        for n, action in enumerate(player.track.actions):
            place = "players", id, "track", "actions", n
            must_name(place, action, "horde action", content.horde)
