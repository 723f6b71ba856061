"""The search deck and the supply deck, which share the 20 items between them unseen."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from zombie_nb.engine.decks import Deck
from zombie_nb.engine.play import Steps

from .parts import ITEMS, SEARCH_ITEMS, STAPLES, card_and_symbol
from .state import Pile, TinyPlay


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


@lru_cache(maxsize=64)
def unrevealed(revealed: tuple[str, ...], supplied: tuple[str, ...]) -> Mapping[str, int]:
    """The weights for the next search, to someone who has counted the cards seen so far."""
    seen = Counter((*revealed, *supplied))
    pile = Pile(
        {card: count - seen[card] for card, count in STAPLES.items()},
        SEARCH_ITEMS - sum(card in ITEMS for card in revealed),
    )
    items = {card: count - seen[card] for card, count in ITEMS.items()}
    return {card: weight for card, weight in weights(pile, items).items() if weight}
