"""Lays panels out in a still picture. On a live page they are HTML."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from zombie_nb.drawing.art import icon, paragraph
from zombie_nb.drawing.kept import kept
from zombie_nb.drawing.palette import LIT, NIGHT, STEEL
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import WIDER, Align, Area, Group, Rect, Shape, Text, text_width, wrap
from zombie_nb.engine.words import percent

from .parts import Chance, Columns, Heading, Icon, Line, Marks, Panel, Part, Row, Stack, Track

#: Between two panels, and between two parts of one.
_GAP, _SPACING = 6, 3
#: The height of a track or a bar, and the width that a space of a track would like.
_STRIP, _SPACE = 20, 25
#: The width of a panel beside a board, and the least for one over it.
_COLUMN, _CARD = 300, 170


def beside(scene: Scene, panels: Sequence[Panel]) -> Scene:
    """A board with its panels drawn in. Those that don't fit beside it go under it."""
    if not panels:
        return scene
    shapes = [*scene.shapes, *_over(scene, [each for each in panels if each.place == "over"])]
    across = max(scene.width // (_COLUMN + _GAP), 1)
    under = Area(_GAP, scene.height + _GAP, scene.width - _GAP, 0).columns(across, _GAP)
    columns = [Area(scene.width + _GAP, _GAP, _COLUMN, 0), *under]
    width, height = scene.width, scene.height
    for panel in (each for each in panels if each.place != "over"):
        n = min(range(len(columns)), key=lambda n: columns[n].y)
        area = columns[n]._replace(h=_height(panel, columns[n].w))
        shapes += _panel(panel, area)
        columns[n] = area._replace(y=area.y + area.h + _GAP)
        width, height = scene.width + _COLUMN + 2 * _GAP, max(height, ceil(columns[n].y))
    backdrop = Rect(0, 0, width, height, NIGHT), *scene.backdrop
    return replace(scene, width=width, height=height, backdrop=backdrop, shapes=tuple(shapes))


def _over(scene: Scene, cards: Sequence[Panel]) -> Iterator[Shape]:
    """In even rows, in the middle of the board, and smaller if they would not fit."""
    if not cards:
        return
    room = Area(0, 0, scene.width, scene.height).inset(10, 10)
    across = ceil(len(cards) / ceil(len(cards) / max(room.w // _CARD, 1)))
    width = min(room.columns(across, _GAP)[0].w, 400)
    shapes: list[Shape] = []
    top = 0.0
    for row in (cards[n : n + across] for n in range(0, len(cards), across)):
        span, height = len(row) * (width + _GAP) - _GAP, max(_height(each, width) for each in row)
        areas = Area(-span / 2, top, span, height).columns(len(row), _GAP)
        for card, area in zip(row, areas, strict=True):
            shapes += _panel(card, area)
        top += height + _GAP
    scale = min(1, room.h / top)
    yield Rect(0, 0, scene.width, scene.height, NIGHT + "d9")
    yield Group(tuple(shapes), scene.width / 2, (scene.height - scale * top) / 2, scale)


@kept
def _panel(panel: Panel, area: Area) -> Iterator[Shape]:
    yield Group(tuple(_draw(panel, area._replace(x=0, y=0))), area.x, area.y)


def _padding(stack: Stack) -> tuple[float, float]:
    return (9, 7) if isinstance(stack, Panel) else (6, 4) if stack.fill or stack.edge else (0, 0)


def _width(part: Part, *, least: bool = False) -> float:
    """How wide a part would like to be, or the `least` that it can be."""

    def each(parts: Sequence[Part]) -> list[float]:
        return [_width(inner, least=least) for inner in parts] or [0]

    match part:
        case Line(text):
            unbroken = text.split() if least else [text]
            widths = (text_width(run, part.size, part.bold) + 1 for run in unbroken)
            return WIDER * max(widths, default=0)
        case Icon(size=size):
            return size
        case Marks(arts, size):
            return size * len(arts)
        case Track(spaces):
            return _SPACE * len(spaces) / (1 + least)
        case Chance(label):
            return _width(Heading(f"{label} 100%"), least=least)
        case Row(parts, aside):
            return sum(each(parts + aside)) + _GAP * (len(parts + aside) - 1)
        case Columns(parts):
            return len(parts) * (max(each(parts)) + _GAP) - _GAP
        case Stack(parts):
            return max(each(parts)) + 2 * _padding(part)[0]


def _height(part: Part, width: float) -> float:
    match part:
        case Line(text):
            return len(wrap(text, part.size, width / WIDER, part.bold)) * (part.size + 3)
        case Icon(size=size) | Marks(size=size):
            return size
        case Track() | Chance():
            return _STRIP
        case Row() | Columns():
            return max((_height(each, share) for each, share in _shares(part, width)), default=0)
        case Stack(parts):
            across, down = _padding(part)
            heights = [_height(each, width - 2 * across) for each in parts]
            return sum(heights) + _SPACING * max(len(parts) - 1, 0) + 2 * down


def _shares(row: Row | Columns, width: float) -> list[tuple[Part, float]]:
    """Each part's width. In a row, what can wrap gives way, and any to spare is not aside."""
    parts = row.parts + row.aside if isinstance(row, Row) else row.parts
    room = width - _GAP * (len(parts) - 1)
    if isinstance(row, Columns) or not parts:
        return [(each, room / len(parts)) for each in parts]
    least, liked = [_width(each, least=True) for each in parts], [*map(_width, parts)]
    if sum(least) >= room:
        return [
            (each, max(room, 1) * w / (sum(least) or 1))
            for each, w in zip(parts, least, strict=True)
        ]
    shares = least
    for done, n in enumerate(sorted(range(len(parts)), key=lambda n: liked[n] - least[n])):
        shares[n] = min(liked[n], shares[n] + (room - sum(shares)) / (len(parts) - done))
    shares[max(len(row.parts) - 1, 0)] += room - sum(shares)
    return list(zip(parts, shares, strict=True))


def _draw(part: Part, area: Area, align: Align = "left") -> Iterator[Shape]:
    x, y, w, h = area
    match part:
        case Line(text, ink):
            at = area.anchor(align), y + part.size / 2 + 1.5
            yield from paragraph(*at, w / WIDER, text, part.size, ink, part.bold, align)
        case Icon(art, size):
            yield from _draw(Marks((art,), size, ""), area, align)
        case Marks(arts, size):
            size = min(size, w / max(len(arts), 1))
            left = area.inset(size * len(arts) / 2, 0).anchor(align) - size * len(arts) / 2
            for n, art in enumerate(arts):
                yield icon(art, left + size * (n + 0.5), y + h / 2, size)
        case Track():
            yield from _track(part, area)
        case Chance(label, chance):
            yield Rect(*area, NIGHT, radius=4)
            yield Rect(x, y, w * float(chance), h, STEEL, radius=4)
            yield from _draw(
                Row((Line(label),), (Heading(percent(chance), LIT),)), area.inset(5, 0)
            )
        case Row():
            yield from _row(part, area, align)
        case Columns(parts):
            for each, column in zip(parts, area.columns(len(parts), _GAP), strict=True):
                yield from _draw(each, column._replace(h=_height(each, column.w)), align)
        case Stack():
            yield from _stack(part, area)


def _stack(stack: Stack, area: Area) -> Iterator[Shape]:
    if stack.fill or stack.edge:
        yield Rect(*area, stack.fill, stack.edge, 2, 8)
    x, top, width, _ = area.inset(*_padding(stack))
    for part in stack.parts:
        height = _height(part, width)
        yield from _draw(part, Area(x, top, width, height), "center" if stack.centred else "left")
        top += height + _SPACING


def _row(row: Row, area: Area, align: Align) -> Iterator[Shape]:
    if align == "center" and not row.aside:
        area = area.inset(max(area.w - _width(row), 0) / 2, 0)
    left, middle = area.x, area.centre[1]
    for n, (part, width) in enumerate(_shares(row, area.w)):
        height = _height(part, width)
        cell = Area(left, middle - height / 2, width, height)
        yield from _draw(part, cell, "left" if n < len(row.parts) else "right")
        left += width + _GAP


def _track(track: Track, area: Area) -> Iterator[Shape]:
    for space, cell in zip(track.spaces, area.columns(len(track.spaces), 1.5), strict=True):
        yield Rect(*cell, space.fill, radius=3)
        if space.art:
            picture, cell = cell.columns(2) if space.text else (cell, cell)
            yield icon(space.art, *picture.centre, min(14, picture.w))
        if space.text:
            yield Text(*cell.centre, space.text, 13, space.ink, space.bold, fit=cell.w - 2)
