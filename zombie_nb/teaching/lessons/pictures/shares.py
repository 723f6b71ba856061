"""Chances as parts of a whole: of many trials, of a strip, or of a deck."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import ceil, floor, lcm, sqrt
from typing import Any

from zombie_nb.drawing.art import icon
from zombie_nb.drawing.palette import INK, LIT, WHITE
from zombie_nb.drawing.shapes import Rect, Shape, Text, circle, polygon, text_width
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.parameters import Whole
from zombie_nb.games import box_of
from zombie_nb.teaching.axes import BLUE, GREY, SKY
from zombie_nb.teaching.charts import Chart, label, upright
from zombie_nb.teaching.lessons import boards
from zombie_nb.teaching.lessons.numbers import maths
from zombie_nb.teaching.lessons.pictures import cells
from zombie_nb.teaching.lessons.pictures.cells import Chances, Labels, cell, chart, figure
from zombie_nb.teaching.lessons.question import Question

_MOST_MARKS, _MOST_KINDS = 1296, 4


def frequencies(
    question: Question | Chances,
    *,
    out_of: int | None = None,
    title: str = "",
    caption: str = "",
    labels: Labels = None,
    footer: str = "",
) -> Chart:
    """Natural frequencies: a mark for each of many trials, by a question's outcomes or by name.

    Unless `out_of` says how many, they are the fewest that make whole numbers, or else 1,000.
    """
    if isinstance(question, Question):
        chances, told = _kinds(question, labels), cells.answer_to(question)
    else:
        chances, told = cells.chances_in(question, "frequencies"), ""
        cells.require_all(chances, "frequencies")
    cells.require_at_most(_MOST_KINDS, len(chances), "kinds of trial", "frequencies")
    whole = lcm(*(chance.denominator for chance in chances.values()))
    total = (whole if whole <= _MOST_MARKS else 1000) if out_of is None else out_of
    total = Whole("out_of", "", None, 1, _MOST_MARKS).check(total)
    counts, about = _shared_out(total, list(chances.values())), "about " * bool(total % whole)
    best = sqrt(total * 0.56)
    near = range(ceil(best * 0.8), ceil(best * 1.3) + 1)
    rows = min(near, key=lambda n: (total % n > 0, abs(n - best)))  # a full rectangle, if one fits
    pitch = min(80, 400 / rows, 660 / ceil(total / rows))
    kinds = [kind for kind, count in enumerate(counts) for _ in range(count)]
    shapes = [
        _mark(
            kind, 34 + pitch * (n // rows + 0.5), 290 + pitch * (n % rows - (rows - 1) / 2), pitch
        )
        for n, kind in enumerate(kinds)
    ]
    for kind, (count, name) in enumerate(zip(counts, chances, strict=True)):
        y = 280 + min(130, 420 / len(counts)) * (kind - (len(counts) - 1) / 2)
        shapes += (
            _mark(kind, 735, y, 50),
            Text(772, y - 8, f"{about}{count}", 36, INK, True, "left"),
        )
        shapes.append(Text(772, y + 26, cells.name_of(name, labels), 26, INK, False, "left", 220))
    told = f"Each mark is one of {total:,} trials. {told}"
    return chart(
        title or f"Imagine {total:,} trials", caption or told, (*shapes, cells.foot(footer))
    )


def _kinds(question: Question, labels: Labels) -> dict[Any, Fraction]:
    """What the question counts comes first."""
    odds = question.odds
    if question.share and len(odds) > _MOST_KINDS:
        odds = odds.map(lambda outcome: bool(question.score(outcome)))
        return {each: odds[each] for each in (True, False)}
    order = sorted(odds, key=lambda outcome: not cells.counted_in(question, outcome))
    return {outcome: odds[outcome] for outcome in order}


def _shared_out(total: int, chances: Sequence[Fraction]) -> list[int]:
    """Rounded so that they still add up."""
    counts = [floor(total * chance) for chance in chances]
    owed = sorted(range(len(counts)), key=lambda n: counts[n] - total * chances[n])
    return [count + (n in owed[: total - sum(counts)]) for n, count in enumerate(counts)]


def _mark(kind: int, x: float, y: float, pitch: float) -> Shape:
    """The kinds differ in shape as well as in colour."""
    r = pitch * 0.4
    if kind == 0:
        return Rect(x - r, y - r, 2 * r, 2 * r, LIT, INK, min(2, r / 4))
    if kind == 3:
        return polygon([(x, y - r), (x + r, y + r), (x - r, y + r)], SKY, INK, 1)
    return circle(x, y, r, BLUE) if kind == 1 else circle(x, y, r * 0.45, GREY)


def strips(
    rows: Chances,
    *,
    title: str = "Each try works only on what is left",
    caption: str = "",
    labels: Sequence[str] = ("before", "now", "not yet"),
    down: str = "After this many tries",
    across: str = "Share of all trials",
) -> Chart:
    """A chance that grows row by row. `labels` names what it was, what is added, and the rest."""
    chances = cells.chances_in(rows, "strips")
    cells.require_at_most(12, len(chances), "rows", "strips")
    if list(chances.values()) != sorted(chances.values()) or len(labels) != 3:
        raise ZombieError("strips takes chances that never fall, and three labels.")
    left, width, pitch = 130, 830, 380 / len(chances)
    shapes = [label(left + width / 2, 530, across, bold=True), upright(40, 280, down)]
    shapes += (label(left + width * n / 4, 492, f"{25 * n}%") for n in range(5))
    before, fails = Fraction(0), 1 - next(iter(chances.values()))
    for n, (name, after) in enumerate(chances.items()):
        y, rest = 92 + pitch * n, figure(1 - after)
        power = f"({figure(fails)})^{n + 1} = " * (1 - after == fails ** (n + 1))
        shapes.append(label(left - 34, y + pitch * 0.42, str(name), 60, bold=True))
        for start, end, texts, fill in (
            (Fraction(0), before, [labels[0]], SKY),
            (before, after, [labels[1]], LIT),
            (after, Fraction(1), [maths(f"{labels[2]}: {power}{rest}"), rest], WHITE),
        ):
            if (w := width * float(end - start)) > 2:
                text = next((each for each in texts if text_width(each, 28) * 0.8 < w - 6), "")
                shapes += cell(left + width * float(start), y, w, pitch * 0.84, text, fill)
        before = after
    return chart(title, caption or "Each row adds a slice of what the row above left.", shapes)


def piles(
    decks: Mapping[Any, Mapping[str, int]],
    *,
    title: str = "One deck running down",
    caption: str = "",
    game: str = "",
    says: str = "drawing a",
    across: str = "Turn",
) -> Chart:
    """A deck at up to four moments, by its kinds of card, with the chance of drawing the rarest.

    With a `game`, a kind that is one of its symbols is drawn as that symbol.
    """
    symbols = boards.symbols(box_of(game).id) if game else {}
    if not isinstance(decks, Mapping) or not all(isinstance(d, Mapping) for d in decks.values()):
        example = '{1: {"red": 3, "black": 2}}'
        raise ZombieError(f"piles takes each moment's cards, as in {example}, not {brief(decks)}.")
    cells.require_at_most(4, len(decks), "moments", "piles")
    count = Whole("A pile's cards", "", None, 0, 13).check
    h = min(38, 228 / max([1, *(count(n) for each in decks.values() for n in each.values())]))
    shapes = [upright(30, 230, "Cards left"), label(520, 536, across, bold=True)]
    for n, (moment, cards) in enumerate(decks.items()):
        if not sum(cards.values()):
            raise ZombieError(f"The deck has no cards at {brief(moment)}.")
        left, w = 76 + 228 * (n + (4 - len(decks)) / 2), 192 / len(cards)
        rarest = min(cards, key=cards.__getitem__)
        for column, (name, left_of_it) in enumerate(cards.items()):
            x, fill = left + w * (column + 0.5) - 3, LIT if name == rarest else WHITE
            for row in range(1, left_of_it + 1):
                shapes.append(Rect(x - w / 2 + 3, 338 - h * row, w - 6, h - 5, fill, INK, 2, 5))
            shapes.append(label(x, 316 - h * left_of_it, str(left_of_it)))
            art = symbols.get(name)
            shapes.append(icon(art, x, 362, 40) if art else label(x, 362, str(name), w - 2))
        chance = f"{cards[rarest]}/{sum(cards.values())}"
        shapes += cells.leaf(left + 93, 436, 200, f"{says} {rarest}", chance, True)
        shapes.append(Text(left + 93, 500, str(moment), 28, INK, bold=True))
    return chart(title, caption or "Every draw changes the chances for the next.", shapes)
