"""What each square is called in a sentence. It is all worked out from the map, so packs have it."""

from functools import cache
from typing import NamedTuple

from zombie_nb.kit.grid.squares import Square, apart, block

from .layout import CAR, CAR_SQUARES, CELLAR, HOUSE, OPENINGS, ROOM_AT, blocks


class Place(NamedTuple):
    name: str
    #: The words for being there, for coming to it, and for moving within it.
    at: str = "on"
    to: str = "onto"
    within: str = "across"


#: In the order that they are drawn, so the last one on a square is the one that is seen.
_GROUNDS = {
    "road": Place("road", within="along"),
    "drive": Place("drive", within="along"),
    "paving": Place("path", within="along"),
    "patio": Place("patio"),
}
_PAVED = {
    square: place
    for kind, place in _GROUNDS.items()
    for corners in blocks(kind)
    for square in block(*corners)
}
_DOORSTEPS = {each.outside[0]: each.name for each in OPENINGS.values()}
_COLUMNS, _ROWS = zip(*(HOUSE - CELLAR), strict=True)


@cache
def _place(square: Square) -> Place:
    if square == CAR:
        return Place("car", "in", "into")
    if square in ROOM_AT:
        return Place(ROOM_AT[square].name, "in", "into", "through")
    if square in _DOORSTEPS:
        return Place(_DOORSTEPS[square], "outside", "up to", "outside")
    if any(apart(square, each) == 1 for each in CAR_SQUARES):
        return Place("car", "beside", "up to", "alongside")
    return _PAVED.get(square) or Place(f"{_bearing(square)} lawn".strip())


def _bearing(square: Square) -> str:
    """Which side of the house a square is on. One in a courtyard is on none."""
    column, row = square
    along = "north" if row < min(_ROWS) else "south" * (row > max(_ROWS))
    across = "west" if column < min(_COLUMNS) else "east" * (column > max(_COLUMNS))
    return "-".join(filter(None, (along, across)))


def where(square: Square) -> str:
    """Such as "in the kitchen" or "outside the front door"."""
    place = _place(square)
    return f"{place.at} the {place.name}"


def crosses(start: Square, end: Square) -> bool:
    """Whether a move ends in another place than it began."""
    return _place(start) != _place(end)


def whither(start: Square, end: Square) -> str:
    """Such as "into the kitchen", or "along the drive" for a move that stays on it."""
    place = _place(end)
    if start in ROOM_AT and end not in ROOM_AT:
        return f"out of the {ROOM_AT[start].name}"
    return f"{place.to if crosses(start, end) else place.within} the {place.name}"
