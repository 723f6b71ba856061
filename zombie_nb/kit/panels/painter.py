"""Lays panels out in a still picture. On a live page they are HTML."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from zombie_nb.drawing.art import icon, paragraph
from zombie_nb.drawing.kept import kept
from zombie_nb.drawing.palette import LIT, NIGHT, STEEL
from zombie_nb.drawing.scene import Drawn, Hotspot, Scene, separate
from zombie_nb.drawing.shapes import Align, Area, Group, Rect, Text, text_width, wrap
from zombie_nb.engine.words import percent

from .parts import Chance, Columns, Heading, Icon, Line, Marks, Panel, Part, Row, Stack, Track

#: Between a panel's sides and its parts, and the least above and below them.
_MARGIN, _PADDING = 8, 2
#: Between two panels, or two parts of a row.
_GAP = 4
#: The height of a track or a bar, and the width that a space of a track would like.
_STRIP, _SPACE = 20, 25
#: The width of the panels beside a board.
_COLUMN = 320


def beside(scene: Scene, panels: Sequence[Panel]) -> Scene:
    """A board with its panels drawn in."""
    over = [each for each in panels if each.place == "over"]
    column = [each for each in panels if each.place != "over"]
    width = scene.width + _COLUMN * bool(column)
    drawn: list[Drawn] = []
    if over:
        board = Area(0, 0, scene.width, scene.height)
        drawn.append(Rect(*board, NIGHT + "e6"))
        for area, panel in zip(board.inset(8, 8).columns(len(over), 8), over, strict=True):
            drawn += paint(area, panel)
    if column:
        drawn += paint(Area(scene.width + 6, 4, _COLUMN - 10, scene.height - 8), *column)
    backdrop = Rect(0, 0, width, scene.height, NIGHT), *scene.backdrop
    shapes = *scene.shapes, *separate(drawn)[0]
    return replace(scene, width=width, backdrop=backdrop, shapes=shapes)


@kept
def paint(area: Area, *panels: Panel, zoom: float = 1) -> Iterator[Drawn]:
    """Fill an area with panels, one above another. Too much is drawn smaller, and never cut."""
    room = area.h - _GAP * (len(panels) - 1)
    while True:
        width = area.w / zoom - 2 * _MARGIN
        heights = [zoom * (_height(panel, width) + 2 * _PADDING) for panel in panels]
        if sum(heights) <= room:
            break
        zoom *= 0.97
    top = area.y
    for panel, least in zip(panels, heights, strict=True):
        height = least + (room - sum(heights)) / len(panels)
        yield from _panel(panel, Area(area.x, top, area.w, height), zoom)
        top += height + _GAP


@kept
def _panel(panel: Panel, area: Area, zoom: float) -> Iterator[Drawn]:
    frame = Area(0, 0, area.w / zoom, area.h / zoom)
    inside = frame.inset(_MARGIN, _PADDING)
    spare = inside.h - _height(panel, inside.w)
    spacing = spare / (len(panel.parts) + 1)
    shapes, hotspots = separate([*_frame(panel, frame), *_stack(panel, inside, spacing)])
    yield Group(shapes, area.x, area.y, zoom)
    for spot in hotspots:
        x, y, w, h = (zoom * length for length in spot[:4])
        yield Hotspot(area.x + x, area.y + y, w, h, info=spot.info)


def _width(part: Part) -> float:
    """How wide a part would like to be."""
    match part:
        case Line(text):
            return text_width(text, part.size, part.bold)
        case Icon(size=size):
            return size
        case Marks(arts, size):
            return size * len(arts)
        case Track(spaces):
            return _SPACE * len(spaces)
        case Chance(label):
            return _width(Heading(f"{label} 100%"))
        case Row(parts, aside):
            return sum(_width(each) + _GAP for each in parts + aside) - _GAP
        case Columns(parts):
            return len(parts) * max(map(_width, parts))
        case Stack(parts):
            return max(map(_width, parts), default=0)


def _height(part: Part, width: float) -> float:
    match part:
        case Line(text):
            return max(len(wrap(text, part.size, width, part.bold)) * (part.size + 3) - 1, 0)
        case Icon(size=size) | Marks(size=size):
            return size
        case Track() | Chance():
            return _STRIP
        case Row():
            return max(_height_in_row(each, share) for each, share in _shares(part, width))
        case Columns(parts):
            return max(_height(each, width / len(parts) - _GAP) for each in parts)
        case Stack(parts):
            return sum(_height(each, width) for each in parts)


def _height_in_row(part: Part, width: float) -> float:
    return part.size + 2 if isinstance(part, Line) else _height(part, width)


def _shares(row: Row, width: float) -> list[tuple[Part, float]]:
    """Each part's width. The widest give way, and the last before the aside takes any to spare."""
    parts = row.parts + row.aside
    room = width - _GAP * (len(parts) - 1)
    shares = _narrowed([_width(each) for each in parts], room)
    shares[len(row.parts) - 1] += room - sum(shares)
    return list(zip(parts, shares, strict=True))


