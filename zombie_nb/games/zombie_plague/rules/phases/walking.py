"""A human's steps and turns."""

from zombie_nb.engine.play import narration
from zombie_nb.engine.prompts import Option, Refusal
from zombie_nb.kit.actions import Offer, action, button
from zombie_nb.kit.grid.squares import COMPASS, Square, turned

from ...content.whereabouts import crosses, whither
from ...state import Action, Human, PlaguePlay, Shown, State
from ..moves import TURNS, WINDOW_AP, in_the_way, step_cost

#: Playback's pause on one step or turn.
STRIDE = 0.2
#: Which way each step goes, in quarter turns from the human's facing.
_STEPS = {"forward": 0, "back": 2}

TAKEN = Refusal("human.move", "Another figure is on that square.")
_LEFT = Option("left", "Turn left", Action("left"))
_RIGHT = Option("right", "Turn right", Action("right"))


@action("forward")
def may_step_forward(play: PlaguePlay, seat: int) -> Offer:
    return _may_step(play.state, "forward")


@action("back")
def may_step_back(play: PlaguePlay, seat: int) -> Offer:
    return _may_step(play.state, "back")


def _may_step(state: State, verb: str) -> Offer:
    human, ways = state.active, state.ways
    direction = turned(human.facing, _STEPS[verb])
    onward = ways.steps[human.at][direction]
    if onward is None:
        rule = "human.barricade" if ways.barricaded((human.at, direction)) else "human.move"
        return Refusal(rule, f"{human.name} is stopped by {in_the_way(ways, human.at, direction)}.")
    if not state.is_free(onward):
        return TAKEN
    cost = step_cost(ways, human.at, direction)
    if cost > state.ap:
        text = f"Climbing through a window costs {WINDOW_AP} AP: more than is left."
        return Refusal("human.window", text)
    return _step_option(verb, cost)


@button
def _step_option(verb: str, cost: int) -> Option[Action]:
    note = f"Through the window: {cost} AP" if cost > 1 else ""
    return Option(verb, f"Step {verb}", Action(verb), note=note)


@may_step_forward.does
@may_step_back.does
def _step(play: PlaguePlay, seat: int, step: Action) -> None:
    state = play.state
    human, ways = state.active, state.ways
    start, direction = human.at, turned(human.facing, _STEPS[step.verb])
    onward, cost = ways.steps[start][direction], step_cost(ways, start, direction)
    assert onward
    human.at = onward
    state.spend(cost)
    _tell_step(play, human, start, step.verb, cost)


@narration
def _tell_step(play: PlaguePlay, human: Human, start: Square, verb: str, cost: int) -> None:
    rule, how = ("human.window", "climbs") if cost > 1 else ("human.move", f"steps {verb}")
    if crosses(start, human.at):
        how += f" {whither(start, human.at)}"
    play.tell(rule, f"{human.name} {how}.", detail=Shown(trail=(start, human.at)), beat=STRIDE)


@action("left")
def may_turn_left(play: PlaguePlay, seat: int) -> Offer:
    return _LEFT


@action("right")
def may_turn_right(play: PlaguePlay, seat: int) -> Offer:
    return _RIGHT


@may_turn_left.does
@may_turn_right.does
def _turn(play: PlaguePlay, seat: int, turn: Action) -> None:
    human = play.state.active
    play.state.spend(1)
    human.facing = turned(human.facing, TURNS[turn.verb])
    play.tell("human.turn", f"{human.name} turns {COMPASS[human.facing]}.", beat=STRIDE)
