"""Chances as parts of a whole: of many trials, of a strip, or of a deck."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import pairwise
from math import ceil, floor, lcm, sqrt
from typing import Any

from zombie_nb.drawing.art import icon
from zombie_nb.drawing.palette import INK, LIT, WHITE
from zombie_nb.drawing.shapes import WIDER, Area, Point, Rect, Shape, Text, polygon, text_width
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.parameters import Whole
from zombie_nb.games import box_of
from zombie_nb.teaching.axes import BLUE, GREY, SKY, Plot
from zombie_nb.teaching.charts import NARROW, SMALLEST, Chart, dots, label, together, upright
from zombie_nb.teaching.lessons import boards
from zombie_nb.teaching.lessons.numbers import maths
from zombie_nb.teaching.lessons.pictures import cells
from zombie_nb.teaching.lessons.pictures.cells import Chances, Labels, chart, figure, with_recipe
from zombie_nb.teaching.lessons.question import Question

_MOST_MARKS, _MOST_KINDS = 1296, 4


@with_recipe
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
        chances, told = kinds_of(question, labels), cells.answer_to(question)
    else:
        chances, told = cells.chances_in(question, "frequencies"), ""
        cells.require_all(chances, "frequencies")
    cells.require_at_most(_MOST_KINDS, len(chances), "kinds of trial", "frequencies")
    whole = lcm(*(chance.denominator for chance in chances.values()))
    total = (whole if whole <= _MOST_MARKS else 1000) if out_of is None else out_of
    total = Whole("out_of", "", None, 1, _MOST_MARKS).check(total)
    counts, about = _shared_out(total, list(chances.values())), "about " * bool(total % whole)

    def draw(plot: Plot) -> Iterator[Shape]:
        narrow = plot == NARROW
        x, y, w, h = Area(20, 74, 520, 300) if narrow else Area(34, 90, 660, 400)
        best = sqrt(total * h / w * 0.92)
        near = range(ceil(best * 0.8), ceil(best * 1.3) + 1)
        rows = min(near, key=lambda n: (total % n > 0, abs(n - best)))  # a full block, if one fits
        pitch, first = min(80, h / rows, w / ceil(total / rows)), 0
        x, y = x + (w - pitch * ceil(total / rows)) / 2 * narrow, y + (h - pitch * rows) / 2
        for kind, (count, name) in enumerate(zip(counts, chances, strict=True)):
            places = (divmod(n, rows) for n in range(first, first + count))
            yield marks(
                kind, [(x + pitch * (a + 0.5), y + pitch * (d + 0.5)) for a, d in places], pitch
            )
            first += count
            left, top = 735.0, 280 + min(130, 420 / len(counts)) * (kind - (len(counts) - 1) / 2)
            if narrow:
                left, top = 44 + 270 * (kind % 2), 400 + 60 * (kind // 2)
            yield marks(kind, [(left, top + 6 * narrow)], 50)
            size, words = (28, 22) if narrow else (36, 26), cells.name_of(name, labels)
            yield Text(left + 37, top - 6, f"{about}{count}", size[0], INK, True, "left")
            yield Text(
                left + 37,
                top + size[1],
                words,
                size[1],
                INK,
                False,
                "left",
                205 + 15 * (not narrow),
            )
        yield from cells.foot(footer, plot)

    told = f"Each mark is one of {total:,} trials. {told}"
    drawn = chart(title or f"Imagine {total:,} trials", caption or told, draw)
    # Drawn again for another question, it keeps its number of marks.
    words = {"title": title, "caption": caption, "labels": labels, "footer": footer}
    again: Callable[..., object] = frequencies
    return replace(drawn, recipe=partial(again, question, out_of=total, **words))


def kinds_of(question: Question, labels: Labels) -> dict[Any, Fraction]:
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


def marks(kind: int, points: Sequence[Point], pitch: float) -> Shape:
    """The kinds differ in shape as well as in colour."""
    r = pitch * 0.4
    if kind in (1, 2):
        return dots(points, 2 * r, BLUE) if kind == 1 else dots(points, r * 0.9, GREY)
    corners = [(0, -r), (r, r), (-r, r)] if kind else [(-r, -r), (r, -r), (r, r), (-r, r)]
    look = SKY if kind else LIT, INK, min(2, r / 4)
    return together([polygon([(x + a, y + d) for a, d in corners], *look) for x, y in points])


@with_recipe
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
    fails = 1 - next(iter(chances.values()))
    texts = []
    for n, after in enumerate(chances.values()):
        rest = figure(1 - after)
        power = f"({figure(fails)})^{n + 1} = " * (1 - after == fails ** (n + 1))
        last = [maths(f"{labels[2]}: {each}") for each in (power + rest, rest)]
        texts.append(([labels[0]], [labels[1]], [*last, rest]))
    draw = partial(strip_shapes, chances, texts, down, across)
    return chart(title, caption or "Each row adds a slice of what the row above left.", draw)


def strip_areas(rows: int, plot: Plot) -> list[Area]:
    left, width = (86, 436) if plot == NARROW else (130, 830)
    pitch = 380 / rows
    return [
        Area(left, 92 + pitch * n, width, max(pitch * 0.84, min(pitch, 30))) for n in range(rows)
    ]


def strip_shapes(
    shares: Mapping[Any, Fraction],
    texts: Sequence[Sequence[Sequence[str]]],
    down: str,
    across: str,
    plot: Plot,
) -> Iterator[Shape]:
    """For each of a row's three slices, `texts` has the words to try, longest first."""
    areas = strip_areas(len(shares), plot)
    left, _, width, h = areas[0]
    size = SMALLEST if plot == NARROW else max(SMALLEST, min(h * 0.45, 28))
    yield from (label(left + width / 2, 530, across, width, True), upright(left * 0.28, 280, down))
    yield from (label(left + width * n / 4, 492, f"{25 * n}%") for n in range(5))
    before = Fraction(0)
    for (name, after), (_, y, _, _), words in zip(shares.items(), areas, texts, strict=True):
        yield label(left - 26, y + h / 2, str(name), 44, bold=True)
        slices = pairwise((Fraction(0), before, after, Fraction(1)))
        for (start, end), fill, choices in zip(slices, (SKY, LIT, WHITE), words, strict=True):
            x, w = left + width * float(start), width * float(end - start)
            text = next((each for each in choices if text_width(each, size) * WIDER < w - 6), "")
            yield Rect(x, y, w, h, fill, GREY, 1.5)
            yield Text(x + w / 2, y + h / 2, text, size, INK, fill == LIT, fit=max(w - 8, 1))
        before = after


