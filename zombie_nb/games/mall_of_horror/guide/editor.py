"""Where the editor starts, and where a click picks each location."""

from zombie_nb.engine.setup import Setup
from zombie_nb.kit.guides.editor import Editor
from zombie_nb.kit.guides.pages import Area
from zombie_nb.kit.positions.position import Position

from .. import BOX
from ..board.plan import WIDE
from ..positions import VOCABULARY
from ..state import State
from ..view import View

_EXAMPLE = """
phase = attack
Restroom: Red Pin-Up, Blue Gunman, Green Pin-Up, 3 zombies
Megatoys: Red Gunman, Blue Pin-Up
"""


def _example(setup: Setup) -> Position[State, View]:
    here = Position.read(BOX, _EXAMPLE, setup.players, **setup.options)
    for player in here.setup.names:
        here = here.put(f"{player} Tough Guy", "Supermarket")
    return here


def _areas(state: State) -> dict[str, Area]:
    """A location, with the doorstep where its zombies wait."""
    return {str(number): site.whole for number, site in WIDE.sites.items()}


EDITOR = Editor(VOCABULARY, _example, _areas)
