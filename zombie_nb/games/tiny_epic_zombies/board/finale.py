"""The picture on the end screen: the mall from its car park, at dawn or by night."""

from collections.abc import Iterator, Sequence

from zombie_nb.drawing.art import icon
from zombie_nb.drawing.palette import INK, LIT, MIST, PAPER, SLATE, STEEL, WHITE
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Group, Path, Rect, Shape, circle, line

from ..content.parts import SYMBOLS
from ..state import Human
from . import icons
from .figures import ZOMBIE, human_figure
from .icons import RED, block, rod, solid

_W, _H, _GROUND = 480, 150, 112
_CRACK = Path("M0 0L9 12L2 15L12 24", "", MIST, 1.2)
_HELICOPTER = (
    rod("M-30 -17L30 -17M0 -17L0 -10M-12 15L16 15M-5 9L-6 15M9 9L10 15", STEEL, 1.5),
    solid("M-12 -6L-42 -4L-46 -13L-50 -13L-48 2L-12 5Z", RED),
    solid("M-16 0C-16 -14 18 -16 21 2Q20 10 8 10L-6 10Q-16 9 -16 0Z", RED),
    solid("M6 -8Q17 -7 19 2L6 2Z", "#cfeaff"),
)


def _mall(sky: Sequence[str], orb: Shape, wall: str, glass: str, ground: str) -> Iterator[Shape]:
    band = _GROUND / len(sky)
    yield from (Rect(0, band * n, _W, band + 1, colour) for n, colour in enumerate(sky))
    yield orb
    yield Rect(0, _GROUND, _W, _H - _GROUND, ground)
    yield from (
        line([(x, 128), (x + (x - 240) / 7, _H)], WHITE + "40", 2) for x in range(0, 481, 60)
    )
    yield block(70, 56, 340, _GROUND - 56, wall, 0)
    yield solid(f"M196 {_GROUND}L196 44L240 22L284 44L284 {_GROUND}Z", wall)
    yield circle(240, 48, 11, glass, INK, 1.8)
    for x, symbol in zip((80, 138, 296, 354), SYMBOLS, strict=True):
        yield block(x, 80, 46, 26, glass)
        yield block(x - 2, 74, 50, 7, icons.SYMBOL_COLOURS[symbol])
        yield icon(icons.SYMBOLS[symbol], x + 23, 65, 14)


def dawn(winners: Sequence[Human]) -> Scene:
    sky, sun = ("#8fc7ee", "#b5d8ec", "#e6dfc8", "#fbd9a0", "#f9c27c"), circle(42, 100, 30, LIT)
    shapes = [*_mall(sky, sun, PAPER, "#cfeaff", "#7d8798"), block(216, 70, 48, 42, "#cfeaff")]
    shapes += line([(240, 70), (240, _GROUND)], INK, 1.8), Group(_HELICOPTER, 420, 28, 0.85, 6)
    for n, human in enumerate(winners):
        x = 240 + 56 * (n - (len(winners) - 1) / 2)
        shapes.append(Group(human_figure(human.number, human.role), x, 144, 1.5))
    return Scene(_W, _H, tuple(shapes))


def night(breached: bool) -> Scene:
    """If only time ran out, the doors are still boarded up."""
    sky, moon = ("#1b2140", "#252a4f", "#33325c", "#473a63", "#5d4266"), circle(428, 30, 17, MIST)
    shapes = [*_mall(sky, moon, STEEL, SLATE, "#2c3340"), block(216, 70, 48, 42, "#6e1d18")]
    if breached:
        planks = ((212, 104, 62), (268, 108, -20), (226, 74, -14))
        shapes += (Group((block(-16, -4, 32, 8, icons.WOOD),), x, y, 1, a) for x, y, a in planks)
        shapes += (Group((_CRACK,), x, 81) for x in (96, 152, 372))
    else:
        shapes.append(icon(icons.PLANKS, 240, 91, 54))
    crowd = ((30, 128), (104, 126), (176, 127), (322, 126), (392, 128), (456, 126))
    shapes += (Group(ZOMBIE, x, y, 1.0) for x, y in crowd)
    shapes += (Group(ZOMBIE, x, 146, 1.5) for x in (62, 138, 198 if breached else 430, 290, 356))
    return Scene(_W, _H, tuple(shapes))
