"""Where the editor starts, and where a click picks each room."""

from zombie_nb.engine.setup import Setup
from zombie_nb.kit.guides.editor import Editor
from zombie_nb.kit.guides.pages import Area
from zombie_nb.kit.positions.draft import Draft

from ..board.layout import rooms_of
from ..content.parts import MODES, SURVIVORS
from ..content.plan import ROOM_IDS
from ..positions import VOCABULARY
from ..state import State
from .staging import prepared


def _example(setup: Setup) -> State:
    """A search is about to send zombies to two crowded stores."""
    mode = setup.options["mode"]
    humans = setup.players - MODES[mode].zombie_player
    state = prepared("n3", "nw1 ne1 ne2 ne3 e1 e2 s1 sw1", mode=mode, humans=humans, others="e3")
    if not state.mall.competitive:
        state.mall.survivors = SURVIVORS[setup.options["difficulty"]]
    draft = Draft(VOCABULARY, setup, state)
    draft.set("", {"turned up": "moon"})
    return draft.state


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
