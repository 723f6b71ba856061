"""Why a move is illegal.

The board also asks about things that are not options at all: "go:3,9" for a square that was
clicked, and "barricade:front-door" for a door or window that is out of reach.
"""

import re
from typing import Any

from zombie_nb.engine.prompts import Prompt, Refusal
from zombie_nb.kit.grid.squares import Square

from ..content.cards import CARDS, KEYS, fights_as
from ..content.layout import CAR, GROUND, MARKS, SPOTS
from ..state import Human, State, Zombie
from ..view import View
from .aiming import aim
from .moves import human_reach, zombie_step
from .phases.actions import IN_CAR, LOCKED, ON_FOOT, UNBARRICADE_AP, USABLE
from .phases.placing import placings
from .phases.trading import partners

#: More AP than any walk on this board takes.
_FAR = 10_000
_ABOARD = Refusal("win.car-doors", "From inside the car nobody can walk, search or attack.")


def go_id(square: Square) -> str:
    return f"go:{square[0]},{square[1]}"


def refusal(view: View, prompt: Prompt[Any], option_id: str) -> Refusal | None:
    state, id = view.state, option_id
    verb, _, rest = id.partition(":")
    found = re.match(r"([0-9]{1,2}),([0-9]{1,2})(:|$)", rest)
    square = (int(found[1]), int(found[2])) if found else None
    if prompt.rule == "human.points":
        if verb == "go" and square and square in MARKS:
            return _square(state, state.active, square)
        return _action(state, state.active, id)
    if prompt.rule == "zombie.points" and verb == "zombie":
        return _order(state, prompt, rest)
    if verb == "place" and square and placings(prompt):
        if square in state.figures() or square not in GROUND:
            return Refusal(prompt.rule, "That square is not free.")
        return Refusal(prompt.rule, f"Not there. {prompt.text}")
    return None


def _action(state: State, human: Human, id: str) -> Refusal | None:
    verb, _, what = id.partition(":")
    aboard = human.at == CAR
    if check := (IN_CAR if aboard else ON_FOOT).get(id):
        offer = check(state, human, state.figures())
        return offer if isinstance(offer, Refusal) else None
    if id in IN_CAR:
        return Refusal("win.car", f"{human.name} is not in the car.")
    if verb in ON_FOOT and aboard:
        return _ABOARD
    if verb == "barricade" and what in state.ways.openings:
        name = state.ways.openings[what].name
        if what in state.sealed:
            return Refusal("variant.aftermath", "Nobody may leave, so that barricade stays.")
        if what in state.barricades:
            text = f"To take it down, start a turn facing the {name}: it costs {UNBARRICADE_AP} AP."
            return Refusal("human.unbarricade", text)
        text = f"{human.name} cannot face the {name} from this side with 1 AP to spare."
        return Refusal("human.barricade", text)
    if verb == "discard":
        if what == KEYS:
            return Refusal("win.car-doors", f"The {CARDS[KEYS].name} cannot be discarded.")
        return Refusal("human.hold", "Only a second weapon is ever discarded.")
    if verb == "use" and what in CARDS:
        if what not in human.items:
            return Refusal("human.items", f"{human.name} holds no such item.")
        card = CARDS[what]
        return Refusal(card.rule, USABLE[card.effect][1] if card.effect in USABLE else card.text)
    if verb == "give":
        if what.partition(":")[0] in map(str, partners(state, human)):
            return Refusal("human.trade", f"{human.name} holds no such card.")
        text = "A trade needs a human on the next square, with no wall or barricade between."
        return Refusal("human.trade", text)
    return None


def _square(state: State, human: Human, square: Square) -> Refusal:
    """Why a click on this square does nothing."""
    if human.at == CAR:
        return _ABOARD
    figures = state.figures()
    if spot := next((each for each in SPOTS.values() if each.square == square), None):
        if spot.id == state.cellar:
            return Refusal("parts.cellar", f"{human.name} cannot get down the cellar stairs now.")
        if spot.id in human.searched:
            return Refusal("human.search", f"{human.name} has already searched the {spot.name}.")
        return Refusal(
            "human.search", f"{human.name} cannot get to the {spot.name} with 1 AP to spare."
        )
    if MARKS[square] == "C":
        if not state.keys_found:
            return LOCKED
        return Refusal(
            "win.car-doors", f"{human.name} cannot get to a car door with 1 AP to spare."
        )
    if square not in GROUND:
        return Refusal("human.move", "Nobody can stand on an obstacle.")
    if isinstance(figures.get(square), Zombie):
        shot = aim(state, human.pose, fights_as(human.weapon), figures)
        rule = shot.rule if isinstance(shot, Refusal) else "attack.chart"
        return Refusal(rule, f"{human.name} cannot line up an attack on that zombie this turn.")
    if square in figures:
        return Refusal("human.move", "Another figure is on that square.")
    costs = [cost for (at, _), cost in human_reach(state, human, _FAR).cost.items() if at == square]
    if not costs:
        return Refusal("human.move", "Walls, barricades or figures shut off that square.")
    if costs[0] <= state.ap:
        return Refusal("human.move", "Walk there with “forward”, “back”, “left” and “right”.")
    text = f"Getting there costs {costs[0]} AP, turns included, and {human.name} has {state.ap}."
    return Refusal("human.points", text)


def _order(state: State, prompt: Prompt[Any], order: str) -> Refusal | None:
    number, _, verb = order.partition(":")
    zombie = next((each for each in state.zombies if str(each.number) == number), None)
    if zombie is None:
        return None
    if not zombie.ap:
        return Refusal("zombie.points", f"Zombie {number} has no AP left.")
    if all(option.value[0] != zombie.number for option in prompt.options):
        return Refusal("zombie.turned", f"Zombie {number} is not yours to move.")
    if verb == "back":
        return Refusal("zombie.details", "Zombies don't step back.")
    if verb == "bite":
        return Refusal("zombie.bite", "A zombie bites only a human on the square that it faces.")
    if verb == "forward" and isinstance(
        step := zombie_step(state, zombie, state.figures()), Refusal
    ):
        return step
    return Refusal("zombie.points", f"Zombie {number} cannot get there with {zombie.ap} AP.")
