"""Putting a figure on the board: the direction die, and the choice of a square and a facing."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.kit.grid.squares import COMPASS, EAST, FACINGS, WEST, Facing, Square

from ...content import DICE
from ...content.layout import COLUMNS, ROOM_AT, ROWS, Pose
from ...state import PlaguePlay, Shown, State, Zombie, roller, zombie_seat
from ..instinct import Instinct

_SIDES = tuple(Option(f"edge:{name}", f"The {name} edge", n) for n, name in enumerate(COMPASS))
_AUTO: Option[None] = Option("auto", "Let it find the best square", None)


def place_id(square: Square, facing: Facing) -> str:
    return f"place:{square[0]},{square[1]}:{COMPASS[facing]}"


@cache
def _poses(square: Square, side: Facing | None) -> tuple[Option[Pose], ...]:
    column, row = square
    if side is None:
        path: tuple[str, ...] = (
            ROOM_AT[square].name.capitalize(),
            f"Row {row}",
            f"Column {column}",
        )
    else:
        lengthways = side in (EAST, WEST)
        thirds = (
            ("North end (left)", "Middle", "South end (right)")
            if lengthways
            else ("West end (bottom)", "Middle", "East end (top)")
        )
        third = (row - 1) * 3 // ROWS if lengthways else (column - 1) * 3 // COLUMNS
        path = (thirds[third], f"Square {square}")
    return tuple(
        Option(
            place_id(square, facing),
            f"{square}, facing {COMPASS[facing]}",
            (square, facing),
            path,
            f"Facing {COMPASS[facing]}",
        )
        for facing in FACINGS
    )


def free_poses(
    state: State, squares: Iterable[Square], side: Facing | None = None
) -> list[Option[Pose]]:
    taken = state.figures()
    return [option for square in squares if square not in taken for option in _poses(square, side)]


def placings(prompt: Prompt[Any]) -> list[Option[Pose]]:
    """Those of a prompt's options that put a figure on a square."""
    return [option for option in prompt.options if option.id.startswith("place:")]


def has_room(state: State, squares: tuple[Square, ...]) -> bool:
    few = len(state.humans) + len(state.zombies) < len(squares)
    return few or not state.figures().keys() >= set(squares)


def roll_direction(play: PlaguePlay, rule: str, outcome: str) -> Steps[None]:
    """Pick `state.side`. `outcome` ends the event's sentence, with {} for the side's name."""
    state, seat = play.state, zombie_seat(play.setup)
    face = yield from play.roll(
        DICE["direction"], rule, roller(play.setup), "Roll the direction die."
    )
    wild = face > len(FACINGS)
    if not wild:
        state.side = face - 1
    elif seat is None:
        state.side = Instinct(state).best_side()
    else:
        text = f"The direction die shows {face}, a wild. Which edge do the zombies come from?"
        state.side = yield from play.choose(seat, "setup.wild", text, _SIDES)
    name = COMPASS[state.side]
    play.tell(
        rule,
        f"The direction die shows {face}{', a wild' * wild}: {outcome.format(name)}.",
        also=("setup.wild",) * wild,
        detail=Shown(dice=(face,), verdict=name.capitalize(), side=state.side),
    )


def place_zombie(
    play: PlaguePlay, rule: str, text: str, squares: tuple[Square, ...], side: Facing | None = None
) -> Steps[Zombie]:
    """The zombie side stands a new zombie on one of these squares, which must have room."""
    seat = zombie_seat(play.setup)
    pose: Pose | None = None
    if seat is not None:
        offered: list[Option[Pose | None]] = [_AUTO, *free_poses(play.state, squares, side)]
        pose = yield from play.choose(seat, rule, text, offered)
    return play.state.add_zombie(pose or Instinct(play.state).best(squares))
