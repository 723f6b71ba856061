"""The words for the humans' figures and their health."""

from collections.abc import Iterator
from functools import partial

from zombie_nb.kit.grid.squares import COMPASS, Facing, turned
from zombie_nb.kit.positions.values import Count, Named, OrNone, Several
from zombie_nb.kit.positions.words import (
    Button,
    Choice,
    Field,
    Piece,
    Setting,
    Thing,
    Word,
    on_place,
    require,
)

from ..content.layout import CAR, SPOTS
from ..state import HUMAN_AP, NOWHERE, Human, State
from . import places, zombies
from .cards import take_back
from .turns import begin, in_setup, require_play

_FATES = {fate: fate for fate in ("alive", "turned", "dead")}
_SEARCHES = Several(
    Named({id: spot.name for id, spot in SPOTS.items()}), lambda ids: tuple(dict.fromkeys(ids))
)


def things(state: State) -> Iterator[Word | Button]:
    def rotate(at: places.At) -> None:
        figure = places.figure(state, at)
        figure.facing = turned(figure.facing, 1)

    def remove(at: places.At) -> None:
        if isinstance(figure := places.figure(state, at), Human):
            _remove(state, figure)
        else:
            zombies.remove(state, figure)

    for n, human in enumerate(state.humans):
        put = partial(_put, state, n, human.facing)
        yield Thing(human.name, put, partial(_remove, state, human), unique=True)
        for facing, label in places.FACING_LABELS.items():
            id, put = f"human:{n}:{COMPASS[facing]}", partial(_put, state, n, facing)
            yield on_place(put, id, "Place a human", human.name, label)
    yield on_place(rotate, "rotate", "Rotate a figure")
    yield on_place(remove, "remove", "Remove a figure")


def settings(state: State) -> Iterator[Word | Button]:
    for n, human in enumerate(state.humans):
        yield from _settings(state, n, human)


def piece(human: Human) -> Iterator[Piece]:
    if human.at != NOWHERE:
        facing = COMPASS[human.facing] if human.facing else None
        own = {"facing": facing, "wounds": human.wounds, "fever": human.feverish}
        place = "car" if human.at == CAR else str(human.at)
        yield Piece(human.name, place, {name: value for name, value in own.items() if value})


def _settings(state: State, n: int, human: Human) -> Iterator[Word | Button]:
    def wound(wounds: int) -> None:
        mortal = human.fate == "alive" and wounds >= HUMAN_AP
        require(not mortal, f"That many wounds would make a zombie of {human.name}.")
        human.wounds = wounds

    def heal() -> None:
        human.wounds, human.feverish = 0, False

    def act(ap: int | None) -> None:
        require_play(state)
        require(human.fate == "alive", f"Put {human.name} on a square first.")
        begin(state, "ready" if ap is None else "act", n)
        state.ap, state.fresh = ap or 0, ap == human.full_ap

    name, path = human.name, ("Health", human.name)
    wounds = Field("wounds", human, name, wound)
    fever = Field("fever", human, name, field="feverish")
    fate = Choice("fate", _FATES, partial(_meet, state, human), name, value=human.fate)
    ap = state.ap if (state.stage, state.turn) == ("act", n) else None
    yield Field("facing", human, name, kind=Named(places.FACINGS))
    if human.fate == "alive":
        wounds.step_button(f"wound:{n}", 1, *path, "Add a wound")
        fever.toggle_button(f"fever:{n}", *path, "Fever on or off")
        fate.button(f"infect:{n}", "turned", *path, "Has become a zombie")
        yield Button(f"heal:{n}", (*path, "Heal everything"), heal)
    yield from (wounds, fever, Setting("AP", OrNone(Count()), ap, act, name), fate)
    # Before the cellar door, which would otherwise be taken for the first human's find.
    yield Field("searched", human, name, kind=_SEARCHES).first()


def _put(state: State, n: int, facing: Facing, at: places.At) -> None:
    human = state.humans[n]
    placing = in_setup(state) and n >= state.turn
    if placing:
        require(n == state.turn, f"In the setup, {state.active.name} is the next to be placed.")
    state.zombies = [zombie for zombie in state.zombies if zombie.was != n]
    human.at = CAR if places.is_car(state, at) else places.free(state, at, human)
    human.fate, human.facing = "alive", facing
    zombies.leave_side(state, human.seat)
    state.turn += placing
    if state.turn == len(state.humans):
        begin(state, "ready")


def _remove(state: State, human: Human) -> bool:
    if human.at == NOWHERE:
        return False
    require_play(state)
    human.fate, human.at = "dead", NOWHERE
    take_back(state, human)
    return True


def _meet(state: State, human: Human, fate: str) -> None:
    """One who has turned, and is no zombie on the board, has since been destroyed."""
    if fate == human.fate:
        return
    require_play(state)
    require(fate != "alive", f"To bring {human.name} to life, put them on a square.")
    if fate == "dead":
        for zombie in [*state.zombies]:
            if zombie.was is not None and state.humans[zombie.was] is human:
                zombies.remove(state, zombie)
        _remove(state, human)
        human.fate = "dead"
    elif human.fate == "dead":
        human.fate = "turned"
    else:
        advice = f"Place {human.name} outside it first."
        require(human.at != CAR, f"No zombie can be in the car. {advice}")
        zombies.rise(state, human, human.at)
