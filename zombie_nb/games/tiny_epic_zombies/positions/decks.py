"""Makes the hidden cards fit those that a position shows, and its clock.

The odds count cards, so every card that is out is among those `revealed` or `supplied`, and there
is one revealed for each search. A position that play can reach fits already, and is left alone.
"""

from collections import Counter
from collections.abc import Iterable

from zombie_nb.engine.errors import ZombieError
from zombie_nb.kit.positions.words import require

from ..content.parts import (
    CARDS,
    ITEMS,
    NEXT_HAND,
    SEARCH_ITEMS,
    SEARCHES,
    STAPLES,
    SUPPLY_ITEMS,
    card_name,
)
from ..state import Mall, Pile, State, without
from .names import BOXED

#: Events and First Aid are the first to be gone, so that a short deck holds no surprise.
_ORDER = sorted(BOXED, key=lambda card: (CARDS[card].design == "frequency", card in ITEMS))


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    """So that the same cards give the same position, whichever was put down first."""
    return tuple(sorted(cards, key=_ORDER.index))


def on_show(mall: Mall) -> list[str]:
    return [card for each in (*mall.waiting, *(h.cards for h in mall.humans)) for card in each]


def _held(state: State) -> list[str]:
    return [*state.hand, *state.dealt.values()]


def _placed(state: State) -> Counter[str]:
    return Counter((*on_show(state.mall), *state.mall.discarded, *_held(state)))


def spare(state: State, copies: tuple[str, ...]) -> str:
    """One of these that is not face up: best of all from a deck, and else from the discards."""
    shown, placed = Counter(on_show(state.mall)), _placed(state)
    for gone in placed, shown + Counter(_held(state)), shown:
        for card in copies:
            if gone[card] < BOXED[card]:
                return card
    raise ZombieError(f"Every such {card_name(copies[0])} card in the box is already out.")


def searched(mall: Mall) -> int:
    return min(mall.turns_taken + bool(mall.search), SEARCHES)


def take_from_zombie_player(state: State, *, hand: bool = True, dealt: bool = True) -> None:
    """They give back whatever has been put somewhere else, and items that the deck can't hold."""

    def too_many(card: str) -> bool:
        placed = _placed(state)
        items = (placed - Counter(state.mall.supplied)).elements()
        full = sum(each in ITEMS for each in items) > SEARCH_ITEMS
        return placed[card] > BOXED[card] or (card in ITEMS and full)

    for at in reversed(range(len(state.hand) if hand else 0)):
        if too_many(state.hand[at]):
            del state.hand[at]
    for number in sorted(state.dealt, reverse=True) if dealt else ():
        if too_many(state.dealt[number]):
            del state.dealt[number]


def settle(state: State) -> None:
    if state.mall.stage in (*state.sequence, "hand"):
        return
    _find_each_card(state)
    _account_for_cards(state)
    _keep_time(state)
    placed, mall = _placed(state), state.mall
    turned_down = {card: int(not placed[card]) for card in state.supply.known}
    unseen = SUPPLY_ITEMS - len(mall.supplied)
    state.items = {id: n - placed[id] - turned_down.get(id, 0) for id, n in ITEMS.items()}
    staples = {card: count - placed[card] for card, count in STAPLES.items()}
    state.search = Pile(staples, sum(state.items.values()) - unseen)
    state.supply = Pile(turned_down, unseen)


def _find_each_card(state: State) -> None:
    """No card is in two places, and the one just turned up is in one."""
    mall = state.mall
    if mall.search and mall.search.card not in (*on_show(mall), *mall.discarded):
        mall.discarded += (mall.search.card,)
        take_from_zombie_player(state)
    for card, count in _placed(state).items():
        for _ in range(count - BOXED[card]):
            if card not in mall.discarded:
                raise ZombieError(f"That {card_name(card)} card is already out.")
            mall.discarded = without(mall.discarded, card)


def _account_for_cards(state: State) -> None:
    """Each card that is out came from the search deck, or if that can't be, from the supplies."""
    mall, held = state.mall, _held(state)
    out = Counter((*on_show(mall), *mall.discarded))
    out.update(card for card in state.supply.known if card not in out and card not in held)
    if out != Counter((*mall.revealed, *mall.supplied)):
        mall.supplied = _among(mall.supplied, out)
        mall.revealed = in_order((out - Counter(mall.supplied)).elements())
    found = mall.search.card if mall.search else ""
    items = [card for card in mall.revealed if card in ITEMS]
    over = len(items) + sum(card in ITEMS for card in held) - SEARCH_ITEMS
    for card in sorted(items, key=lambda card: (card == found, card in mall.discarded)):
        if over > 0:
            mall.revealed, over = without(mall.revealed, card), over - 1
            mall.supplied += (card,)
    require(over <= 0, f"The search deck has only {SEARCH_ITEMS} weapons and backpack items.")
    require(len(mall.supplied) <= SUPPLY_ITEMS, f"The supply deck has only {SUPPLY_ITEMS} cards.")
    require(not found or found in mall.revealed, "The card turned up is from the search deck.")
    state.supply.known = {id: n for id, n in state.supply.known.items() if id in mall.supplied}


def _among(cards: tuple[str, ...], out: Counter[str]) -> tuple[str, ...]:
    for card in (Counter(cards) - out).elements():
        cards = without(cards, card)
    return cards


def _keep_time(state: State) -> None:
    """Each card took a turn to find. Discards make up the number, or else the clock moves on."""
    mall = state.mall
    for card in reversed(mall.discarded):
        just_found = mall.search and mall.search.card == card
        if len(mall.revealed) > searched(mall) and mall.revealed.count(card) > bool(just_found):
            mall.revealed = without(mall.revealed, card)
            mall.discarded = without(mall.discarded, card)
    mall.turns_taken += len(mall.revealed) - min(searched(mall), len(mall.revealed))
    due = _due_a_card(mall)
    state.dealt = {number: card for number, card in state.dealt.items() if number in due}
    del state.hand[SEARCHES - searched(mall) - len(due) :]
    if missing := searched(mall) - len(mall.revealed):
        gone = _deck(state)[:missing]
        mall.revealed = in_order((*mall.revealed, *gone))
        mall.discarded = in_order((*mall.discarded, *gone))
    if due:
        deck = _deck(state)
        state.dealt |= {number: deck.pop() for number in due if number not in state.dealt}
        state.hand = state.hand or deck[-NEXT_HAND:]


def _due_a_card(mall: Mall) -> list[int]:
    """The humans to whom a zombie player has dealt. One who has just searched has none yet."""
    count = len(mall.humans) * (mall.zombie_seat is not None)
    next_up = [(mall.playing + later) % count for later in range(bool(mall.search), count)]
    return next_up[: SEARCHES - searched(mall)]


def _deck(state: State) -> list[str]:
    """Cards that the search deck could be, with those to be discarded first at the front."""
    mall = state.mall
    left = BOXED - Counter((*mall.revealed, *mall.supplied, *_held(state)))
    items = [card for card in left.elements() if card in ITEMS]
    supplies = items[: SUPPLY_ITEMS - len(mall.supplied)]
    return list(in_order((left - Counter(supplies)).elements()))
