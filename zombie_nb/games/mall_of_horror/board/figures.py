"""The characters, zombies and cards' pictures. A figure stands on its origin, about 76 tall."""

from functools import cache

from zombie_nb.drawing.art import emblem, shadow
from zombie_nb.drawing.palette import (
    DANGER,
    INK,
    LIT,
    MIST,
    PAPER,
    SAFE,
    SEATS,
    SKINS,
    STEEL,
    WHITE,
)
from zombie_nb.drawing.shapes import Art, Ellipse, Group, Path, Rect, Shape, circle

from ..content.parts import CARDS, KINDS

WOOD = "#c8914f"


def _limbs(d: str, colour: str, width: float) -> tuple[Shape, Shape]:
    return Path(d, "", INK, width + 3), Path(d, "", colour, width)


def _face(y: float, skin: str, radius: float = 9) -> tuple[Shape, Shape]:
    eyes = f"M-3.4 {y}L-3.3 {y}M3.4 {y}L3.5 {y}"
    return circle(0, y, radius, skin, INK, 1.5), Path(eyes, "", INK, 2.4)


def _pin_up(colour: str, skin: str) -> tuple[Shape, ...]:
    return (
        Path("M-12 -64C-14 -80 14 -80 12 -64Q19 -52 9 -50L-9 -50Q-19 -52 -12 -64Z", LIT, INK, 1.5),
        *_limbs("M-4 -18L-4 -2M4 -18L5 -2M-7 -49L-16 -41L-8 -36M7 -49L17 -47L15 -58", skin, 3),
        Path("M-8 -52L8 -52L6 -39Q17 -28 19 -16Q0 -10 -19 -16Q-17 -28 -6 -39Z", colour, INK, 1.5),
        *_face(-62, skin),
        Path("M-10 -63Q-6 -76 10 -66Q2 -71 -10 -63Z", LIT, LIT, 3),
        Path("M-2 -57L2 -57", "", DANGER, 2.2),
    )


def _tough_guy(colour: str, skin: str) -> tuple[Shape, ...]:
    return (
        *_limbs("M-6 -22L-8 -4M6 -22L8 -4", STEEL, 8),
        *_limbs("M-14 -49L-21 -37L-19 -26M14 -49L21 -37L19 -26", skin, 7),
        Path("M-17 -55L17 -55L12 -20L-12 -20Z", colour, INK, 1.5),
        *_face(-63, skin, 9.5),
        Path("M-6 -68L-2 -66M6 -68L2 -66M-3 -57.5L3 -57.5", "", INK, 1.6),
    )


def _gunman(colour: str, skin: str) -> tuple[Shape, ...]:
    return (
        *_limbs("M-4 -16L-5 -3M4 -16L5 -3", STEEL, 5),
        *_limbs("M-8 -48L-14 -31M8 -48L15 -38L18 -44", colour, 5),
        Path("M-10 -53L10 -53L14 -12L-14 -12Z", colour, INK, 1.5),
        Path("M-6 -53L0 -44L6 -53", WHITE, INK, 1.3),
        Path("M15 -43L15 -59L20 -59L20 -48L25 -46L24 -42Z", STEEL, INK, 1.3),
        *_face(-60, skin),
        Path("M-15 -66L-8 -68L-7 -77L7 -77L8 -68L15 -66Q0 -62 -15 -66Z", "#3a3330", INK, 1.5),
    )


def _little_girl(colour: str, skin: str) -> tuple[Shape, ...]:
    hair = "#7a3f1d"
    return (
        *_limbs("M-4 -14L-4 -2M4 -14L4 -2M-6 -36L-14 -26M6 -36L14 -26", skin, 2.6),
        Path("M-6 -40L6 -40L15 -12L-15 -12Z", colour, INK, 1.5),
        Ellipse(-12, -46, 4, 7, hair, INK, 1.3),
        Ellipse(12, -46, 4, 7, hair, INK, 1.3),
        *_face(-47, skin, 8.5),
        Path("M-9 -49C-8 -60 8 -60 9 -49Q0 -55 -9 -49Z", hair, INK, 1.3),
    )


_BODIES = {
    "pin-up": (_pin_up, -25),
    "tough-guy": (_tough_guy, -39),
    "gunman": (_gunman, -28),
    "little-girl": (_little_girl, -22),
}


@cache
def figure(seat: int, kind: str) -> tuple[Shape, ...]:
    """A character in its seat's colour, marked with its seat's shape."""
    body, chest = _BODIES[kind]
    return (
        shadow(20),
        *body(SEATS[seat], SKINS[(seat + list(KINDS).index(kind)) % len(SKINS)]),
        emblem(0, chest, seat, 15, INK),
    )


def likeness(seat: int, kind: str) -> Art:
    """A character as a small picture, for a panel."""
    return Rect(-16, -20, 32, 40, PAPER, radius=6), Group(figure(seat, kind), 0, 18, 0.47)


_SHIRTS = ("#7d5ba6", "#8a5a3c", "#4f6d8f")
_ROT = "#8fd14a"


