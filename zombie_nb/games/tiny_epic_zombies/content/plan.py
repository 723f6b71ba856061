"""The mall as it lies: which room is where, and what touches what.

Stores are numbered clockwise from the top left, so the odd ones are the centre stores. Rooms are
numbered through the stores, three to each, and then through the Courtyard.
"""

from collections.abc import Mapping
from functools import cache, cached_property, lru_cache

from .parts import COURTYARDS, STORES, Face

RING = range(8)
CORNER_STORES, CENTRE_STORES = RING[::2], RING[1::2]
COURTYARD = 8
ROOMS = range(29)
STORE_ROOMS = range(24)
CENTRE = 28

#: Each card's column and row in the mall, and the cells along its side.
PLACES = ((0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1), (1, 1))
CELLS = 3
STORE_OF = tuple(min(room // 3, COURTYARD) for room in ROOMS)
ROOMS_OF = tuple(tuple(room for room in ROOMS if STORE_OF[room] == n) for n in range(9))
ENTRANCES = tuple(ROOMS_OF[store][0] for store in RING)

_QUARTERS = ("north", "east", "south", "west", "centre")
#: What option ids call them: "nw1" is the entrance of the top left store.
STORE_IDS = ("nw", "n", "ne", "e", "se", "s", "sw", "w")
ROOM_IDS = (*(f"{store}{n}" for store in STORE_IDS for n in (1, 2, 3)), *_QUARTERS)
STORE_NUMBERS = {id: store for store, id in enumerate(STORE_IDS)}
ROOM_NUMBERS = {id: room for room, id in enumerate(ROOM_IDS)}

Cell = tuple[int, int]
#: The rooms that a move or a shot can reach, each with the rule that allows it.
Reach = Mapping[int, str]


def round_the_mall(store: int, steps: int) -> list[int]:
    """The other stores up to so many places away, either way round."""
    return [other for other in RING if 0 < min((other - store) % 8, (store - other) % 8) <= steps]


def adjacent_stores(store: int) -> list[int]:
    return list(CENTRE_STORES) if store == COURTYARD else round_the_mall(store, 1)


class Laid:
    """One face of a card, in one place."""

    def __init__(self, face: Face, store: int) -> None:
        rooms, rows = ROOMS_OF[store], face.plan
        # A quarter turn for each side of the mall keeps the entrances facing out.
        for _ in range(store // 2 % 4):
            rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        left, top = (CELLS * n for n in PLACES[store])
        self.face, self.symbol = face, face.symbol
        self.cells = {
            (left + x, top + y): rooms[int(number) - 1]
            for y, row in enumerate(rows)
            for x, number in enumerate(row)
        }
        self.names = [f"{face.short} {label}" for label in ("123" if face.card else _QUARTERS)]
        self.abilities = {rooms[int(n) - 1]: id for n, id in face.abilities.items()}
        self.spots = [(spot, rooms[n - 1]) for spot, n in face.spots.items()]


@cache
def _laid(id: str, store: int) -> Laid:
    return Laid(COURTYARDS[id] if store == COURTYARD else STORES[id], store)


@lru_cache(maxsize=4096)
def _walls(card: Laid, other: Laid) -> tuple[tuple[int, int], ...]:
    """Each room of one card, with a bit set for each room of the other that it touches."""
    touching: dict[int, int] = {}
    for (x, y), room in card.cells.items():
        for cell in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if (beside := other.cells.get(cell, room)) != room:
                touching[room] = touching.get(room, 0) | 1 << beside
    return tuple(touching.items())


@lru_cache(maxsize=4096)
def _beside(bits: int) -> tuple[tuple[int, ...], Reach, Reach]:
    """These rooms: alone, as the ends of a move, and as targets."""
    rooms = tuple(room for room in ROOMS if bits >> room & 1)
    return rooms, dict.fromkeys(rooms, "move.adjacent"), dict.fromkeys(rooms, "kill.ranged")


#: Each card with itself, and with each that shares an edge with it.
_NEIGHBOURS = tuple(
    (one, other)
    for one, (x, y) in enumerate(PLACES)
    for other, (x2, y2) in enumerate(PLACES)
    if abs(x - x2) + abs(y - y2) <= 1
)


class FloorPlan:
    """All that follows from which faces lie where. Get one from `plan_of`.

    Each game has a mall of its own, so it is put together from pieces that are worked out once.
    """

    adjacent: tuple[tuple[int, ...], ...]
    #: Where one move leads from each room, and one shot.
    exits: list[Reach]
    sights: tuple[Reach, ...]

    def __init__(self, stores: tuple[str, ...], side: str) -> None:
        self._cards = cards = [*map(_laid, (*stores, side), range(COURTYARD + 1))]
        self.faces = tuple([card.face for card in cards])
        self.symbols = tuple([card.symbol for card in cards])
        self.names = tuple([name for card in cards for name in card.names])
        self.abilities = {room: id for card in cards for room, id in card.abilities.items()}
        self.passages = self.rooms_with("passage")

        touching = [0] * len(ROOMS)
        for one, other in _NEIGHBOURS:
            for room, bits in _walls(cards[one], cards[other]):
                touching[room] |= bits
        self.adjacent, exits, self.sights = zip(*map(_beside, touching), strict=True)
        self.exits = [*exits]
        for room in self.passages:
            ends = {end: "room.passage" for end in self.passages if end != room}
            self.exits[room] = dict(sorted({**ends, **exits[room]}.items()))

    @cached_property
    def cells(self) -> dict[Cell, int]:
        return {cell: room for card in self._cards for cell, room in card.cells.items()}

    @cached_property
    def spots(self) -> dict[str, list[int]]:
        """The rooms of the gear, hazard and flask spots. Numbered ones are in their order."""
        spots: dict[str, list[int]] = {"gear": [], "hazard": [], "flask": []}
        for spot, room in sorted([spot for card in self._cards for spot in card.spots]):
            spots[spot.partition("-")[0]].append(room)
        return spots

    def rooms_with(self, ability: str) -> list[int]:
        return sorted([room for room, id in self.abilities.items() if id == ability])

    def stores_with(self, symbol: str) -> list[int]:
        return [store for store in RING if self.symbols[store] == symbol]

    def store_name(self, store: int) -> str:
        return self.faces[store].name

    def towards_courtyard(self, start: int) -> int:
        """The next room on the shortest way there, without the secret passage."""
        routes, seen = [[start]], {start}
        for rooms in routes:
            if STORE_OF[rooms[-1]] == COURTYARD:
                break
            routes += [[*rooms, room] for room in self.adjacent[rooms[-1]] if room not in seen]
            seen.update(self.adjacent[rooms[-1]])
        return rooms[1]

    def _distances_from(self, start: int) -> tuple[int, ...]:
        found, queue = {start: 0}, [start]
        for room in queue:
            for other in self.exits[room]:
                if other not in found:
                    found[other] = found[room] + 1
                    queue.append(other)
        return tuple([found[room] for room in ROOMS])

    @cached_property
    def distance(self) -> tuple[tuple[int, ...], ...]:
        """The fewest plain moves between any two rooms."""
        return tuple(map(self._distances_from, ROOMS))


@lru_cache(maxsize=64)
def plan_of(stores: tuple[str, ...], side: str) -> FloorPlan:
    return FloorPlan(stores, side)
