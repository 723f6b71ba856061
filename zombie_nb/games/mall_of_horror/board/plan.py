"""Where everything is: round a concourse on a wide screen, and floor above floor on a phone."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from zombie_nb.drawing.shapes import Area, Point

from ..content.parts import CACHOU, HQ, LOCATIONS, LOT, MEGATOYS, RESTROOM, SUPERMARKET

#: The width that a full-size figure takes in a crowd, its height, and what its name adds to each.
FIGURE_WIDTH, FIGURE_HEIGHT = 38, 80
NAME_WIDTH, NAME_HEIGHT = 57, 20


class Site(NamedTuple):
    """One location's parts of the board."""

    sign: Area
    #: Where its characters stand.
    floor: Area
    #: Says whether the door holds.
    plate: Area
    #: Where its zombies wait.
    doorstep: Area

    @property
    def whole(self) -> Area:
        return _round(*self)

    @property
    def narrow(self) -> bool:
        """Its plate has no room for the shield, which takes the head count's place on the sign."""
        return self.plate.w < 170


class Footing(NamedTuple):
    """Where a figure's feet go, the scale to draw it at, and the space that is its own."""

    x: float
    y: float
    scale: float
    area: Area
    named: bool = False

    @property
    def middle(self) -> Point:
        return self.x, self.y - FIGURE_HEIGHT * self.scale / 2


@dataclass(frozen=True, eq=False)
class Plan:
    width: int
    height: int
    sites: dict[int, Site]
    #: For the dice.
    desk: Area
    #: For ballots, destinations, a card just played, and characters yet to be placed.
    stage: Area
    truck: Area

    def footings(self, location: int, count: int) -> list[Footing]:
        """Places for `count` characters or more. A room always has as many as it holds."""
        floor = self.sites[location].floor.inset(2, 1)
        places = LOCATIONS[location].holds or max(count, 4)
        rows = max((1, 2, 3), key=lambda rows: _footing(_cells(floor, places, rows)[0]).scale)
        return [_footing(cell) for cell in _cells(floor, places, rows)]


def _cells(floor: Area, places: int, rows: int) -> list[Area]:
    across = ceil(places / rows)
    w, h = floor.w / across, floor.h / rows
    return [
        Area(floor.x + w * (n % across), floor.y + h * (n // across), w, h) for n in range(places)
    ]


def _footing(cell: Area) -> Footing:
    named = cell.w >= NAME_WIDTH and cell.h >= FIGURE_HEIGHT
    below = NAME_HEIGHT if named else 3
    scale = min(1.05, cell.w / FIGURE_WIDTH, (cell.h - below) / FIGURE_HEIGHT)
    w, h = min(cell.w, 66), FIGURE_HEIGHT * scale + below
    x, top = cell.centre[0], cell.centre[1] - h / 2
    return Footing(x, top + h - below, scale, Area(x - w / 2, top, w, h), named)


def _round(*areas: Area) -> Area:
    left, top = min(each.x for each in areas), min(each.y for each in areas)
    right, bottom = max(each.x + each.w for each in areas), max(each.y + each.h for each in areas)
    return Area(left, top, right - left, bottom - top)


def _shop(x: float, w: float, north: bool) -> Site:
    tops = (4, 32, 144, 180) if north else (416, 444, 380, 316)
    return Site(*(Area(x, top, w, h) for top, h in zip(tops, (28, 112, 36, 64), strict=True)))


WIDE = Plan(
    800,
    560,
    {
        RESTROOM: _shop(4, 222, north=True),
        CACHOU: _shop(234, 277, north=True),
        MEGATOYS: _shop(519, 277, north=True),
        LOT: Site(
            Area(560, 250, 236, 28),
            Area(560, 378, 236, 178),
            Area(560, 342, 236, 36),
            Area(560, 278, 132, 64),
        ),
        HQ: _shop(366, 186, north=False),
        SUPERMARKET: _shop(4, 354, north=False),
    },
    desk=Area(4, 248, 160, 64),
    stage=Area(170, 248, 382, 64),
    truck=Area(694, 286, 98, 50),
)


def _storey(location: int) -> Site:
    y, h = 58 * (location - 1) + 22 * (location > LOT), 78 if location == LOT else 56
    w = min(max(38 * (LOCATIONS[location].holds or 6) + 4, 118), 196)
    return Site(
        Area(0, y, 144, 21),
        Area(144, y, w, h),
        Area(0, y + 21, 144, 35 - 2 * (location == LOT)),
        Area(144 + w, y, 292 - w, h),
    )


#: Small enough that a phone shows all of it, with text of size 13 at 11 pixels.
UPRIGHT = Plan(
    436,
    412,
    {location: _storey(location) for location in LOCATIONS},
    desk=Area(0, 369, 128, 43),
    stage=Area(130, 369, 306, 43),
    truck=Area(22, 230, 100, 21),
)

#: What guides point at, on the wide board.
ROOMS = {n: _round(site.sign, site.floor) for n, site in WIDE.sites.items()}
DESK = WIDE.desk


def doorstep(location: int) -> Area:
    """A location's zombies, with the plate at its door."""
    return _round(WIDE.sites[location].plate, WIDE.sites[location].doorstep)


#: Where each of those, and each whole location, lies on the upright board.
MOVED = {
    DESK: UPRIGHT.desk,
    **{WIDE.sites[n].whole: site.whole for n, site in UPRIGHT.sites.items()},
    **{ROOMS[n]: _round(site.sign, site.floor) for n, site in UPRIGHT.sites.items()},
    **{doorstep(n): site.whole for n, site in UPRIGHT.sites.items()},
}
