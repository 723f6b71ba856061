"""The mall itself: floors, fittings and walls."""

from collections.abc import Iterator
from functools import lru_cache

from zombie_nb.drawing.palette import INK, NIGHT, SAFE, WHITE
from zombie_nb.drawing.shapes import Ellipse, Group, Path, Rect, Shape, Text, circle
from zombie_nb.kit.grid.squares import FACINGS, Square, ahead, edge

from ..content.plan import Area, FloorPlan
from .labels import coordinates
from .layout import CELL, LEFT, TOP, centre, fence, patch, size
from .livery import WALKWAY, livery, look

CHEQUER, WALL, GLASS = "#e4dccb", "#2b303b", "#8fd0e8"
_WOOD, _LEAF = "#a97b4f", "#4f8f55"


def _shelves(goods: str) -> tuple[Shape, ...]:
    stock = (
        Rect(x, y, 6, 7, WHITE if (n + row) % 3 == 1 else goods)
        for row, y in enumerate((-10, 3))
        for n, x in enumerate((-11, -3, 5))
    )
    return Rect(-14, -12, 28, 11, _WOOD, INK, 1), Rect(-14, 1, 28, 11, _WOOD, INK, 1), *stock


def _table(cloth: str) -> tuple[Shape, ...]:
    chairs = (circle(x, y, 4.5, cloth, INK, 0.8) for x in (-10, 10) for y in (-10, 10))
    return *chairs, circle(0, 0, 10.5, WHITE, INK, 1), circle(2, -1, 3.5, "#e8b04a")


def _rail(cloth: str) -> tuple[Shape, ...]:
    hangers = (Ellipse(x, 0, 3, 12, cloth if x % 4 else WHITE, INK, 0.8) for x in range(-10, 11, 5))
    return *hangers, Path("M-15 0L15 0", "", "#5b6270", 2)


def _screens(glow: str) -> tuple[Shape, ...]:
    sets = (Rect(x, -8, 11, 9, GLASS, INK, 1.5, 1) for x in (-12, 1))
    return (
        Rect(-15, -12, 30, 24, glow, INK, 1, 2),
        *sets,
        Path("M-10 7L-3 7M3 7L10 7", "", WHITE, 2),
    )


def _flowers(leaf: str) -> tuple[Shape, ...]:
    pots = (-7, -6, "#e2607a"), (7, -4, "#f0c93c"), (-1, 8, WHITE)
    return tuple(
        part
        for x, y, bloom in pots
        for part in (circle(x, y, 7, leaf, INK), circle(x, y, 3, bloom))
    )


def _basins(_: str) -> tuple[Shape, ...]:
    bowls = (Ellipse(x, 0, 5, 7, GLASS, INK, 0.8) for x in (-7, 7))
    return Rect(-15, -10, 30, 20, WHITE, INK, 1, 3), *bowls


def _trolley(_: str) -> tuple[Shape, ...]:
    mesh = "M-10 -3L12 -2M-10 3L12 2M-4 -8L-4 8M2 -7L2 7M7 -6L7 6"
    basket = Path("M-10 -9L12 -6L12 6L-10 9Z", "#d5dae2", "#4a5160", 1.5)
    handle = Path("M-14 -9L-14 9", "", "#b8322f", 3)
    return (Group((basket, Path(mesh, "", "#4a5160", 0.8), handle), angle=-20),)


