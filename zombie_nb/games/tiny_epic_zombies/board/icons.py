"""Pictures of the cards, tokens and abilities. Each is about 40 square, round its origin."""

from zombie_nb.drawing.art import ZOMBIE_FIGURE
from zombie_nb.drawing.palette import DANGER, INK, LIT, MIST, PAPER, SAFE, SKINS, STEEL, WHITE
from zombie_nb.drawing.shapes import Ellipse, Group, Path, Rect, Shape, circle

Icon = tuple[Shape, ...]
WOOD, RED, BLUE, OLIVE = "#c8914f", "#e0492f", "#3d9be0", "#66753a"


def solid(d: str, fill: str) -> Shape:
    return Path(d, fill, INK, 1.8)


def rod(d: str, colour: str, width: float = 4) -> Shape:
    return Group((Path(d, "", INK, width + 3.4), Path(d, "", colour, width)))


def block(x: float, y: float, w: float, h: float, fill: str, radius: float = 2) -> Shape:
    return Rect(x, y, w, h, fill, INK, 1.8, radius)


def disc(x: float, y: float, r: float, fill: str) -> Shape:
    return circle(x, y, r, fill, INK, 1.8)


def _person(coat: str, *hat: Shape) -> Icon:
    return solid("M-12 18Q-13 0 0 0Q13 0 12 18Z", coat), disc(0, -8, 8, SKINS[1]), *hat


def vehicle(paint: str, d: str, *more: Shape) -> Icon:
    return solid(d, paint), *more, disc(-10, 10, 5, STEEL), disc(11, 10, 5, STEEL)


SYMBOL_COLOURS = {"leaf": "#5cc08a", "moon": "#b99aea", "drop": "#62b4f0", "sun": "#f5a54a"}
SYMBOLS: dict[str, Icon] = {
    "leaf": (
        solid("M-14 14C-20 -8 -2 -17 17 -17C18 2 8 20 -14 14Z", SYMBOL_COLOURS["leaf"]),
        Path("M-17 18L7 -7", "", INK, 2.5),
    ),
    "moon": (
        solid("M4 -18C-24 -16 -24 18 2 18Q12 18 17 9C-2 12 -9 -8 4 -18Z", SYMBOL_COLOURS["moon"]),
    ),
    "drop": (solid("M0 -19Q14 -2 14 6C13 23 -13 23 -14 6Q-14 -2 0 -19Z", SYMBOL_COLOURS["drop"]),),
    "sun": (
        rod("M0 -17L0 17M-17 0L17 0M-12 -12L12 12M-12 12L12 -12", SYMBOL_COLOURS["sun"], 3),
        disc(0, 0, 10, SYMBOL_COLOURS["sun"]),
    ),
}

SKULL: Icon = (
    solid("M-14 4C-22 -24 22 -24 14 4L8 8L8 17L-8 17L-8 8Z", WHITE),
    Path("M-6 -3L-6 -2.9M6 -3L6 -2.9", "", INK, 8),
    Path("M-3 11L-3 17M3 11L3 17", "", INK, 2),
)
BULLET: Icon = (solid("M-6 -2Q-6 -14 0 -18Q6 -14 6 -2Z", "#c9733a"), block(-6, -2, 12, 19, LIT))
BLOOD: Icon = (Path("M0 -17Q11 -2 11 6C10 20 -10 20 -11 6Q-11 -2 0 -17Z", WHITE),)
CROSS: Icon = (
    solid("M-5 -15L5 -15L5 -5L15 -5L15 5L5 5L5 15L-5 15L-5 5L-15 5L-15 -5L-5 -5Z", SAFE),
)
BURST = "M0 -19L5 -8L16 -13L10 -2L19 5L7 7L8 19L-1 10L-11 17L-9 5L-19 -1L-8 -5L-10 -16Z"
CRATE: Icon = (block(-16, -13, 32, 27, WOOD), Path("M-16 -13L16 14M16 -13L-16 14", "", INK, 1.8))
PLANKS: Icon = tuple(Group((block(-19, -5, 38, 10, WOOD),), angle=angle) for angle in (30, -30))
TRAP: Icon = (
    solid("M-18 10L-15 -8L-10 3L-5 -10L0 3L5 -10L10 3L15 -8L18 10Q0 19 -18 10Z", MIST),
    Ellipse(0, 9, 6, 2.5, DANGER),
)
CAR = vehicle(
    WHITE,
    "M-20 10L-20 0L-12 -2L-7 -11L8 -11L13 -2L20 0L20 10Z",
    block(-7, -1, 14, 11, STEEL, 0),
    block(-3, -16, 7, 5, BLUE),
)
PLANT: Icon = (
    solid("M0 6Q-20 2 -17 -12Q-6 -10 -3 -3Q-8 -14 0 -20Q8 -14 3 -3Q6 -10 17 -12Q20 2 0 6Z", SAFE),
    solid("M-9 5L9 5L6 18L-6 18Z", WOOD),
)
GEAR: Icon = (
    rod("M0 -15L0 15M-15 0L15 0M-11 -11L11 11M-11 11L11 -11", MIST, 5),
    disc(0, 0, 13, PAPER),
)
HAZARD: Icon = (solid("M0 -19L20 15L-20 15Z", "#f0d24a"),)
FLASK: Icon = (
    solid("M-5 -17L5 -17L5 -5L16 14Q16 17 12 17L-12 17Q-16 17 -16 14L-5 -5Z", "#9fe0d0"),
)
SPOTS = {"gear": GEAR, "hazard": HAZARD, "flask": FLASK}
_WAVES = Path("M-8 -8Q-13 0 -8 8M8 -8Q13 0 8 8M-14 -13Q-22 0 -14 13M14 -13Q22 0 14 13", "", INK, 3)
_HELMET = solid("M-11 -9C-11 -23 11 -23 11 -9Z", OLIVE)

