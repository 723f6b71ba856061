"""Squares, facings and the edges between squares. All are plain values that a position can hold."""

from typing import TypeAlias

#: (column, row). Rows grow southward.
Square: TypeAlias = tuple[int, int]
#: Quarter turns clockwise from north.
Facing: TypeAlias = int
#: Two squares side by side, the lesser first. Make one with `edge`.
Edge: TypeAlias = tuple[Square, Square]

FACINGS = NORTH, EAST, SOUTH, WEST = 0, 1, 2, 3
COMPASS = ("north", "east", "south", "west")
_OFFSETS = ((0, -1), (1, 0), (0, 1), (-1, 0))


def turned(facing: Facing, quarters: int) -> Facing:
    """The facing after some quarter turns to the right: -1 is left, 2 is about."""
    return (facing + quarters) % 4


def ahead(square: Square, facing: Facing, steps: int = 1) -> Square:
    """The square that lies that way, whatever is in between."""
    across, down = _OFFSETS[facing]
    return square[0] + across * steps, square[1] + down * steps


def toward(start: Square, end: Square) -> Facing:
    """The facing that points most nearly at another square. A diagonal counts as north or south."""
    across, down = end[0] - start[0], end[1] - start[1]
    if abs(across) > abs(down):
        return EAST if across > 0 else WEST
    return SOUTH if down > 0 else NORTH


def apart(one: Square, other: Square) -> int:
    """The steps between two squares if nothing were in the way."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def edge(one: Square, other: Square) -> Edge:
    """The edge between two squares, the same from either side."""
    return (one, other) if one < other else (other, one)


def block(first: Square, last: Square) -> list[Square]:
    """The rectangle from its north-west to its south-east square, row by row."""
    columns, rows = range(first[0], last[0] + 1), range(first[1], last[1] + 1)
    return [(column, row) for row in rows for column in columns]
