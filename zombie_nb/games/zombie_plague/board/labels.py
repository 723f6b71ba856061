"""The words on the map: rooms, rulers and the compass, and their signs for a small screen."""

from collections.abc import Collection, Iterator
from functools import cache
from math import ceil, dist
from typing import NamedTuple

from zombie_nb.drawing.art import pill
from zombie_nb.drawing.palette import MIST, NIGHT, PAPER, SLATE, WHITE
from zombie_nb.drawing.scene import Sign
from zombie_nb.drawing.shapes import Area, Group, Rect, Shape, Text, text_width
from zombie_nb.engine.words import sentence
from zombie_nb.kit.grid.squares import COMPASS, EAST, FACINGS, SOUTH, Facing, Square, ahead, block

from ..content.layout import COLUMNS, GROUND, ROOMS, ROWS, Room
from .plan import BOTTOM, LEFT, RIGHT, SIZE, TOP, area, centre

_TEXT = 13
_ROOMS = tuple(room for room in ROOMS.values() if room.id != "cellar")


class Label(NamedTuple):
    shape: Group
    squares: frozenset[Square]


def _cut(name: str, room: float) -> str:
    while name[2:] and text_width(name, _TEXT, bold=True) > room:
        name = name.removesuffix("…")[:-1] + "…"
    return name


@cache
def _labels(room: Room) -> tuple[Label, ...]:
    """A room's name on each stretch of open floor that would do, the best first.

    It lies level if it can, near the middle. Only if it fits nowhere is it cut short.
    """
    name, floor = sentence(room.name), set(room.squares) & GROUND
    middle = [sum(at[axis] for at in floor) / len(floor) for axis in (0, 1)]
    needed = ceil((text_width(name, _TEXT, bold=True) + 4) / SIZE)
    stretches = [
        (
            -length,
            way != SOUTH,
            dist(middle, [(a + b) / 2 for a, b in zip(first, last, strict=True)]),
            first,
            last,
        )
        for first in sorted(floor)
        for way in (SOUTH, EAST)
        for length in range(1, needed + 1)
        if floor.issuperset(block(first, last := ahead(first, way, length - 1)))
    ]
    best = min(stretches)[:2]
    words = Text(0, 0, _cut(name, -best[0] * SIZE - 4), _TEXT, "#4a4238", bold=True)
    return tuple(
        Label(
            Group((words,), *area(first, last).centre, angle=-90 * upright),
            frozenset(block(first, last)),
        )
        for length, upright, _, first, last in sorted(stretches)
        if (length, upright) == best
    )


def room_names(lit: Collection[Square]) -> Iterator[Shape]:
    """Each gives way to the costs on lit squares."""
    for room in _ROOMS:
        if label := next((each for each in _labels(room) if each.squares.isdisjoint(lit)), None):
            yield label.shape


def _numbers() -> Iterator[Sign]:
    def number(n: int, w: float, h: float) -> tuple[Shape, ...]:
        return Rect(-w / 2, -h / 2, w, h, NIGHT), Text(0, 0, str(n), _TEXT, MIST)

    for row in range(1, ROWS + 1):
        x = centre((1, row))[0]
        yield Sign(Group(number(row, SIZE, TOP - 2), x, TOP / 2), Area(x - 1, 0, 2, BOTTOM))
    for column in range(1, COLUMNS + 1):
        y = centre((column, 1))[1]
        yield Sign(Group(number(column, LEFT - 2, SIZE), LEFT / 2, y), Area(0, y - 1, RIGHT, 2))


def compass(side: Facing, ink: str) -> Shape:
    """The name of one side of the map, along it."""
    middle, level, half = (LEFT + RIGHT) / 2, (TOP + BOTTOM) / 2, SIZE / 2
    x, y, angle = (
        (LEFT + half, level, -90),
        (middle, TOP + half, 0),
        (RIGHT - half, level, 90),
        (middle, BOTTOM - half, 0),
    )[side]
    return Group((Text(0, 0, COMPASS[side].upper(), 14, ink, bold=True),), x, y, angle=angle)


def rulers() -> Iterator[Shape]:
    yield from (sign.shape for sign in _numbers())
    yield from (compass(side, WHITE + "d9") for side in FACINGS)


def _room_sign(room: Room) -> Sign:
    name, (label, squares) = sentence(room.name), _labels(room)[0]
    # An unpainted margin above and to the left keeps it clear of the rulers' own signs.
    w, h = text_width(name, _TEXT, bold=True) + 14 + LEFT, 21 + TOP
    shapes = Rect(-w / 2, -h / 2, w, h), pill(LEFT / 2, TOP / 2, name, _TEXT, SLATE + "d9", PAPER)
    # It slides level or upright from the label, so those two lines bound it in a room of any shape.
    column, row = min(squares)
    columns = [at[0] for at in room.squares if at[1] == row]
    rows = [at[1] for at in room.squares if at[0] == column]
    whole = area((min(columns), min(rows)), (max(columns), max(rows)))
    # It shows only where it would lie wholly in its room.
    inside = whole.inset(min(w - LEFT, whole.w) / 2, (h - TOP) / 2)
    x, y = label.x - LEFT / 2, label.y - TOP / 2
    return Sign(Group(shapes, x, y), inside._replace(x=inside.x - LEFT / 2, y=inside.y - TOP / 2))


@cache
def signs() -> tuple[Sign, ...]:
    return *map(_room_sign, _ROOMS), *_numbers()
