"""The map in map.toml, and the ways across it as barricades and the cellar door change them."""

from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from typing import Any, Literal, NamedTuple, TypeAlias

from zombie_nb.engine.rules import read_data
from zombie_nb.grid.floor import Floor, outline
from zombie_nb.grid.squares import FACINGS, Edge, Facing, Square, block, edge, toward, turned

#: Where a figure stands, and which way it faces.
Pose: TypeAlias = tuple[Square, Facing]


class Room(NamedTuple):
    id: str
    name: str
    squares: tuple[Square, ...]
    house: bool


class Opening(NamedTuple):
    """A door or a window: an edge that takes a barricade."""

    id: str
    name: str
    kind: Literal["outer", "window", "inner", "cellar"]
    #: The poses that face it, from inside and from outside.
    inside: Pose
    outside: Pose


class Spot(NamedTuple):
    """A search square, and the one pose that it can be searched from."""

    id: str
    name: str
    square: Square
    pose: Pose


def _square(pair: Any) -> Square:
    return pair[0], pair[1]


def _edges(pairs: Any) -> set[Edge]:
    return {edge(_square(one), _square(other)) for one, other in pairs}


def _marks(part: Mapping[str, Any]) -> dict[Square, str]:
    west, north = part["corner"]
    return {
        (column, row): mark
        for row, marks in enumerate(part["rows"], north)
        for column, mark in enumerate(marks, west)
        if mark != " "
    }


def _room(id: str, name: str, blocks: Any, house: bool = True) -> Room:
    squares = [each for first, last in blocks for each in block(_square(first), _square(last))]
    return Room(id, name, tuple(squares), house)


def _opening(id: str, name: str, kind: Any, edge: Any) -> Opening:
    inner, outer = map(_square, edge)
    return Opening(id, name, kind, (inner, toward(inner, outer)), (outer, toward(outer, inner)))


def _spot(id: str, name: str, square: Any) -> Spot:
    at = _square(square)
    (stand,) = (each for each in FLOOR.neighbours[at] if each in GROUND)
    return Spot(id, name, at, (stand, toward(stand, at)))


_MAP = read_data(__package__, "map.toml")
SOURCES = {part: _MAP[part]["source"] for part in ("board", "cellar")}
COLUMNS, ROWS = len(_MAP["board"]["rows"][0]), len(_MAP["board"]["rows"])
MARKS = _marks(_MAP["board"]) | _marks(_MAP["cellar"])
#: The squares that a figure can stand on.
GROUND = frozenset(square for square, mark in MARKS.items() if mark == ".")

ROOMS = {id: _room(id, **table) for id, table in _MAP["rooms"].items()}
ROOM_AT = {square: room for room in ROOMS.values() for square in room.squares}
HOUSE = frozenset(square for square, room in ROOM_AT.items() if room.house)
CELLAR = frozenset(ROOMS["cellar"].squares)
CELLAR_ENTRY = _square(_MAP["cellar"]["entry"])
CELLAR_DOOR = "cellar-door"

OPENINGS = {id: _opening(id, **table) for id, table in _MAP["openings"].items()}
#: The barricades that seal the house.
OUTER = tuple(id for id, each in OPENINGS.items() if each.kind != "inner")
GAPS = _edges(_MAP["board"]["gaps"])
WALLS = (
    _edges(_MAP["board"]["walls"]).union(*(outline(room.squares) for room in ROOMS.values()))
    - GAPS
    - {edge(each.inside[0], each.outside[0]) for each in OPENINGS.values()}
)
FLOOR = Floor(MARKS, WALLS)
#: The rooms with no gap, each with the barricades that seal it.
SEALABLE = {
    id: tuple(
        each.id for each in OPENINGS.values() if {each.inside[0], each.outside[0]} & {*room.squares}
    )
    for id, room in ROOMS.items()
    if id != "cellar" and not outline(room.squares) & GAPS
}

