"""The words for where the game has got to: the round, the phase, and whose turn it is."""

from collections.abc import Iterator
from functools import partial

from zombie_nb.engine.setup import Setup
from zombie_nb.kit.positions.values import Count, Named, Several
from zombie_nb.kit.positions.words import Choice, Field, Setting, Word, require

from ..content.layout import CELLAR_DOOR
from ..rules.phases.arrivals import SPAWNS
from ..rules.phases.winning import IN_CELLAR, IN_HOUSE, IN_ROOMS
from ..state import ZOMBIE_AP, Stage, State
from .places import FACINGS

_PHASES = {
    "humans": "Humans",
    "arrivals": "Zombies arrive",
    "zombies": "Zombies move",
    "setup": "Setup",
}
#: A phase begins at the first of its stages.
_STAGES: dict[str, tuple[Stage, ...]] = {
    "humans": ("ready", "act"),
    "arrivals": ("direction", "spawn"),
    "zombies": ("shamble",),
    "setup": ("edge", "place"),
}
#: Each by the barricades that seal it.
_REFUGES = {
    (): "none",
    (*IN_HOUSE.barricades, CELLAR_DOOR): "house and cellar",
    **{each.barricades: each.name for each in (*IN_ROOMS, IN_CELLAR, IN_HOUSE)},
}
_NEXT = "Who acts next"


def in_setup(state: State) -> bool:
    return state.stage in _STAGES["setup"]


def require_play(state: State) -> None:
    require(not in_setup(state), "That cannot be so during the setup. Set another phase first.")


def begin(state: State, stage: Stage, turn: int = 0) -> None:
    """Go to a stage of play. Anyone whom the setup had yet to place is left out."""
    for human in state.humans[state.turn :] if in_setup(state) else ():
        human.fate = "dead"
    state.stage, state.turn, state.round = stage, turn, max(state.round, 1)
    state.ap, state.fresh, state.arriving = 0, False, 0
    for zombie in state.zombies:
        zombie.ap = usual_ap(state)


def settle(state: State) -> None:
    if in_setup(state):
        state.stage = "place" if state.zombies or state.turn else "edge"
    elif state.stage == "act" and state.active.fate != "alive":
        begin(state, "ready", state.turn)
    elif state.stage == "shamble" and state.stench:
        begin(state, "direction")  # The card acts as the zombies' turn begins.


def usual_ap(state: State) -> int:
    """What a zombie has, unless the position says otherwise."""
    return ZOMBIE_AP * (state.stage == "shamble")


def human_names(state: State) -> dict[int, str]:
    return {n: human.name for n, human in enumerate(state.humans)}


def words(state: State, setup: Setup) -> Iterator[Word]:
    def set_round(round: int) -> None:
        require_play(state)
        state.round = round

    def set_turn(turn: int) -> None:
        require_play(state)
        begin(state, "ready", turn)

    now = next(id for id, stages in _STAGES.items() if state.stage in stages)
    phase = Choice("phase", _PHASES, partial(_set_phase, state), value=now).first()
    phase.button("zombies-arrive", "arrivals", _NEXT, "Zombies arrive")
    yield phase.button("zombies-move", "zombies", _NEXT, "Zombies move")
    yield Field("round", state, change=set_round, kind=Count(1, setup.options["rounds"])).first()
    names = human_names(state)
    order = [*names.values()]
    kind = Several(Named({name: name for name in order}), list)
    yield Setting("order", kind, order, partial(_reorder, state)).first()
    turn = Choice("turn", names, set_turn, value=0 if in_setup(state) else state.turn).first()
    living = {n: name for n, name in names.items() if state.humans[n].fate == "alive"}
    yield turn.choice_buttons("acts", _NEXT, only=living)
    stench = Field("double AP", state, field="stench").first()
    yield stench.toggle_button("stench", _NEXT, "Stench of Fear on or off")


def rarer_words(state: State, setup: Setup) -> Iterator[Word]:
    def arrive(arriving: int) -> None:
        require_play(state)
        if arriving or state.arriving:
            begin(state, "spawn" if arriving else "direction")
        state.arriving = arriving

    def hole_up(barricades: tuple[str, ...]) -> None:
        advice = "A refuge is part of 28 Days Later. Add the option aftermath."
        require(setup.options["aftermath"] or not barricades, advice)
        state.sealed = barricades

    yield Field("direction", state, kind=Named(FACINGS), field="side").first()
    yield Field("arriving", state, change=arrive, kind=Count(0, SPAWNS)).first()
    yield Choice("refuge", _REFUGES, hole_up, value=state.sealed).first()
    yield Field("fighting", state).first()
    yield Field("yet to act", state, field="fresh")


def _set_phase(state: State, phase: str) -> None:
    if state.stage in _STAGES[phase]:
        return
    if phase == "setup":
        early = all(human.fate == "dead" for human in state.humans)
        require(early, "Set the phase to Setup before any human is put down.")
    begin(state, _STAGES[phase][0])
    if phase == "setup":
        state.round, state.fresh = 0, True
        for human in state.humans:
            human.fate = "alive"


def _reorder(state: State, first: list[str]) -> None:
    """Those who are not named follow, in the order that they had."""
    require(len(set(first)) == len(first), "Name each human only once in the order.")
    before = [human.name for human in state.humans]
    after = [*first, *(name for name in before if name not in first)]
    state.humans.sort(key=lambda human: after.index(human.name))
    for zombie in state.zombies:
        if zombie.was is not None:
            zombie.was = after.index(before[zombie.was])
    if state.stage == "act" or (state.stage == "ready" and state.turn):
        state.turn = after.index(before[state.turn])
