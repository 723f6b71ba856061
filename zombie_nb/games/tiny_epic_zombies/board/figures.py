"""The humans, the tokens and the melee die."""

from functools import cache

from zombie_nb.drawing.art import ZOMBIE_FIGURE, emblem, icon, shadow
from zombie_nb.drawing.palette import DANGER, INK, LIT, MIST, PAPER, SEATS, SKINS, STEEL, WHITE
from zombie_nb.drawing.shapes import Group, Path, Rect, Shape, circle

from ..content.parts import FACE_WOUNDS, PLAYER_CARDS
from . import icons
from .icons import Icon, rod, solid

ZOMBIE: Icon = (shadow(11), *ZOMBIE_FIGURE)

_HAIR = "M-8 -35C-9 -46 9 -46 8 -35Q0 -41 -8 -35Z"
_CAP = "M-8 -37C-8 -46 8 -46 8 -38L14 -36Z"
_LONG = "M-10 -26C-13 -49 13 -49 10 -26L7 -27Q8 -36 0 -39Q-8 -36 -7 -27Z"
_TALL = "M-7 -38L-9 -47Q0 -51 9 -47L7 -38Z"
_BRIM = "M-13 -37L-7 -39L-6 -45L6 -45L7 -39L13 -37Z"
_HEADS = {
    "athlete": (_HAIR, "#3a2a20"), "doctor": (_HAIR, "#9fe0d0"), "fry-cook": (_TALL, WHITE),
    "greaser": (_TALL, "#26222b"), "hippie": (_LONG, "#b9722e"), "janitor": (_CAP, "#8a96a8"),
    "mall-cop": (_CAP, "#22407a"), "mechanic": (_CAP, "#d8622b"), "photographer": (_BRIM, INK),
    "popstar": (_LONG, "#f58fd0"), "scientist": (_HAIR, WHITE), "survivalist": (_BRIM, "#66753a"),
    "teacher": (_LONG, "#4a3020"), "teenager": (_CAP, "#8e5bd6"), "": (_HAIR, "#7a3f1d"),
}  # fmt: skip


@cache
def human_figure(number: int, role: str) -> Icon:
    """About 45 tall, on its origin, in the colour and the shape of the human's seat."""
    place = [*PLAYER_CARDS, ""].index(role)
    skin, head = SKINS[place % len(SKINS)], [*_HEADS.values()][place % len(_HEADS)]
    return (
        shadow(12),
        rod("M-4 -12L-5 -2M4 -12L5 -2", STEEL, 4),
        rod("M-7 -25L-12 -15M7 -25L12 -15", skin, 2.6),
        solid("M-9 -28L9 -28L8 -9L-8 -9Z", SEATS[number]),
        emblem(0, -18, number, 10, INK),
        circle(0, -34, 7.5, skin, INK, 1.5),
        Path("M-2.8 -33L-2.7 -33M2.8 -33L2.9 -33", "", INK, 2.2),
        solid(*_HEADS.get(role, head)),
    )


def token(kind: str, x: float, y: float, size: float = 34, lit: bool = False) -> Shape:
    rim = circle(0, 0, 25, LIT, INK, 2) if lit else circle(0, 2, 23, "#00000050")
    return Group(
        (
            rim,
            circle(0, 0, 22, LIT if lit else PAPER, INK, 2.5),
            icon(icons.TOKENS[kind], 0, 0, 34),
        ),
        x,
        y,
        size / 46,
    )


def melee_die(face: str, x: float, y: float, size: float = 36) -> Shape:
    wounds = FACE_WOUNDS[face]
    slashes = (12 * n - 6 * (wounds - 1) for n in range(wounds))
    marks = [Path(f"M{at + 4} -10L{at - 4} 10", "", DANGER, 5) for at in slashes]
    star = [icon((solid(icons.BURST, LIT),), 0, 0, 30)] * (face == "overkill")
    dash = [Path("M-6 0L6 0", "", STEEL, 4)] * (face == "blank")
    cube = Rect(-18, -18, 36, 36, MIST, INK, 2, 7), Rect(-17, -17, 31.5, 31.5, WHITE, radius=6)
    return Group((*cube, Group((*marks, *star, *dash), -1, -1, 0.9)), x, y, size / 36, -8)
