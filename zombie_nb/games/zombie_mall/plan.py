"""The floor plan that a layout of tiles makes."""

from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from zombie_nb.engine.rules import read_data
from zombie_nb.engine.streams import Stream
from zombie_nb.grid.floor import Floor
from zombie_nb.grid.paths import steps_from
from zombie_nb.grid.squares import EAST, FACINGS, SOUTH, Square, ahead, apart, block, turned

TILE = 5
COLUMNS, ROWS = 4, 3
ENTRANCES_APART = 15
RADIO_FROM_ENTRANCES = range(10, 24)

_DATA = read_data(__package__, "tiles.toml")
LAYOUTS: dict[str, str] = _DATA["layouts"]
TILES: dict[str, str] = {id: tile["title"] for id, tile in _DATA["tiles"].items()}
_ROWS: dict[str, list[str]] = {id: tile["rows"] for id, tile in _DATA["tiles"].items()}
_WALKWAY = ".,$#E"
_ENTRANCES = [id for id, rows in _ROWS.items() if "E" in rows[0]]
_ALWAYS = ["food-court", "fountain", "bathroom", "electronics"]
_OTHERS = [id for id in TILES if id not in (*_ENTRANCES, *_ALWAYS)]


class Area(NamedTuple):
    """One tile's store, or its walkway."""

    tile: str
    store: bool

    @property
    def title(self) -> str:
        return TILES[self.tile]

    def __str__(self) -> str:
        open_plan = set("".join(_ROWS[self.tile])) <= set(_WALKWAY)
        return self.title + ("" if self.store or open_plan else " walkway")


class Plan:
    """All about a mall that never changes. Get one with `plan_of`."""

    def __init__(self, layout: str) -> None:
        #: Each square's letter, as in tiles.toml.
        self.marks: dict[Square, str] = {}
        self.areas: dict[Square, Area] = {}
        for down, row in enumerate(layout.split("/")):
            for across, placed in enumerate(row.split()):
                tile, turns = placed.split(":")
                for (x, y), mark in _turn(tile, int(turns)):
                    square = across * TILE + x, down * TILE + y
                    self.marks[square] = mark
                    self.areas[square] = Area(tile, mark not in _WALKWAY)
        self.width, self.height = (side + 1 for side in max(self.marks))
        self.walls = [
            (square, other)
            for square in self.marks
            for other in (ahead(square, EAST), ahead(square, SOUTH))
            if other in self.marks and self._walled(square, other)
        ]
        self.floor = Floor(set(self.marks) - set(self.marked("#M")), self.walls)
        self.neighbours = self.floor.neighbours
        self.clutter = frozenset(self.marked(",x"))
        self.entrances = self.marked("E")
        self.loot = frozenset(self.marked("L$"))
        self.radio = next(iter(self.marked("R")), None)
        #: A space, and those next to it.
        self.around = {at: frozenset((at, *others)) for at, others in self.neighbours.items()}
        spaces: dict[Area, set[Square]] = {}
        for square, area in self.areas.items():
            spaces.setdefault(area, set()).add(square)
        #: All the spaces of the store or walkway that a space is in.
        self.area_round = {square: spaces[area] for square, area in self.areas.items()}
        #: The distance from a space to every other, nearest first.
        self.steps = cache(self._steps)

    def marked(self, marks: str) -> tuple[Square, ...]:
        return tuple(sorted(square for square, mark in self.marks.items() if mark in marks))

    def _steps(self, start: Square) -> dict[Square, int]:
        return steps_from([start], self.neighbours.__getitem__)

    def _walled(self, one: Square, other: Square) -> bool:
        door_or_walkway = all(self.marks[each] in _WALKWAY + "D" for each in (one, other))
        return self.areas[one] != self.areas[other] and not door_or_walkway


@lru_cache(maxsize=16)
def plan_of(layout: str) -> Plan:
    return Plan(layout)


@cache
def name(square: Square) -> str:
    """'A1' is the north-west corner."""
    return f"{chr(ord('A') + square[0])}{square[1] + 1}"


SQUARES = {name(each): each for each in block((0, 0), (COLUMNS * TILE - 1, ROWS * TILE - 1))}


@lru_cache(maxsize=128)
def _turn(tile: str, turns: int) -> tuple[tuple[Square, str], ...]:
    rows = _ROWS[tile]
    for _ in range(turns):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
    return tuple(((x, y), mark) for y, row in enumerate(rows) for x, mark in enumerate(row))


def playable(plan: Plan) -> bool:
    """Whether a mall is all one piece, and has the room that the scenarios need."""
    walkway = {square for square in plan.floor.squares if not plan.areas[square].store}
    strolled = steps_from(plan.entrances[:1], lambda at: walkway.intersection(plan.neighbours[at]))
    if len(strolled) < len(walkway) or len(plan.steps(plan.entrances[0])) < len(plan.neighbours):
        return False
    (radio,) = plan.marked("R")
    return all(
        plan.steps(one)[other] >= ENTRANCES_APART for one, other in combinations(plan.entrances, 2)
    ) and all(plan.steps(door)[radio] in RADIO_FROM_ENTRANCES for door in plan.entrances)


def random_layout(seed: int) -> str:
    """Deal and turn tiles until they make a playable mall."""
    luck, places = Stream(seed, "mall"), block((0, 0), (COLUMNS - 1, ROWS - 1))

    def outward(place: Square) -> list[int]:
        return [facing for facing in FACINGS if ahead(place, facing) not in places]

    while True:
        free, spare, laid = list(places), list(_OTHERS), {}
        for tile in _ENTRANCES:
            place = luck.choice([each for each in free if outward(each)])
            laid[place] = f"{tile}:{luck.choice(outward(place))}"
            free.remove(place)
        if any(apart(*pair) < 3 for pair in combinations(laid, 2)):
            continue
        fillers = [spare.pop(luck.below(len(spare))) for _ in free[len(_ALWAYS) :]]
        for tile in _ALWAYS + fillers:
            place = free.pop(luck.below(len(free)))
            # A tile's walkway runs along its south side, and should face into the mall.
            inward = [turns for turns in FACINGS if turned(SOUTH, turns) not in outward(place)]
            laid[place] = f"{tile}:{luck.choice(inward)}"
        layout = " / ".join(" ".join(laid[x, y] for x in range(COLUMNS)) for y in range(ROWS))
        if playable(Plan(layout)):
            return layout


def is_layout(layout: str) -> bool:
    """Whether some text, such as a save's, is a rectangle of turned tiles."""
    rows = [row.split() for row in layout.split("/")]
    placings = {f"{tile}:{turns}" for tile in TILES for turns in FACINGS}
    fits = len(rows) <= ROWS and all(0 < len(row) == len(rows[0]) <= COLUMNS for row in rows)
    return fits and all(placed in placings for row in rows for placed in row)