CARDS: dict[str, Icon] = {
    "explosion": (solid(BURST, RED), Group((Path(BURST, LIT),), scale=0.5)),
    "zombie": (Group(ZOMBIE_FIGURE, -3, 20),),
    "frequency": (_WAVES, disc(0, 0, 5, BLUE)),
    "first-aid": (block(-18, -14, 36, 28, WHITE, 4), Group(CROSS, scale=0.65)),
    "grenade": (Ellipse(0, 5, 11, 13, OLIVE, INK, 1.8), rod("M-3 -12L5 -13L14 -1", MIST, 3)),
    "adrenaline": (Path("M-18 18L14 -14M10 -18L18 -10", "", INK, 3), rod("M-8 8L6 -6", LIT, 8)),
    "skateboard": (
        disc(-10, 7, 4, LIT),
        disc(10, 7, 4, LIT),
        rod("M-18 -5Q-15 0 -10 0L10 0Q15 0 18 -5", RED),
    ),
    "fireworks": (
        Path("M-17 18L0 0", "", INK, 2.5),
        rod("M-3 3L7 -7", RED, 9),
        solid("M2 -14L18 -18L14 -2Z", LIT),
    ),
    "toolbox": (
        Path("M-7 -6L-7 -13L7 -13L7 -6", "", INK, 3),
        block(-18, -6, 36, 20, RED),
        block(-3, -1, 6, 6, MIST),
    ),
    "crowbar": (rod("M-16 16L8 -12Q14 -19 17 -9", RED),),
    "golf-club": (rod("M14 -17L-5 12", MIST, 2), solid("M-4 8L-18 9Q-19 18 -6 16Z", STEEL)),
    "machete": (rod("M-16 16L-8 8", WOOD), solid("M-10 5L12 -18Q23 -10 -4 10Z", MIST)),
    "axe": (rod("M-13 17L7 -14", WOOD), solid("M-1 -18L19 -11Q19 0 10 3L-5 -11Z", RED)),
    "chainsaw": (
        block(-4, -4, 24, 10, MIST, 5),
        Path("M-16 -6Q-12 -17 -5 -6", "", INK, 3),
        block(-19, -7, 18, 16, "#f08a24"),
    ),
    "barbed-bat": (
        solid("M-17 15L-14 18L2 4L18 -10Q20 -19 10 -18L-3 -1Z", WOOD),
        Path("M0 -12L12 2M6 -18L18 -4", "", INK, 2),
    ),
    "revolver": (
        solid("M-17 14L-11 -3L-3 0L-8 15Z", WOOD),
        block(-2, -9, 21, 6, MIST),
        block(-12, -10, 14, 11, STEEL),
    ),
    "shotgun": (
        solid("M-20 2L-7 -4L-4 2L-18 11Z", WOOD),
        block(-8, -7, 28, 5, STEEL),
        block(1, -2, 12, 5, WOOD),
    ),
    "submachine-gun": (
        rod("M-18 -5L18 -5M-10 -3L-12 8M3 -3L3 15", STEEL, 3),
        block(-13, -10, 23, 9, STEEL),
    ),
    "uzi": (rod("M-2 -3L-2 15M8 -8L16 -8", STEEL, 4), block(-14, -13, 24, 12, MIST)),
    "assault-rifle": (
        rod("M0 -4L19 -4M2 -2Q2 7 7 11", STEEL, 3),
        solid("M-20 -6L9 -8L9 0L-7 0L-9 7L-12 0L-20 4Z", OLIVE),
    ),
    "crossbow": (
        Path("M-17 -2L0 8L17 -2", "", INK, 1.6),
        rod("M0 -17L0 17", WOOD),
        rod("M-17 -2Q0 -20 17 -2", STEEL, 3),
    ),
}

