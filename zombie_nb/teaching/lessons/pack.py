"""The teacher's pack: as the files of a static site, and as the pages of their notebooks.

Its words are in the templates in `paper/`.
"""

from typing import NamedTuple

from zombie_nb.drawing import svg
from zombie_nb.engine.rounding import half_up
from zombie_nb.engine.words import listed
from zombie_nb.probability.spreadsheet import csv_text
from zombie_nb.teaching import lessons
from zombie_nb.teaching.lessons.library import entries
from zombie_nb.teaching.lessons.numbers import both, rounded
from zombie_nb.teaching.lessons.parts import Check, Part, Plan
from zombie_nb.teaching.lessons.trials import GOALS, outcomes
from zombie_nb.templates import render

CSV_TRIALS = 1000
#: For the pictures that have dice in them, so that every copy of a guide is the same.
SEED = 1


class _Handout(NamedTuple):
    file: str
    media_type: str
    #: The words of its link.
    label: str
    text: str


def pages() -> dict[str, str]:
    """Each file's name and text. They link only to each other."""
    site = {"index.html": index(on_site=True)}
    for entry in entries():
        lesson = lessons.lesson(entry)
        handouts = _handouts(lesson)
        site[f"{entry.stem}.html"] = _guide(lesson, handouts, on_site=True)
        site |= {each.file: each.text for each in handouts}
    return site


def guide(name: str) -> str:
    """A lesson's guide for a notebook, with its files in its links: Voila can serve no others."""
    lesson = lessons.lesson(name)
    return _guide(lesson, _handouts(lesson), on_site=False)


def index(*, on_site: bool = False) -> str:
    """The lessons by level and by concept."""
    every = entries()
    concepts = sorted({concept for entry in every for concept in entry.concepts})
    levels = sorted({entry.level for entry in every}, key=lambda level: (len(level), level))
    return _page("index", entries=every, levels=levels, concepts=concepts, on_site=on_site)


def refusal(why: str) -> str:
    """What a notebook shows in place of a guide."""
    return _page("refusal", why=why)


def trials_csv(lesson: Plan, trials: int = CSV_TRIALS, seed: int = SEED) -> str:
    quantity, total = lesson.quantity, 0
    so_far = "share so far" if quantity.share else "mean so far"
    rows: list[list[object]] = [["trial", "outcome", quantity.counts, so_far]]
    for number, outcome in zip(range(1, trials + 1), outcomes(quantity, seed), strict=False):
        total += (score := int(quantity.score(outcome)))
        rows.append([number, outcome, score, str(half_up(total / number, 4))])
    return csv_text(rows)


def _handouts(lesson: Plan) -> list[_Handout]:
    stem, sheet, trials = lesson.entry.stem, _lesson_page("worksheet", lesson), trials_csv(lesson)
    return [
        _Handout(f"{stem}-worksheet.html", "text/html", "Worksheet to print", sheet),
        _Handout(f"{stem}-trials.csv", "text/csv", f"{CSV_TRIALS:,} trials as CSV", trials),
    ]


def _guide(lesson: Plan, handouts: list[_Handout], *, on_site: bool) -> str:
    answers = {"figures": lesson.figures(SEED), "both": both, "right": _right}
    return _lesson_page(
        "guide", lesson, handouts=handouts, on_site=on_site, minutes=_minutes(lesson), **answers
    )


def _minutes(lesson: Plan) -> dict[str, int]:
    """With every part, a lesson takes 50. Whole games take their time from the two before."""
    games = Part.WHOLE_GAMES in lesson.parts
    usual = 4, 4, 6, 9 if games else 12, 3 if games else 6, 4, 6, 2
    minutes = {part.title: usual[part] for part in lesson.parts}
    extras = {"Real dice": 8 * (Part.TRY in lesson.parts), "Exit question": 4 * bool(lesson.exits)}
    return minutes | {name: each for name, each in extras.items() if each}


def _right(check: Check) -> str:
    figures = [rounded(each, check.most == 1) for each in check.also]
    others = listed((each for each in figures if each not in check.key), "or")
    return check.key + f" Also right, from rounded figures: {others}." * bool(others)


def _lesson_page(name: str, lesson: Plan, **data: object) -> str:
    board = svg.picture(lesson.board.draw(lesson.board.opening), lesson.board.about)
    either = listed((f"“{each}”" for each in lesson.choices), "or")
    return _page(name, lesson=lesson, board=board, either=either, goals=GOALS, Part=Part, **data)


def _page(name: str, /, **data: object) -> str:
    return str(render(f"teaching/lessons/paper/{name}.html", **data))
