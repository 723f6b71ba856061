"""A small picture for each card, about 40 square round its origin."""

from zombie_nb.drawing.art import ZOMBIE_FIGURE
from zombie_nb.drawing.palette import DANGER, INK, LIT, PAPER, SAFE, WHITE, ZOMBIE
from zombie_nb.drawing.shapes import Ellipse, Group, Path, Rect, Shape, circle

from ..content.cards import CARDS

_STEEL, _WOOD, _BLACK, _FLAME, _BLUE = "#c3cad4", "#b07a45", "#4a505c", "#f08a24", "#3d9be0"

Art = tuple[Shape, ...]


def _cut(d: str, fill: str) -> Shape:
    return Path(d, fill, INK, 1.3)


def _rod(d: str, colour: str, width: float) -> Shape:
    return Group((Path(d, "", INK, width + 2.4), Path(d, "", colour, width)))


def _slant(*shapes: Shape) -> Art:
    return (Group(shapes, angle=-35),)


def _long_gun(stock: str, *more: Shape) -> Art:
    butt = _cut("M-22 -2L2 -3L2 2L-9 2L-21 8Z", stock)
    return _slant(_rod("M-4 -2L22 -2", _BLACK, 2), *more, butt)


def _kit(fill: str, cross: str) -> Art:
    return Rect(-16, -12, 32, 26, fill, INK, 1.3, 4), Path("M-7 1L7 1M0 -6L0 8", "", cross, 5)


def _fire(x: float, y: float) -> Shape:
    return Group((_cut("M0 6Q-9 0 -3 -6L-1 -3L2 -11Q10 2 0 6Z", _FLAME),), x, y)


_ZOMBIE = Group(ZOMBIE_FIGURE, -3, 19, 0.95)
_PLANK = Rect(-18, -4, 36, 8, "#e0a04a", INK, 1.3, 1)

