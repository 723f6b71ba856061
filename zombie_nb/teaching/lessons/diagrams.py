"""Pictures in which an exact answer can be counted or multiplied out."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from zombie_nb.drawing.palette import INK, LIT, PAPER, WHITE
from zombie_nb.drawing.shapes import Point, Rect, Shape, Text, circle, line, polygon
from zombie_nb.teaching.axes import GREY, PALE, SKY
from zombie_nb.teaching.charts import HEIGHT, SMALLEST, label, upright


class Look(NamedTuple):
    """How a kind of cell is drawn. Its letter tells it apart without the colour."""

    letter: str
    fill: str
    name: str


class Twig(NamedTuple):
    """A branch that ends the trial: its own chance, and that of the whole path to its end."""

    chance: str
    name: str
    path: str
    lit: bool = False


class Rung(NamedTuple):
    """A fork of a tree in which only one branch goes on."""

    title: str
    onward: str
    chance: str
    above: Twig
    below: Twig | None = None


def cell(x: float, y: float, w: float, h: float, text: str, fill: str) -> Iterator[Shape]:
    yield Rect(x + 1, y + 1, w - 2, h - 2, fill, GREY, 1, 4)
    if text:
        size = max(SMALLEST, min(h * 0.45, 28))
        yield Text(x + w / 2, y + h / 2, text, size, INK, fill == LIT, fit=w - 6)


def key(x: float, y: float, entries: Sequence[tuple[Look, str]]) -> Iterator[Shape]:
    for n, (look, count) in enumerate(entries):
        top = y + 92 * n
        yield from cell(x, top, 56, 56, look.letter, look.fill)
        yield Text(x + 70, top + 13, look.name, 26, INK, True, "left", 920 - x)
        yield Text(x + 70, top + 44, count, 24, INK, align="left", fit=920 - x)


def dice_grid(
    faces: Sequence[int], across: str, down: str, look: Callable[[int, int], Look]
) -> tuple[Shape, ...]:
    """Every way that two dice can land, with a count of each kind. `look` takes the row first."""
    left, top, size = 130, 132, 410 / len(faces)
    shapes = [label(left + 205, 80, across, bold=True), upright(60, top + 205, down)]
    counts: dict[Look, int] = {}
    for row, first in enumerate(faces):
        middle = size * (row + 0.5)
        shapes += label(left - 22, top + middle, str(first)), label(left + middle, 114, str(first))
        for column, second in enumerate(faces):
            kind = look(first, second)
            counts[kind] = counts.get(kind, 0) + 1
            shapes += cell(left + size * column, top + size * row, size, size, *kind[:2])
    kinds = sorted(counts, key=lambda kind: (kind.fill != LIT, kind.fill != SKY, kind.name))
    entries = [(kind, f"{counts[kind]} of {len(faces) ** 2} squares") for kind in kinds]
    return (*shapes, *key(610, top + 20, entries))


def table(
    rows: Mapping[str, Sequence[tuple[str, str]]], heads: Sequence[str], across: str, down: str
) -> tuple[Shape, ...]:
    """Named rows of cells, each a text and a fill."""
    left, top = 110, 132
    w, h = 870 / len(heads), 410 / len(rows)
    shapes = [label(left + 435, 80, across, bold=True), upright(36, top + 205, down)]
    shapes += (label(left + w * (n + 0.5), 114, head, w - 4) for n, head in enumerate(heads))
    for row, (name, cells) in enumerate(rows.items()):
        shapes.append(label(left - 26, top + h * (row + 0.5), name))
        for column, (text, fill) in enumerate(cells):
            shapes += cell(left + w * column, top + h * row, w, h, text, fill)
    return tuple(shapes)


def leaf(x: float, y: float, w: float, name: str, path: str, lit: bool) -> Iterator[Shape]:
    yield Rect(x - w / 2, y - 36, w, 72, LIT if lit else WHITE, INK, 4 if lit else 1.5, 10)
    yield Text(x, y - 15, name, 22, INK, fit=w - 12)
    yield Text(x, y + 15, path, 26, INK, bold=True, fit=w - 12)


def tree(rungs: Sequence[Rung], end: Twig, footer: str) -> tuple[Shape, ...]:
    """A tree read from the left. `end` is where the branch that never left it arrives."""
    pitch, forked = 810 / len(rungs), any(rung.below for rung in rungs)
    y, rise = (296, 160) if forked else (360, 200)
    shapes = [line([(50, y), (860, y)], INK, 3)]
    for n, rung in enumerate(rungs):
        x = 50 + pitch * n
        for twig, way in ((rung.above, -1), (rung.below, 1)):
            if twig:
                tip = x + pitch * 0.36, y + way * rise
                shapes.append(line([(x, y), tip], INK, 3))
                shapes += leaf(tip[0], tip[1], min(pitch - 14, 190), twig.name, twig.path, twig.lit)
                place = x + pitch * 0.2 + 14, y + way * rise * 0.5
                shapes.append(Text(*place, twig.chance, 24, INK, True, "left"))
        shapes.append(label(x + pitch * 0.5, y - 20, rung.onward, pitch - 70))
        shapes.append(label(x + pitch * 0.5, y + 22, rung.chance, pitch - 70, bold=True))
        shapes += circle(x, y, 22, INK), Text(x, y, rung.title, 22, PAPER, True, fit=38)
    shapes += leaf(912, y, 150, *end[1:])
    return (*shapes, Text(500, HEIGHT - 32, footer, 26, INK, bold=True, fit=950))


def _arrow(start: Point, right: float, down: float) -> Iterator[Shape]:
    """`right` or `down` is its length."""
    x, y = start[0] + right, start[1] + down
    head = [(x - 11, y - 8), (x - 11, y + 8)] if right else [(x - 8, y - 11), (x + 8, y - 11)]
    yield line([start, (x, y)], INK, 3)
    yield polygon([(x, y), *head], INK)


def chain(
    chances: Mapping[tuple[int, int], str],
    steps: tuple[Fraction, Fraction],
    axes: tuple[str, str],
    ends: tuple[str, str],
) -> tuple[Shape, ...]:
    """Positions by what two sides have left, each counting down: one rightward, one downward."""
    columns, rows = (max(each) for each in zip(*chances, strict=True))
    left, top, w, h = 120, 132, 700 / columns, 350 / rows
    shapes = [label(left + 320, 80, axes[0], bold=True), upright(36, top + 150, axes[1])]
    shapes += (label(left + w * n + 62, 112, str(columns - n)) for n in range(columns))
    shapes += (label(left - 30, top + h * n + 28, str(rows - n)) for n in range(rows))
    for (across, down), text in chances.items():
        x, y = left + w * (columns - across), top + h * (rows - down)
        shapes += cell(x, y, 124, 56, text, LIT if (across, down) == (columns, rows) else WHITE)
        shapes += *_arrow((x + 126, y + 28), w - 130, 0), *_arrow((x + 62, y + 58), 0, h - 62)
        shapes.append(Text(x + 60 + w / 2, y + 10, str(steps[0]), SMALLEST, INK))
        shapes.append(Text(x + 76, y + 26 + h / 2, str(steps[1]), SMALLEST, INK, align="left"))
    shapes += cell(left + 700, top, 160, 350 - h + 56, ends[0], SKY)
    return (*shapes, *cell(left, top + 350, 700 - w + 124, 56, ends[1], PALE))
