"""A Markov chain of two counts, each running down."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zombie_nb.drawing.palette import INK, LIT, WHITE
from zombie_nb.drawing.shapes import Area, Group, Point, Rect, Shape, Text, line, polygon
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.words import listed
from zombie_nb.teaching.axes import GREY, PALE, SKY, Plot
from zombie_nb.teaching.charts import NARROW, SMALLEST, Chart, label, upright
from zombie_nb.teaching.lessons.numbers import rounded
from zombie_nb.teaching.lessons.pictures.cells import (
    Labels,
    asked,
    cell,
    chart,
    figure,
    name_of,
    with_recipe,
)
from zombie_nb.teaching.lessons.question import Question

_MOST = 4


@with_recipe
def chain(
    question: Question,
    across: str,
    down: str,
    *,
    title: str = "The chance from every position",
    caption: str = "",
    labels: Labels = None,
    ends: Sequence[str] = ("Yes", "No"),
) -> Chart:
    """A race between two of a question's parameters: each step takes 1 from one or the other.

    What the question counts happens if `across` runs out first. `labels` names the parameters.
    """
    columns, rows = (_count(asked(question, "chain"), name) for name in (across, down))
    chances = {
        (a, d): question.where(**{across: a, down: d}).exact
        for a in range(1, columns + 1)
        for d in range(1, rows + 1)
    }
    step = chances[1, 1]
    if not question.share or any(
        chance != step * chances.get((a - 1, d), 1) + (1 - step) * chances.get((a, d - 1), 0)
        for (a, d), chance in chances.items()
    ):
        raise ZombieError(
            f"This question is not the chance that {across} runs out before {down}, with the same "
            'odds at each step. Swap the two, or try "tree".'
        )

    def draw(plot: Plot) -> Iterator[Shape]:
        race = Race(columns, rows, plot)
        yield from race.frame(name_of(across, labels), name_of(down, labels), ends[0], ends[-1])
        for (a, d), chance in chances.items():
            box = race.box(a, d)
            yield from race.place(a, d, rounded(chance))
            if plot != NARROW:
                right = (box.x + box.w + race.box(a - 1, d).x) / 2 - 2
                yield Text(right, box.y + 10, figure(step), SMALLEST, INK)
                beside = box.centre[0] + 14, (box.y + box.h + race.box(a, d - 1).y) / 2 - 2
                yield Text(*beside, figure(1 - step), SMALLEST, INK, align="left")
        if plot == NARROW:
            yield label(280, 542, f"Right: {figure(step)}. Down: {figure(1 - step)}.", 540, True)

    told = (
        f"Work back from the ends: a box is {figure(step)} of the box on its right, plus "
        f"{figure(1 - step)} of the box below. It starts at the top left."
    )
    return chart(title, caption or told, draw)


class Race(NamedTuple):
    """Where a chain's boxes lie. A count of 0 is in one of its two ends."""

    columns: int
    rows: int
    plot: Plot

    @property
    def _block(self) -> Area:
        return Area(70, 128, 420, 336) if self.plot == NARROW else Area(120, 132, 700, 350)

    def box(self, across: int, down: int) -> Area:
        left, top, width, height = self._block
        w, h = width / self.columns, height / self.rows
        wide = min(124, w - (32 if self.plot == NARROW else 72))
        wide = wide if across else min(160, self.plot.width - left - width - 10)
        return Area(left + w * (self.columns - across), top + h * (self.rows - down), wide, 56)

    def frame(self, across: str, down: str, won: str, lost: str) -> Iterator[Shape]:
        left, top, width, height = self._block
        yield label(left + width / 2, top - 48, across, width, bold=True)
        yield upright(left * 0.3, top + height / 2 - 20, down)
        for a in range(1, self.columns + 1):
            yield label(self.box(a, 1).centre[0], top - 18, str(a))
        for d in range(1, self.rows + 1):
            yield label(left * 0.76, self.box(1, d).centre[1], str(d))
        last, end = self.box(1, 1), self.box(0, self.rows)
        end = end._replace(h=max(last.y + last.h - top, 180))
        yield Rect(*end, SKY, GREY, 1, 4)
        if self.plot == NARROW:
            yield Group((label(0, 0, won, end.h - 8),), *end.centre, angle=-90)
        else:
            yield from self.plot.lines(*end.centre, won, end.w - 8, 26)
        yield from cell(left, top + height, last.x + last.w - left, 56, lost, PALE)

    def place(self, across: int, down: int, text: str) -> Iterator[Shape]:
        """A position's box, and the two arrows out of it."""
        x, y, w, h = box = self.box(across, down)
        yield from cell(*box, text, LIT if (across, down) == (self.columns, self.rows) else WHITE)
        yield from _arrow((x + w + 2, y + h / 2), self.box(across - 1, down).x - x - w - 6, 0)
        yield from _arrow((x + w / 2, y + h + 2), 0, self.box(across, down - 1).y - y - h - 6)


def _count(question: Question, name: str) -> int:
    if name not in question.setting:
        known = listed(map(repr, question.setting)) if question.setting else "none"
        raise ZombieError(f"A chain is of two of a question's keywords. This one has {known}.")
    if type(count := question.setting[name]) is not int or not 1 <= count <= _MOST:
        raise ZombieError(f"A chain has room for {name} from 1 to {_MOST}, not {count}.")
    return count


def _arrow(start: Point, right: float, down: float) -> Iterator[Shape]:
    """`right` or `down` is its length."""
    x, y = start[0] + right, start[1] + down
    head = [(x - 11, y - 8), (x - 11, y + 8)] if right else [(x - 8, y - 11), (x + 8, y - 11)]
    yield line([start, (x, y)], INK, 3)
    yield polygon([(x, y), *head], INK)
