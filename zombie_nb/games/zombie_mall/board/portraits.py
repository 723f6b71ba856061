"""A face for each character card, put together from a few hats, haircuts and props."""

from functools import cache

from zombie_nb.drawing.palette import INK, LIT, SKINS, WHITE
from zombie_nb.drawing.shapes import Ellipse, Path, Rect, Shape, circle
from zombie_nb.engine.streams import Stream

from ..content.cards import CHARACTERS
from .icons import RED, Art

_NAVY, _OLIVE, _GREY, _BROWN, _BLACK = "#27407a", "#5d6b3a", "#c9ccd2", "#5b3a1e", "#30323a"
_TEAL, _PLUM, _ORANGE, _BLOND = "#2a9d9a", "#a03a6e", "#ee8427", "#d9a441"

#: Outlines, filled with the colour that a look gives them.
_PARTS = {
    "short": "M-9 -4C-11 -17 11 -17 9 -4Q5 -11 -2 -9Q-7 -9 -9 -4Z",
    "long": "M-12 8C-16 -20 16 -20 12 8L8 6Q10 -6 2 -9Q-10 -5 -8 6Z",
    "spiky": "M-9 -5L-12 -13L-6 -12L-5 -18L0 -13L5 -18L6 -12L12 -13L9 -5Q0 -12 -9 -5Z",
    "fringe": "M-9 0Q-12 -6 -8 -9L-7 -3ZM9 0Q12 -6 8 -9L7 -3Z",
    "cap": "M-9 -7C-10 -18 9 -18 9 -9L17 -7Z",
    "peaked": "M-9 -8L-13 -14L0 -18L13 -14L9 -8Q0 -4 -9 -8Z",
    "helmet": "M-14 -6L-10 -9C-10 -20 10 -20 10 -9L14 -6Z",
    "brim": "M-17 -9L-8 -10L-6 -18L6 -18L8 -10L17 -9Q0 -3 -17 -9Z",
    "beanie": "M-9.5 -7C-11 -20 11 -20 9.5 -7Z",
    "pointed": "M-10 -8Q-5 -22 8 -18L16 -8L8 -12L10 -8Z",
    "band": "M-9 -10L9 -10L15 -12L13 -4L9 -7L-9 -7Z",
    "mask": "M-10 -6L10 -6L9 -1L2 -1L0 -3L-2 -1L-9 -1Z",
    "beard": "M-9 -1Q0 5 9 -1Q10 11 0 15Q-10 11 -9 -1Z",
    "tie": "M-2 9L2 9L1 12L3 18L0 20L-3 18L-1 12Z",
    "scarf": "M-7 7L7 7L0 15Z",
    "badge": "M6 12L12 12L12 16L9 19L6 16Z",
    "cross": "M7 12L10 12L10 14L12 14L12 17L10 17L10 19L7 19L7 17L5 17L5 14L7 14Z",
    "stripes": "M-13 12L13 12L14.5 14L-14.5 14ZM-15.5 16.5L15.5 16.5L16 18.5L-16 18.5Z",
    "cup": "M8 9L17 9L15.5 20L9.5 20Z",
}
#: A skin, a shirt, and then parts with their colours.
_LOOKS: dict[str, tuple[int, str, dict[str, str]]] = {
    "lazy": (2, "#8a92a2", {"pointed": "#7fa8d8"}),
    "sleazy-exec": (0, _BLACK, {"short": INK, "tie": RED, "mask": INK}),
    "video-store-clerk": (4, _TEAL, {"spiky": _BROWN, "badge": WHITE}),
    "police-officer": (3, _NAVY, {"peaked": _NAVY, "badge": LIT}),
    "police-chief": (0, _NAVY, {"fringe": _GREY, "peaked": WHITE, "badge": LIT, "tie": INK}),
    "gang-banger": (2, WHITE, {"short": INK, "band": RED}),
    "gang-leader": (0, _BLACK, {"brim": _PLUM, "scarf": LIT}),
    "army-officer": (1, _OLIVE, {"peaked": _OLIVE, "badge": RED, "tie": _BLACK}),
    "enlisted-army-soldier": (5, _OLIVE, {"helmet": _OLIVE}),
    "lamaze-coach": (4, _TEAL, {"long": _BLOND, "band": WHITE}),
    "pregnant": (1, "#e08fbd", {"long": _BROWN}),
    "athletic": (3, RED, {"short": _BLOND, "band": WHITE}),
    "handicapped": (0, "#3d9be0", {"short": _BROWN, "scarf": WHITE}),
    "stoner": (2, _ORANGE, {"long": _BROWN, "beanie": _TEAL}),
    "jr-high-student": (3, _PLUM, {"spiky": INK, "tie": LIT}),
    "lost-kid": (4, LIT, {"short": _ORANGE, "stripes": RED}),
    "bounty-hunter": (5, _BROWN, {"brim": "#a97b4f", "scarf": RED}),
    "local-politician": (1, _NAVY, {"short": _GREY, "tie": RED, "badge": WHITE}),
    "thief": (2, WHITE, {"beanie": _BLACK, "stripes": _BLACK}),
    "jewel-thief": (0, _BLACK, {"long": RED, "mask": _PLUM, "scarf": "#8fd0e8"}),
    "nurse": (3, WHITE, {"long": INK, "peaked": WHITE, "cross": RED}),
    "cat-burglar": (4, _BLACK, {"beanie": _BLACK, "mask": _BLACK}),
    "terrorist": (2, "#6b6454", {"spiky": _BLOND, "mask": _ORANGE}),
    "escaped-convict": (0, _ORANGE, {"stripes": WHITE}),
    "lost-kids-mother": (4, _TEAL, {"long": _ORANGE, "scarf": WHITE}),
    "dept-store-santa": (1, RED, {"beard": WHITE, "pointed": RED}),
    "teacher": (3, _OLIVE, {"long": _GREY, "scarf": LIT}),
    "retired": (5, "#a97b4f", {"fringe": WHITE, "beard": _GREY}),
    "obnoxious": (2, _PLUM, {"cap": LIT, "stripes": _TEAL}),
    "firefighter": (1, _BLACK, {"helmet": RED, "stripes": LIT}),
    "fire-marshal": (0, RED, {"helmet": WHITE, "badge": LIT}),
    "paramedic": (3, "#1d7560", {"cap": "#1d7560", "cross": WHITE}),
    "janitor": (4, "#6c768a", {"cap": "#6c768a", "beard": _BROWN}),
    "little-leaguer": (5, WHITE, {"cap": RED, "badge": RED}),
    "scout": (1, "#c9b27c", {"brim": _OLIVE, "scarf": LIT}),
    "black-belt": (3, WHITE, {"short": INK, "band": _BLACK, "scarf": _BLACK}),
    "bargain-hunter": (2, _ORANGE, {"long": _BLOND, "badge": RED}),
    "lucky": (4, "#12a87d", {"brim": "#12a87d", "tie": LIT}),
    "caffeinated": (5, _BROWN, {"spiky": _ORANGE, "cup": WHITE}),
}


