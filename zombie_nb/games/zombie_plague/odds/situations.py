"""The positions that the questions start from, on whatever map a pack has drawn."""

from functools import cache

from zombie_nb.engine.decks import Deck
from zombie_nb.engine.plain import clone
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.grid.squares import COMPASS, NORTH, SOUTH, turned
from zombie_nb.kit.positions import syntax
from zombie_nb.kit.positions.draft import Draft

from ..content.cards import KEYS, Weapon
from ..content.layout import SIDES, SPOTS, ways_for
from ..positions import VOCABULARY
from ..rules.phases.opening import CAST
from ..state import HUMAN_AP, State

#: Someone runs the zombies, so that each bite is an order and a step of its own.
SETUP = Setup(
    (*CAST, "Zombies"),
    options={
        "zombies": "player",
        "deck": "standard",
        "short": False,
        "aftermath": False,
        "rise": False,
        "rounds": 100,
    },
)
#: The AP of a zombie that is to bite until its prey turns.
HUNGER = HUMAN_AP


@cache
def _read(text: str) -> State:
    draft = Draft(VOCABULARY, SETUP)
    draft.read(syntax.lines(text))
    return draft.state


@cache
def _cornered() -> str:
    """Ada has her back to the edge of the board, so no bite drives her out of reach."""
    steps = ways_for("", ()).steps
    at = next(square for square in SIDES[NORTH] if steps[square][SOUTH])
    return f"{at}: Ada (facing = south); {steps[at][SOUTH]}: zombie"


def face_to_face(weapon: Weapon | None, ap: int) -> State:
    """The weapon may be one that this deck lacks, and the AP more than any turn has."""
    state = clone(_read(f"{_cornered()}; Ada: AP = 1"))
    state.active.weapon, state.ap = weapon, ap
    return state


def at_the_wheel(ap: int) -> State:
    state = clone(_read(f"car: Ada; Ada: {KEYS}, AP = 1"))
    state.ap = ap
    return state


def at_bay(wounds: int = 0, items: tuple[str, ...] = (), quarters: int = 2) -> State:
    """A zombie is about to bite. Ada faces so many quarter turns from the way that it does."""
    state = clone(_read(f"phase = zombies; {_cornered()} (AP = {HUNGER})"))
    ada = state.active
    ada.wounds, ada.items, ada.facing = wounds, items, turned(NORTH, quarters)
    return state


def searching(bag: dict[str, int]) -> State:
    at, facing = next(iter(SPOTS.values())).pose
    state = clone(_read(f"{at}: Ada (facing = {COMPASS[facing]}); Ada: AP = 1"))
    state.deck = Deck(bag)
    return state
