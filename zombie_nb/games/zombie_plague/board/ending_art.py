"""The last picture: the house from the road, with whoever is left."""

from collections.abc import Iterator, Sequence

from zombie_nb.drawing.art import ZOMBIE_FIGURE
from zombie_nb.drawing.palette import INK, PAPER, SKINS, ZOMBIE
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Art, Ellipse, Group, Path, Rect, Shape, circle

from ..state import State
from .figures import colour_of, look_of
from .pieces import PLANKS

_WIDTH, _HEIGHT = 480, 150
#: From the top of the sky down to the horizon.
_DAWN = ("#3d4f86", "#6f6aa0", "#c1819a", "#f0a878", "#ffd58a")
_NIGHT = ("#11142a", "#171c38", "#1f2646", "#2a3154", "#3a3a5e")
_PLAGUE = ("#1c0f1c", "#33121f", "#541822", "#7c2222", "#a83a24")
_LAMP, _DARK = "#ffd76a", "#1a1620"
#: Shirts, each with its wearer's skin.
_People = Sequence[tuple[str, str]]


def picture(state: State, ending: str) -> Scene:
    people = [
        (colour_of(look_of(state, human)), SKINS[n])
        for n, human in enumerate(state.humans)
        if human.fate == "alive"
    ]
    paint = {"car": _getaway, "cellar": _cellar, "zombies": _overrun, "last-alive": _alone}
    shapes = _siege(people) if ending == "stalemate" else paint.get(ending, _held)(people)
    return Scene(_WIDTH, _HEIGHT, tuple(shapes))


def _land(sky: Sequence[str], ground: float, grass: str, orb: str, x: float) -> Iterator[Shape]:
    for n, colour in enumerate(sky):
        yield Rect(0, ground * n / len(sky), _WIDTH, ground / len(sky) + 1, colour)
    y = ground - 26 if sky is _DAWN else 34
    yield from (circle(x, y, 30, orb + "33"), circle(x, y, 21, orb))
    trees = "".join(
        f"L{left} {ground - 8}L{left + 11} {ground - 22 - left * 7 % 17}L{left + 22} {ground - 8}"
        for left in range(0, _WIDTH - 21, 19)
    )
    yield Path(f"M0 {ground}{trees}L{_WIDTH} {ground - 8}L{_WIDTH} {ground}Z", "#14202a")
    yield Rect(0, ground, _WIDTH, _HEIGHT - ground, grass)


def _house(glass: str, sealed: bool, inside: Sequence[Art] = ()) -> Art:
    """It stands on its origin, and `inside` is who looks out of each window."""
    shapes: list[Shape] = [
        Rect(42, -104, 15, 30, "#7a4638", INK, 1.5),
        Rect(-80, -62, 160, 62, "#c9b79a" if sealed else "#6b6068", INK, 1.5),
        Path("M-92 -60L-62 -94L62 -94L92 -60Z", "#54394a", INK, 1.5),
        Rect(-12, -44, 24, 44, "#5e3f27" if sealed else _DARK, INK, 1.5),
    ]
    for n, x in enumerate((-31, 31, -62, 62)):
        shapes.append(Rect(x - 12, -50, 24, 30, glass, INK, 1.5))
        shapes += [Group(each, x, -20) for each in inside[n : n + 1]]
        shapes.append(Group(PLANKS, x, -22) if sealed else Group(PLANKS[:1], x + 2, -14, angle=65))
    return *shapes, *(Group(PLANKS, 0, y, 1.1) for y in (-32, -13) if sealed)


def _head(y: float, skin: str) -> Shape:
    hair = Path("M-6.5 -1Q-7 -8 0 -7.5Q7 -8 6.5 -1Q2 -5.5 -6.5 -1Z", "#3a2a20")
    eyes = Path("M-2.2 0.5L-2.1 0.5M2.2 0.5L2.3 0.5", "", INK, 1.7)
    return Group((circle(0, 0, 6.3, skin, INK, 1.2), hair, eyes), 0, y)


def _bust(shirt: str, skin: str) -> Art:
    return Path("M-9 0Q-9 -13 0 -13Q9 -13 9 0Z", shirt, INK, 1.2), _head(-18, skin)


def _standing(shirt: str, skin: str, cheering: bool) -> Art:
    arms = "M-5 -25L-11 -36M5 -25L11 -36" if cheering else "M-6 -25L-9 -14M6 -25L9 -14"
    return (
        Path("M-3 -13L-4 -2M3 -13L4 -2", "", "#2d3b55", 5),
        Path(arms, "", INK, 5),
        Path(arms, "", skin, 2.8),
        Rect(-6.5, -28, 13, 17, shirt, INK, 1.3, 3),
        _head(-34, skin),
    )


