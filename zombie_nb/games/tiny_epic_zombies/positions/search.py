"""The words for this turn's search: the card that was turned up, and the noise."""

from collections.abc import Iterator
from functools import partial

from zombie_nb.kit.positions.names import bare
from zombie_nb.kit.positions.syntax import bracketed, members
from zombie_nb.kit.positions.values import OrNone, YesOrNo
from zombie_nb.kit.positions.words import Setting, Word, require

from ..content.parts import BEARING, EVENTS, SYMBOLS
from ..content.plan import CENTRE_STORES, COURTYARD
from ..rules.phases.rooms import sweep
from ..rules.phases.search import search_by
from ..state import Mall, State, Turn, without
from .decks import in_order, spare, take_from_zombie_player
from .names import Store, card_text, copies_called

#: The cards that may be meant, and the store if it isn't the usual one.
Find = tuple[tuple[str, ...], int | None]


def _bearing(symbol: str) -> tuple[str, ...]:
    """The least eventful first."""
    cards = in_order(BEARING[symbol])[::-1]
    require(cards, f"No card bears a {symbol}.")
    return cards


def _usual_store(mall: Mall) -> int:
    return CENTRE_STORES[0] if mall.active.store == COURTYARD else mall.active.store


class _Found:
    """A card or just a symbol, or one of those and a store: "[Axe, Parking]"."""

    def __init__(self, mall: Mall) -> None:
        self._store = Store(mall)

    def read(self, name: str, typed: object) -> Find:
        parts = members(typed)
        require(
            len(parts) in (1, 2), f"{name} is a card, or a card and a store in square brackets."
        )
        symbol = bare(str(parts[0]))
        copies = _bearing(symbol) if symbol in SYMBOLS else copies_called(parts[0])
        return copies, self._store.read(name, parts[1]) if parts[1:] else None

    def write(self, value: Find) -> str:
        [card], store = value
        text = card_text(card)
        return text if store is None else bracketed((text, self._store.write(store)))


def take_back(mall: Mall) -> None:
    """Return to just before the search."""
    if mall.search:
        card, store, _ = mall.search
        if card in mall.waiting[store]:
            mall.waiting[store] = without(mall.waiting[store], card)
        elif card in mall.discarded:
            mall.discarded = without(mall.discarded, card)
    mall.stage, mall.search, mall.turn = "search", None, Turn(noise=mall.turn.noise)


def _turn_up(state: State, find: Find | None) -> None:
    mall = state.mall
    if find is None:
        if mall.search:
            take_back(mall)
        return
    require(not mall.last_turns, "Nobody searches in the last turns. Change the clock first.")
    take_back(mall)
    copies, store = find[0], _usual_store(mall) if find[1] is None else find[1]
    state.dealt.pop(mall.playing, None)
    card = copies[0]
    if copies[1:] or card not in mall.waiting[store]:
        card = spare(state, copies)
        if card in EVENTS:
            mall.discarded += (card,)
        else:
            mall.waiting[store] += (card,)
    take_from_zombie_player(state)
    mall.search = search_by(mall, mall.active, card, store)
    mall.stage = "event" if card in EVENTS else "noise" if mall.search.noise else "spawn"


def hear_again(state: State) -> None:
    """After a change to who searched, or where. What has already happened isn't done over."""
    mall = state.mall
    if mall.search and mall.stage != "deal":
        card, happened = mall.search.card, mall.stage != "event"
        _turn_up(state, ((card,), None))
        if card in EVENTS and happened:
            mall.stage = "noise" if mall.search.noise else "spawn"


def turned_up(state: State) -> Word:
    mall, found = state.mall, None
    if search := mall.search:
        found = (search.card,), None if search.store == _usual_store(mall) else search.store
    word = Setting("turned up", OrNone(_Found(mall)), found, partial(_turn_up, state))
    for symbol in filter(BEARING.get, SYMBOLS):
        word.button(
            f"finds:{symbol}", (_bearing(symbol), None), "Phase", f"Has turned up a {symbol}"
        )
    return word


def details(mall: Mall) -> Iterator[Word]:
    search = mall.search

    def noise(made: bool) -> None:
        require(search, "No card has been turned up. Set 'turned up' first.")
        assert search
        mall.search = search._replace(noise=made)
        if mall.stage == "noise" and not made:
            mall.stage = "spawn"

    def swept(away: bool) -> None:
        require(search and search.card not in EVENTS, "No card was just left at a store.")
        assert search
        lies = search.card in mall.waiting[search.store]
        if away and lies:
            sweep(mall, search.store, search.card)
        elif not away and not lies:
            require(search.card in mall.discarded, "That card has been taken elsewhere.")
            mall.discarded = without(mall.discarded, search.card)
            mall.waiting[search.store] += (search.card,)

    gone = search and search.card not in (*EVENTS, *mall.waiting[search.store])
    yield Setting("noise", YesOrNo(), bool(search and search.noise), noise)
    yield Setting("swept away", YesOrNo(), bool(gone), swept)
