"""One row's cells, whose roles are known, as a pupil's work."""

import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.typed import match
from zombie_nb.engine.words import listed
from zombie_nb.sharing.classes.codes import read_code
from zombie_nb.sharing.classes.sheets.cells import DATE, OUT_OF, is_like_code
from zombie_nb.sharing.classes.sheets.columns import Role
from zombie_nb.teaching.lessons.numbers import answer, plain
from zombie_nb.teaching.lessons.parts import Plan
from zombie_nb.teaching.lessons.pool import CSV_PLACES
from zombie_nb.teaching.lessons.work import Tally, Work, read_tally


def read_work(cells: Mapping[Role, str], lesson: Plan, trials_each: str) -> Work:
    """A cell beats the code in its row, since the teacher may have corrected it."""
    most, cells = lesson.quantity.most, dict(cells)
    if is_like_code(cells.get(Role.COUNT, "")):  # one pasted column may hold both kinds
        cells[Role.CODE] = cells.pop(Role.COUNT)
    work = read_code(cells[Role.CODE]) if Role.CODE in cells else Work(lesson.entry.number, most)
    lesson.claim(work.lesson, work.most)
    if vote := cells.get(Role.VOTE):
        if not (choice := match(vote, lesson.choices)):
            sides = listed((f"“{each}”" for each in lesson.choices), "or")
            raise ZombieError(f"{brief(vote)} is not a vote in this lesson. It is {sides}.")
        work = replace(work, choice=lesson.choices.index(choice))
    if typed := cells.get(Role.PREDICTION) or cells.get(Role.PERCENTAGE):
        bare = Role.PERCENTAGE in cells and not re.search("[%/a-z]", typed)
        given, coded = answer(typed + "%" * bare, most), work.prediction
        if not coded or abs(coded.value - given.value) > Fraction(1, 10**CSV_PLACES):
            work = replace(work, prediction=given)
    if dice := _tally(cells.get(Role.COUNT, ""), cells.get(Role.TRIALS, ""), most, trials_each):
        work = replace(work, dice=dice)
    count, trials = cells.get(Role.COMPUTER_COUNT, ""), cells.get(Role.COMPUTER_TRIALS, "")
    if (run := _tally(count, trials, most, None)) and run[:2] != work.computer[:2]:
        work = replace(work, computer=run)
    return work


def _tally(count: str, trials: str, most: int, trials_each: str | None) -> Tally | None:
    if not count and not trials:
        return None
    count, trials = count.removeprefix("'"), trials.removeprefix("'")
    if not trials and (both := OUT_OF.fullmatch(plain(count))):
        count, trials = both.groups()
    if DATE.fullmatch(count):
        raise ZombieError(
            f"{brief(count)} is a date: a spreadsheet turns 7/20 into one. Give the count and "
            "the trials a column each."
        )
    if count and not re.fullmatch(r"[-+=]?[\d.,' ]+", plain(count)):
        raise ZombieError(f"{brief(count)} is neither a code nor a count.")
    if not trials and trials_each == "":
        raise ZombieError(f"{brief(count)} out of how many trials? Fill in “Trials each”.")
    return read_tally(count, trials or trials_each or "", most)
