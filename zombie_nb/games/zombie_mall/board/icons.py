"""Small pictures of things, each about 40 square round its origin."""

from zombie_nb.drawing.palette import INK, LIT, SKINS, WHITE
from zombie_nb.drawing.shapes import Group, Path, Rect, Shape, Text, circle

from ..content.cards import LOOT, WEAPONS

Art = tuple[Shape, ...]
RED, BLUE, _STEEL, _WOOD, _GUN = "#d43d2f", "#3d9be0", "#c9d0da", "#a97b4f", "#4a5160"


def _stick(d: str, colour: str, width: float) -> Art:
    return Path(d, "", INK, width + 2.5), Path(d, "", colour, width)


def _solid(d: str, colour: str) -> Shape:
    return Path(d, colour, INK, 1.5)


BANDAGE: Art = (
    Rect(-16, -16, 32, 32, WHITE, INK, 2, 7),
    Path("M0 -8L0 8M-8 0L8 0", "", RED, 7),
)
BOLT: Art = (_solid("M5 -19L-12 3L-2 3L-6 19L12 -5L2 -5Z", "#5cc8ff"),)
BAG: Art = (
    Path("M-6 -6C-6 -19 6 -19 6 -6", "", INK, 2.5),
    _solid("M-12 -8L12 -8L14 16L-14 16Z", "#f29a2e"),
    Text(0, 5, "?", 20, INK, bold=True),
)
PILE: Art = tuple(
    Group((Rect(-9, -13, 18, 26, fill, INK, 1.8, 3),), angle=angle)
    for angle, fill in ((-24, "#f29a2e"), (14, WHITE))
)
RADIO: Art = (
    *_stick("M7 -6L12 -19", _STEEL, 1.5),
    Rect(-16, -7, 32, 23, RED, INK, 1.8, 4),
    circle(-6, 5, 6.5, INK),
    circle(-6, 5, 2.5, _STEEL),
    Path("M5 1L12 1M5 6L12 6M5 11L12 11", "", WHITE, 2),
)
SWORDS: Art = (
    circle(0, 0, 19, RED, WHITE, 3),
    Path("M-9 9L9 -9M9 9L-9 -9M-10 3L-3 10M10 3L3 10", "", WHITE, 3.5),
)
_STOCK = _solid("M-20 3L-8 -3L8 -3L8 2L-7 3L-18 11Z", _WOOD)
_WEAPONS: dict[str, Art] = {
    "axe": (
        *_stick("M-13 16L9 -13", _WOOD, 4),
        _solid("M1 -16L10 -11L19 -8L12 3L5 -6L-2 -11Z", RED),
    ),
    "bat": (_solid("M-17 15L8 -16Q17 -19 16 -9L-14 17Z", "#d9ac6e"),),
    "baton": _stick("M-14 15L14 -15M-6 7L1 13", _GUN, 4),
    "bomb": (
        Path("M6 -8Q10 -18 16 -14", "", _WOOD, 2.5),
        circle(-2, 4, 14, _GUN, INK, 1.5),
        circle(16, -14, 4, LIT, RED),
    ),
    "cane": _stick("M4 18L4 -9C4 -20 -10 -20 -10 -9", _WOOD, 3.5),
    "chainsaw": (
        Rect(-4, -4, 24, 9, _STEEL, INK, 1.5, 4),
        *_stick("M-16 -6Q-12 -17 -5 -6", _GUN, 1.5),
        Rect(-19, -7, 18, 16, "#f29a2e", INK, 1.5, 3),
    ),
    "crowbar": _stick("M-16 16L-11 14L8 -13Q14 -19 17 -9", RED, 3.5),
    "handbag": (
        Path("M-8 -3C-8 -19 8 -19 8 -3", "", INK, 2.5),
        _solid("M-13 -4L13 -4L16 15L-16 15Z", "#a03a6e"),
        circle(0, 2, 2.5, LIT),
    ),
    "knife": (_solid("M-6 3L16 -17Q14 0 -1 8Z", _STEEL), *_stick("M-14 15L-5 7", _GUN, 5)),
    "mop": (
        *_stick("M14 -18L-4 5", _WOOD, 2.5),
        _solid("M-9 1L1 9L-4 19L-9 14L-12 16L-13 11L-18 10Z", WHITE),
    ),
    "pistol": (_solid("M-14 -10L17 -10L17 -2L0 -2L-2 4L-6 4L-8 14L-17 14L-12 -2Z", _GUN),),
    "rifle": (*_stick("M0 -2L20 -2M-4 -8L5 -8", _GUN, 2), _STOCK),
    "shotgun": (*_stick("M0 -3L19 -3M0 1L19 1", _GUN, 2), _STOCK),
    "slingshot": (
        Path("M-10 -13Q0 2 10 -13", "", RED, 2),
        *_stick("M0 17L0 3L-10 -13M0 3L10 -13", _WOOD, 3.5),
    ),
}
_SURVIVOR: Art = (
    _solid("M-14 18C-14 0 14 0 14 18Z", "#12a87d"),
    circle(0, -7, 9, SKINS[4], INK, 1.5),
)
_CURE: Art = (_solid("M-4 -17L4 -17L4 -6L14 16L-14 16L-4 -6Z", "#8fe0c0"),)
_DRINK: Art = (Rect(-10, -17, 20, 34, _GUN, INK, 1.5, 4), Group(BOLT, scale=0.6))
_EVENT: Art = (_solid("M0 -17L19 15L-19 15Z", LIT), Text(0, 4, "!", 22, INK, bold=True))


def weapon_art(id: str) -> Art:
    """A pack's new weapon borrows the picture of one like it."""
    weapon = WEAPONS[id]
    gun = "rifle" if weapon.reach > 4 else "shotgun" if weapon.bonus > 1 else "pistol"
    like = "bomb" if weapon.blast else gun if weapon.reach else "axe" if weapon.bonus > 1 else "bat"
    return _WEAPONS.get(id, _WEAPONS[like])


def loot_art(id: str) -> Art:
    card = LOOT[id]
    if card.kind != "item":
        return {"event": _EVENT, "survivor": _SURVIVOR, "objective": RADIO}[card.kind]
    if card.weapon:
        return weapon_art(card.weapon)
    return _CURE if card.cures else BANDAGE if card.bandages else _DRINK if card.adrenaline else BAG


def d10(x: float, y: float, face: int, size: float = 44) -> Shape:
    body = Path("M0 -21L20 -5L19 8L0 21L-19 8L-20 -5Z", "#dfe5ee", INK, 1.5)
    front = Path("M0 -21L14 7L0 15L-14 7Z", WHITE, "#8a92a2", 1)
    return Group((body, front, Text(0, 2, str(face), 19, INK, bold=True)), x, y, size / 40)


def d4(x: float, y: float, face: int, size: float = 44) -> Shape:
    body = Path("M0 -20L22 18L-22 18Z", WHITE, INK, 1.5)
    return Group((body, Text(0, 6, str(face), 19, INK, bold=True)), x, y, size / 40)
