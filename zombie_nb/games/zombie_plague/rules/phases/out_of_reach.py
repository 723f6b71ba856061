"""What a human is told on clicking a square, door or window that the board has not lit."""

from zombie_nb.engine.prompts import Refusal
from zombie_nb.kit.actions import action, unlisted
from zombie_nb.kit.grid.squares import Square

from ...content.cards import fights_as
from ...content.layout import CAR_SQUARES, GROUND, SPOTS, SQUARES, Opening, square_id
from ...state import Human, PlaguePlay, State, Zombie
from ..aiming import aim
from ..moves import human_reach
from .barricades import SEALED, UNBARRICADE_AP
from .car import LOCKED
from .walking import TAKEN


def go_id(square: Square) -> str:
    return f"go:{square_id(square)}"


@action("go", SQUARES, among=unlisted)
def square(play: PlaguePlay, seat: int, at: Square) -> Refusal:
    state = play.state
    human, figures = state.active, state.figures()
    if spot := next((each for each in SPOTS.values() if each.square == at), None):
        if spot.id == state.cellar:
            return Refusal("parts.cellar", f"{human.name} cannot get down the cellar stairs now.")
        if spot.id in human.searched:
            return Refusal("human.search", f"{human.name} has already searched the {spot.name}.")
        text = f"{human.name} cannot get to the {spot.name} with 1 AP to spare."
        return Refusal("human.search", text)
    if at in CAR_SQUARES:
        text = f"{human.name} cannot get to a car door with 1 AP to spare."
        return Refusal("win.car-doors", text) if state.keys_found else LOCKED
    if at not in GROUND:
        return Refusal("human.move", "Nobody can stand on an obstacle.")
    if isinstance(figures.get(at), Zombie):
        shot = aim(state, human.pose, fights_as(human.weapon), figures)
        rule = shot.rule if isinstance(shot, Refusal) else "attack.chart"
        return Refusal(rule, f"{human.name} cannot line up an attack on that zombie this turn.")
    return TAKEN if at in figures else _too_far(state, human, at)


def _too_far(state: State, human: Human, goal: Square) -> Refusal:
    reach = human_reach(state, human, ap=None)
    cost = next((cost for (at, _), cost in reach.cost.items() if at == goal), None)
    if cost is None:
        return Refusal("human.move", "Walls, barricades or figures shut off that square.")
    if cost <= state.ap:
        return Refusal("human.move", "Walk there with “forward”, “back”, “left” and “right”.")
    text = f"Getting there costs {cost} AP, turns included, and {human.name} has {state.ap}."
    return Refusal("human.points", text)


@action("barricade", lambda play: play.state.ways.openings, among=unlisted)
def opening(play: PlaguePlay, seat: int, clicked: Opening) -> Refusal:
    state, name = play.state, clicked.name
    if clicked.id in state.sealed:
        return SEALED
    if clicked.id in state.barricades:
        text = f"To take it down, start a turn facing the {name}: it costs {UNBARRICADE_AP} AP."
        return Refusal("human.unbarricade", text)
    text = f"{state.active.name} cannot face the {name} from this side with 1 AP to spare."
    return Refusal("human.barricade", text)
