"""The mall that positions are set up in, and how its hidden cards and tokens are made to fit.

The mall is this one, until a store is laid. Capitals are the Courtyard's rooms.

    nw Crafts (leaf)    111  111  311    n Sporting (leaf)     ne Galleria (moon)
                        222  122  321
                        233  333  222

    w Amp's (sun)       113  NNE  221                          e Parking (moon)
                        123  WCE  221
                        123  WSS  331

    sw Jewelers (sun)   133  332  233    s Departmart (drop)   se Food Court (drop)
                        112  122  213
                        122  112  111
"""

from collections import Counter

from zombie_nb.engine.errors import ZombieError
from zombie_nb.kit.positions.words import require

from ..content.parts import (
    CARDS,
    DESIGNS,
    ITEMS,
    NEXT_HAND,
    PLAYER_CARDS,
    SEARCH_ITEMS,
    SEARCHES,
    STAPLES,
    SUPPLY_ITEMS,
)
from ..content.plan import CENTRE_STORES, COURTYARD
from ..rules.objectives import OBJECTIVES, new_quests
from ..rules.phases.opening import unbox
from ..rules.phases.search import search_by
from ..state import KILL, NOTHING, Mall, Pile, Quest, State, Token, Turn, Zombie

MALL = (
    "crafts", "sports", "galleria", "parking", "food-court", "departmart", "jewelers",
    "electronics",
)  # fmt: skip
#: None of these does anything unless a position goes out of its way.
ROLES = ("teacher", "janitor", "mechanic", "doctor")
LEADER = "hippie"
ERRANDS = ("helicopter", "cure", "army")
KINDS = {
    "melee": "Melee weapons",
    "ranged": "Ranged weapons",
    "backpack": "Backpack items",
    "pickup": "Pickups",
    "event": "Events",
}
BOXED = Counter(STAPLES | ITEMS)
#: The tokens of which each step of progress takes one.
_USED_UP = ("part", "can", "shopper", "sample", "clue", "sentry")


def on_show(mall: Mall) -> list[str]:
    return [card for each in (*mall.waiting, *(h.cards for h in mall.humans)) for card in each]


def spare(mall: Mall, design: str) -> str:
    """A copy of a card that isn't on the table yet."""
    for card in BOXED - Counter(on_show(mall)):
        if CARDS[card].design == design:
            return card
    raise ZombieError(f"Every {DESIGNS[design].name} card in the box is already out.")


def laid_out(mode: str, players: int, difficulty: str = "normal") -> State:
    state = unbox(mode, players, difficulty)
    mall = state.mall
    mall.stores, mall.horde, mall.objectives = MALL, (Zombie(LEADER),), ERRANDS
    mall.car = next(iter(mall.plan.rooms_with("police-car")), None)
    mall.stage, mall.quests = "begin", new_quests(mall)
    for human, role in zip(mall.humans, ROLES, strict=False):
        human.role = role
    return state


def settle(state: State) -> None:
    """Bring into line all that follows from what is on the table."""
    mall, human = state.mall, state.mall.active
    in_use = [each.role for each in mall.humans] + [each.role for each in mall.horde]
    distinct = len(set(in_use)) == len(in_use)
    require(distinct, "That player card is already in use, and the box has only one of each.")
    state.roles.bag.update({role: int(role not in in_use) for role in PLAYER_CARDS})
    if mall.stage == "moves":
        mall.turn.next = NOTHING if human.room in mall.zombies else KILL
    else:
        mall.turn = Turn()
    if mall.search:
        store = CENTRE_STORES[0] if human.store == COURTYARD else human.store
        mall.search = search_by(mall, human, mall.search.card, store)
        mall.stage = "noise" if mall.search.noise else "spawn"
    # The face-down card of the human who is playing may have been chosen. The rest are dealt anew.
    card = state.dealt.get(human.number)
    state.hand, state.dealt = [], {}
    if card and not (mall.search or mall.last_turns) and on_show(mall).count(card) < BOXED[card]:
        state.dealt[human.number] = card
    restock(state)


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
