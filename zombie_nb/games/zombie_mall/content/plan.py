"""The floor plan that a layout of tiles makes."""

from functools import cache, lru_cache, partial
from itertools import takewhile
from typing import NamedTuple

from zombie_nb.engine.words import counted
from zombie_nb.kit.grid.floor import Floor
from zombie_nb.kit.grid.paths import steps_from
from zombie_nb.kit.grid.sight import sees
from zombie_nb.kit.grid.squares import EAST, FACINGS, SOUTH, Square, ahead, apart, block

from . import CONTENT
from .numbers import ZOMBIE_FIGURES

TILE = 5
COLUMNS, ROWS = 4, 3

_WALKWAY = ".,$#E"
MARKS = _WALKWAY + "oxLMRD"

MALLS: dict[str, str] = {id: mall["name"] for id, mall in CONTENT["malls"].items()}
LAYOUTS = {id: " / ".join(mall["rows"]).lower() for id, mall in CONTENT["malls"].items()}
TILES: dict[str, str] = {id: tile["name"] for id, tile in CONTENT["tiles"].items()}
_ROWS: dict[str, list[str]] = {id: tile["rows"] for id, tile in CONTENT["tiles"].items()}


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


class FloorPlan:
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
        #: The spaces up to so many steps from one.
        self.within = lru_cache(maxsize=4096)(self._within)
        #: Whether one space is in sight of another.
        self.sees = lru_cache(maxsize=16384)(self._sees)
        #: Every space, from the nearest to a square that may be off the map. Walls don't count.
        self.nearest_first = cache(self._nearest_first)
        self.approaches = lru_cache(maxsize=1024)(partial(Approaches, self))

    def marked(self, marks: str) -> tuple[Square, ...]:
        return tuple(sorted(square for square, mark in self.marks.items() if mark in marks))

    def _steps(self, start: Square) -> dict[Square, int]:
        return steps_from([start], self.neighbours.__getitem__)

    def _within(self, start: Square, steps: int) -> frozenset[Square]:
        away = self.steps(start)
        return frozenset(takewhile(lambda at: away[at] <= steps, away))

    def _sees(self, start: Square, end: Square) -> bool:
        return sees(start, end, self.floor.joins)

    def _nearest_first(self, aim: Square) -> list[Square]:
        # Moving the aim onto the map leaves the same spaces nearest.
        edge = min(max(aim[0], 0), self.width - 1), min(max(aim[1], 0), self.height - 1)
        if edge != aim:
            return self.nearest_first(edge)
        return sorted(self.floor.squares, key=partial(apart, aim))

    def _walled(self, one: Square, other: Square) -> bool:
        door_or_walkway = all(self.marks[each] in _WALKWAY + "D" for each in (one, other))
        return self.areas[one] != self.areas[other] and not door_or_walkway


class Approaches(dict[Square, list[tuple[Square, Square]]]):
    """The steps from each space toward the nearest of some goals, worked out when first needed."""

    def __init__(self, plan: FloorPlan, goals: tuple[Square, ...]) -> None:
        self.neighbours, self.maps = plan.neighbours, [*map(plan.steps, goals)]

    def __missing__(self, at: Square) -> list[tuple[Square, Square]]:
        least, nearest = len(self.neighbours), []
        for away in self.maps:
            if away[at] < least:
                least, nearest = away[at], [away]
            elif away[at] == least:
                nearest.append(away)
        self[at] = steps = []
        for to in self.neighbours[at]:
            for away in nearest:
                if away[to] < least:
                    steps.append((at, to))
                    break
        return steps


@lru_cache(maxsize=16)
def plan_of(layout: str) -> FloorPlan:
    return FloorPlan(layout)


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


def flaw(plan: FloorPlan) -> str:
    """Why a mall cannot be played on, if so."""
    if (radios := len(plan.marked("R"))) != 1:
        return f"It has {counted(radios, 'radio')}. Lay exactly one tile with an R."
    if not 1 <= len(plan.entrances) <= 6:
        return f"It has {counted(len(plan.entrances), 'entrance')}. Lay one to six, marked E."
    if cut_off := [at for at in plan.floor.squares if at not in plan.steps(plan.entrances[0])]:
        at, door = cut_off[0], name(plan.entrances[0])
        return (
            f"There is no way from the entrance at {door} to {name(at)}, in the tile "
            f"{plan.areas[at].tile}. Turn a tile, add a doorway (D), or take out a marker."
        )
    # Zombie players need spaces too.
    if (spaces := len(plan.floor.squares)) <= ZOMBIE_FIGURES + 6:
        return (
            f"Its {spaces} spaces are too few for the zombies. Add tiles, or lower zombie_figures."
        )
    return ""


def is_layout(layout: str) -> bool:
    """Whether some text, such as a save's, is a rectangle of turned tiles."""
    rows = [row.split() for row in layout.split("/")]
    placings = {f"{tile}:{turns}" for tile in TILES for turns in FACINGS}
    fits = len(rows) <= ROWS and all(0 < len(row) == len(rows[0]) <= COLUMNS for row in rows)
    return fits and all(placed in placings for row in rows for placed in row)
