"""The shops' names and the coordinates, and the signs that keep them in view on a phone."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import ceil, floor

from zombie_nb.drawing.palette import MIST, NIGHT, WHITE
from zombie_nb.drawing.scene import Sign
from zombie_nb.drawing.shapes import Area, Group, Point, Rect, Text, text_width, wrap
from zombie_nb.kit.grid.squares import Square, block, edge

from ..content.plan import TILE, FloorPlan, name
from .layout import CELL, LEFT, TOP, centre, size
from .livery import livery

_SIZE, _LINE = 13, 15
#: From a plate to its words, and to the middle of a wall.
_PADDING, _CLEARANCE = 6, 2.5


@lru_cache(maxsize=8)
def signs(plan: FloorPlan) -> tuple[Sign, ...]:
    return *shops(plan), *coordinates(plan)


def coordinates(plan: FloorPlan) -> Iterator[Sign]:
    def plate(text: str, x: float, y: float) -> Group:
        return Group((Rect(-10, -8, 20, 16, NIGHT, radius=5), Text(0, 0, text, _SIZE, MIST)), x, y)

    width, height = size(plan)
    for column in range(plan.width):
        x = centre((column, 0))[0]
        yield Sign(plate(name((column, 0))[0], x, 9), Area(x - 10, 0, 20, height))
    for row in range(plan.height):
        y = centre((0, row))[1]
        yield Sign(plate(str(row + 1), 11, y), Area(0, y - 8, width, 16))


@lru_cache(maxsize=8)
def shops(plan: FloorPlan) -> tuple[Sign, ...]:
    rooms: dict[Square, list[Square]] = {}
    for at, area in plan.areas.items():
        if str(area) == area.title:
            rooms.setdefault((at[0] // TILE, at[1] // TILE), []).append(at)
    return tuple(_shop(plan, room) for room in rooms.values())


def _shop(plan: FloorPlan, room: list[Square]) -> Sign:
    area = plan.areas[room[0]]
    columns, rows = zip(*room, strict=True)
    left, top, right, bottom = min(columns), min(rows), max(columns) + 1, max(rows) + 1
    bounds = Area(
        LEFT + left * CELL, TOP + top * CELL, (right - left) * CELL, (bottom - top) * CELL
    )
    # On the lines between spaces or in their middles, and in quarters for a tight fit.
    spots = [
        (bounds.x + across * CELL / 4, bounds.y + down * CELL / 2)
        for across, down in product(range(1, 4 * (right - left)), range(1, 2 * (bottom - top)))
    ]
    for lines in _settings(area.title):
        w = max(text_width(each, _SIZE, bold=True) for each in lines) + 2 * _PADDING
        h = _LINE * len(lines) + 2
        costs = {spot: _hides(plan, room, spot, w, h) for spot in spots}
        if clear := [spot for spot in spots if costs[spot] is not None]:
            break
    across, down = bounds.centre
    x, y = min(
        clear or spots,
        key=lambda spot: (costs[spot] or 0) + (abs(spot[0] - across) + abs(spot[1] - down)) / 400,
    )
    words = (
        Text(0, _LINE * (n - (len(lines) - 1) / 2), each, _SIZE, WHITE, True, fit=w - _PADDING)
        for n, each in enumerate(lines)
    )
    plate = Area(-w / 2, -h / 2, w, h)
    # Unpainted: it keeps the sign off the coordinates along the top of a phone's window.
    margin = Rect(*plate.inset(0, -16))
    return Sign(Group((Rect(*plate, livery(area).goods, radius=6), *words, margin), x, y), bounds)


def _settings(title: str) -> Iterator[list[str]]:
    """Ways to set a name, the best first: whole, on more lines, and then cut short."""
    for spaces in range(TILE, 0, -1):
        if 0 < len(lines := wrap(title, _SIZE, spaces * CELL - 16, bold=True)) <= 3:
            yield lines
    for letters in range(min(len(title), 24) - 1, 0, -1):
        yield [f"{title[:letters].rstrip()}…"]
    yield [title[:1]]


def _hides(plan: FloorPlan, room: list[Square], spot: Point, w: float, h: float) -> float | None:
    """How much of note a plate would cover. None if it would touch a wall or leave the map."""
    x, y = (spot[0] - LEFT) / CELL, (spot[1] - TOP) / CELL
    across, down = (w / 2 + _CLEARANCE) / CELL, (h / 2 + _CLEARANCE) / CELL
    under = block((floor(x - across), floor(y - down)), (ceil(x + across) - 1, ceil(y + down) - 1))
    if any(at not in plan.marks for at in under):
        return None
    walls = _walls(plan)
    if any(edge(one, other) in walls for one, other in product(under, under) if one < other):
        return None
    hidden = 0.0
    for at in under:
        wide = min(x + across, at[0] + 0.9) - max(x - across, at[0] + 0.1)
        tall = min(y + down, at[1] + 0.9) - max(y - down, at[1] + 0.1)
        worth = {".": 1, "o": 1, "D": 1, "x": 3, ",": 3, "M": 2, "#": 2}.get(plan.marks[at], 9)
        hidden += max(wide, 0) * max(tall, 0) * (worth + 9 * (at not in room))
    return hidden


@lru_cache(maxsize=8)
def _walls(plan: FloorPlan) -> frozenset[tuple[Square, Square]]:
    return frozenset(plan.walls)
