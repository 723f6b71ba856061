"""Putting barricades up, and taking them down."""

from zombie_nb.engine.prompts import Option, Refusal
from zombie_nb.kit.actions import Offer, action

from ...content import NUMBERS
from ...state import HUMAN_AP, Action, PlaguePlay, Shown

UNBARRICADE_AP = min(NUMBERS["unbarricade_ap"], HUMAN_AP)

SEALED = Refusal("variant.aftermath", "Nobody may leave, so that barricade stays.")
_NO_OPENING = Refusal("human.barricade", "To barricade, stand at a door or window and face it.")
_NO_BARRICADE = Refusal("human.unbarricade", "To take a barricade down, stand at it and face it.")


@action("barricade")
def may_barricade(play: PlaguePlay, seat: int) -> Offer:
    state = play.state
    opening = state.ways.faced.get(state.active.pose)
    if opening is None:
        return _NO_OPENING
    if opening.id in state.barricades:
        return Refusal("human.barricade", f"The {opening.name} is barricaded already.")
    label = f"Barricade the {opening.name}"
    return Option("barricade", label, Action("barricade", opening), short="Barricade")


@may_barricade.does
def _barricade(play: PlaguePlay, seat: int, chosen: Action) -> None:
    state, opening = play.state, chosen.what
    state.spend(1)
    state.set_barricade(opening.id, True)
    text = f"{state.active.name} barricades the {opening.name}."
    play.tell("human.barricade", text, detail=Shown(opening=opening.id), beat=0.7)


@action("unbarricade")
def may_unbarricade(play: PlaguePlay, seat: int) -> Offer:
    state = play.state
    opening = state.ways.faced.get(state.active.pose)
    if opening is None or opening.id not in state.barricades:
        return _NO_BARRICADE
    if opening.id in state.sealed:
        return SEALED
    if state.ap < UNBARRICADE_AP and not state.fresh:
        rule = "human.unbarricade-wounded" if state.active.wounds else "human.unbarricade"
        text = f"Taking a barricade down needs {UNBARRICADE_AP} AP, or the whole of a turn."
        return Refusal(rule, text)
    return Option(
        "unbarricade",
        f"Take down the barricade on the {opening.name}",
        Action("unbarricade", opening),
        short="Take down the barricade",
        note=f"{min(state.ap, UNBARRICADE_AP)} AP",
    )


@may_unbarricade.does
def _unbarricade(play: PlaguePlay, seat: int, chosen: Action) -> None:
    state, opening = play.state, chosen.what
    cost = min(state.ap, UNBARRICADE_AP)
    state.spend(cost)
    state.set_barricade(opening.id, False)
    rule = "human.unbarricade-wounded" if cost < UNBARRICADE_AP else "human.unbarricade"
    text = f"{state.active.name} takes down the barricade on the {opening.name}."
    play.tell(rule, text, detail=Shown(opening=opening.id))
