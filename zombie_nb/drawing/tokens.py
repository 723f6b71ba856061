"""Figures seen from above, for boards of squares. Each fits a square of `size`, round a point.

`facing` is in quarter turns clockwise from the top of the picture.
"""

from functools import cache

from zombie_nb.drawing import palette
from zombie_nb.drawing.art import emblem
from zombie_nb.drawing.palette import INK, RAGS, WHITE, ZOMBIE
from zombie_nb.drawing.shapes import Ellipse, Group, Path, Shape, circle

_SPAN = 40
_HAIR = ("#5b3a1e", "#22201f", "#c98a2b", "#22201f", "#8a3b1c", "#4a4440")
_HUMAN_ARMS = "M-11 4L-10 -4M11 4L10 -4"
_ZOMBIE_ARMS = "M-11 6L-10 -6L-8 -16M11 6L11 -4L9 -13"


@cache
def _human(seat: int) -> tuple[Shape, ...]:
    skin = palette.SKINS[seat]
    return (
        circle(0, 1, 18, palette.SEATS[seat], INK, 2),
        Path(_HUMAN_ARMS, "", INK, 6.4),
        Path(_HUMAN_ARMS, "", skin, 4),
        Ellipse(0, 5, 14, 6.5, WHITE, INK, 1.5),
        circle(0, 2, 7.5, skin, INK, 1.4),
        Path("M-7.5 2Q0 -3 7.5 2C7.5 12 -7.5 12 -7.5 2Z", _HAIR[seat], INK, 1.2),
    )


@cache
def _zombie(clothes: str) -> tuple[Shape, ...]:
    return (
        Ellipse(0, 5, 17, 13, "#00000030"),
        Path(_ZOMBIE_ARMS, "", INK, 8),
        Path(_ZOMBIE_ARMS, "", ZOMBIE, 5),
        Path("M-16 7L-14 -1L-8 1L0 -1L8 1L14 -1L16 7L12 14L6 13L1 17L-5 13L-11 15Z",
             clothes, INK, 1.6),
        circle(0, 3, 8.5, ZOMBIE, INK, 1.6),
        Path("M-3.4 -1.5L-3.3 -1.5M3.4 -1.5L3.5 -1.5", "", INK, 3),
        Path("M-4 7L4 5M-2 4.5L-1 8.5M2 3.5L3 7.5", "", "#4d6326", 1.1),
    )  # fmt: skip


def human(x: float, y: float, seat: int, size: float) -> Shape:
    """A human on a disc of a seat's colour, marked with its emblem."""
    badge = circle(14, 14, 8, WHITE, INK, 1.2), emblem(14, 14, seat, 10.5, INK)
    return Group((*_human(seat), *badge), x, y, size / _SPAN)


def zombie(x: float, y: float, size: float, facing: int = 2, seat: int | None = None) -> Shape:
    """A zombie, arms out in front. One that was a seat's human keeps its colour and emblem."""
    body = Group(_zombie(RAGS if seat is None else palette.SEATS[seat]), angle=90 * facing)
    marks = () if seat is None else (emblem(14, 14, seat, 12),)
    return Group((body, *marks), x, y, size / _SPAN)
