"""Putting a figure on the board: the direction die, and the choice of a square and a facing."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from zombie_nb.engine.play import Steps, narration
from zombie_nb.engine.prompts import Option, Prompt, Refusal
from zombie_nb.kit.actions import Menu, Offer, action, button
from zombie_nb.kit.grid.squares import COMPASS, EAST, FACINGS, WEST, Facing, Square

from ...content import DICE
from ...content.layout import COLUMNS, GROUND, ROOM_AT, ROWS, SQUARES, Pose, square_id
from ...state import PlaguePlay, Shown, Zombie, roller, zombie_seat
from ..instinct import best_pose, best_side

_FACINGS = dict(zip(COMPASS, FACINGS, strict=True))
_SIDES = tuple(Option(f"edge:{name}", f"The {name} edge", n) for n, name in enumerate(COMPASS))
_AUTO: Option[None] = Option("auto", "Let it find the best square", None)


def place_id(square: Square, facing: Facing) -> str:
    return f"place:{square_id(square)}:{COMPASS[facing]}"


def ask_where(
    play: PlaguePlay,
    seat: int,
    rule: str,
    text: str,
    squares: Sequence[Square],
    side: Facing | None,
    first: Sequence[Option[Any]] = (),
    last: Sequence[Option[Any]] = (),
) -> Steps[Any]:
    """Ask for a pose on one of these squares, which lie along a `side` or else indoors.

    `first` and `last` are other answers, to offer before the poses and after them.
    """
    taken, allowed = play.state.figures(), set(squares)

    @action("place", SQUARES, _FACINGS, among=lambda play, seat: product(squares, FACINGS))
    def may_place(play: PlaguePlay, seat: int, square: Square, facing: Facing) -> Offer:
        if square in taken or square not in GROUND:
            return Refusal(rule, "That square is not free.")
        if square not in allowed:
            return Refusal(rule, f"Not there. {text}")
        return _placing(square, facing, side)

    menu = Menu(may_place)
    options = [*first, *menu.options(play, seat), *last]
    return (yield from menu.ask(play, seat, rule, text, options)).value


@button
def _placing(square: Square, facing: Facing, side: Facing | None) -> Option[Pose]:
    column, row = square
    path: tuple[str, ...]
    if side is None:
        path = ROOM_AT[square].name.capitalize(), f"Row {row}", f"Column {column}"
    elif side in (EAST, WEST):
        thirds = "North end (left)", "Middle", "South end (right)"
        path = thirds[(row - 1) * 3 // ROWS], f"Square {square}"
    else:
        thirds = "West end (bottom)", "Middle", "East end (top)"
        path = thirds[(column - 1) * 3 // COLUMNS], f"Square {square}"
    label, short = f"{square}, facing {COMPASS[facing]}", f"Facing {COMPASS[facing]}"
    return Option(place_id(square, facing), label, (square, facing), path, short)


def placings(prompt: Prompt[Any]) -> list[Option[Pose]]:
    """Those of a prompt's options that put a figure on a square."""
    return [option for option in prompt.options if option.id.startswith("place:")]


def roll_direction(play: PlaguePlay, rule: str, outcome: str) -> Steps[None]:
    """Pick `state.side`. `outcome` is what happens there, such as "two zombies come from"."""
    state, seat = play.state, zombie_seat(play.setup)
    face = yield from play.roll(
        DICE["direction"], rule, roller(play.setup), "Roll the direction die."
    )
    wild = face > len(FACINGS)
    if not wild:
        state.side = face - 1
    elif seat is None:
        state.side = best_side(state)
    else:
        text = f"The direction die shows {face}, a wild. Which edge do the zombies come from?"
        state.side = yield from play.choose(seat, "setup.wild", text, _SIDES)
    _tell_direction(play, rule, outcome, face, wild)


@narration
def _tell_direction(play: PlaguePlay, rule: str, outcome: str, face: int, wild: bool) -> None:
    side = play.state.side
    name = COMPASS[side]
    shows, also = (f"{face}, a wild", ("setup.wild",)) if wild else (face, ())
    text = f"The direction die shows {shows}: {outcome} the {name}."
    shown = Shown(dice=(face,), verdict=name.capitalize(), side=side)
    play.tell(rule, text, also=also, detail=shown)


def place_zombie(
    play: PlaguePlay, rule: str, text: str, squares: tuple[Square, ...], side: Facing | None = None
) -> Steps[Zombie]:
    """The zombie side stands a new zombie on one of these squares, which must have room."""
    seat = zombie_seat(play.setup)
    pose: Pose | None = None
    if seat is not None:
        pose = yield from ask_where(play, seat, rule, text, squares, side, first=[_AUTO])
    return play.state.add_zombie(pose or best_pose(play.state, squares))
