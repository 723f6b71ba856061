"""The mall from its car park, as the game leaves it: at dawn after a win, or else by night."""

from collections.abc import Iterator

from zombie_nb.drawing.art import ZOMBIE_FIGURE, emblem, shadow
from zombie_nb.drawing.palette import INK, LIT, SEATS, WHITE
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Art, Group, Path, Rect, Shape, circle
from zombie_nb.engine.events import Result

from ..state import Mall
from .icons import BAG, RED
from .portraits import chief, portrait
from .scenery import GLASS

_WIDTH, _HEIGHT, _GROUND = 480, 150, 108
_DAWN = "#4a5f9e", "#7d74ad", "#c583a2", "#f0a184", "#fbca84"
_NIGHT = "#0f1424", "#141b30", "#1a243b", "#213044", "#2b3f48"
_HELICOPTER: Art = (
    Path("M-8 -3L-44 -6L-48 -15L-52 -15L-50 1L-8 6Z", RED, INK, 1.2),
    Path("M-16 0C-16 -16 16 -16 23 3C24 13 -16 16 -16 0Z", RED, INK, 1.2),
    Path("M5 -8Q16 -6 20 3L5 3Z", GLASS, INK, 1),
    Path("M0 -12L0 -17M-34 -18L34 -16M-7 11L-8 17M10 11L11 17M-16 17L22 17", "", INK, 2),
)


def picture(mall: Mall, result: Result) -> Scene:
    dawn = bool(result.winners) and any(plot.winners for plot in mall.plots)
    shapes = [*_sky(dawn), *_building(dawn)]
    if dawn and mall.called:
        shapes.append(Group(_HELICOPTER, 425, 26, 0.9, 6))
    heroes = result.winners if dawn else ()
    if result.ending == "last-stand":
        heroes = mall.plots[0].seats
    shapes += _horde(few=dawn)
    for n, seat in enumerate(heroes):
        shapes.append(Group(_hero(mall, seat), 240 + 62 * (n - (len(heroes) - 1) / 2), 117))
    return Scene(_WIDTH, _HEIGHT, tuple(shapes))


def _sky(dawn: bool) -> Iterator[Shape]:
    for n, colour in enumerate(_DAWN if dawn else _NIGHT):
        yield Rect(0, 20 * n, _WIDTH, _HEIGHT - 20 * n, colour)
    if dawn:
        yield circle(34, 92, 26, "#ffe9a8")
    else:
        yield from (circle(n * 83 % _WIDTH, 5 + n * n * 7 % 43, 0.9, WHITE) for n in range(1, 24))
        yield from (circle(430, 28, 15, "#e9edd2"), circle(425, 24, 3, "#cfd4b4"))


def _building(dawn: bool) -> Iterator[Shape]:
    wall, tower = ("#d9c7ae", "#efe2cb") if dawn else ("#39404f", "#485063")
    glass = "#39465c" if dawn else "#4f6b3a"
    yield Rect(0, _GROUND, _WIDTH, _HEIGHT - _GROUND, "#565c6b" if dawn else "#2e3442")
    bays = "".join(f"M{x} 126L{x + (x - 240) // 8} 149" for x in range(20, _WIDTH, 55))
    yield Path(bays, "", "#ffffff40", 1.5)
    yield Rect(56, 54, 368, _GROUND - 54, wall, INK, 1.5)
    yield Rect(52, 49, 376, 7, tower, INK, 1.5)
    for x, awning in zip((66, 128, 300, 362), (RED, "#2a9d9a", LIT, "#a03a6e"), strict=True):
        yield Rect(x + 2, 76, 48, 30, glass, INK, 1.2)
        yield Group(ZOMBIE_FIGURE, x + 22, 106, 0.66, alpha=0.75)
        yield Path(f"M{x + 3} 66L{x + 49} 66L{x + 54} 77L{x - 2} 77Z", awning, INK, 1.2)
    yield Path(f"M192 {_GROUND}L192 34L240 12L288 34L288 {_GROUND}Z", tower, INK, 1.5)
    yield Group(BAG[:2], 240, 42, 0.9, 0 if dawn else 24)
    yield Rect(208, 68, 64, _GROUND - 68, glass, INK, 1.5)
    yield Path(f"M224 68L224 {_GROUND}M240 68L240 {_GROUND}M256 68L256 {_GROUND}", "", INK, 1.2)


def _horde(few: bool) -> Iterator[Shape]:
    crowd = [(n * 176 % 456 + 8, 116 + 2 * n) for n in range(16)]
    for x, y in [(20, 120), (46, 128)] if few else crowd:
        yield Group((shadow(10), *ZOMBIE_FIGURE), x, y, 0.7 + (y - 116) / 55)


def _hero(mall: Mall, seat: int) -> Art:
    cards = mall.players[seat].cards
    medal = circle(0, 0, 28, SEATS[seat], INK, 2), circle(0, 0, 24, WHITE)
    if not cards:
        return *medal, emblem(0, 0, seat, 30)
    return *medal, Group(portrait(chief(cards)), 0, -1, 1.05), emblem(21, 20, seat, 15)