TOKENS: dict[str, Icon] = {
    "part": (rod("M-15 -9L15 9M-15 9L15 -9", BLUE, 5), disc(0, 0, 5, LIT)),
    "radio": (
        Path("M6 -8L6 -19", "", INK, 3),
        block(-10, -8, 20, 26, RED),
        block(-6, -3, 12, 7, PAPER),
    ),
    "mast": (
        Path("M-9 18L0 -8L9 18M-6 9L6 9", "", INK, 3),
        Group((_WAVES,), y=-8, scale=0.7),
        disc(0, -8, 3.5, RED),
    ),
    "sample": (*FLASK, Path("M-4 2Q-3 -3 1 -2Q7 1 0 6L0 8M0 13L0 13.1", "", INK, 2.8)),
    "clue": (rod("M5 5L15 15", WOOD), circle(-4, -4, 11, "#cfeaff", INK, 3.5)),
    "van": vehicle(BLUE, "M-19 10L-19 -12L9 -12L19 0L19 10Z", solid("M4 -8L8 -8L14 0L4 0Z", WHITE)),
    "can": (
        rod("M8 -11L14 -16", MIST, 3),
        solid("M-12 17L-12 -14L4 -14L12 -6L12 17Z", RED),
        Path("M-6 -2L6 11M6 -2L-6 11", "", INK, 2),
    ),
    "shopper": _person("#e08fbd", solid("M-9 -8C-10 -21 10 -21 9 -8Q0 -15 -9 -8Z", "#7a3f1d")),
    "pen": (block(-16, -15, 32, 30, LIT), Path("M-8 -15L-8 15M0 -15L0 15M8 -15L8 15", "", INK, 3)),
    "captive": (Group(ZOMBIE_FIGURE, -3, 19, 0.95), rod("M-10 -1L5 1", LIT, 3)),
    "sentry": _person(MIST, _HELMET),
    "soldier": _person(OLIVE, _HELMET, rod("M-13 14L16 0", STEEL, 2.5)),
    "crate": CRATE,
}
#: The token that stands for each objective.
OBJECTIVES = {
    "helicopter": "part", "cdc": "radio", "cure": "sample", "arsenal": "crate", "source": "clue",
    "escape": "can", "stranded": "shopper", "quarantine": "pen", "army": "soldier",
}  # fmt: skip

ABILITIES: dict[str, Icon] = {
    "ammo": (Group(BULLET, -8), Group(BULLET, 8)),
    "rest": CROSS,
    "medicine": CROSS,
    "supplies": CRATE,
    "passage": (
        solid("M-15 17L-15 -4C-15 -23 15 -23 15 -4L15 17Z", INK),
        Path("M-10 13L-3 13L-3 6L3 6L3 -1L10 -1", "", LIT, 3),
    ),
    "clearance-sale": (
        solid("M-19 0L-8 -12L18 -12L18 12L-8 12Z", RED),
        Path("M-1 7L10 -7", "", WHITE, 2.5),
        Path("M-1 -4L-1 -3.9M10 4L10 4.1", "", WHITE, 6),
    ),
    "loud-crash": (solid(BURST, LIT), Path("M0 -6L0 1M0 6L0 6.1", "", INK, 3.2)),
    "bonus-round": (block(-15, 7, 30, 10, STEEL), rod("M0 6L3 -8", MIST, 3), disc(4, -11, 7, RED)),
    "leftovers": (
        solid("M-15 -12Q0 -20 15 -12L0 19Z", LIT),
        Path("M-5 -7L-5 -6.9M5 -5L5 -4.9M0 4L0 4.1", "", RED, 6),
    ),
    "motorcycle": (
        disc(-12, 8, 8, STEEL),
        disc(12, 8, 8, STEEL),
        rod("M12 8L6 -13L1 -13", MIST, 2),
        solid("M-16 -5L-4 -3L0 -8L8 -6L2 8L-8 7Z", RED),
    ),
    "police-car": CAR,
    "trap": TRAP,
    "quiet-corner": (
        solid("M0 -8Q-9 -15 -18 -11L-18 12Q-9 8 0 14Q9 8 18 12L18 -11Q9 -15 0 -8Z", WHITE),
        Path("M0 -8L0 14", "", INK, 1.8),
    ),
    "searchlight": (
        Path("M-6 0L19 -19L20 4L-2 8Z", LIT),
        rod("M-8 6L-10 17", STEEL, 3),
        rod("M-12 7L-4 3", STEEL, 10),
    ),
    "lumber": PLANKS,
}
TOKENS["motorcycle"] = ABILITIES["motorcycle"]
