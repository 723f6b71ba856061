"""The places of the map, and what each will take."""

from collections.abc import Iterator
from functools import cache
from typing import TypeAlias

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.words import sentence
from zombie_nb.kit.grid.squares import COMPASS, Square
from zombie_nb.kit.positions.words import Place, require

from ..content.layout import CAR, CELLAR, GROUND, MARKS, OPENINGS, OUTER, ROOM_AT, SPOTS, square_id
from ..state import Figure, State

#: A square, or the id of a door or window.
At: TypeAlias = Square | str

FACINGS = dict(enumerate(COMPASS))
#: For the editor. The map is drawn turned, so each also says where it points on the screen.
FACING_LABELS = {
    facing: f"Facing {COMPASS[facing]} ({on_screen})"
    for facing, on_screen in enumerate(("left", "up", "right", "down"))
}


def places(state: State) -> Iterator[Place]:
    # `help` lists only the first few, so a square leads them.
    doorstep = OPENINGS[OUTER[0]].outside[0]
    yield Place(str(doorstep), str(doorstep), doorstep, str(doorstep))
    yield Place("car", "the car", CAR, "The car")
    for id, opening in state.ways.openings.items():
        yield Place(id, f"the {opening.name}", id, sentence(opening.name))
    yield from _squares(bool(state.cellar))
    for spot in SPOTS.values():
        yield Place(spot.name, f"the {spot.name}", spot.square, sentence(spot.name))


@cache
def _squares(cellar: bool) -> tuple[Place, ...]:
    def place(at: Square) -> Place:
        if at in CELLAR and not cellar:
            barred = f"{at} is in the cellar. Put the cellar door on a search square first."
            return Place(square_id(at), str(at), at, barred=barred)
        room = ROOM_AT[at].name if at in ROOM_AT else "outside"
        return Place(square_id(at), str(at), at, f"{at[0]}, {at[1]}: {room}")

    return tuple(map(place, sorted(MARKS)))


def square(state: State, at: At) -> Square:
    if isinstance(at, str):
        name = state.ways.openings[at].name
        raise ZombieError(f"That is the {name}. Pick a square on one side of it.")
    return at


def opening(state: State, at: At) -> str:
    """A door or window is a thin target, so a square beside just one will do for it."""
    if isinstance(at, str):
        return at
    beside = [each.id for (stand, _), each in state.ways.faced.items() if stand == at]
    require(len(beside) == 1, "A barricade goes on a door or a window. Pick one of those.")
    return beside[0]


def spot(state: State, at: At) -> str:
    spots = [each.id for each in SPOTS.values() if each.square == square(state, at)]
    require(spots, "Pick a search square: they are the numbered red ones.")
    return spots[0]


def is_car(state: State, at: At) -> bool:
    return MARKS[square(state, at)] == "C"


def free(state: State, at: At, mover: Figure | None = None) -> Square:
    stand = square(state, at)
    require(not is_car(state, at), "No zombie can be in the car. Pick a square beside it.")
    require(stand in GROUND, f"Nobody can stand at {stand}: it is an obstacle.")
    if (there := state.figures().get(stand)) and there is not mover:
        raise ZombieError(f"Two figures cannot share a square, and {there.name} is at {stand}.")
    return stand


def figure(state: State, at: At) -> Figure:
    aboard = state.in_car() if is_car(state, at) else []
    if there := aboard[-1] if aboard else state.figures().get(square(state, at)):
        return there
    raise ZombieError(f"There is no figure at {at}.")
