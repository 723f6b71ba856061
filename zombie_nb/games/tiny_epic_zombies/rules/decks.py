"""The search deck and the supply deck, which share the items between them unseen."""

from collections.abc import Mapping

from zombie_nb.engine.decks import Deck
from zombie_nb.engine.play import Steps

from ..content.parts import card_and_symbol
from ..state import Pile, State, TinyPlay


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
    bag = Deck(weights(pile, play.state.items))
    card = yield from play.draw(bag, rule, seat, text, label=card_and_symbol, secret=secret)
    take_out(play.state, pile, card)
    return card


def take_out(state: State, pile: Pile, card: str) -> None:
    if pile.known.get(card):
        pile.known[card] -= 1
    else:
        state.items[card] -= 1
        pile.unseen -= 1


def put_back(state: State, pile: Pile, card: str) -> None:
    """Undo the draw of a card that nobody saw."""
    if card in state.items:
        state.items[card] += 1
        pile.unseen += 1
    else:
        pile.known[card] += 1
