"""The humans and the zombies, and how those who share a space make room for each other."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from zombie_nb.drawing import tokens
from zombie_nb.drawing.art import pill
from zombie_nb.drawing.palette import INK, WHITE
from zombie_nb.drawing.shapes import Group, Shape, circle, piece
from zombie_nb.kit.grid.squares import SOUTH, Facing, Square, apart, toward

from ..state import Player
from ..view import View
from .layout import CELL, centre

#: By how many share a space: where each stands and how large it is. The first is in front.
_BEHIND = (-12, -11), (12, -11), (-17, 6), (17, 6), (0, -18), (0, 20)
_CROWDS = {
    1: [(0, 0, 0.95)],
    2: [(6, 7, 0.72), (-10, -10, 0.7)],
    **{n: [(0, 6, 0.7), *((x, y, 0.6) for x, y in _BEHIND[: n - 1])] for n in range(3, 8)},
}


class Stand(NamedTuple):
    """Where one figure is drawn. An ordinary zombie has no seat."""

    seat: int | None
    at: Square
    x: float
    y: float
    size: float


def stands(view: View, own: int) -> list[Stand]:
    """In the order to draw them, which ends with `own`, so that nothing covers that figure."""
    mall = view.mall
    crowds: dict[Square, list[int | None]] = {}
    for seat in dict.fromkeys((own, mall.active, *range(len(mall.players)))):
        if at := mall.players[seat].at:
            crowds.setdefault(at, []).append(seat)
    for at in mall.zombies:
        crowds.setdefault(at, []).insert(1, None)
    found = [
        Stand(seat, at, centre(at)[0] + right, centre(at)[1] + down, CELL * size)
        for at, crowd in crowds.items()
        for seat, (right, down, size) in zip(crowd, _CROWDS[len(crowd)], strict=True)
    ]
    return found[::-1]


def figures(view: View, placed: list[Stand], own: int) -> Iterator[Shape]:
    mall, humans = view.mall, view.mall.humans()
    for seat, at, x, y, size in placed:
        prey = min(humans.values(), key=lambda human: apart(at, human), default=None)
        facing = toward(at, prey) if prey and prey != at else SOUTH
        if seat is None:
            yield piece("zombie", Group(_zombie(size, facing), x, y))
        else:
            art = _player(mall.players[seat], seat, size, facing, seat in (own, mall.active))
            yield piece(f"seat {seat}", Group(art, x, y))


@lru_cache(maxsize=32)
def _zombie(size: float, facing: Facing) -> tuple[Shape, ...]:
    return (tokens.zombie(0, 0, size, facing),)


def _player(
    player: Player, seat: int, size: float, facing: Facing, ringed: bool
) -> tuple[Shape, ...]:
    ring = (circle(0, 0, size * 0.58, WHITE, INK, 2),) if ringed else ()
    if player.fate == "zombie":
        return *ring, tokens.zombie(0, 0, size, facing, seat)
    body = Group((tokens.human(0, 0, seat, size),), alpha=0.55 if player.knocked_out else 1)
    if player.mobile:
        return *ring, body
    return *ring, body, pill(0, size / 2, "out" if player.knocked_out else "labour", 13)
