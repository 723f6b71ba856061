"""The fixed part of a map: which squares exist, and which edges are walls."""

from collections.abc import Iterable, Mapping

from zombie_nb.kit.grid.squares import FACINGS, Edge, Square, ahead, edge


class Floor:
    """Build it once for a map. Whatever moves or changes in play is the game's to check."""

    def __init__(self, squares: Iterable[Square], walls: Iterable[Edge] = ()) -> None:
        #: Row by row, so that a loop over them is the same on every machine.
        self.squares = tuple(sorted(set(squares), key=lambda square: square[::-1]))
        self.walls = frozenset(edge(*wall) for wall in walls)
        known = set(self.squares)
        #: By facing, the square across each side; None at a wall or the end of the map.
        self.across: Mapping[Square, tuple[Square | None, ...]] = {
            square: tuple(
                other if other in known and edge(square, other) not in self.walls else None
                for other in (ahead(square, facing) for facing in FACINGS)
            )
            for square in self.squares
        }
        #: The squares one step away, clockwise from north.
        self.neighbours: Mapping[Square, tuple[Square, ...]] = {
            square: tuple(filter(None, sides)) for square, sides in self.across.items()
        }

    def __contains__(self, square: object) -> bool:
        return square in self.across

    def joins(self, one: Square, other: Square) -> bool:
        """Whether two squares are side by side with no wall between."""
        return other in self.neighbours.get(one, ())


def outline(squares: Iterable[Square]) -> set[Edge]:
    """The edges round a room of any shape."""
    room = set(squares)
    sides = ((square, ahead(square, facing)) for square in room for facing in FACINGS)
    return {edge(inside, other) for inside, other in sides if other not in room}
