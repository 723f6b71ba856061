"""Where the editor starts, and where a click picks each room."""

from zombie_nb.engine.setup import Setup
from zombie_nb.kit.guides.editor import Editor
from zombie_nb.kit.guides.pages import Area
from zombie_nb.kit.positions.position import Position

from ..board.layout import rooms_of
from ..content.plan import ROOM_IDS
from ..positions import VOCABULARY
from ..state import State
from ..view import View
from .staging import position


def _example(setup: Setup) -> Position[State, View]:
    """A search is about to send zombies to two crowded stores."""
    first, second = ("Teacher", "Janitor") if setup.players == 1 else setup.names[:2]
    text = f"""
        Sporting 3: {first}; Parking 3: {second}
        Galleria: 3 zombies; Parking: 2 zombies
        Crafts 1: zombie; Departmart 1: zombie; Jewelers 1: zombie
        turned up = moon
        """
    return position(text, setup.players, **setup.options)


def _areas(state: State) -> dict[str, Area]:
    """Each room by its id, such as "nw1", and over those its squares."""
    plan = state.mall.plan
    rooms, squares = rooms_of(plan), sorted(plan.cells, key=lambda at: at[::-1])
    areas: dict[str, Area] = {id: rooms[n].stage for n, id in enumerate(ROOM_IDS)}
    for number, room in enumerate(rooms):
        own = [f"{x},{y}" for x, y in squares if plan.cells[x, y] == number]
        areas |= zip(own, room.cells, strict=True)
    return areas


EDITOR = Editor(VOCABULARY, _example, _areas)
