"""The cards: in hands, in piles, in a draw, and among the discards."""

from collections.abc import Iterator
from functools import partial

from zombie_nb.kit.grid.squares import Square
from zombie_nb.kit.positions.values import Named, Several
from zombie_nb.kit.positions.words import Button, Piece, Setting, Thing, Word, require

from ..content.cards import ARMS, CHARACTERS, LOOT, title_of
from ..rules.hands import Cards, without
from ..state import Draw, State
from . import hands, radio

_BY_TITLE = sorted(CHARACTERS, key=title_of)
#: Events are never held.
_HOLDABLE = sorted((id for id in LOOT if LOOT[id].kind in ("item", "survivor")), key=title_of)
_CHARACTERS = Several(Named({id: title_of(id) for id in CHARACTERS}))
_LOOT = Several(Named({id: title_of(id) for id in radio.others((*LOOT,))}))


def piece(card: str, place: str) -> Piece:
    """The radio's id is the name of its token."""
    return Piece(title_of(card) if card == radio.CARD else card, place)


def settings(state: State) -> Iterator[Word]:
    mall, draw = state.mall, state.mall.draw or Draw()

    def exchange(old: Cards, new: Cards) -> Cards:
        hands.put_back(state, *old)
        return tuple(hands.take_out(state, card) for card in new)

    def discard(cards: Cards) -> None:
        old = radio.others(mall.discards)
        mall.discards = without(mall.discards, old) + exchange(old, cards)

    def drawn(cards: Cards) -> None:
        mall.draw = draw._replace(cards=exchange(draw.cards, cards)) if cards else None
        if not cards:
            hands.put_back(state, *draw.cards, *draw.aside)

    def set_aside(cards: Cards) -> None:
        require(mall.draw, "Cards are set aside from a draw, so set 'drawn' first.")
        mall.draw = draw._replace(aside=exchange(draw.aside, cards))

    yield Setting("drawn", _CHARACTERS, draw.cards, drawn)
    yield Setting("set aside", _CHARACTERS, draw.aside, set_aside)
    yield Setting("discards", _LOOT, radio.others(mall.discards), discard)


def held(state: State, seat: int, who: str) -> Iterator[Word | Button]:
    player, path = state.mall.players[seat], ("Cards", who)

    def deal(card: str) -> None:
        if card in CHARACTERS:
            hands.deal(state, seat, card)
        else:
            require(player.fate not in ("bitten", "zombie"), "Only a human can hold loot.")
            hands.take_out(state, card)
            player.loot += (card,)

    def take_back(card: str) -> bool:
        there = card in player.cards + player.loot
        if card in player.cards:
            hands.take_back(state, seat, card)
        elif there:
            player.give_up(card)
            hands.put_back(state, card)
        return there

    def use_up_or_restore(card: str) -> None:
        player.used = tuple(sorted(set(player.used) ^ {card}))

    for group, cards in ("Give a character card", _BY_TITLE), ("Give a loot card", _HOLDABLE):
        for id in cards:
            put, remove = partial(deal, id), partial(take_back, id)
            thing = Thing(title_of(id), put, remove, holder=who, id=id)
            yield thing.put_button(f"deal:{seat}:{id}", *path, group, thing.name)
    if radio.in_play(state.mall):
        put, remove = partial(deal, radio.CARD), partial(take_back, radio.CARD)
        yield Thing(title_of(radio.CARD), put, remove, holder=who)
    for id in dict.fromkeys(player.cards + player.loot):
        label = f"Take back {title_of(id)}"
        yield Button(f"take:{seat}:{id}", (*path, label), partial(take_back, id))
        if id in CHARACTERS and id in ARMS:
            label = f"{'Restore' if id in player.used else 'Use up'} the {ARMS[id].title}"
            yield Button(f"used:{seat}:{id}", (*path, label), partial(use_up_or_restore, id))


def piled(state: State) -> Iterator[Word]:
    mall = state.mall

    def drop(card: str, at: Square) -> None:
        hands.take_out(state, card)
        mall.set_pile(at, (*mall.pile(at), card))

    def pick_up(card: str, at: Square) -> bool:
        if there := card in mall.pile(at):
            mall.set_pile(at, without(mall.pile(at), (card,)))
            hands.put_back(state, card)
        return there

    def clear(at: Square) -> bool:
        hands.put_back(state, *(pile := mall.pile(at)))
        mall.set_pile(at, ())
        return bool(pile)

    for id in _HOLDABLE:
        card = Thing(title_of(id), partial(drop, id), partial(pick_up, id), id=id)
        yield card.put_button(f"pile:{id}", "Tokens", "Add to a pile", card.name)
    if radio.in_play(mall):
        yield Thing(title_of(radio.CARD), partial(drop, radio.CARD), partial(pick_up, radio.CARD))
    yield Thing("pile", remove=clear).remove_button("no-pile", "Tokens", "Remove a pile")