_FITTINGS = {
    "bathroom": _basins,
    "boutique": _rail,
    "sports": _rail,
    "cafe": _table,
    "food-court": _table,
    "electronics": _screens,
    "music": _screens,
    "florist": _flowers,
}
CLUTTER = _trolley("")
_BLOCK = Rect(-17, -17, 34, 34, "#59606e", WALL, 2, 3)
PLANTER = (
    _BLOCK,
    Path("M0 0L0 -12M0 0L11 -4M0 0L7 10M0 0L-7 10M0 0L-11 -4", "", "#27512e", 8),
    Path("M0 0L0 -12M0 0L11 -4M0 0L7 10M0 0L-7 10M0 0L-11 -4", "", _LEAF, 5),
)
_PILLAR = (_BLOCK, Path("M-11 -11L11 11M-11 11L11 -11", "", "#8a92a2", 2))
_STALL = (_BLOCK, Rect(-7, -12, 14, 6, WHITE, INK, 1, 2), Ellipse(0, 3, 7, 9, WHITE, INK))
_FOUNTAIN = (
    circle(0, 0, 21, "#59606e", WALL, 2),
    circle(0, 0, 16, "#5db4dc"),
    circle(0, 0, 10, "", WHITE, 1.2),
    circle(0, 0, 4, WHITE),
)
ENTRANCE = (
    Rect(-18, -17, 36, 34, SAFE, WHITE, 1, 3),
    Text(0, 0, "EXIT", 13, WHITE, True, fit=34),
)


def _fitting(plan: FloorPlan, at: Square) -> tuple[Shape, ...]:
    mark, area = plan.marks[at], plan.areas[at]
    if mark == "x" or (mark == "," and look(area) == "food-court"):
        return _FITTINGS.get(look(area), _shelves)(livery(area).goods)
    if mark == "#":
        return _FOUNTAIN if look(area) == "fountain" else PLANTER
    if mark == "M":
        return _STALL if look(area) == "bathroom" else _PILLAR
    return {",": CLUTTER, "E": ENTRANCE}.get(mark, ())


@lru_cache(maxsize=8)
def backdrop(plan: FloorPlan) -> tuple[Shape, ...]:
    rooms: dict[Area, list[Square]] = {}
    for at, area in plan.areas.items():
        rooms.setdefault(area, []).append(at)
    named = {area: room for area, room in rooms.items() if str(area) == area.title}
    w, h = plan.width * CELL, plan.height * CELL
    grid = "".join(f"M{LEFT + x} {TOP}L{LEFT + x} {TOP + h}" for x in range(0, w, CELL))
    grid += "".join(f"M{LEFT} {TOP + y}L{LEFT + w} {TOP + y}" for y in range(0, h, CELL))
    return (
        Rect(0, 0, *size(plan), NIGHT),
        Rect(LEFT, TOP, w, h, WALKWAY),
        Path(patch(at for at in plan.marks if sum(at) % 2), CHEQUER),
        *(
            Path(patch(room), livery(area).floor)
            for area, room in named.items()
            if livery(area).floor != WALKWAY
        ),
        Path(grid, "", "#00000020", 1),
        *_seams(plan),
        *(Group(art, *centre(at)) for at in plan.marks if (art := _fitting(plan, at))),
        *_walls(plan),
        *(sign.shape for sign in coordinates(plan)),
    )


def _seams(plan: FloorPlan) -> Iterator[Shape]:
    """Where one walkway meets the next, or a store's doorway: it matters in phase 6."""
    sides = ((at, other) for at, around in plan.neighbours.items() for other in around)
    seams = {edge(at, other) for at, other in sides if plan.areas[at] != plan.areas[other]}
    if seams:
        yield Path(fence(seams), "", "#8d8572", 1.2, 3)


def _walls(plan: FloorPlan) -> Iterator[Shape]:
    yield Rect(LEFT, TOP, plan.width * CELL, plan.height * CELL, "", "#6c768a", 4)
    fronts = [wall for wall in plan.walls if not all(plan.areas[at].store for at in wall)]
    if plan.walls:
        yield Path(fence(plan.walls), "", WALL, 5)
    if fronts:
        yield Path(fence(fronts), "", GLASS, 1.5)
    for door in plan.entrances:
        outside = [at for at in (ahead(door, way) for way in FACINGS) if at not in plan.marks]
        if outside:
            yield Path(fence(edge(door, at) for at in outside), "", GLASS, 5)
