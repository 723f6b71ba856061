"""The cards of a position. Any that is not said to be elsewhere is in the deck."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from zombie_nb.kit.positions.values import Named, Several
from zombie_nb.kit.positions.words import Button, Setting, Thing, Word, take

from ..content.parts import CARDS, DECK
from ..state import State

_PILE = Several(Named({id: CARDS[id].name for id in DECK}, "card"), list)


def words(state: State, names: Sequence[str]) -> Iterator[Word | Button]:
    spent, under = state.mall.spent, state.deck.under
    left = list(Counter(state.deck.bag).elements())
    deck = Setting("deck", _PILE, left, partial(_leave_only, state))
    # Cards have been played in this order only if this setting put them there.
    brief = len(left) < len(spent) and spent == sorted(spent, key=list(CARDS).index)
    yield Setting("under the deck", _PILE, [*under], partial(_refill, state, under))
    yield deck if brief else deck.shorthand()
    yield Setting("played", _PILE, [*spent], partial(_refill, state, spent))
    for seat, player in enumerate(names):
        hand = state.hands[seat]
        for id in DECK:
            deal, take_back = partial(_deal, state, hand, id), partial(_take_back, state, hand, id)
            card = Thing(CARDS[id].name, deal, take_back, holder=player, id=id)
            yield card.put_button(f"deal:{seat}:{id}", "Cards", player, card.name)
        labels = "Cards", player, "Take them all back"
        yield Button(f"no-cards:{seat}", labels, partial(_refill, state, hand, []))


def _deal(state: State, pile: list[str], id: str) -> None:
    """From the deck, or else from among the played cards."""
    if not state.deck.bag[id] and pile is not state.mall.spent:
        _take_back(state, state.mall.spent, id)
    pile.append(take(state.deck, id, CARDS[id].name, CARDS[id].copies))


def _take_back(state: State, pile: list[str], id: str) -> bool:
    if held := id in pile:
        pile.remove(id)
        state.deck.shuffle_in(id)
    return held


def _refill(state: State, pile: list[str], cards: list[str]) -> None:
    while pile:
        _take_back(state, pile, pile[0])
    for id in cards:
        _deal(state, pile, id)


def _leave_only(state: State, cards: list[str]) -> None:
    """The rest of the shuffled cards have been played."""
    _refill(state, state.mall.spent, [])
    _refill(state, kept := list[str](), cards)
    _refill(state, state.mall.spent, list(Counter(state.deck.bag).elements()))
    _refill(state, kept, [])
