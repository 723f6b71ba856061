"""Where everything goes in the picture."""

from functools import lru_cache
from math import hypot
from typing import NamedTuple

from zombie_nb.drawing.shapes import Area, Point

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

WIDTH, HEIGHT = 690, 584
CELL_W, CELL_H, SIGN_H, GAP = 74, 55, 21, 6
CARD_W, CARD_H = CELLS * CELL_W, SIGN_H + CELLS * CELL_H
#: The Courtyard's centre room is drawn this much larger each way, since everyone gathers there.
_SWELL = 27, 13

CARDS = tuple(
    Area(GAP + column * (CARD_W + GAP), GAP + row * (CARD_H + GAP), CARD_W, CARD_H)
    for column, row in PLACES
)


class Room(NamedTuple):
    corners: tuple[Point, ...]
    #: Rectangles that cover it, for clicks.
    cells: tuple[Area, ...]
    #: The places for its figures, its ability, its objective tokens, and any scenery.
    stage: Area
    fixture: Area
    spot: Point
    spare: Area | None


def _point(store: int, corner: Cell) -> Point:
    card, (column, row) = CARDS[store], PLACES[store]
    x, y = corner[0] - CELLS * column, corner[1] - CELLS * row
    inner = store == COURTYARD and 0 < x < CELLS and 0 < y < CELLS
    dx, dy = (inner * swell * (2 * n - 3) for swell, n in zip(_SWELL, (x, y), strict=True))
    return card.x + x * CELL_W + dx, card.y + SIGN_H + y * CELL_H + dy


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


def _room(plan: FloorPlan, room: int) -> Room:
    store = STORE_OF[room]
    cells = sorted(
        (cell for cell, each in plan.cells.items() if each == room), key=lambda c: c[::-1]
    )
    corners = tuple(_point(store, corner) for corner in _outline(cells))
    if store == COURTYARD:
        return _yard(room, corners, cells)
    areas = [Area(*_point(store, cell), CELL_W, CELL_H) for cell in cells]
    free = areas[1:]
    fixture = free.pop() if room in plan.abilities else areas[-1]
    marked = any(room in rooms for rooms in plan.spots.values())
    if marked and free:
        spot = free.pop(0).centre
    else:
        # With no cell to spare, tokens go in a corner of the figures' cell.
        spot = free[0].centre if free else (areas[0].x + 62, areas[0].y + 17)
    return Room(corners, tuple(areas), areas[0], fixture, spot, free[-1] if free else None)


def _yard(room: int, corners: tuple[Point, ...], cells: list[Cell]) -> Room:
    x, y, w, h = CARDS[COURTYARD]
    y, h = y + SIGN_H, h - SIGN_H
    if room == CENTRE:
        (left, top), (right, bottom) = corners[0], corners[2]
        area = Area(left, top, right - left, bottom - top)
        stage, fixture = Area(left, top + 1, area.w, CELL_H), Area(left, bottom - 28, area.w, 24)
        return Room(corners, (area,), stage, fixture, (right - 15, bottom - 15), None)
    areas = [
        Area(x + (i - CELLS) * CELL_W, y + (j - CELLS) * CELL_H, CELL_W, CELL_H) for i, j in cells
    ]
    stands = (w / 2, 19), (w - 24, h / 2), (w / 2, h - 23), (24, h / 2)
    cx, cy = stands[room - ROOMS_OF[COURTYARD][0]]
    stage = Area(x + cx - 23, y + cy - CELL_H / 2, 46, CELL_H)
    # Of its two cells, the one in the card's corner is left for the ability.
    corner = next(a for a, cell in zip(areas, cells, strict=True) if CELLS + 1 not in cell)
    inward = (-7 if corner.x == x else 7), (-4 if corner.y == y else 4)
    fixture = Area(corner.x + inward[0], corner.y + inward[1], CELL_W, CELL_H)
    return Room(corners, tuple(areas), stage, fixture, fixture.centre, None)


@lru_cache(maxsize=8)
def rooms_of(plan: FloorPlan) -> tuple[Room, ...]:
    return tuple(_room(plan, room) for room in ROOMS)


def doorway(store: int) -> tuple[Point, float]:
    """The middle of a store's outer wall, and the way that a zombie walks in, in degrees."""
    x, y, w, h = CARDS[store]
    middle = y + SIGN_H + (h - SIGN_H) / 2
    sides = (x + w / 2, y + SIGN_H), (x + w, middle), (x + w / 2, y + h), (x, middle)
    return sides[store // 2], 90 * (store // 2 + 1)
