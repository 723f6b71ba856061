"""Each store's sign: its name, the cards that wait there, and a word of warning."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from zombie_nb.drawing.art import icon
from zombie_nb.drawing.kept import kept
from zombie_nb.drawing.palette import BAD, INK, LIT, SLATE, STEEL, WHITE
from zombie_nb.drawing.scene import Sign
from zombie_nb.drawing.shapes import Area, Group, Rect, Shape, Text

from ..content.parts import CARDS as SEARCH_CARDS
from ..content.parts import DESIGNS, STRONGEST_BARRICADE, Face
from ..content.plan import COURTYARD, RING, FloorPlan
from ..state import Mall
from . import icons
from .layout import CARDS, SIGN_H, SIGNS, TEXT, clipped, width_of
from .pictures import CARD_ART

_SYMBOL_W, _NAME_W, _ICON_W, _HEIGHT = 24, 82, 22, 20


class Chip(NamedTuple):
    """The copies of one card that wait at a store, or all the cards that there is no room for."""

    designs: tuple[str, ...]
    label: str
    area: Area


def _name_width(face: Face) -> float:
    return _SYMBOL_W + width_of(clipped(face.short, _NAME_W)) + 6


def name(face: Face, store: int) -> Group:
    """The short one, by which the buttons and the log call its rooms."""
    left, colour = -_name_width(face) / 2, icons.SYMBOL_COLOURS[face.symbol]
    words = Text(left + _SYMBOL_W, 0, clipped(face.short, _NAME_W), TEXT, colour, True, "left")
    symbol = icon(icons.SYMBOLS[face.symbol], left + 12, 0, 18)
    return Group((symbol, words), SIGNS[store].x - left, SIGNS[store].centre[1])


@kept
def stand_ins(plan: FloorPlan, strength: int) -> Iterator[Sign]:
    labels = [(name(plan.faces[n], n), _name_width(plan.faces[n])) for n in RING]
    for (label, width), card in zip([*labels, _barricade_name(strength)], CARDS, strict=True):
        plate = Rect(-width / 2, -SIGN_H / 2, width, SIGN_H, SLATE, radius=4)
        yield Sign(label._replace(shapes=(plate, *label.shapes)), card)


def warning_area(face: Face, store: int, text: str) -> Area | None:
    """At the sign's far end, if it fits."""
    (x, y, w, h), width = SIGNS[store], width_of(text, bold=False) + 8
    if not text or width > w - _name_width(face):
        return None
    return Area(x + w - width, y + (h - _HEIGHT) / 2, width, _HEIGHT)


def plate(area: Area, text: str, fill: str, ink: str) -> Group:
    w, h = area[2:]
    shapes = (
        Rect(-w / 2, -h / 2, w, h, fill, radius=h / 2.5),
        Text(0, 0.5, text, TEXT, ink, fit=w - 4),
    )
    return Group(shapes, *area.centre)


def chips(mall: Mall, store: int, warning: Area | None = None) -> list[Chip]:
    """By name for as long as the names fit, and then by picture for as long as those do."""
    counts = Counter(SEARCH_CARDS[card].design for card in mall.waiting[store])
    x, y, w, h = SIGNS[store]
    left, right = x + _name_width(mall.plan.faces[store]), warning.x if warning else x + w
    copies = {id: f" ×{n}" * (n > 1) for id, n in counts.items()}  # noqa: RUF001
    labels: dict[tuple[str, ...], str] = {(id,): DESIGNS[id].short + n for id, n in copies.items()}

    def width(designs: tuple[str, ...]) -> float:
        words = width_of(labels[designs], bold=False) + 6 if labels[designs] else 0
        return _ICON_W * (len(designs) == 1) + words + 2

    def crowded() -> bool:
        return sum(map(width, labels)) > right - left

    for id in counts:
        if crowded():
            labels[id,] = copies[id].strip()
    rest: tuple[str, ...] = ()
    while crowded() and (alone := [each for each in labels if each != rest]):
        labels.pop(rest, None)
        del labels[alone[-1]]
        rest = alone[-1] + rest
        labels[rest] = f"+{sum(counts[id] for id in rest)}" if rest[1:] else ""
    if crowded():
        return []
    found = []
    for designs, label in labels.items():
        area = Area(left, y + (h - _HEIGHT) / 2, width(designs) - 2, _HEIGHT)
        found.append(Chip(designs, label, area))
        left += width(designs)
    return found


def chip(each: Chip, lit: bool) -> Shape:
    x, y, w, h = each.area
    art = [] if each.designs[1:] else [icon(CARD_ART[each.designs[0]], _ICON_W / 2, h / 2, 17)]
    label = Text(_ICON_W * len(art) + 2, h / 2, each.label, TEXT, INK, align="left")
    edge = Rect(0, 0, w, h, LIT if lit else WHITE, WHITE if lit else "", 1.5, 4)
    return Group((edge, *art, *[label] * bool(each.label)), x, y)


def _barricade_name(strength: int) -> tuple[Group, float]:
    text, sign = f"Barricade {strength}", SIGNS[COURTYARD]
    width = width_of(text) + 8
    words = Text(0, 0, text, TEXT, WHITE if strength > 1 else BAD, True)
    return Group((words,), sign.x + width / 2, sign.centre[1]), width


@kept
def planks(strength: int) -> Iterator[Shape]:
    """On the sign of the Courtyard."""
    x, y, w, _ = SIGNS[COURTYARD]
    yield _barricade_name(strength)[0]
    step = 132 / max(STRONGEST_BARRICADE, 6)
    for n in range(STRONGEST_BARRICADE):
        fill, edge = (icons.WOOD, INK) if n < strength else ("", STEEL)
        yield Rect(x + w - 133 + step * n, y + 5, step - 3, 14, fill, edge, 1.2, 2)