@cache
def zombie(nth: int) -> tuple[Shape, ...]:
    """A zombie from the front, 60 tall. Those in a row differ in shirt and lurch."""
    arms = "M-9 -33L-17 -30L-20 -41M9 -33L17 -35L18 -46"
    claws = "M-24 -45L-20 -41L-20 -47M-16 -45L-20 -41M14 -50L18 -46L18 -52M22 -50L18 -46"
    shirt = "M-10 -37L10 -37L11 -15L6 -18L3 -13L-2 -18L-6 -14L-11 -17Z"
    head = (
        Path("M-11 -2C-13 -16 13 -16 11 -2L8 10Q0 13 -8 10Z", _ROT, INK, 1.8),
        circle(-4.5, -2, 4, WHITE, INK, 1.2),
        circle(5, -1.5, 2.8, WHITE, INK, 1.2),
        Path("M-4 -1.6L-3.9 -1.6M5 -1.4L5.1 -1.4", "", INK, 2.4),
        Path("M-5 5L5 4L4 9L-4 9Z", "#5a1010", INK, 1),
        Path("M-2 5L-2 6.5M2 4.6L2 6.2", "", WHITE, 1.6),
        Path("M-1 -9.5L7 -7.5M2 -11L1 -7M5.5 -10L4.5 -6", "", "#35541a", 1.1),
    )
    body = (
        *_limbs("M-5 -17L-7 -3L-10 -3M5 -17L8 -10L6 -3", "#5b6270", 5),
        Path(shirt, _SHIRTS[nth % 3], INK, 1.6),
        Path("M-4 -29L2 -27L-1 -22Z", _ROT, INK, 1),
        Path(arms, "", INK, 7.4),
        Path(claws, "", INK, 4.6),
        Path(arms, "", _ROT, 4.4),
        Path(claws, "", _ROT, 2),
        Group(head, 0, -46, angle=(10, -9, 3)[nth % 3]),
    )
    return shadow(15), Group(body, angle=(-3, 4)[nth % 2])


SHIELD = Path("M0 -13L11 -9Q12 8 0 14Q-12 8 -11 -9Z", PAPER, INK, 1.5)

HELICOPTER: Art = (
    Path("M-24 -13L16 -13", "", MIST, 1.2),
    Path("M-4 -13L-4 -8M-11 8L-12 14M0 8L1 14M-19 12Q-18 14 -15 14L7 14", "", MIST, 1.3),
    Path("M-19 3Q-18 -9 -4 -9Q5 -9 8 -4L21 -4L23 -9L25 -9L24 -1L8 3Q4 9 -9 9Q-19 9 -19 3Z",
         LIT, INK, 0.6),
    Path("M-18 1Q-16 -7 -9 -7L-9 1Z", "#a8d8f0", INK, 0.5),
    Rect(-7, -6, 8, 12, "#3a3330", INK, 0.5, 1.5),
    Path("M4.5 -3L4.5 2M2.5 -0.5L6.5 -0.5", "", SAFE, 1.3),
    circle(23.5, -5, 4.5, "#ffffff44", MIST, 0.5),
)  # fmt: skip

_CARD_ART: dict[str, tuple[Shape, ...]] = {
    "threat": (
        Path("M-17 -15L17 -15L17 8L0 8L-10 18L-8 8L-17 8Z", DANGER, INK, 1.5),
        Path("M0 -10L0 -2M0 3.5L0 3.6", "", WHITE, 4),
    ),
    "camera": (
        Path("M-2 4L-4 14L-17 14M-17 8L-17 19", "", INK, 3),
        Group(
            (Rect(-16, -8, 26, 15, MIST, INK, 1.5, 3), Path("M10 -4L18 -8L18 7L10 3Z", STEEL, INK)),
            y=-4,
            angle=15,
        ),
        circle(-9, -7, 2.2, DANGER),
    ),
    "sprint": (
        Path("M-7 -12L2 -10Q4 0 16 3Q20 6 18 11L-9 11Z", "#3d9be0", INK, 1.5),
        Path("M-9 11L18 11M-19 -6L-12 -6M-19 0L-13 0M-19 6L-14 6", "", INK, 2.5),
    ),
    "hardware": (
        Group((Rect(-20, -5, 40, 10, WOOD, INK, 1.5),), angle=35),
        Group(
            (Rect(-20, -5, 40, 10, WOOD, INK, 1.5), Path("M-14 0L-14 .1M14 0L14 .1", "", INK, 3)),
            angle=-35,
        ),
    ),
    "hidden": (
        Path("M-15 -6L-19 -15L-2 -12L0 -6L2 -12L19 -15L15 -6Z", "#e0b070", INK, 1.5),
        Rect(-15, -6, 30, 23, WOOD, INK, 1.5),
        Rect(-9, 0, 18, 8, INK, radius=4),
        Path("M-4 4L-4 4.1M4 4L4 4.1", "", WHITE, 3.5),
    ),
    "small-weapon": (Path("M-17 15L-14 18L2 4L18 -10Q20 -19 10 -18L-3 -1Z", WOOD, INK, 1.5),),
    "big-weapon": (
        Path("M-13 17L8 -14", "", INK, 7),
        Path("M-13 17L8 -14", "", WOOD, 4),
        Path("M-3 -18L8 -13L20 -10Q20 0 11 4L3 -6L-7 -12Z", DANGER, INK, 1.5),
    ),
}


def card_art(id: str) -> tuple[Shape, ...]:
    if kills := CARDS[id].kills:
        id = "big-weapon" if kills > 1 else "small-weapon"
    return _CARD_ART[id]
