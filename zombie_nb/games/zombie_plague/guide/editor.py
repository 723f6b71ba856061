"""Where the editor starts, and where a click picks each square, door and window."""

from zombie_nb.engine.setup import Setup
from zombie_nb.kit.grid.squares import NORTH, SOUTH
from zombie_nb.kit.guides.editor import Editor
from zombie_nb.kit.guides.pages import Area
from zombie_nb.kit.positions.position import Position

from .. import BOX
from ..board.plan import area, doorway
from ..content.cards import DECKS, WEAPONS
from ..content.layout import CELLAR, GROUND, MARKS, SIDES
from ..positions import VOCABULARY
from ..state import State
from ..view import View


def _example(setup: Setup) -> Position[State, View]:
    humans, mob = [(7, 10), (4, 9), (10, 9), (9, 16), (5, 17)], [(7, 7), (7, 6), (6, 7), (8, 7)]
    facings = "north", "north", "north", "south", "south"
    if not {*humans, *mob} <= GROUND - CELLAR:  # a pack's map
        humans, mob = [*SIDES[SOUTH]], [*SIDES[NORTH][:4]]
    here = Position(BOX, setup, VOCABULARY.empty(setup))
    here = here.change("phase = Zombies move, house barricaded")
    names = [human.name for human in here.state.humans]
    for name, at, facing in zip(names, humans, facings, strict=False):
        here = here.put(name, at, facing=facing)
    for at in mob:
        here = here.put("zombie", at, facing="south")
    weapons = (
        id for id in ("pistol", "bat") if id in WEAPONS and id in DECKS[setup.options["deck"]]
    )
    for weapon, name in zip(weapons, names, strict=False):
        here = here.put(weapon, name)
    return here


def _areas(state: State) -> dict[str, Area]:
    areas: dict[str, Area] = {
        f"{x},{y}": area((x, y)) for x, y in MARKS if state.cellar or (x, y) not in CELLAR
    }
    return areas | {id: doorway(each.outside, 0.4) for id, each in state.ways.openings.items()}


EDITOR = Editor(VOCABULARY, _example, _areas)
