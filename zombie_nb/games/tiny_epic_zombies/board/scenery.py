"""The nine cards as they are printed."""

from collections.abc import Iterator
from functools import lru_cache

from zombie_nb.drawing.art import icon
from zombie_nb.drawing.palette import DANGER, INK, NIGHT, SLATE, STEEL, ZOMBIE
from zombie_nb.drawing.shapes import Area, Group, Rect, Shape, Text, line, polygon

from ..content.parts import ABILITIES
from ..content.plan import CORNER_STORES, COURTYARD, RING, ROOMS_OF, FloorPlan, plan_of
from . import icons
from .layout import CARDS, GAP, HEIGHT, STOP_W, TEXT, WIDTH, clipped, doorway, rooms_of
from .pictures import ABILITY_ART
from .signs import name
from .wares import wares

#: Each room of a store has its own shade, so that its shape reads at a glance.
_FLOORS = {
    "leaf": ("#b5d9bb", "#e0f0dc", "#cbe5c9"),
    "moon": ("#cfc0e6", "#ede6f6", "#ded3ee"),
    "drop": ("#b2d2ea", "#e0edf7", "#c9e0f1"),
    "sun": ("#f0cda0", "#fbecd6", "#f6dcbb"),
    "": ("#cfc8b8", "#ddd7c9", "#cfc8b8", "#ddd7c9", "#f7f1e1"),
}
_GLASS = "#8fd0f5"
#: Things that can be taken away are drawn with the pieces.
MOVABLE = ("supplies", "police-car", "motorcycle", "trap")


@lru_cache(maxsize=8)
def backdrop(stores: tuple[str, ...], side: str) -> tuple[Shape, ...]:
    plan = plan_of(stores, side)
    shapes: list[Shape] = [Rect(0, 0, WIDTH, HEIGHT, NIGHT)]
    for store in range(COURTYARD + 1):
        shapes += _card(plan, store, stores[store] if store in RING else "")
    for room, ability in plan.abilities.items():
        if area := rooms_of(plan)[room].fixture:
            shapes += fixture(ability, area)
    return (*shapes, *_spots(plan), *_ways_in())


def _card(plan: FloorPlan, store: int, id: str) -> Iterator[Shape]:
    (x, y, w, h), face = CARDS[store], plan.faces[store]
    yield Rect(x - 1, y, w + 2, h + 1, SLATE, radius=4)
    places = [rooms_of(plan)[room] for room in ROOMS_OF[store]]
    for place, floor in zip(places, _FLOORS[face.symbol], strict=True):
        yield polygon(place.corners, floor, INK, 3)
    if id:
        yield name(face, store)
    for place, label in zip(places, "123" if id else "NESW", strict=False):
        if place.label:
            yield Text(*place.label.centre, label, TEXT, STEEL, True)
        if place.scenery:
            art, size = (wares(id), 34) if id else (icons.PLANT, 25)
            yield icon(art, *place.scenery.centre, size, 0.45)


def _spots(plan: FloorPlan) -> Iterator[Shape]:
    for kind, rooms in plan.spots.items():
        for number, room in enumerate(rooms, start=1):
            if area := rooms_of(plan)[room].spot:
                label = Text(0, 3 * (kind == "hazard"), str(number), TEXT, INK, True)
                art = icon(icons.SPOTS[kind], 0, 0, area.w - 1)
                yield Group((art,) if kind == "flask" else (art, label), *area.centre)


def fixture_icon(ability: str, area: Area, alpha: float = 1) -> Shape:
    return icon(ABILITY_ART[ability], area.centre[0], area.y + 13, 22, alpha)


def fixture(ability: str, area: Area) -> Iterator[Shape]:
    """An ability's picture and its label, side by side if its place is low."""
    power, (left, _, width, height) = ABILITIES[ability], area
    y = area.y + height - TEXT / 2
    if height < 2 * TEXT:
        yield icon(ABILITY_ART[ability], left + 7.5, y - 0.5, 13)
        left, width = left + 18, width - 18
    elif ability not in MOVABLE:
        yield fixture_icon(ability, area)
    if power.kind == "stopping":
        yield Rect(left, y - 4, 8, 8, DANGER)
        left, width = left + STOP_W, width - STOP_W
    yield Text(left + width / 2, y, clipped(power.short, width), TEXT, INK, True, fit=width)


def _ways_in() -> Iterator[Shape]:
    """Each entrance, and the way that zombies leave a full store."""
    for store in RING:
        (x, y), across = doorway(store), store // 2 % 2 == 0
        w, h = (32, 5) if across else (5, 32)
        yield Rect(x - w / 2, y - h / 2, w, h, _GLASS, INK, 1.2)
        yield line([(x, y - 2), (x, y + 2)] if across else [(x - 2, y), (x + 2, y)], INK, 1.2)
        onward = store + 1 if store in CORNER_STORES else COURTYARD
        start, end = complex(*CARDS[store].centre), complex(*CARDS[onward].centre)
        way, middle = (end - start) / abs(end - start), (start + end) / 2
        tips = (middle + way * each for each in (GAP / 2 + 1, -GAP / 2 + 10j, -GAP / 2 - 10j))
        yield polygon([(tip.real, tip.imag) for tip in tips], ZOMBIE, INK, 1)
