"""What each store sells, for a spare corner of its floor."""

from zombie_nb.drawing.palette import INK, LIT, PAPER, SAFE, STEEL, WHITE
from zombie_nb.drawing.shapes import Ellipse, Group, Path, Rect, circle

from .icons import (
    ABILITIES,
    BLUE,
    CARDS,
    GEAR,
    RED,
    TOKENS,
    WOOD,
    Icon,
    block,
    disc,
    rod,
    solid,
    vehicle,
)


def _shelf(*colours: str) -> Icon:
    goods = (
        block(-21 + 11 * (n % 4), -15 + 17 * (n // 4), 9, 12, each, 1)
        for n, each in enumerate(colours * 2)
    )
    return block(-25, -18, 50, 36, WOOD), *goods


def _display(*wares: Icon) -> Icon:
    shown = (Group(each, 26 * n - 13 * (len(wares) - 1), -4, 0.62) for n, each in enumerate(wares))
    return block(-27, 8, 54, 9, WOOD), *shown


_GEM: Icon = (
    solid("M-16 -5L-9 -14L9 -14L16 -5L0 16Z", "#bfe8ff"),
    Path("M-16 -5L16 -5", "", INK, 1.6),
)
_SCREEN: Icon = (
    block(-19, -14, 38, 26, STEEL),
    Rect(-15, -10, 30, 18, "#9fd6ff"),
    rod("M-7 16L7 16", STEEL, 2),
)
_SHIRT: Icon = (
    solid("M-7 -15L-19 -7L-14 0L-10 -2L-10 16L10 16L10 -2L14 0L19 -7L7 -15Q0 -9 -7 -15Z", RED),
)
_BALL: Icon = (disc(0, 2, 15, "#f08a24"), Path("M-15 2L15 2M0 -13L0 17", "", INK, 1.8))
_VASE: Icon = (solid("M-7 -17L7 -17Q2 -8 11 -2Q15 8 6 17L-6 17Q-15 8 -11 -2Q-2 -8 -7 -17Z", BLUE),)
_BEAR: Icon = (
    disc(-11, -12, 6, WOOD),
    disc(11, -12, 6, WOOD),
    disc(0, 2, 15, WOOD),
    Path("M-5 -1L-5 -0.9M5 -1L5 -0.9M0 6L0 6.1", "", INK, 4),
)
_PALETTE: Icon = (
    Ellipse(0, 2, 19, 14, PAPER, INK, 1.8),
    circle(-9, 2, 4, RED),
    circle(0, -4, 4, BLUE),
    circle(9, 2, 4, LIT),
)
_CUP: Icon = (Path("M2 -8L6 -19", "", INK, 3), solid("M-11 -8L11 -8L8 17L-8 17Z", RED))
_CONE: Icon = (solid("M-3 -17L3 -17L12 13L17 13L17 17L-17 17L-17 13L-12 13Z", "#f08a24"),)

_WARES: dict[str, Icon] = {
    "crafts": _display(_PALETTE, _VASE),
    "books": _shelf(RED, BLUE, PAPER, SAFE),
    "sports": _display(_BALL, _SHIRT),
    "pharmacy": _shelf(WHITE, "#9fe0d0", WHITE, RED),
    "galleria": _display(_SHIRT, _GEM),
    "gamelyn": _display(_SCREEN, ABILITIES["bonus-round"]),
    "parking": vehicle(RED, "M-22 10L-22 0L-13 -2L-7 -11L8 -11L14 -2L22 0L22 10Z"),
    "security": _display(_SCREEN, _CONE),
    "food-court": _display(_CUP, ABILITIES["leftovers"]),
    "cinema": (
        block(-25, -19, 50, 22, WHITE),
        *(block(x, 7, 11, 11, RED, 4) for x in (-24, -12, 1, 13)),
    ),
    "departmart": _shelf(LIT, RED, BLUE, PAPER),
    "hardware": _display(CARDS["toolbox"], GEAR),
    "collectibles": _display(_VASE, _BEAR),
    "jewelers": _display(_GEM, _GEM),
    "electronics": _display(_SCREEN, TOKENS["radio"]),
    "toys": _display(_BEAR, _BALL),
}


def wares(store: str) -> Icon:
    return _WARES.get(store, _WARES["departmart"])
