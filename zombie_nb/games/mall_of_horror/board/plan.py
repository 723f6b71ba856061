"""Where everything is on the board. The locations run clockwise round a concourse."""

from math import ceil

from zombie_nb.drawing.shapes import Area, Point

from ..content.parts import CACHOU, HQ, LOCATIONS, LOT, MEGATOYS, RESTROOM, SUPERMARKET

WIDTH, HEIGHT = 1000, 560

ROOMS = {
    RESTROOM: Area(8, 8, 214, 172),
    CACHOU: Area(230, 8, 258, 172),
    MEGATOYS: Area(496, 8, 258, 172),
    LOT: Area(766, 8, 226, 544),
    HQ: Area(544, 380, 210, 172),
    SUPERMARKET: Area(8, 380, 356, 172),
}
#: The dice and the helicopter's count.
DESK = Area(372, 380, 164, 172)
#: The middle of the concourse, where each phase shows its own business.
STAGE = Area(16, 238, 730, 84)


def doorstep(location: int) -> Area:
    """Where a location's zombies wait."""
    x, y, w, h = ROOMS[location]
    if location == LOT:
        return Area(x + 2, y + h - 56, w - 4, 50)
    return Area(x, y + h + 4 if y < STAGE.y else y - 54, w, 50)


def places(location: int, count: int) -> tuple[list[Point], float]:
    """Where `count` or more figures' feet go, and the scale to draw them at."""
    x, y, w, h = ROOMS[location]
    if holds := LOCATIONS[location].holds:
        pitch = (w - 8) / holds
        return [(x + 4 + pitch * (n + 0.5), y + h - 28) for n in range(holds)], min(1, pitch / 58)
    across, scale = (3, 1.0) if count <= 9 else (4, 0.75) if count <= 16 else (5, 0.66)
    spots = [
        (x + w * (n % across + 0.5) / across, y + 146 + 112 * scale * (n // across + 0.77))
        for n in range(ceil(count / across) * across)
    ]
    return spots, scale
