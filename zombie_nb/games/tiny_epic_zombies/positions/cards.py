"""The words for the search cards: those that lie or are carried, and those gone or hidden."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from zombie_nb.kit.positions.names import bare
from zombie_nb.kit.positions.syntax import bracketed, members
from zombie_nb.kit.positions.words import (
    Button,
    Field,
    Piece,
    Setting,
    Thing,
    Word,
    on_place,
    require,
)

from ..content.effects import WEAPONS
from ..content.parts import CARDS, DESIGNS, ITEMS, SEARCHES, card_and_symbol
from ..content.plan import COURTYARD, RING, STORE_OF
from ..rules.phases.rooms import replaced_by
from ..state import Human, Mall, State, name_of, without
from .decks import on_show, searched, settle, spare, take_from_zombie_player
from .names import BOXED, COPIES, KINDS, Cards, Rooms, card_text, needs_symbol, store_of

_MENU = "Cards at a store"
_LYING = {id: design for id, design in DESIGNS.items() if design.kind != "event"}
_CARRIED = {id: design for id, design in _LYING.items() if design.kind != "pickup"}
_AT_A_STORE = partial(store_of, "A card")


def things(state: State, names: Sequence[str]) -> Iterator[Word | Button]:
    mall = state.mall

    def lay(copies: tuple[str, ...], store: int) -> None:
        mall.waiting[store] += (spare(state, copies),)
        take_from_zombie_player(state)

    def lift(copies: tuple[str, ...], store: int) -> bool:
        if card := next((card for card in mall.waiting[store] if card in copies), ""):
            mall.waiting[store] = without(mall.waiting[store], card)
        return bool(card)

    def give(human: Human, copies: tuple[str, ...]) -> None:
        card = spare(state, copies)
        if old := replaced_by(human, card):
            human.give_up(old)
        human.cards += (card,)
        take_from_zombie_player(state)

    def take_back(human: Human, copies: tuple[str, ...]) -> bool:
        if card := next((card for card in human.cards if card in copies), ""):
            human.give_up(card)
        return bool(card)

    def sweep(rooms: Rooms) -> None:
        if STORE_OF[rooms[0]] != COURTYARD:
            mall.waiting[STORE_OF[rooms[0]]] = ()

    def lying(name: str, id: str, copies: tuple[str, ...]) -> Thing:
        return Thing(name, partial(lay, copies), partial(lift, copies), id=id, where=_AT_A_STORE)

    def carried(human: Human, name: str, id: str, copies: tuple[str, ...]) -> Thing:
        put, remove = partial(give, human, copies), partial(take_back, human, copies)
        return Thing(name, put, remove, holder=name_of(names, human), id=id)

    for human in mall.humans:
        path = "Humans", name_of(names, human), "Carry"
        for id, design in _CARRIED.items():
            card = carried(human, design.name, id, COPIES[id])
            yield card.put_button(f"give:{human.number}:{id}", *path, KINDS[design.kind], card.name)
    for id, design in _LYING.items():
        card = lying(design.name, id, COPIES[id])
        yield card.put_button(f"lay:{id}", _MENU, KINDS[design.kind], card.name)
    yield on_place(sweep, "sweep", _MENU, "Take them all away")
    for design_id in _LYING:
        for id in COPIES[design_id]:
            for human in mall.humans if id in ITEMS else ():
                yield carried(human, card_and_symbol(id), id, (id,))
            yield lying(card_and_symbol(id), id, (id,))


def pieces(mall: Mall, names: Sequence[str]) -> Iterator[Piece]:
    def piece(card: str, place: str) -> Piece:
        return Piece(
            CARDS[card].design, place, {CARDS[card].symbol: True} if needs_symbol(card) else {}
        )

    for human in mall.humans:
        yield from (piece(card, name_of(names, human)) for card in human.cards)
    for store in RING:
        cards = mall.waiting[store]
        # `turned up` lays its own card.
        if cards and mall.search and mall.search[:2] == (cards[-1], store):
            cards = cards if cards[-1] in cards[:-1] else cards[:-1]
        yield from (piece(card, mall.plan.faces[store].short) for card in cards)


def supply_deck(state: State) -> Iterator[Word]:
    mall = state.mall

    def supplied(cards: tuple[str, ...]) -> None:
        require(set(cards) <= set(ITEMS), "The supply deck has only weapons and backpack items.")
        mall.supplied = cards
        mall.discarded += _not_yet_out(state, cards)
        take_from_zombie_player(state)

    def turned_down(cards: tuple[str, ...]) -> None:
        weapons = all(CARDS[card].power.kind in WEAPONS for card in cards)
        require(weapons, "Only a weapon can be turned down.")
        supplied(tuple((Counter(mall.supplied) | Counter(cards)).elements()))
        mall.discarded = tuple(card for card in mall.discarded if card not in cards)
        state.supply.known = dict.fromkeys(cards, 1)

    yield Field("supplied", mall, change=supplied, kind=Cards())
    yield Setting("turned down", Cards(), tuple(state.supply.known), turned_down)


def _not_yet_out(state: State, cards: tuple[str, ...]) -> tuple[str, ...]:
    mall, shuffled_back = state.mall, Counter(state.supply.known)
    out = Counter((*on_show(mall), *mall.discarded)) + shuffled_back
    return tuple((Counter(cards) - out).elements())


def search_deck(state: State, names: Sequence[str]) -> Iterator[Word]:
    mall = state.mall

    def revealed(cards: tuple[str, ...]) -> None:
        seen, shown = Counter((*cards, *mall.supplied)), Counter(on_show(mall))
        require(seen <= BOXED, "A card comes from the search deck or the supplies, not both.")
        gone = seen - shown - Counter(state.supply.known)
        mall.revealed, mall.discarded = cards, ()
        for card in (*cards, *mall.supplied):
            mall.discarded += (card,) * (mall.discarded.count(card) < gone[card])
        if len(cards) != searched(mall):
            mall.turns_taken = max(len(cards) - bool(mall.search), 0)
        take_from_zombie_player(state)

    def discarded(cards: tuple[str, ...]) -> None:
        out = Counter((*on_show(mall), *cards))
        require(out <= BOXED, "A card that is face up on the table cannot be among the discards.")
        mall.discarded = cards
        found = min((out - Counter(mall.supplied)).total(), SEARCHES)
        mall.turns_taken += max(found - searched(mall), 0)
        take_from_zombie_player(state)

    yield Field("revealed", mall, change=revealed, kind=Cards())
    yield Field("discarded", mall, change=discarded, kind=Cards(lambda: on_show(mall)))
    if mall.zombie_seat is not None:
        yield from _zombie_players(state, names)


def lay_face_down(state: State, cards: dict[int, str]) -> None:
    """Choose these humans' face-down cards. The zombie player's other cards give way."""
    mall, others = state.mall, {n: card for n, card in state.dealt.items() if n not in cards}
    _require_unseen(mall, tuple(cards.values()))
    left = BOXED - Counter(cards.values()) - Counter(on_show(mall))
    state.dealt = dict(cards)
    for number, card in others.items():
        if left[card]:
            state.dealt[number], left[card] = card, left[card] - 1
    take_from_zombie_player(state, dealt=False)
    settle(state)
    require(cards.items() <= state.dealt.items(), "That human has no search to come, so no card.")


def _require_unseen(mall: Mall, cards: tuple[str, ...]) -> None:
    unseen = Counter(cards) <= BOXED - Counter(on_show(mall))
    require(unseen, "That card is already face up on the table.")


def _zombie_players(state: State, names: Sequence[str]) -> Iterator[Word]:
    mall = state.mall

    def deal_all(cards: dict[int, str]) -> None:
        require(set(cards) <= set(range(len(mall.humans))), "Name one card for each human.")
        state.dealt = {}
        lay_face_down(state, cards)

    def deal_one(number: int, cards: tuple[str, ...]) -> None:
        require(len(cards) == 1, "A human has one face-down card.")
        lay_face_down(state, {number: cards[0]})

    def hold(cards: tuple[str, ...]) -> None:
        _require_unseen(mall, cards)
        state.hand = [*cards]
        take_from_zombie_player(state, hand=False)
        settle(state)
        require(state.hand == [*cards], "That hand doesn't fit the cards that are left to deal.")

    def face_up() -> list[str]:
        return [*on_show(mall), *mall.discarded]

    kind = _Dealt(len(mall.humans), face_up)
    yield Setting("face-down cards", kind, dict(state.dealt), deal_all)
    hand = Cards(lambda: [*face_up(), *state.dealt.values()])
    yield Setting("hand", hand, tuple(state.hand), hold)
    for human in mall.humans:
        own = tuple(card for number, card in state.dealt.items() if number == human.number)
        change, name = partial(deal_one, human.number), name_of(names, human)
        yield Setting("face-down card", Cards(face_up), own, change, name).shorthand()


class _Dealt:
    """A card, or "none", for each human in turn."""

    def __init__(self, humans: int, taken: Callable[[], list[str]]) -> None:
        self._humans, self._cards = humans, Cards(taken)

    def read(self, name: str, typed: object) -> dict[int, str]:
        said = {n: each for n, each in enumerate(members(typed)) if bare(str(each)) != "none"}
        return dict(zip(said, self._cards.read(name, [*said.values()]), strict=True))

    def write(self, dealt: dict[int, str]) -> str:
        return bracketed(card_text(dealt[n]) if n in dealt else "none" for n in range(self._humans))