def _narrowed(widths: Sequence[float], room: float) -> list[float]:
    for n, width in enumerate(sorted(widths)):
        if width > (most := room / (len(widths) - n)):
            return [min(each, most) for each in widths]
        room -= width
    return list(widths)


def _draw(part: Part, area: Area, align: Align = "left") -> Iterator[Drawn]:
    x, y, w, h = area
    match part:
        case Line(text, ink):
            at = area.anchor(align), y + part.size / 2 + 1
            yield from paragraph(*at, w, text, part.size, ink, part.bold, align)
        case Icon(art, size, _, info):
            yield from _draw(Marks((art,), size, ""), area, align)
            if info:
                yield Hotspot(*area, info=info)
        case Marks(arts, size):
            size = min(size, w / max(len(arts), 1))
            left = area.inset(size * len(arts) / 2, 0).anchor(align) - size * len(arts) / 2
            for n, art in enumerate(arts):
                yield icon(art, left + size * (n + 0.5), y + h / 2, size)
        case Track():
            yield from _track(part, area)
        case Chance(label, chance):
            yield Rect(x, y, w * float(chance), h, STEEL, radius=4)
            yield from _row(Row((Line(label),), (Heading(percent(chance), LIT),)), area.inset(4, 0))
        case Row():
            yield from _row(part, area)
        case Columns(parts):
            for each, column in zip(parts, area.columns(len(parts), _GAP), strict=True):
                yield from _draw(each, column, align)
        case Stack():
            yield from _frame(part, area.inset(-4, -_PADDING))
            yield from _stack(part, area)


def _frame(stack: Stack, area: Area) -> Iterator[Drawn]:
    if stack.fill or stack.edge:
        yield Rect(*area, stack.fill, stack.edge, 1.5, 7)
    if stack.info:
        yield Hotspot(*area, info=stack.info)


def _stack(stack: Stack, area: Area, spacing: float = 0) -> Iterator[Drawn]:
    top = area.y + spacing
    for part in stack.parts:
        height = _height(part, area.w)
        align: Align = "center" if stack.centred else "left"
        yield from _draw(part, Area(area.x, top, area.w, height), align)
        top += height + spacing


def _row(row: Row, area: Area) -> Iterator[Drawn]:
    left, middle = area.x, area.centre[1]
    for n, (part, width) in enumerate(_shares(row, area.w)):
        height = _height_in_row(part, width)
        cell = Area(left, middle - height / 2, width, height)
        align: Align = "left" if n < len(row.parts) else "right"
        if isinstance(part, Line):
            at = cell.anchor(align), middle
            yield Text(*at, part.text, part.size, part.ink, part.bold, align, max(width, 1))
        else:
            yield from _draw(part, cell, align)
        left += width + _GAP


def _track(track: Track, area: Area) -> Iterator[Drawn]:
    for space, cell in zip(track.spaces, area.columns(len(track.spaces), 1.5), strict=True):
        yield Rect(*cell, space.fill, radius=3)
        if space.art:
            picture, cell = cell.columns(2)
            yield icon(space.art, picture.centre[0] + 1, picture.centre[1], min(14, picture.w))
        if space.text:
            yield Text(*cell.centre, space.text, 13, space.ink, space.bold, fit=cell.w - 2)
