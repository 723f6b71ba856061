"""The map, and the ways across it as barricades and the cellar door change them."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache
from itertools import product
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from zombie_nb.kit.grid.floor import Floor, outline
from zombie_nb.kit.grid.sight import sees
from zombie_nb.kit.grid.squares import (
    FACINGS,
    Edge,
    Facing,
    Square,
    ahead,
    apart,
    block,
    edge,
    toward,
    turned,
)

from . import CONTENT, named

T = TypeVar("T")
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
    kind: Literal["door", "window", "cellar"]
    #: The poses that face it, from inside and from outside.
    inside: Pose
    outside: Pose


class Spot(NamedTuple):
    """A search square, and the poses that it can be searched from."""

    id: str
    name: str
    square: Square
    poses: tuple[Pose, ...]

    @property
    def pose(self) -> Pose:
        """The side that a cellar door would open on."""
        return self.poses[0]


def _square(pair: Any) -> Square:
    return pair[0], pair[1]


def _edges(pairs: Any) -> set[Edge]:
    return {edge(_square(one), _square(other)) for one, other in pairs}


def _marks(rows: Iterable[str], west: int) -> dict[Square, str]:
    return {
        (column, row): mark.upper()
        for row, marks in enumerate(rows, 1)
        for column, mark in enumerate(marks, west)
        if mark != " "
    }


def _room(id: str, name: str, blocks: Any, house: bool = True) -> Room:
    squares = (each for first, last in blocks for each in block(_square(first), _square(last)))
    return Room(id, name, tuple(dict.fromkeys(squares)), house)


def _opening(id: str, name: str, kind: Any, edge: Any) -> Opening:
    inner, outer = sorted(map(_square, edge), key=lambda at: (at not in HOUSE, at not in ROOM_AT))
    return Opening(id, name, kind, (inner, toward(inner, outer)), (outer, toward(outer, inner)))


def _spot(id: str, name: str, square: Any) -> Spot:
    at = _square(square)
    stands = (each for each in FLOOR.neighbours[at] if each in GROUND)
    return Spot(id, name, at, tuple((stand, toward(stand, at)) for stand in stands))


def _car_door(at: Any) -> Pose:
    door = _square(at)
    return door, next(way for way in FACINGS if ahead(door, way) in CAR_SQUARES)


_BOARD = CONTENT["board"]
COLUMNS, ROWS = len(_BOARD["rows"][0]), len(_BOARD["rows"])
#: The cellar's squares are numbered as if it lay just east of the board.
_BELOW = _marks(CONTENT["cellar"]["rows"], COLUMNS + 2)
MARKS = _marks(_BOARD["rows"], 1) | _BELOW
#: The squares that a figure can stand on.
GROUND = frozenset(square for square, mark in MARKS.items() if mark in ".E")

CELLAR = frozenset(_BELOW)
_CELLAR_SEARCH, CELLAR_ENTRY = (next(at for at in _BELOW if _BELOW[at] == mark) for mark in "XE")
CELLAR_DOOR = "cellar-door"
ROOMS = {id: _room(id, **table) for id, table in CONTENT["rooms"].items()}
ROOMS["cellar"] = Room("cellar", "cellar", tuple(_BELOW), True)
ROOM_AT = {square: room for room in ROOMS.values() for square in room.squares}
HOUSE = frozenset(square for square, room in ROOM_AT.items() if room.house)

OPENINGS = {id: _opening(id, **table) for id, table in named("openings").items()}
#: The barricades that seal the house.
OUTER = tuple(
    id for id, each in OPENINGS.items() if each.inside[0] in HOUSE and each.outside[0] not in HOUSE
)
GAPS = _edges(_BOARD.get("gaps", ()))
WALLS = (
    _edges(_BOARD.get("walls", ())).union(*(outline(room.squares) for room in ROOMS.values()))
    - GAPS
    - {edge(each.inside[0], each.outside[0]) for each in OPENINGS.values()}
)
FLOOR = Floor(MARKS, WALLS)
#: The rooms of the house with no gap, each with the barricades that seal it.
SEALABLE = {
    id: tuple(
        each.id for each in OPENINGS.values() if {each.inside[0], each.outside[0]} & {*room.squares}
    )
    for id, room in ROOMS.items()
    if room.house and id != "cellar" and not outline(room.squares) & GAPS
}

SPOTS = {id: _spot(id, **table) for id, table in CONTENT["searches"].items()}
SPOTS["cellar"] = _spot("cellar", CONTENT["cellar"]["search"], _CELLAR_SEARCH)
SPOT_FACED = {pose: spot for spot in SPOTS.values() for pose in spot.poses}
#: The search squares that can become the cellar door.
CELLAR_SITES = tuple(id for id, spot in SPOTS.items() if spot.square in ROOM_AT.keys() - CELLAR)

_COLUMNS, _ROWS = zip(*(square for square, mark in MARKS.items() if mark == "C"), strict=True)
#: The car's north-west and south-east squares.
CAR_BLOCK = (min(_COLUMNS), min(_ROWS)), (max(_COLUMNS), max(_ROWS))
CAR_SQUARES = tuple(square for square in block(*CAR_BLOCK) if MARKS[square] == "C")
#: Where everyone in the car is said to be.
CAR: Square = (min(_COLUMNS) + max(_COLUMNS)) // 2, (min(_ROWS) + max(_ROWS)) // 2
#: The pose that gets in at each door.
CAR_DOORS = {side: _car_door(at) for side, at in CONTENT["car"]["doors"].items()}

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
#: The side of the board that each of those squares is on.
RIM = {square: side for side in FACINGS for square in SIDES[side]}


def square_id(square: Square) -> str:
    return f"{square[0]},{square[1]}"


#: Every square, by its word in an option's id.
SQUARES = {square_id(square): square for square in MARKS}


def blocks(kind: str) -> list[tuple[Square, Square]]:
    """Where one kind of scenery is drawn, each block from its north-west corner."""
    pairs = CONTENT["scenery"].get(kind, ())
    return [((min(a, c), min(b, d)), (max(a, c), max(b, d))) for (a, b), (c, d) in pairs]


def landing(upward: Facing) -> Pose | None:
    """The pose that climbs the cellar stairs, where they must lead that way."""
    squares = sorted(CELLAR & GROUND, key=lambda at: (apart(at, CELLAR_ENTRY), at))
    return next(((at, upward) for at in squares if ahead(at, upward) not in CELLAR), None)


class Ways:
    """What leads where, figures apart. Get one from `ways_for`."""

    def __init__(self, cellar: str, barricades: tuple[str, ...]) -> None:
        self.openings = dict(OPENINGS)
        if cellar:
            above = SPOTS[cellar].pose
            below = landing(turned(above[1], 2))
            assert below
            self.openings[CELLAR_DOOR] = Opening(CELLAR_DOOR, "cellar door", "cellar", below, above)
        #: The door or window that a pose faces, and the square beyond it.
        self.faced: dict[Pose, Opening] = {}
        self.beyond: dict[Pose, Square] = {}
        #: By facing, the next square for a shot; None at a wall, a barricade or the board's edge.
        self.sight = dict(FLOOR.across)
        #: The same for a step, which obstacles stop too.
        self.steps = dict(_STEPS)
        self._facing: dict[Square, tuple[Pose, ...]] = {}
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

    def barricaded(self, pose: Pose) -> bool:
        """Whether a pose faces a barricade."""
        square, facing = pose
        return self.steps[square][facing] is None and pose in self.faced

    def beside(self, square: Square) -> list[Square]:
        """The squares one step away."""
        return [each for each in self.steps.get(square, ()) if each]

    def facing(self, square: Square) -> tuple[Pose, ...]:
        """The poses that face a square from one step away."""
        if square not in self._facing:
            sides = enumerate(self.steps.get(square, ()))
            self._facing[square] = tuple([(at, turned(way, 2)) for way, at in sides if at])
        return self._facing[square]

    def by_pose(self, find: "Callable[[Ways, Pose], T]") -> dict[Pose, T]:
        """A table of something that depends only on the steps ahead of a pose and behind it."""
        table = dict(_open_house(find))
        for square, way in self.faced:
            if self.steps[square] != _STEPS[square]:
                for pose in (square, way), (square, turned(way, 2)):
                    table[pose] = find(self, pose)
        return table

    @cached_property
    def shambles(self) -> dict[Pose, tuple[Pose, ...]]:
        """The poses to which one action brings a zombie from each pose, with any step first."""
        return self.by_pose(_shambles)

    @cached_property
    def shambles_from(self) -> dict[Pose, tuple[Pose, ...]]:
        """The poses from which one action brings a zombie to each pose."""
        return self.by_pose(_shambles_from)


@cache
def _open_house(find: Callable[[Ways, Pose], T]) -> dict[Pose, T]:
    ways = ways_for("", ())
    return {pose: find(ways, pose) for pose in product(ways.steps, FACINGS)}


def _shambles(ways: Ways, pose: Pose, quarters: int = 0) -> tuple[Pose, ...]:
    square, facing = pose
    turns = (square, turned(facing, -1)), (square, turned(facing, 1))
    onward = ways.steps[square][turned(facing, quarters)]
    return ((onward, facing), *turns) if onward else turns


def _shambles_from(ways: Ways, pose: Pose) -> tuple[Pose, ...]:
    return _shambles(ways, pose, 2)


_STEPS = {
    square: tuple(each if each in GROUND else None for each in FLOOR.across[square])
    for square in FLOOR.squares
    if square in GROUND
}


@lru_cache(maxsize=128)
def ways_for(cellar: str, barricades: tuple[str, ...]) -> Ways:
    """`cellar` is the search square that has become the cellar door, or ""."""
    return Ways(cellar, barricades)


@lru_cache(maxsize=8192)
def covered(ways: Ways, pose: Pose, length: int, wide: bool) -> tuple[tuple[Square, ...], ...]:
    """The squares that a weapon reaches, row by row."""
    start, facing = pose
    middle: Square | None = start
    rows = []
    for distance in range(1, length + 1):
        middle = middle and ways.sight[middle][facing]
        level = ahead(start, facing, distance)
        flanks = [ahead(level, turned(facing, quarter)) for quarter in (-1, 1) if wide]
        seen = [each for each in flanks if each in FLOOR and sees(start, each, ways.clear)]
        rows.append((middle, *seen) if middle else tuple(seen))
    return tuple(row for row in rows if row)