_UNIFORMS = {
    "Police": "police-officer",
    "Military": "enlisted-army-soldier",
    "Medical": "paramedic",
    "Fire": "firefighter",
    "Criminal": "thief",
    "Gangster": "gang-leader",
}


def _made_up(card: str) -> tuple[int, str, dict[str, str]]:
    """A pack's new card wears its career's clothes, or else some that its id picks."""
    luck = Stream(0, card)
    tone = luck.below(len(SKINS))
    if career := CHARACTERS[card].career:
        return tone, *_LOOKS[_UNIFORMS[career]][1:]
    hair = luck.choice(("short", "long", "spiky")), luck.choice((_BROWN, _BLOND, INK, _ORANGE))
    extra = "cap" if CHARACTERS[card].age == "Child" else luck.choice(("tie", "scarf", "stripes"))
    shirt = luck.choice((_NAVY, _OLIVE, _TEAL, _PLUM))
    return tone, shirt, dict([hair, (extra, luck.choice((RED, LIT, WHITE)))])


def chief(cards: tuple[str, ...]) -> str:
    """The card that stands for a character where there is room for one: a role's, or a noun."""
    return min(cards, key=lambda card: CHARACTERS[card].adjective)


@cache
def portrait(card: str) -> Art:
    tone, shirt, parts = _LOOKS.get(card) or _made_up(card)
    skin = SKINS[tone]
    worn: list[Shape] = [Path(_PARTS[part], colour, INK, 0.7) for part, colour in parts.items()]
    return (
        Path("M-16 20C-16 3 16 3 16 20Z", shirt, INK, 0.8),
        Rect(-3, 4, 6, 6, skin, INK, 0.6, 2),
        Ellipse(0, -3, 9, 10, skin, INK, 0.8),
        Path("M-2.5 3Q0 4.4 2.5 3", "", INK, 0.8),
        *worn,
        *(circle(x, -3, 1.1, WHITE if "mask" in parts else INK) for x in (-3.6, 3.6)),
    )
