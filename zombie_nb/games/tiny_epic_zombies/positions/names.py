"""How a position's text names rooms, stores and cards."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from zombie_nb.kit.positions.names import find
from zombie_nb.kit.positions.syntax import bracketed, members, quoted, unquoted
from zombie_nb.kit.positions.values import Named
from zombie_nb.kit.positions.words import Place, require

from ..content.parts import CARDS, DESIGNS, ITEMS, STAPLES, card_and_symbol, card_name
from ..content.plan import COURTYARD, RING, ROOM_IDS, ROOMS_OF, STORE_IDS, STORE_OF
from ..state import Mall

#: A place is one room, or the three of a store.
Rooms = tuple[int, ...]

KINDS = {
    "melee": "Melee weapons",
    "ranged": "Ranged weapons",
    "backpack": "Backpack items",
    "pickup": "Pickups",
    "event": "Events",
}
BOXED = Counter(STAPLES | ITEMS)
#: The ids of each design's cards, one for each symbol that it comes with.
COPIES = {id: tuple(card for card in CARDS if CARDS[card].design == id) for id in DESIGNS}


def places(mall: Mall) -> Iterator[Place]:
    plan = mall.plan
    for room, (id, name) in enumerate(zip(ROOM_IDS, plan.names, strict=True)):
        yield Place(id, name, (room,), name)
    for store in RING:
        face = plan.faces[store]
        yield Place(STORE_IDS[store], face.short, ROOMS_OF[store], face.name)
    yield Place("courtyard", plan.store_name(COURTYARD), ROOMS_OF[COURTYARD])
    # Rooms aren't oblong, so a click lands on one of their squares.
    for (x, y), room in plan.cells.items():
        yield Place(f"{x},{y}", plan.names[room], (room,))


def one_room(mall: Mall, rooms: Rooms) -> int:
    require(len(rooms) == 1, f"Name one room, such as {mall.plan.names[rooms[0]]!r}.")
    return rooms[0]


def in_a_store(what: str, rooms: Rooms) -> Rooms:
    require(STORE_OF[rooms[0]] != COURTYARD, f"{what} cannot go in the Courtyard. Pick a store.")
    return rooms


def store_of(what: str, rooms: Rooms) -> int:
    return STORE_OF[in_a_store(what, rooms)[0]]


class Room:
    def __init__(self, mall: Mall) -> None:
        self._names = mall.plan.names

    def read(self, name: str, typed: object) -> int:
        named = ((names, n) for n, names in enumerate(zip(self._names, ROOM_IDS, strict=True)))
        return find("room", unquoted(str(typed)), named)

    def write(self, room: int) -> str:
        return quoted(self._names[room])


class Store:
    def __init__(self, mall: Mall) -> None:
        self._faces = mall.plan.faces

    def read(self, name: str, typed: object) -> int:
        named = (((self._faces[n].short, self._faces[n].name, STORE_IDS[n]), n) for n in RING)
        return find("store", unquoted(str(typed)), named)

    def write(self, store: int) -> str:
        return quoted(self._faces[store].short)


class Cards:
    """A list of search cards. One whose symbol isn't said is the next copy that is not `taken`."""

    def __init__(self, taken: Callable[[], Iterable[str]] = tuple) -> None:
        self._taken = taken

    def read(self, name: str, typed: object) -> tuple[str, ...]:
        cards: list[str] = []
        for each in members(typed):
            copies = copies_called(each)
            left = BOXED - Counter(cards)
            spare = left - Counter(self._taken())
            card = next((id for pool in (spare, left) for id in copies if pool[id]), "")
            require(card, f"The box has no more of {each}.")
            cards.append(card)
        return tuple(cards)

    def write(self, cards: Iterable[str]) -> str:
        return bracketed(map(card_text, cards))


def copies_called(typed: object) -> tuple[str, ...]:
    """The cards that "Grenade", or "Grenade (leaf)", may mean."""
    designs = (((DESIGNS[id].name, id), copies) for id, copies in COPIES.items())
    cards = (((card_and_symbol(id), id), (id,)) for id in CARDS)
    return find("card", unquoted(str(typed)), (*designs, *cards))


def needs_symbol(card: str) -> bool:
    return len(COPIES[CARDS[card].design]) > 1


def card_text(card: str) -> str:
    name = card_name(card)
    if quoted(name) != name:
        return quoted(card_and_symbol(card))
    return card_and_symbol(card) if needs_symbol(card) else name


class Many:
    """One of so many names that they are worked out only when one is read or written."""

    def __init__(self, names: Callable[[], Mapping[Any, str]]) -> None:
        self._names = names

    def read(self, name: str, typed: object) -> Any:
        return Named(self._names()).read(name, typed)

    def write(self, value: Any) -> str:
        return Named(self._names()).write(value)
