"""Walks a pack's map, to see that a game can be played on it."""

from collections.abc import Iterable

from zombie_nb.engine.content import Mistake
from zombie_nb.kit.grid.paths import steps_from
from zombie_nb.kit.grid.squares import COMPASS, Square, turned

from .layout import (
    CELLAR,
    CELLAR_ENTRY,
    CELLAR_SITES,
    GROUND,
    SIDES,
    SPOTS,
    landing,
    ways_for,
)

#: Six humans start on one edge, and a full cellar holds them all.
ROOM_FOR = 6


def _cut_off(start: Square, squares: Iterable[Square]) -> list[Square]:
    reached = steps_from([start], ways_for("", ()).beside)
    return sorted(square for square in squares if square not in reached)


def vet() -> None:
    for name, side in zip(COMPASS, SIDES, strict=True):
        if len(side) < ROOM_FOR:
            text = f"The {name} edge needs {ROOM_FOR} open squares to start on. Clear some."
            raise Mistake(("board", "rows"), text)
    for column, row in _cut_off(SIDES[0][0], GROUND - CELLAR):
        text = f"No way leads from the north edge to {[column, row]}."
        fix = "Add a door or a gap, clear an obstacle, or make that square '#'."
        raise Mistake(("board", "rows", row - 1), f"{text} {fix}")
    if len(CELLAR & GROUND) < ROOM_FOR or _cut_off(CELLAR_ENTRY, CELLAR & GROUND):
        text = f"The cellar needs {ROOM_FOR} or more open squares, all joined to its E."
        raise Mistake(("cellar", "rows"), text)
    for id, spot in SPOTS.items():
        if not spot.poses:
            place = ("cellar", "rows") if id == "cellar" else ("searches", id, "square")
            text = (
                f"Nobody can get at the {spot.name}. Open a square beside it, with no wall between."
            )
            raise Mistake(place, text)
    for spot in (SPOTS[id] for id in CELLAR_SITES):
        if not landing(upward := turned(spot.pose[1], 2)):
            text = f"Stairs from the {spot.name} need an open square against the cellar's"
            raise Mistake(("cellar", "rows"), f"{text} {COMPASS[upward]} wall. Clear one.")
