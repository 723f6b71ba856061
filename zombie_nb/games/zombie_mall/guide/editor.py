"""Where the editor starts, and where a click picks each space."""

from zombie_nb.engine.setup import Setup
from zombie_nb.kit.guides.editor import Editor
from zombie_nb.kit.guides.pages import Area
from zombie_nb.kit.positions.position import Position

from .. import BOX
from ..board.layout import box
from ..content.plan import name
from ..positions import VOCABULARY
from ..state import State
from ..view import View


def _example(setup: Setup) -> Position[State, View]:
    """Everyone is in the Food Court, and the first player has a zombie to deal with."""
    here = Position.empty(BOX, setup.players, names=setup.names, phase="Combat", **setup.options)
    plan = here.state.mall.plan
    (middle,) = plan.marked("$")
    first, zombie, *others = map(name, plan.steps(middle))
    for who, at in zip(setup.names, (first, *others), strict=False):
        here = here.put(who, at)
    return here.put("zombie", zombie).set(loot_tokens=[*map(name, plan.marked("L"))])


def _areas(state: State) -> dict[str, Area]:
    return {f"{x},{y}": box((x, y)) for x, y in state.mall.plan.marks}


EDITOR = Editor(VOCABULARY, _example, _areas)
