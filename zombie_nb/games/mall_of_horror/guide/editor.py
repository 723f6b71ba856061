"""Where the editor starts, and where a click picks each location."""

from zombie_nb.engine.setup import Setup
from zombie_nb.kit.guides.editor import Editor
from zombie_nb.kit.guides.pages import Area

from ..board.plan import ROOMS, doorstep
from ..content.parts import LOT, MEGATOYS, RESTROOM, SUPERMARKET
from ..positions import VOCABULARY
from ..state import State
from .positions import position


def _example(setup: Setup) -> State:
    guards = " ".join(f"{seat}T" for seat in range(setup.players))
    rooms = {RESTROOM: "0P 1G 2P", MEGATOYS: "0G 1P", SUPERMARKET: guards}
    closed = VOCABULARY.empty(setup).mall.closed
    return position(
        "attack", rooms, players=setup.players, zombies={RESTROOM: 3}, turn=1, closed=closed
    )


def _areas(state: State) -> dict[str, Area]:
    """A location, with the doorstep where its zombies wait."""
    areas: dict[str, Area] = {}
    for number, room in ROOMS.items():
        top = min(room.y, doorstep(number).y)
        areas[str(number)] = room.x, top, room.w, room.h + (0 if number == LOT else 54)
    return areas


EDITOR = Editor(VOCABULARY, _example, _areas)