CARD_ART: dict[str, Art] = {
    "knife": _slant(_cut("M-6 -4L21 -4Q14 6 -6 5Z", _STEEL), _rod("M-19 -1L-7 -1", _BLACK, 4)),
    "wrench": _slant(
        _rod("M-18 0L8 0", _STEEL, 4), _cut("M20 -7L10 -8L5 0L10 8L20 7L13 3L13 -3Z", _STEEL)
    ),
    "screwdriver": _slant(_rod("M-4 0L20 0", _STEEL, 2), _rod("M-17 0L-5 0", DANGER, 7)),
    "bat": _slant(_cut("M-21 -2L-6 -2L18 -5Q25 0 18 5L-6 2L-21 2Z", _WOOD)),
    "hockey-stick": (_rod("M-14 -17L4 14L17 14", _WOOD, 3.5),),
    "chainsaw": (
        Rect(-4, -3, 24, 9, _STEEL, INK, 1.3, 4.5),
        _rod("M-16 -5L-14 -12L-5 -12L-4 -5", _BLACK, 1.5),
        Rect(-19, -6, 19, 15, _FLAME, INK, 1.3, 3),
    ),
    "pistol": (_cut("M-14 -10L17 -10L17 -3L-1 -3L-5 13L-15 13L-11 -3L-14 -3Z", _BLACK),),
    "rifle": _long_gun(_WOOD, _rod("M-5 -7L5 -7", _BLACK, 2)),
    "shotgun": _long_gun(_WOOD, _rod("M7 2L15 2", _WOOD, 3)),
    "double-barrel": _long_gun(_WOOD, _rod("M0 2L22 2", _BLACK, 2)),
    "assault-rifle": _long_gun(_BLACK, _cut("M0 0L6 0L8 11L3 12Z", _BLACK)),
    "super-soaker": (
        _cut("M-17 -4L18 -4L18 2L-4 2L-7 14L-14 14L-12 2L-17 2Z", LIT),
        Rect(-13, -14, 20, 10, _BLUE, INK, 1.3, 5),
    ),
    "pie": (
        _cut("M-15 2Q-12 -9 -6 -5Q0 -16 6 -5Q12 -9 15 2Z", WHITE),
        _cut("M-18 2L18 2L13 12L-13 12Z", LIT),
    ),
    "flamethrower": (
        Rect(-18, -6, 11, 22, DANGER, INK, 1.3, 5),
        _rod("M-8 4L9 0", _BLACK, 3),
        _fire(13, -3),
    ),
    "molotov": (_cut("M-3 -8L3 -8L3 -2L7 2L7 18L-7 18L-7 2L-3 -2Z", SAFE), _fire(1, -10)),
    "axe": _slant(_rod("M-20 2L17 2", _WOOD, 3), _cut("M9 6L16 6L19 -11L5 -11Z", DANGER)),
    "frying-pan": _slant(
        _rod("M-20 0L-2 0", _BLACK, 3),
        circle(7, 0, 12, _BLACK, INK, 1.3),
        circle(7, 0, 8, "", _STEEL),
    ),
    "car-keys": _slant(
        _rod("M-4 0L18 0M11 0L11 6M17 0L17 5", LIT, 2.6),
        circle(-11, 0, 8, LIT, INK, 1.3),
        circle(-13, 0, 2.5, INK),
    ),
    "med-pak": _kit(SAFE, WHITE),
    "first-aid-kit": _kit(WHITE, SAFE),
    "ammo": tuple(Group((_cut("M-4 14L-4 -4Q0 -20 4 -4L4 14Z", LIT),), x) for x in (-11, 0, 11)),
    "power-drink": (
        Rect(-10, -16, 20, 32, _BLUE, INK, 1.3, 4),
        _cut("M3 -11L-6 2L-1 2L-3 11L6 -2L1 -2Z", LIT),
    ),
    "flare": (_rod("M-11 15L4 -3", DANGER, 5), _fire(7, -8)),
    "bandages": _slant(Rect(-19, -7, 38, 14, "#e9bd94", INK, 1.3, 7), Rect(-6, -5, 12, 10, WHITE)),
    "chainmail": (
        _cut("M-6 -15Q0 -9 6 -15L18 -9L14 0L10 -2L10 16L-10 16L-10 -2L-14 0L-18 -9Z", _STEEL),
        Path("M-7 -4L8 -4M-7 3L8 3M-7 10L8 10", "", _BLACK, 1.5, 3),
    ),
    "riot-shield": (Rect(-12, -18, 24, 36, _BLACK, INK, 1.3, 6), Rect(-8, -12, 16, 7, _STEEL)),
    "cellar": (_cut("M-17 -14L-8 -14L-8 -6L0 -6L0 2L8 2L8 9L17 9L17 16L-17 16Z", _STEEL),),
    "surprise": (_ZOMBIE, Path("M17 -18L17 -11M17 -6L17 -5.8", "", DANGER, 3)),
    "dead-resident": (
        _cut("M-17 19L-17 -6L0 -20L17 -6L17 19Z", PAPER),
        Group((_ZOMBIE,), 0, 4, 0.7),
    ),
    "stench": tuple(Group((_rod("M0 15C-10 5 10 -5 0 -15", ZOMBIE, 3),), x) for x in (-11, 0, 11)),
    "smash": (
        _cut("M-19 -9L-2 -3L-6 0L-2 2L-6 6L-20 -1Z", "#e0a04a"),
        _cut("M19 -8L3 -1L7 1L3 5L7 7L20 0Z", "#e0a04a"),
    ),
    "lucky-coincidence": (Group((_PLANK,), angle=-25), Group((_PLANK,), angle=25)),
    "eureka": (Rect(-5, 5, 10, 11, _STEEL, INK, 1.3, 2), circle(0, -5, 12, LIT, INK, 1.3)),
    "false-alarm": (
        _cut("M-14 0L-14 -15L-5 -8L5 -8L14 -15L14 0Q14 14 0 14Q-14 14 -14 0Z", _BLACK),
        *(Ellipse(x, 1, 3, 2.2, LIT) for x in (-6, 6)),
    ),
}

#: For a card that has no picture of its own.
_BY_EFFECT = {
    "cancel-bite": "med-pak",
    "first-aid": "first-aid-kit",
    "reload": "ammo",
    "boost": "power-drink",
    "flare": "flare",
    "heal": "bandages",
    "armour": "chainmail",
    "shield": "riot-shield",
    "ambush": "surprise",
    "resident": "dead-resident",
    "frenzy": "stench",
    "smash": "smash",
    "barricade": "lucky-coincidence",
    "draw": "eureka",
}
_BY_SPREAD = {"row": "shotgun", "area": "flamethrower", "blast": "molotov"}
_PARCEL: Art = (
    Rect(-15, -13, 30, 26, _WOOD, INK, 1.3, 2),
    Path("M0 -13L0 13M-15 0L15 0", "", PAPER, 3),
)


def art_for(id: str) -> Art:
    card = CARDS[id]
    if own := CARD_ART.get(card.art or id):
        return own
    if card.kind == "item" and card.effect == "nothing":
        return _PARCEL
    if card.kind != "weapon":
        return CARD_ART[_BY_EFFECT.get(card.effect, "false-alarm")]
    if card.spins or card.spread:
        return CARD_ART[_BY_SPREAD.get(card.spread, "super-soaker")]
    if card.range > 1:
        return CARD_ART["rifle" if card.range > 5 else "pistol"]
    return CARD_ART["bat" if card.kills_on < 6 else "wrench"]
