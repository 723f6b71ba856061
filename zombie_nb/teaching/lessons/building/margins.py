"""What goes round every moving picture: a trial's dice above it, and the tally below."""

from collections.abc import Iterator, Sequence

from zombie_nb.drawing import art
from zombie_nb.drawing.palette import DANGER, INK, LIT, WHITE
from zombie_nb.drawing.shapes import Group, Rect, Shape, Text, line, text_width
from zombie_nb.engine.chances import Pool, Weights
from zombie_nb.engine.words import counted
from zombie_nb.probability.dice import Lot
from zombie_nb.teaching.axes import GREY, Plot
from zombie_nb.teaching.charts import HEIGHT, NARROW, SMALLEST
from zombie_nb.teaching.lessons.building.target import Attempt
from zombie_nb.teaching.lessons.pictures.cells import name_of
from zombie_nb.teaching.lessons.question import Question
from zombie_nb.teaching.lessons.work import Tally

#: The whole picture's height, and that of the middle of its tray.
TALL, TRAY = HEIGHT + 64, 36
_DIE, _GAP, _LONGEST_NAME = 44, 8, 20


def faces_of(attempt: Attempt) -> list[int | str]:
    """In the order of their throwing. A die's face is a number, and any other is in words."""
    faces: list[int | str] = []
    for throw in attempt.throws:
        spread, face, _ = throw
        if isinstance(spread, Pool):
            faces += map(spread.die.at, attempt.sampler.tickets(throw))
        elif isinstance(spread, Lot):
            faces.append(name_of(spread.items[face], None))
        elif isinstance(face, bool) or not isinstance(spread, Weights):
            faces.append(name_of(face, None))
        else:
            faces.append(face if isinstance(face, int) else spread.label(face))
    return [face if isinstance(face, int) else str(face)[:_LONGEST_NAME] for face in faces]


def tray(faces: Sequence[int | str], plot: Plot) -> list[Shape]:
    """Side by side: as many as there is room for, and then how many more there were."""
    widths = [_DIE if isinstance(f, int) else text_width(f, SMALLEST) * 1.1 + 16 for f in faces]
    room, more = plot.width - 24, 0
    while sum(widths) + _GAP * len(widths) + 120 * bool(more) > room:
        widths.pop()
        more += 1
    x = (plot.width - sum(widths) - _GAP * (len(widths) - 1) - 120 * bool(more)) / 2
    shapes: list[Shape] = []
    for face, w in zip(faces, widths, strict=False):
        if isinstance(face, int):
            shapes.append(art.die(x + w / 2, TRAY, face, _DIE))
        else:
            card = Rect(-w / 2, -_DIE / 2, w, _DIE, WHITE, INK, 1.5, 7)
            shapes.append(
                Group((card, Text(0, 0, face, SMALLEST, INK, fit=w - 8)), x + w / 2, TRAY)
            )
        x += w + _GAP
    return shapes + [Text(x, TRAY, f"{more} more", 22, INK, False, "left", 112)] * bool(more)


def meter(question: Question, tally: Tally, exact: bool, plot: Plot) -> Iterator[Shape]:
    """The share so far, or the mean, on a bar that runs from nothing to the most."""
    total, trials, _ = tally
    left, width, y = 20, plot.width - 40, TALL - 36
    value, words = total / (trials or 1), "No trials yet"
    if trials and question.share:
        words = f"{total:,} of {counted(trials, 'trial')}: {question.words(value)}"
        if plot != NARROW:
            words = f"{question.counts[0].upper()}{question.counts[1:]} in {words}"
    elif trials:
        words = f"Mean of {counted(trials, 'trial')}: {question.words(value)}"
    yield Text(plot.width / 2, y - 22, words, 28, INK, bold=True, fit=width)
    yield Rect(left, y, width, 26, WHITE, GREY, 1.5, 4)
    yield Rect(left, y, width * value / question.most, 26, LIT, INK, 1.5, 4)
    if exact:
        along = float(question.exact / question.most)
        x, text = left + width * along, f"exact {question.words(question.exact)}"
        yield line([(x, y - 4), (x, y + 30)], DANGER, 4)
        if along < 0.65:
            yield Text(x + 10, y + 13, text, SMALLEST, DANGER, True, "left")
        else:
            yield Text(x - 10, y + 13, text, SMALLEST, DANGER, True, "right")
