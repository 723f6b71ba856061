"""The words for a game that is still being set up, and the position at the end of that."""

from collections.abc import Iterator
from functools import partial

from zombie_nb.engine.setup import Setup
from zombie_nb.kit.positions.values import Count, Named, OrNone, Several
from zombie_nb.kit.positions.words import Field, Setting, Word, require

from ..content.plan import ENTRANCES
from ..rules.objectives import new_quests
from ..rules.phases.opening import unbox
from ..state import SETUP_SEQUENCE, Stage, State, Zombie
from .cast import restock, spare_role
from .decks import settle
from .stock import LEADER, MALL, ROLES, objectives_with

_PARTS: dict[Stage, str] = {stage: f"the {stage}" for stage in SETUP_SEQUENCE}


def unfinished(state: State) -> bool:
    return state.mall.stage in (*SETUP_SEQUENCE, "hand")


def _unboxed(setup: Setup) -> State:
    return unbox(setup.options["mode"], setup.players, setup.options["difficulty"])


def empty(setup: Setup) -> State:
    """No zombie is on the board, and every human is in the middle of the Courtyard."""
    state = _unboxed(setup)
    state.mall.objectives = objectives_with(setup.options["objectives"] or ())
    finish(state)
    state.mall.zombies = set()
    return state


def _do(state: State, part: Stage) -> None:
    """Whatever of it hasn't been done yet, in the usual way."""
    mall = state.mall
    if part == "mall" == mall.stage:
        mall.stores, mall.zombies = MALL, set(ENTRANCES)
        mall.car = next(iter(mall.plan.rooms_with("police-car")), None)
    elif part == "zombie":
        mall.horde = mall.horde or (Zombie(spare_role(state, LEADER)),)
    elif part == "humans":
        _choose(state, len(mall.humans))
    elif part == "objectives":
        mall.objectives = objectives_with(mall.objectives)
        mall.quests = new_quests(mall)
    restock(state)


def _choose(state: State, chosen: int) -> None:
    mall = state.mall
    for human, usual in zip(mall.humans, ROLES, strict=False):
        human.role = (human.role or spare_role(state, usual)) if human.number < chosen else ""
    mall.playing = chosen % len(mall.humans)
    restock(state)


def finish(state: State) -> None:
    if unfinished(state):
        for part in state.sequence:
            _do(state, part)
        state.mall.stage = "begin"
        settle(state)


def words(state: State, setup: Setup) -> Iterator[Word]:
    mall = state.mall

    def go_back(stage: Stage | None) -> None:
        """Everything goes back in the box, and the parts before this one are done again."""
        if stage is None:
            finish(state)
            return
        fresh, order = _unboxed(setup), (*state.sequence, "hand")
        for part in order[: order.index(stage)]:
            _do(fresh, part)
        fresh.mall.stage = stage
        for name in "mall", "roles", "search", "supply", "items", "hand", "dealt":
            setattr(state, name, getattr(fresh, name))

    def reorder(sequence: tuple[Stage, ...]) -> None:
        whole = sorted(sequence) == sorted(SETUP_SEQUENCE) and sequence[0] == "mall"
        require(whole, "Name each of the four parts of setup once, beginning with the mall.")
        state.sequence = sequence
        if unfinished(state):
            go_back(mall.stage)

    order = Several(Named(_PARTS))
    yield Field("setup order", state, change=reorder, kind=order, field="sequence").first()
    parts = _PARTS if mall.zombie_seat is None else {**_PARTS, "hand": "the hand"}
    now = mall.stage if unfinished(state) else None
    yield Setting("setting up", OrNone(Named(parts)), now, go_back).first()
    if mall.stage == "humans":
        so_far = Count(0, len(mall.humans) - 1)
        yield Setting("humans chosen", so_far, mall.playing, partial(_choose, state)).first()