SPOTS = {id: _spot(id, **table) for id, table in _MAP["searches"].items()}
SPOT_FACED = {spot.pose: spot for spot in SPOTS.values()}

#: Where everyone in the car is said to be.
CAR = _square(_MAP["car"]["seat"])
#: The pose that gets in at each door.
CAR_DOORS: dict[str, Pose] = {
    side: (_square(at), toward(_square(at), CAR)) for side, at in _MAP["car"]["doors"].items()
}

#: The open squares along each side of the board, by the facing that points at that side.
SIDES = tuple(
    tuple(square for square in block(first, last) if square in GROUND)
    for first, last in (
        ((1, 1), (COLUMNS, 1)),
        ((COLUMNS, 1), (COLUMNS, ROWS)),
        ((1, ROWS), (COLUMNS, ROWS)),
        ((1, 1), (1, ROWS)),
    )
)


def place_name(square: Square) -> str:
    """Such as 'in the kitchen at (3, 9)'."""
    if square == CAR:
        return "in the car"
    return f"{f'in the {ROOM_AT[square].name}' if square in ROOM_AT else 'outside'} at {square}"


class Ways:
    """What leads where, figures apart. Get one from `ways_for`."""

    def __init__(self, cellar: str, barricades: tuple[str, ...]) -> None:
        self.openings = dict(OPENINGS)
        if cellar:
            above = SPOTS[cellar].pose
            below = CELLAR_ENTRY, turned(above[1], 2)
            self.openings[CELLAR_DOOR] = Opening(CELLAR_DOOR, "cellar door", "cellar", below, above)
        #: The door or window that a pose faces, and the square beyond it.
        self.faced: dict[Pose, Opening] = {}
        self.beyond: dict[Pose, Square] = {}
        #: By facing, the next square for a shot; None at a wall, a barricade or the board's edge.
        self.sight = dict(FLOOR.across)
        #: The same for a step, which obstacles stop too.
        self.steps = dict(_STEPS)
        for opening in self.openings.values():
            for near, far in (opening.inside, opening.outside), (opening.outside, opening.inside):
                self.faced[near], self.beyond[near] = opening, far[0]
                self._join(near, None if opening.id in barricades else far[0])

    def _join(self, pose: Pose, onward: Square | None) -> None:
        square, facing = pose
        for table in self.sight, self.steps:
            table[square] = (*table[square][:facing], onward, *table[square][facing + 1 :])

    def clear(self, one: Square, other: Square) -> bool:
        return other in self.sight[one]

    def beside(self, square: Square) -> list[Square]:
        """The squares one step away."""
        return [each for each in self.steps.get(square, ()) if each]

    def facing(self, square: Square) -> tuple[Pose, ...]:
        """The poses that face a square from one step away."""
        return _looking_in(self.steps[square])

    @cached_property
    def shambles_from(self) -> dict[Pose, tuple[Pose, ...]]:
        """The poses from which one action brings a zombie to each pose."""
        sources: dict[Pose, tuple[Pose, ...]] = {}
        for square, sides in self.steps.items():
            for facing in FACINGS:
                turns = (square, turned(facing, -1)), (square, turned(facing, 1))
                behind = sides[turned(facing, 2)]
                sources[square, facing] = (*turns, (behind, facing)) if behind else turns
        return sources


@cache
def _looking_in(sides: tuple[Square | None, ...]) -> tuple[Pose, ...]:
    return tuple((at, turned(way, 2)) for way, at in enumerate(sides) if at)


_STEPS = {
    square: tuple(each if each in GROUND else None for each in FLOOR.across[square])
    for square in FLOOR.squares
    if square in GROUND
}


@lru_cache(maxsize=64)
def ways_for(cellar: str, barricades: tuple[str, ...]) -> Ways:
    """`cellar` is the search square that has become the cellar door, or ""."""
    return Ways(cellar, barricades)
