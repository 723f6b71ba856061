"""The nine cards as they are printed."""

from collections.abc import Iterator
from functools import lru_cache

from zombie_nb.drawing.art import icon
from zombie_nb.drawing.palette import DANGER, INK, NIGHT, SLATE, STEEL, WHITE, ZOMBIE
from zombie_nb.drawing.shapes import Area, Group, Path, Rect, Shape, Text, polygon, text_width

from ..content.parts import ABILITIES
from ..content.plan import CENTRE, CORNER_STORES, COURTYARD, RING, ROOMS_OF, FloorPlan, plan_of
from . import icons
from .layout import (
    CARDS,
    HEIGHT,
    SIGN_H,
    WIDTH,
    doorway,
    rooms_of,
)
from .pictures import ABILITY_ART
from .wares import wares

#: Each room of a store has its own shade, so that its shape reads at a glance.
_FLOORS = {
    "leaf": ("#b5d9bb", "#e0f0dc", "#cbe5c9"),
    "moon": ("#cfc0e6", "#ede6f6", "#ded3ee"),
    "drop": ("#b2d2ea", "#e0edf7", "#c9e0f1"),
    "sun": ("#f0cda0", "#fbecd6", "#f6dcbb"),
    "": ("#cfc8b8", "#ddd7c9", "#cfc8b8", "#ddd7c9", "#f7f1e1"),
}
_CHEVRON = Path("M-4 -7L5 0L-4 7Z", ZOMBIE, INK, 1.5)
#: Things that can be taken away are drawn with the pieces.
MOVABLE = ("supplies", "police-car", "motorcycle", "trap")


@lru_cache(maxsize=8)
def backdrop(stores: tuple[str, ...], side: str) -> tuple[Shape, ...]:
    plan = plan_of(stores, side)
    shapes: list[Shape] = [Rect(0, 0, WIDTH, HEIGHT, NIGHT)]
    for store in range(COURTYARD + 1):
        shapes += _card(plan, store)
    for store, id in enumerate(stores):
        spare = [area for room in ROOMS_OF[store] if (area := rooms_of(plan)[room].spare)]
        shapes += (icon(wares(id), *area.centre, 38, 0.5) for area in spare[-1:])
    return (*shapes, *_planters(plan), *_spots(plan), *_fixtures(plan), *_ways_in())


def _card(plan: FloorPlan, store: int) -> Iterator[Shape]:
    (x, y, w, h), face = CARDS[store], plan.faces[store]
    colour = icons.SYMBOL_COLOURS.get(face.symbol, WHITE)
    yield Rect(x - 1, y, w + 2, h + 1, SLATE, radius=4)
    if face.symbol:
        yield icon(icons.SYMBOLS[face.symbol], x + 12, y + SIGN_H / 2, 19)
        yield Text(x + 25, y + SIGN_H / 2, face.name, 13, colour, True, "left", w - 102)
    for number, (room, floor) in enumerate(zip(ROOMS_OF[store], _FLOORS[face.symbol], strict=True)):
        place = rooms_of(plan)[room]
        yield polygon(place.corners, floor, INK, 3)
        if face.symbol:
            yield Text(place.stage.x + 13, place.stage.y + 15, str(number + 1), 14, STEEL, True)


def _planters(plan: FloorPlan) -> Iterator[Shape]:
    for room, letter in zip(ROOMS_OF[COURTYARD], "NESW", strict=False):
        place = rooms_of(plan)[room]
        yield Text(*place.stage.centre, letter, 15, "#857c68", True)
        if room not in plan.abilities:
            yield icon(icons.PLANT, *place.fixture.centre, 30, 0.6)


def _spots(plan: FloorPlan) -> Iterator[Shape]:
    for kind, rooms in plan.spots.items():
        for number, room in enumerate(rooms, start=1):
            x, y = rooms_of(plan)[room].spot
            label = (
                ()
                if kind == "flask"
                else (Text(0, 3 * (kind == "hazard"), str(number), 22, INK, True),)
            )
            yield Group((*icons.SPOTS[kind], *label), x, y, 0.6, alpha=0.6)


def fixture_icon(ability: str, area: Area, alpha: float = 1) -> Shape:
    x, y = area.centre
    return icon(ABILITY_ART[ability], x, y - 9, 26, alpha)


def _fixtures(plan: FloorPlan) -> Iterator[Shape]:
    for room, ability in plan.abilities.items():
        area, power = rooms_of(plan)[room].fixture, ABILITIES[ability]
        (x, y), label, width = area.centre, power.short, area.w - 12
        if room == CENTRE:
            yield icon(ABILITY_ART[ability], x - 28, y, 15)
            x, width = x + 6, 50
        else:
            yield fixture_icon(ability, area, 0.25 if ability in MOVABLE else 1)
            y += 11
        if room in ROOMS_OF[COURTYARD][:-1]:
            label, width = label.removesuffix(" ammo"), 40
        if power.kind == "stopping":
            x, width = x + 5, width - 10
            yield Rect(x - 11 - min(text_width(label, 13, True), width) / 2, y - 4, 8, 8, DANGER)
        yield Text(x, y, label, 13, INK, True, fit=width)


def _ways_in() -> Iterator[Shape]:
    """Each entrance, and the way that zombies leave a full store."""
    for store in RING:
        (x, y), angle = doorway(store)
        door = Rect(-3, -16, 6, 32, WHITE, INK, 1.5), Path("M-3 0L3 0", "", INK, 1.5)
        yield Group(door, x, y, angle=angle)
        (x0, y0), (x1, y1) = (
            CARDS[store].centre,
            CARDS[store + 1 if store in CORNER_STORES else COURTYARD].centre,
        )
        x, y = (x0 + x1) / 2, (y0 + y1) / 2
        if x0 == x1:
            yield Group((_CHEVRON,), x, y - 2, angle=90 if y1 > y0 else -90)
        else:
            yield Group((_CHEVRON,), x, y + SIGN_H / 2, angle=0 if x1 > x0 else 180)