@with_recipe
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
    tallest = max([1, *(count(n) for each in decks.values() for n in each.values())])
    for moment, cards in decks.items():
        if not sum(cards.values()):
            raise ZombieError(f"The deck has no cards at {brief(moment)}.")

    def stacks(cards: Mapping[str, int], area: Area) -> Iterator[Shape]:
        """Their counts go above the area, and their names below."""
        w, h, floor = area.w / len(cards), min(38, area.h / tallest), area.y + area.h
        for column, (name, left) in enumerate(cards.items()):
            x, fill = area.x + w * (column + 0.5), LIT if name == _rarest(cards) else WHITE
            for row in range(1, left + 1):
                yield Rect(x - w / 2 + 3, floor - h * row, w - 6, h * 0.85, fill, INK, 2, h / 7)
            yield label(x, floor - 16 - h * left, str(left))
            art = symbols.get(name)
            yield icon(art, x, floor + 20, 36) if art else label(x, floor + 20, str(name), w - 2)

    def draw(plot: Plot) -> Iterator[Shape]:
        if plot != NARROW:
            yield from (upright(30, 230, "Cards left"), label(520, 536, across, bold=True))
        for n, (moment, cards) in enumerate(decks.items()):
            rarest = _rarest(cards)
            words = f"{says} {rarest}", f"{cards[rarest]}/{sum(cards.values())}"
            if plot == NARROW:
                left, top = 20 + 270 * (n % 2), 66 + 244 * (n // 2)
                yield label(left + 125, top + 14, f"{across} {moment}", 250, bold=True)
                yield from stacks(cards, Area(left + 20, top + 56, 210, 80))
                yield from cells.leaf(left + 125, top + 206, 240, *words, True, 56)
            else:
                x = 169 + 228 * (n + (4 - len(decks)) / 2)
                yield from stacks(cards, Area(x - 96, 110, 192, 228))
                yield from cells.leaf(x, 436, 200, *words, True)
                yield Text(x, 500, str(moment), 28, INK, bold=True)

    return chart(title, caption or "Every draw changes the chances for the next.", draw)


def _rarest(cards: Mapping[str, int]) -> str:
    return min(cards, key=cards.__getitem__)
