"""The search deck and the supply deck, which share the 20 items between them unseen."""

from collections.abc import Mapping
from functools import cache

from zombie_nb.engine.decks import Deck
from zombie_nb.engine.play import Steps

from ..content.parts import CARDS, ITEMS, STAPLES, SUPPLY_ITEMS, card_and_symbol
from ..state import Pile, TinyPlay

_ALL = frozenset(CARDS)


def weights(pile: Pile, items: Mapping[str, int]) -> dict[str, int]:
    """How likely each card is to come next. Every unseen item has a share of each unseen place."""
    shares = sum(items.values()) or 1
    chances = {card: count * shares for card, count in pile.known.items()}
    for card, count in items.items():
        chances[card] = chances.get(card, 0) + count * pile.unseen
    return chances


def draw_from(
    play: TinyPlay, pile: Pile, rule: str, seat: int, text: str, secret: bool = False
) -> Steps[str]:
    items = play.state.items
    bag = Deck(weights(pile, items))
    card = yield from play.draw(bag, rule, seat, text, label=card_and_symbol, secret=secret)
    if pile.known.get(card):
        pile.known[card] -= 1
    else:
        items[card] -= 1
        pile.unseen -= 1
    return card


def chance_of(
    cards: frozenset[str], revealed: tuple[str, ...], supplied: tuple[str, ...]
) -> tuple[int, int]:
    """That the next search is one of these, as so many in so many, to someone who counts cards."""
    staples, items = _left(cards, revealed, supplied)
    all_staples, all_items = _left(_ALL, revealed, supplied)
    unseen, shares = all_items + len(supplied) - SUPPLY_ITEMS, all_items or 1
    return staples * shares + items * unseen, (all_staples + unseen) * shares or 1


def _left(
    cards: frozenset[str], revealed: tuple[str, ...], supplied: tuple[str, ...]
) -> tuple[int, int]:
    """How many of these staples, and of these items, have not been seen."""
    staples, items = _copies(cards)
    for card in revealed + supplied:
        if card in cards:
            if card in ITEMS:
                items -= 1
            else:
                staples -= 1
    return staples, items


@cache
def _copies(cards: frozenset[str]) -> tuple[int, int]:
    return sum(STAPLES.get(card, 0) for card in cards), sum(ITEMS.get(card, 0) for card in cards)