def _horde(xs: Sequence[float], ground: float, scale: float = 1) -> Iterator[Shape]:
    """They reach to the right, each a little out of line."""
    for n, x in enumerate(xs):
        yield Group(ZOMBIE_FIGURE, x, ground + n % 3 * 5, scale + n % 3 * 0.08, n % 2 * 7)


def _held(people: _People) -> Iterator[Shape]:
    yield from _land(_DAWN, 122, "#4f7a4a", "#fff1b8", 420)
    yield Group(_house(_LAMP, True, [_bust(*each) for each in people]), 262, 132, 1.15)
    yield from _horde((24, 58, 88, 122, 146), 133)


def _siege(people: _People) -> Iterator[Shape]:
    yield from _land(_NIGHT, 122, "#22392e", PAPER, 60)
    yield Group(_house(_LAMP, True, [_bust(*each) for each in people]), 330, 132, 1.15)
    yield from _horde(range(20, 230, 26), 133)


def _overrun(_: _People) -> Iterator[Shape]:
    yield from _land(_PLAGUE, 122, "#24261f", "#f3d9b0", 66)
    yield Group(_house(_DARK, False, [_bust("#5d5470", ZOMBIE)] * 4), 310, 130, 1.15)
    yield from _horde((22, 52, 84, 116, 150, 180, 214, 306, 430, 456), 135, 1.2)


def _alone(people: _People) -> Iterator[Shape]:
    yield from _land(_DAWN, 122, "#4f7a4a", "#fff1b8", 400)
    yield Group(_house(_DARK, False), 130, 130, 1.1)
    yield Ellipse(318, 143, 34, 4, "#00000044")
    yield Group(_standing(*people[0], cheering=False), 335, 144, 1.9)


def _cellar(people: _People) -> Iterator[Shape]:
    yield from _land(_NIGHT, 72, "#4a3b30", PAPER, 420)
    yield Rect(0, 70, _WIDTH, 6, "#2f4d38")
    yield Group(_house(_DARK, False), 240, 72, 0.66)
    yield from _horde((40, 72, 108, 140, 168, 322, 360), 68, 0.75)
    yield Rect(130, 84, 220, 60, "#8c7a5c", INK, 3, 3)
    yield Path("M250 88L178 143L322 143Z", _LAMP + "66")
    yield circle(250, 91, 4.5, _LAMP, INK)
    yield Path("M132 143L132 98L142 98L142 113L153 113L153 128L164 128L164 143Z", "#5e3f27", INK)
    yield Group(PLANKS, 148, 82, 1.2)
    for n, each in enumerate(people):
        x = 256 + 28 * (n - (len(people) - 1) / 2)
        yield Group(_standing(*each, cheering=True), x, 143, 1.05)


def _getaway(people: _People) -> Iterator[Shape]:
    yield from _land(_DAWN, 112, "#4f7a4a", "#fff1b8", 440)
    yield Group(_house(_DARK, False), 80, 116, 0.7)
    yield Rect(0, 122, _WIDTH, 28, "#4b505a")
    yield Path("M0 138L480 138", "", "#d9d4c0", 2, 16)
    yield from _horde((22, 54, 84, 120, 150), 133)
    yield from (circle(238 - 17 * n, 128 - 3 * n, 6 + 2 * n, "#e8e2d288") for n in range(3))
    pitch = 84 / max(len(people), 3)
    riders = (Group(_bust(*each), 24 - pitch * n, -27, 0.95) for n, each in enumerate(people))
    car = (
        Path("M82 -22L150 -36L150 -2Z", "#fff2b866"),
        Path("M-72 -28L-58 -56L32 -56L54 -28Z", "#a9dcf2"),
        *riders,
        Path("M-72 -28L-58 -56L32 -56L54 -28", "", "#2f5680", 4),
        Rect(-84, -30, 168, 24, "#3f6f9f", INK, 1.6, 9),
        Rect(76, -26, 7, 8, "#fff2b8", INK, 1, 2),
        Rect(-84, -26, 5, 8, "#d2453a", INK, 1, 2),
        *(circle(x, -6, r, fill) for x in (-50, 50) for r, fill in ((13, INK), (5.5, "#c3cad4"))),
    )
    yield Group(car, 330, 138, angle=-2)
