"""The mall as it lies: which room is where, and what touches what.

Stores are numbered clockwise from the top left, so the odd ones are the centre stores. Rooms are
numbered through the stores, three to each, and then through the Courtyard.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache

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

Cell = tuple[int, int]


def round_the_mall(store: int, steps: int) -> list[int]:
    """The other stores up to so many places away, either way round."""
    return [other for other in RING if 0 < min((other - store) % 8, (store - other) % 8) <= steps]


def adjacent_stores(store: int) -> list[int]:
    return list(CENTRE_STORES) if store == COURTYARD else round_the_mall(store, 1)


class Plan:
    """All that follows from which faces lie where. Get one from `plan_of`."""

    def __init__(self, stores: tuple[str, ...], side: str) -> None:
        self.faces: tuple[Face, ...] = (*(STORES[id] for id in stores), COURTYARDS[side])
        self.symbols = tuple(face.symbol for face in self.faces)
        self.cells = dict(self._cells())
        self.names = tuple(
            f"{face.short} {label}"
            for face in self.faces
            for label in ("123" if face.card else _QUARTERS)
        )
        self.abilities: dict[int, str] = {}
        #: The rooms of the gear, hazard and flask spots. Numbered ones are in their order.
        self.spots: dict[str, list[int]] = {"gear": [], "hazard": [], "flask": []}
        marks = []
        for face, rooms in zip(self.faces, ROOMS_OF, strict=True):
            self.abilities |= {rooms[int(n) - 1]: id for n, id in face.abilities.items()}
            marks += [(spot, rooms[n - 1]) for spot, n in face.spots.items()]
        for spot, room in sorted(marks):
            self.spots[spot.partition("-")[0]].append(room)

        touching: list[set[int]] = [set() for _ in ROOMS]
        for (x, y), room in self.cells.items():
            for other in self.cells.get((x + 1, y), room), self.cells.get((x, y + 1), room):
                if other != room:
                    touching[room].add(other)
                    touching[other].add(room)
        self.adjacent = tuple(tuple(sorted(rooms)) for rooms in touching)
        self.passages = self.rooms_with("passage")
        #: Where one move leads from each room, with the rule that allows it.
        self.exits: tuple[Mapping[int, str], ...] = tuple(map(self._exits, ROOMS))

    def _cells(self) -> Iterable[tuple[Cell, int]]:
        for store, face in enumerate(self.faces):
            rows = face.plan
            # A quarter turn for each side of the mall keeps the entrances facing out.
            for _ in range(store // 2 % 4):
                rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
            left, top = (CELLS * n for n in PLACES[store])
            for y, row in enumerate(rows):
                for x, number in enumerate(row):
                    yield (left + x, top + y), ROOMS_OF[store][int(number) - 1]

    def _exits(self, room: int) -> dict[int, str]:
        ends = [end for end in self.passages if end != room] if room in self.passages else []
        exits = dict.fromkeys(ends, "room.passage")
        return dict(sorted((exits | dict.fromkeys(self.adjacent[room], "move.adjacent")).items()))

    def rooms_with(self, ability: str) -> list[int]:
        return sorted(room for room, id in self.abilities.items() if id == ability)

    def stores_with(self, symbol: str) -> list[int]:
        return [store for store in RING if self.symbols[store] == symbol]

    def store_name(self, store: int) -> str:
        return self.faces[store].name

    @cached_property
    def distance(self) -> tuple[tuple[int, ...], ...]:
        """The fewest plain moves between any two rooms."""
        table = []
        for start in ROOMS:
            found, queue = {start: 0}, [start]
            for room in queue:
                for other in self.exits[room]:
                    if other not in found:
                        found[other] = found[room] + 1
                        queue.append(other)
            table.append(tuple(found[room] for room in ROOMS))
        return tuple(table)


@lru_cache(maxsize=64)
def plan_of(stores: tuple[str, ...], side: str) -> Plan:
    return Plan(stores, side)
