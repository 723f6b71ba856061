"""What goes round every moving picture: a trial's dice above it, and the tally below."""

import re
from collections.abc import Iterator, Sequence

from zombie_nb.drawing import art
from zombie_nb.drawing.palette import DANGER, INK, LIT, PAPER, WHITE
from zombie_nb.drawing.shapes import WIDER, Group, Rect, Shape, Text, line, text_width
from zombie_nb.engine.chances import Pool
from zombie_nb.probability.dice import Lot
from zombie_nb.teaching.axes import GREY, Plot
from zombie_nb.teaching.charts import HEIGHT, NARROW, SMALLEST
from zombie_nb.teaching.lessons.building.target import Attempt
from zombie_nb.teaching.lessons.pictures.cells import name_of
from zombie_nb.teaching.lessons.question import Question
from zombie_nb.teaching.lessons.trials import so_many
from zombie_nb.teaching.lessons.work import Tally

#: The whole picture's height, and that of the middle of its tray.
TALL, TRAY = HEIGHT + 84, 36
_DIE, _GAP, _LONGEST_NAME = 44, 8, 20
#: A longer run of cards is only counted, since their names would be a blur.
_MOST_NAMES = 10


def face_of(face: object, sides: int) -> int | str:
    """Only a six-sided die keeps its number, to be drawn with pips."""
    if type(face) is int and sides == 6:
        return face
    if isinstance(face, bool):
        return f"toss: {name_of(face, None).lower()}"
    # A card comes as its id.
    return re.sub(r"(?<=\w)-", " ", name_of(face, None))[:_LONGEST_NAME]


def faces_of(attempt: Attempt) -> list[int | str]:
    """In the order of their throwing."""
    faces: list[int | str] = []
    for throw in attempt.throws:
        spread, face, _ = throw
        if isinstance(spread, Pool):
            die = spread.die
            faces += (face_of(die.at(n), die.total) for n in attempt.sampler.tickets(throw))
        elif isinstance(spread, Lot):
            faces.append(face_of(spread.items[face], 0))
        else:
            faces.append(face_of(face, spread.total))
    if faces[_MOST_NAMES:] and any(len(str(face)) > 3 for face in faces):
        return [f"{len(faces):,} throws or draws"]
    return faces


def tray(faces: Sequence[int | str], plot: Plot) -> list[Shape]:
    """Side by side: as many as there is room for, and then how many more there were."""
    room, left = plot.width - 24, 0.0
    placed: list[Shape] = []
    for n, face in enumerate(faces):
        w = _DIE if len(str(face)) < 3 else text_width(str(face), SMALLEST) * WIDER + 16
        if left + w + 120 * bool(faces[n + 1 :]) > room:
            placed.append(
                Group((Text(0, 0, f"{len(faces) - n:,} more", 22, INK, fit=112),), left + 56)
            )
            left += 120
            break
        if w == _DIE:
            placed.append(art.die(left + w / 2, 0, face, _DIE))
        else:
            card = Rect(-w / 2, -_DIE / 2, w, _DIE, WHITE, INK, 1.5, 7)
            placed.append(
                Group((card, Text(0, 0, str(face), SMALLEST, INK, fit=w - 8)), left + w / 2)
            )
        left += w + _GAP
    return [Group((each,), (plot.width - left + _GAP) / 2, TRAY) for each in placed]


def meter(question: Question, tally: Tally, exact: bool, plot: Plot) -> Iterator[Shape]:
    """The share so far, or the mean, on a bar that runs from nothing to the most."""
    total, trials, _ = tally
    left, width, y = 20, plot.width - 40, TALL - 37
    value, words = total / (trials or 1), "No trials yet"
    if trials and question.share:
        words = f"{total:,} of {so_many(trials)}: {question.words(value)}"
        if plot != NARROW:
            words = f"{question.counts[0].upper()}{question.counts[1:]} in {words}"
    elif trials:
        words = f"Mean of {so_many(trials)}: {question.words(value)}"
    yield Rect(0, HEIGHT, plot.width, TALL - HEIGHT, WHITE, radius=10)
    yield Text(plot.width / 2, y - 23, words, 28, INK, bold=True, fit=width)
    yield Rect(left, y, width, 26, PAPER, GREY, 1.5, 4)
    yield Rect(left, y, width * value / question.most, 26, LIT, INK, 1.5, 4)
    if exact:
        along = float(question.exact / question.most)
        x, text = left + width * along, f"exact {question.words(question.exact)}"
        yield line([(x, y - 4), (x, y + 30)], DANGER, 4)
        if along < 0.65:
            yield Text(x + 10, y + 13, text, SMALLEST, DANGER, True, "left")
        else:
            yield Text(x - 10, y + 13, text, SMALLEST, DANGER, True, "right")
