"""The humans' turn: one action a step."""

from functools import lru_cache

from zombie_nb.engine.chances import D6
from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import counted
from zombie_nb.kit.actions import Menu, Offer, action

from ...content import NUMBERS
from ...content.layout import CAR
from ...state import Action, Human, PlaguePlay, Shown, State
from . import attacks, barricades, car, items, out_of_reach, searching, trading, walking
from .bites import resists
from .winning import judge

TRUCE_BREAKS_ON = NUMBERS["truce_breaks_on"]

_END = Option("end", "End turn", Action("end"))


@action("end")
def may_end(play: PlaguePlay, seat: int) -> Offer:
    return _END


@may_end.does
def _wait(play: PlaguePlay, seat: int, _: Action) -> None:
    state = play.state
    state.spend(state.ap)
    play.tell("human.points", f"{state.active.name} waits.", beat=walking.STRIDE)


_ANYWHERE = Menu[State](items.may_use, trading.may_give, items.may_discard, may_end).actions
ON_FOOT = Menu(
    attacks.may_attack,
    attacks.may_punch,
    searching.may_search,
    barricades.may_barricade,
    car.may_get_in,
    walking.may_step_forward,
    walking.may_turn_left,
    walking.may_turn_right,
    walking.may_step_back,
    barricades.may_unbarricade,
    *_ANYWHERE,
    out_of_reach.square,
    out_of_reach.opening,
)
IN_CAR = Menu(car.may_start, car.may_get_out, *_ANYWHERE)

ON_FOOT.forbid(("start-car", "get-out"), "win.car", "Get into the car first.")
IN_CAR.forbid(
    tuple(each.verb for each in ON_FOOT.actions if each not in _ANYWHERE),
    "win.car-doors",
    "From inside the car nobody can walk, search or attack.",
)


def ready(play: PlaguePlay) -> Steps[None]:
    """The start of a human's turn."""
    state = play.state
    human = state.active
    state.ap, state.fresh = human.full_ap, True
    if human.fate == "alive" and human.feverish:
        yield from resists(play, human, "card.first-aid-fever", NUMBERS["fever_on"])
        judge(play)
    if human.fate != "alive":
        _next_human(state)
        return
    if state.aftermath and not state.fighting:
        yield from _test_truce(play, human)
    state.stage = "act"


def _test_truce(play: PlaguePlay, human: Human) -> Steps[None]:
    face = yield from play.roll(D6, "variant.aftermath", human.seat, "Roll for the truce.")
    snaps = play.state.fighting = face >= TRUCE_BREAKS_ON
    mood = "snaps. It is everyone for themselves" if snaps else "keeps the peace"
    verdict = "Fight" if snaps else "Peace"
    shown = Shown((human.at,), (), (face,), verdict, upshot="fight" if snaps else None)
    play.tell("variant.aftermath", f"{human.name} rolls a {face}, and {mood}.", detail=shown)


@lru_cache(maxsize=256)
def _points(name: str, ap: int) -> str:
    return f"{name} has {counted(ap, 'action point')} (AP)."


def act(play: PlaguePlay) -> Steps[None]:
    state = play.state
    human = state.active
    if state.ap and human.fate == "alive":
        menu = IN_CAR if human.at == CAR else ON_FOOT
        yield from menu.take(play, human.seat, "human.points", _points(human.name, state.ap))
        judge(play)
    if not state.ap or human.fate != "alive":
        _next_human(state)


def _next_human(state: State) -> None:
    state.ap = 0
    for index in range(state.turn + 1, len(state.humans)):
        if state.humans[index].fate == "alive":
            state.stage, state.turn = "ready", index
            return
    state.stage, state.turn = "direction", 0
