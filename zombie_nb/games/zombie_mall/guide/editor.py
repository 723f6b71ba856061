"""Where the editor starts, and where a click picks each space."""

from zombie_nb.engine.setup import Setup
from zombie_nb.kit.guides.editor import Editor
from zombie_nb.kit.guides.pages import Area

from ..board.layout import box
from ..positions import VOCABULARY
from ..state import State


def _example(setup: Setup) -> State:
    """Everyone is in the Food Court, and the first player has a zombie to deal with."""
    state = VOCABULARY.empty(setup)
    mall = state.mall
    (middle,) = mall.plan.marked("$")
    first, zombie, *others = mall.plan.steps(middle)
    for player, at in zip(mall.players, (first, *others), strict=False):
        player.fate, player.at = "human", at
    mall.tokens, mall.zombies = frozenset(mall.plan.marked("L")), [zombie]
    mall.begin("left-over")
    return state


def _areas(state: State) -> dict[str, Area]:
    return {f"{x},{y}": box((x, y)) for x, y in state.mall.plan.marks}


EDITOR = Editor(VOCABULARY, _example, _areas)
