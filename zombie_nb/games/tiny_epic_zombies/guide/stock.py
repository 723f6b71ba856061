"""Makes the hidden cards and the objectives' tokens fit a position that was set up by hand."""

from collections import Counter

from ..content.parts import CARDS, ITEMS, NEXT_HAND, SEARCH_ITEMS, SEARCHES, STAPLES, SUPPLY_ITEMS
from ..rules.objectives import OBJECTIVES
from ..state import Mall, Pile, Quest, State, Token

BOXED = Counter(STAPLES | ITEMS)
#: The tokens of which each step of progress takes one.
_USED_UP = ("part", "can", "shopper", "sample", "clue", "sentry")


def on_show(mall: Mall) -> list[str]:
    return [card for each in (*mall.waiting, *(h.cards for h in mall.humans)) for card in each]


def restock(state: State) -> None:
    """Rebuild the decks from the cards that are not out.

    Each card on show took a turn to find, so the clock moves on if it must. If it is further on
    than that, cards are discarded. A zombie player gets whatever cards they lack.
    """
    mall, shown = state.mall, on_show(state.mall)
    held = [*state.hand, *state.dealt.values()]
    items = [card for card in shown if card in ITEMS]
    mall.supplied = tuple(items[SEARCH_ITEMS - sum(card in ITEMS for card in held) :])
    found = list((Counter(shown) - Counter(mall.supplied)).elements())
    left = list((BOXED - Counter(shown + held)).elements())
    supply = SUPPLY_ITEMS - len(mall.supplied)
    unseen = [card for card in left if card in ITEMS][supply:]
    # Events and First Aid go first, so that a short deck holds no surprise.
    deck = sorted(
        (*unseen, *(card for card in left if card in STAPLES)),
        key=lambda card: (CARDS[card].design == "frequency", card in ITEMS),
    )
    mall.turns_taken = max(mall.turns_taken, len(found) - bool(mall.search))
    gone = min(mall.turns_taken + bool(mall.search), SEARCHES) - len(found)
    mall.discarded, deck = tuple(deck[:gone]), deck[gone:]
    mall.revealed = (*found, *mall.discarded)
    if mall.zombie_seat is not None:
        _deal(state, deck)
    out = Counter((*shown, *mall.discarded, *state.hand, *state.dealt.values()))
    state.items = {card: count - out[card] for card, count in ITEMS.items()}
    known = {card: count - out[card] for card, count in STAPLES.items()}
    state.search, state.supply = Pile(known, sum(state.items.values()) - supply), Pile({}, supply)


def _deal(state: State, deck: list[str]) -> None:
    mall = state.mall
    # Whoever has just searched has yet to be dealt another.
    for later in range(bool(mall.search), len(mall.humans)):
        number = (mall.playing + later) % len(mall.humans)
        if number not in state.dealt and deck:
            state.dealt[number] = deck.pop()
    state.hand = state.hand or deck[-NEXT_HAND:]


def set_progress(mall: Mall, quest: Quest, progress: int) -> None:
    """Lay the objective's tokens out afresh, less those that this much progress has used."""
    quest.progress = progress
    tokens = list(OBJECTIVES[quest.objective].tokens(mall.plan, quest))
    if quest.objective == "helicopter" and quest.owner is None:
        tokens = [Token("part", room) for room in mall.plan.spots["gear"][: progress + 1]]
    used = [token for token in tokens if token.kind in _USED_UP][:progress]
    quest.tokens = () if quest.done else tuple(token for token in tokens if token not in used)
