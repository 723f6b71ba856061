"""Where the editor starts, and where a click picks each square, door and window."""

from zombie_nb.engine.setup import Setup
from zombie_nb.kit.guides.editor import Editor
from zombie_nb.kit.guides.pages import Area

from ..board.plan import SIZE, area, sill
from ..content.cards import CARDS, DECKS
from ..content.layout import CELLAR, GROUND, MARKS, OUTER, SIDES
from ..positions import VOCABULARY
from ..state import State
from .positions import N, S, position

_SILL_DEPTH = 10


def _example(setup: Setup) -> State:
    humans = [(7, 10, N), (4, 9, N), (10, 9, N), (9, 16, S), (5, 17, S)]
    zombies = [(7, 7, S), (7, 6, S), (6, 7, S), (8, 7, S)]
    if not all(each[:2] in GROUND - CELLAR for each in humans + zombies):  # a pack's map
        humans, zombies = [(*at, N) for at in SIDES[S][:5]], [(*at, S) for at in SIDES[N][:4]]
    weapons = [id for id in ("pistol", "bat") if id in DECKS[setup.options["deck"]]]
    return position(
        humans,
        zombies,
        players=setup.players,
        options=setup.options,
        cards={n: id for n, id in enumerate(weapons) if CARDS[id].kind == "weapon"},
        barricades=OUTER,
        stage="shamble",
        ap=0,
    )


def _areas(state: State) -> dict[str, Area]:
    areas: dict[str, Area] = {
        f"{x},{y}": area((x, y)) for x, y in MARKS if state.cellar or (x, y) not in CELLAR
    }
    for id, opening in state.ways.openings.items():
        x, y, angle = sill(opening.outside)
        w, h = (_SILL_DEPTH, SIZE) if angle % 180 else (SIZE, _SILL_DEPTH)
        areas[id] = x - w / 2, y - h / 2, w, h
    return areas


EDITOR = Editor(VOCABULARY, _example, _areas)
