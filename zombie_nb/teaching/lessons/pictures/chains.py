"""A Markov chain of two counts, each running down."""

from collections.abc import Iterator, Sequence

from zombie_nb.drawing.palette import INK, LIT, WHITE
from zombie_nb.drawing.shapes import Point, Shape, Text, line, polygon
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.words import listed
from zombie_nb.teaching.axes import PALE, SKY
from zombie_nb.teaching.charts import SMALLEST, Chart, label, upright
from zombie_nb.teaching.lessons.numbers import rounded
from zombie_nb.teaching.lessons.pictures.cells import Labels, asked, cell, chart, figure, name_of
from zombie_nb.teaching.lessons.question import Question

_MOST = 4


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
    left, top, w, h = 120, 132, 700 / columns, 350 / rows
    wide = min(124, w - 72)
    shapes = [label(left + 320, 80, name_of(across, labels), bold=True)]
    shapes.append(upright(36, top + 150, name_of(down, labels)))
    shapes += (label(left + w * n + wide / 2, 112, str(columns - n)) for n in range(columns))
    shapes += (label(left - 30, top + h * n + 28, str(rows - n)) for n in range(rows))
    for (a, d), chance in chances.items():
        x, y = left + w * (columns - a), top + h * (rows - d)
        shapes += cell(x, y, wide, 56, rounded(chance), LIT if (a, d) == (columns, rows) else WHITE)
        shapes += _arrow((x + wide + 2, y + 28), w - wide - 6, 0)
        shapes += _arrow((x + wide / 2, y + 58), 0, h - 62)
        shapes.append(Text(x + (wide + w) / 2 - 2, y + 10, figure(step), SMALLEST, INK))
        beside = x + wide / 2 + 14, y + 26 + h / 2
        shapes.append(Text(*beside, figure(1 - step), SMALLEST, INK, align="left"))
    shapes += cell(left + 700, top, 160, 350 - h + 56, ends[0], SKY)
    shapes += cell(left, top + 350, 700 - w + wide, 56, ends[-1], PALE)
    told = (
        f"Work back from the ends: a box is {figure(step)} of the box on its right, plus "
        f"{figure(1 - step)} of the box below. It starts at the top left."
    )
    return chart(title, caption or told, shapes)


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
