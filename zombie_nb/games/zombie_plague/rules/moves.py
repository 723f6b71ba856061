"""Where a figure may step. The rules, the board and the bots all ask here."""

from functools import lru_cache
from itertools import pairwise

from zombie_nb.engine.prompts import Refusal
from zombie_nb.engine.words import spelled
from zombie_nb.kit.grid.paths import Routes, cheapest, steps_from
from zombie_nb.kit.grid.squares import Facing, Square, ahead, turned

from ..content import NUMBERS
from ..content.cards import rule_of
from ..content.layout import CELLAR, MARKS, Pose, Ways
from ..state import HUMAN_AP, MOB, Human, State, Zombie

WINDOW_AP = min(NUMBERS["window_ap"], HUMAN_AP)
TURNS = {"left": -1, "right": 1}

_FLARE = Refusal(rule_of("flare"), "No zombie will step so near the flare.")
_TOO_FEW = Refusal(
    "zombie.break", f"It takes {spelled(MOB)} zombies, joined edge to edge, to break through."
)
_HELD = Refusal("zombie.break", "A human on the far side is holding that barricade.")
_CROWDED = Refusal("zombie.details", "A zombie cannot pass through another figure.")


def step_cost(ways: Ways, square: Square, direction: Facing) -> int:
    """What a step costs a human."""
    opening = ways.faced.get((square, direction))
    return WINDOW_AP if opening and opening.kind == "window" else 1


def in_the_way(ways: Ways, square: Square, direction: Facing) -> str:
    """What stops a step that `Ways.steps` doesn't allow."""
    if ways.barricaded((square, direction)):
        return "a barricade"
    if ways.sight[square][direction]:
        return "an obstacle"
    walled = square in CELLAR or ahead(square, direction) in MARKS
    return "a wall" if walled else "the edge of the board"


def human_reach(state: State, human: Human, ap: int | None) -> Routes[Pose]:
    """Every pose that a human on foot can get to with `ap`, or with no limit, turns included."""
    strides, taken = _strides(state.ways), state.figures()
    taken.pop(human.at, None)

    def moves(pose: Pose) -> list[tuple[Pose, int]]:
        return [move for move in strides[pose] if move[0][0] not in taken]

    return cheapest([human.pose], moves, ap)


@lru_cache(maxsize=128)
def _strides(ways: Ways) -> dict[Pose, list[tuple[Pose, int]]]:
    return ways.by_pose(_strides_from)


def _strides_from(ways: Ways, pose: Pose) -> list[tuple[Pose, int]]:
    """Where one action takes a human, figures apart, and what it costs."""
    square, facing = pose
    steps = [
        ((onward, facing), step_cost(ways, square, direction))
        for direction in (facing, turned(facing, 2))
        if (onward := ways.steps[square][direction])
    ]
    return steps + [((square, turned(facing, quarter)), 1) for quarter in TURNS.values()]


def zombie_reach(state: State, zombie: Zombie) -> Routes[Pose]:
    """Every pose that a zombie can get to without breaking a barricade."""
    ways, barred = state.ways, (state.figures().keys() | state.lit()) - {zombie.at}

    def moves(pose: Pose) -> list[tuple[Pose, int]]:
        return [(onward, 1) for onward in ways.shambles[pose] if onward[0] not in barred]

    return cheapest([zombie.pose], moves, zombie.ap)


def moves_along(ways: Ways, path: list[Pose]) -> tuple[str, ...]:
    """The steps and turns that follow a path, by their ids."""
    moves = []
    for (square, facing), (onward, now_facing) in pairwise(path):
        if onward == square:
            moves.append("right" if now_facing == turned(facing, 1) else "left")
        else:
            moves.append("forward" if onward == ways.steps[square][facing] else "back")
    return tuple(moves)


def is_mob(state: State, square: Square) -> bool:
    """Whether a zombie stands here, joined edge to edge with enough others."""
    horde, ways = {zombie.at for zombie in state.zombies}, state.ways
    if square not in horde:
        return False
    return len(steps_from([square], lambda at: horde.intersection(ways.beside(at)))) >= MOB


def prey(state: State, zombie: Zombie) -> Human | None:
    """The human that a zombie could bite as it stands."""
    onward = state.ways.steps[zombie.at][zombie.facing]
    for human in state.humans:
        if human.at == onward:
            return human
    return None


def zombie_step(state: State, zombie: Zombie) -> Square | Refusal:
    """Where a step forward would take a zombie, through a barricade if it can break it."""
    ways = state.ways
    onward = ways.steps[zombie.at][zombie.facing]
    if onward is None:
        onward = ways.beyond.get(zombie.pose)
        if onward is None:
            blocker = in_the_way(ways, *zombie.pose)
            return Refusal("zombie.points", f"The zombie is stopped by {blocker}.")
        if not is_mob(state, zombie.at):
            return _TOO_FEW
        if any(human.at == onward for human in state.humans):
            return _HELD
    if not state.is_free(onward):
        return _CROWDED
    return _FLARE if state.flares and onward in state.lit() else onward


def nearest_free(state: State, start: Square) -> Square | None:
    """The free square that is the fewest steps away, if any can be walked to."""
    taken = state.figures()
    return next((at for at in steps_from([start], state.ways.beside) if at not in taken), None)
