"""Where the cards and their rooms lie, and the places of all that is printed in a room."""

from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import dist, hypot
from typing import NamedTuple

from zombie_nb.classroom import neutral
from zombie_nb.drawing.shapes import WIDER, Area, Point, text_width

from ..content.parts import ABILITIES
from ..content.plan import (
    CELLS,
    CENTRE,
    COURTYARD,
    PLACES,
    ROOMS,
    ROOMS_OF,
    STORE_OF,
    Cell,
    FloorPlan,
)
from .packing import free_place

#: Of all words on the map. A phone shows the less of it, the smaller they are.
TEXT = 14
CELL_W, CELL_H, SIGN_H, GAP = 80, 54, 24, 8
CARD_W, CARD_H = CELLS * CELL_W, SIGN_H + CELLS * CELL_H
WIDTH, HEIGHT = 3 * (CARD_W + GAP), 3 * (CARD_H + GAP)
#: The Courtyard's centre room is drawn this much larger each way, since everyone gathers there.
_SWELL = 30, 8
_WALL, _SPOT, _FIXTURE_W, _FIXTURE_H = 2, 28, CELL_W - 6, 40
#: The room for the red square before the label of an ability that ends the turn.
STOP_W = 11

CARDS = tuple(
    Area(GAP // 2 + column * (CARD_W + GAP), GAP // 2 + row * (CARD_H + GAP), CARD_W, CARD_H)
    for column, row in PLACES
)
SIGNS = tuple(card._replace(h=SIGN_H) for card in CARDS)
FLOORS = tuple(card._replace(y=card.y + SIGN_H, h=card.h - SIGN_H) for card in CARDS)


class Room(NamedTuple):
    corners: tuple[Point, ...]
    #: Its squares, and the largest rectangles in it. Either cover it, for clicks.
    cells: tuple[Area, ...]
    spans: tuple[Area, ...]
    #: Those of its rectangles in which things may be put, clear of the walls.
    floors: tuple[Area, ...]
    #: Where figures stand, and where tokens lie, if there is room.
    stage: Area
    heap: Point
    #: What is printed in it: its number, its ability, its spot for objectives, and any scenery.
    label: Area | None
    fixture: Area | None
    spot: Area | None
    scenery: Area | None

    @property
    def printed(self) -> tuple[Area, ...]:
        return tuple(filter(None, (self.label, self.fixture, self.spot, self.scenery)))


def width_of(text: str, bold: bool = True) -> float:
    return WIDER * text_width(text, TEXT, bold)


def clipped(text: str, width: float) -> str:
    """A pack's long name is cut short, since squeezed letters cannot be read on a phone."""
    kept = text = neutral(text)
    while kept and text_width(text, TEXT, True) > width:
        kept = kept[:-1].rstrip()
        text = f"{kept}…"
    return text


def _point(store: int, corner: Cell) -> Point:
    floor, (column, row) = FLOORS[store], PLACES[store]
    x, y = corner[0] - CELLS * column, corner[1] - CELLS * row
    inner = store == COURTYARD and 0 < x < CELLS and 0 < y < CELLS
    dx, dy = (inner * swell * (2 * n - 3) for swell, n in zip(_SWELL, (x, y), strict=True))
    return floor.x + x * CELL_W + dx, floor.y + y * CELL_H + dy


def _square(store: int, cell: Cell) -> Area:
    floor = FLOORS[store]
    x, y = (n % CELLS for n in cell)
    return Area(floor.x + x * CELL_W, floor.y + y * CELL_H, CELL_W, CELL_H)


def _outline(cells: list[Cell]) -> list[Cell]:
    """The corners of the cells that lie on their edge, clockwise."""
    edges = set()
    for x, y in cells:
        ring = (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)
        edges |= set(zip(ring, (*ring[1:], ring[0]), strict=True))
    following = {start: end for start, end in edges if (end, start) not in edges}
    corners = [min(following)]
    while following[corners[-1]] != corners[0]:
        corners.append(following[corners[-1]])
    return corners


def inset(corners: tuple[Point, ...], by: float) -> list[Point]:
    """A clockwise outline, moved inward."""
    moved = []
    for n, (x, y) in enumerate(corners):
        (px, py), (nx, ny) = corners[n - 1], corners[(n + 1) % len(corners)]
        a, b = hypot(x - px, y - py), hypot(nx - x, ny - y)
        ax, ay, bx, by_ = (py - y) / a, (x - px) / a, (y - ny) / b, (nx - x) / b
        reach = by / (1 + ax * bx + ay * by_)
        moved.append((x + (ax + bx) * reach, y + (ay + by_) * reach))
    return moved


def _spans(store: int, cells: list[Cell]) -> tuple[Area, ...]:
    columns, rows = (
        [range(a, b + 1) for a, b in combinations_with_replacement(sorted(set(each)), 2)]
        for each in zip(*cells, strict=True)
    )
    blocks = {
        (xs, ys): block
        for xs, ys in product(columns, rows)
        if (block := {*product(xs, ys)}) <= {*cells}
    }
    return tuple(
        _square(store, (xs[0], ys[0]))._replace(w=CELL_W * len(xs), h=CELL_H * len(ys))
        for (xs, ys), block in blocks.items()
        if not any(block < other for other in blocks.values())
    )


def _fixture_width(ability: str, most: float) -> float:
    power = ABILITIES[ability]
    width = width_of(power.short) + STOP_W * (power.kind == "stopping")
    return min(max(width + 1, 32), most)


def _room(plan: FloorPlan, room: int) -> Room:
    store = STORE_OF[room]
    cells = sorted(
        (cell for cell, each in plan.cells.items() if each == room), key=lambda c: c[::-1]
    )
    corners = tuple(_point(store, corner) for corner in _outline(cells))
    squares, spans = tuple(_square(store, cell) for cell in cells), _spans(store, cells)
    if store == COURTYARD:
        return _yard(plan, room, corners, squares, spans[0])
    floors = tuple(span.inset(_WALL, _WALL) for span in spans)
    first, *free = squares
    label, fixture, spot = Area(first.x + 6, first.y + 6, 10, TEXT), None, None
    if room in plan.abilities:
        width = _fixture_width(plan.abilities[room], _FIXTURE_W)
        fixture = free.pop().inset((CELL_W - width) / 2, (CELL_H - _FIXTURE_H) / 2)
    heap = (free[0] if free else first).centre
    if any(room in rooms for rooms in plan.spots.values()):
        cell = free.pop(0) if free else first._replace(y=first.y + CELL_H / 2)
        near = cell.x + 6 + _SPOT / 2, cell.y + 6 + _SPOT / 2
        spot = free_place(_SPOT, _SPOT, near, floors, [*filter(None, (label, fixture))])
        heap = near[0] + _SPOT + 4, near[1] + 7
    # The left of the stage is kept for the room's number, and the odds against a zombie.
    stage = Area(first.x + 26, first.y + _WALL, CELL_W - 26 - _WALL, CELL_H - 2 * _WALL)
    scenery = free[-1].inset(15, 9) if free else None
    return Room(corners, squares, spans, floors, stage, heap, label, fixture, spot, scenery)


def _yard(
    plan: FloorPlan, room: int, corners: tuple[Point, ...], squares: tuple[Area, ...], span: Area
) -> Room:
    ability, (across, down) = plan.abilities.get(room), _SWELL
    if room == CENTRE:
        area = span.inset(-across, -down)
        x, y, w, h = floor = area.inset(_WALL, _WALL)
        width = _fixture_width(ability, w - 60) + 18 if ability else 0
        fixture = Area(x + (w - width) / 2, y + h - 16, width, 15) if ability else None
        stage = floor._replace(h=h - 16)
        return Room(
            corners, (area,), (area,), (floor,), stage, (x + w, y + h), None, fixture, None, None
        )
    side = room - ROOMS_OF[COURTYARD][0]
    x, y, w, h = span
    band = (
        Area(x, y, w, h - down),
        Area(x + across, y, w - across, h),
        Area(x, y + down, w, h - down),
        Area(x, y, w - across, h),
    )[side]
    floor = band.inset(_WALL, _WALL)
    # Its letter and its figures go in the middle of its side, and its ability in the corner.
    middle, corner = sorted(squares, key=lambda each: dist(each.centre, FLOORS[COURTYARD].centre))
    if side % 2:
        stage = floor._replace(y=middle.y + _WALL, h=CELL_H - 2 * _WALL)
        near = floor.anchor("right" if side == 1 else "left"), middle.centre[1]
    else:
        stage = floor._replace(x=middle.x + 20, w=CELL_W - 20 - _WALL)
        near = middle.x + 12, band.centre[1]
    label = free_place(15, TEXT, near, [floor.inset(2, 2)], [])
    wide, tall = (
        (_fixture_width(ability, min(floor.w, _FIXTURE_W)), _FIXTURE_H) if ability else (26, 28)
    )
    thing = free_place(wide, tall, corner.centre, [floor], [])
    fixture, plant = (thing, None) if ability else (None, thing)
    return Room(
        corners, squares, (span, band), (floor,), stage, band.centre, label, fixture, None, plant
    )


@lru_cache(maxsize=8)
def rooms_of(plan: FloorPlan) -> tuple[Room, ...]:
    rooms = [_room(plan, room) for room in ROOMS]
    for store in range(COURTYARD):
        for room in [room for room in ROOMS_OF[store] if rooms[room].scenery][:-1]:
            rooms[room] = rooms[room]._replace(scenery=None)
    return tuple(rooms)


def doorway(store: int) -> Point:
    """The middle of a store's outer wall."""
    x, y, w, h = FLOORS[store]
    return ((x + w / 2, y), (x + w, y + h / 2), (x + w / 2, y + h), (x, y + h / 2))[store // 2]
