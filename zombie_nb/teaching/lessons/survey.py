"""A class summed up for its teacher: where the pupils are, and what they have answered."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from zombie_nb.engine.rounding import half_up
from zombie_nb.probability.spreadsheet import csv_text
from zombie_nb.teaching.lessons.answers import (
    Given,
    Split,
    grouped,
    judge_answer,
    judge_prediction,
)
from zombie_nb.teaching.lessons.pace import Pace
from zombie_nb.teaching.lessons.parts import Check, Part, Plan
from zombie_nb.teaching.lessons.pool import CSV_PLACES
from zombie_nb.teaching.lessons.pupil import Pupil


class Place(NamedTuple):
    part: Part
    pupils: int
    #: Whether it is open to a pupil who has predicted.
    open: bool


class Marking(NamedTuple):
    check: Check
    #: Of first tries.
    split: Split
    given: list[Given]
    #: How many are right by now. A code says that, and nothing of the tries.
    solved: int


def places(lesson: Plan, pace: Pace, pupils: Sequence[Pupil]) -> list[Place]:
    at = Counter(pace.at(lesson, pupil.work) for pupil in pupils if pupil.used is not None)
    return [Place(part, at[part], pace.opens(part, predicted=True)) for part in lesson.parts]


def predictions(lesson: Plan, pupils: Sequence[Pupil]) -> list[Given]:
    typed = filter(None, (pupil.before.prediction for pupil in pupils))
    return grouped(judge_prediction(lesson, each) for each in typed)


def marking(check: Check, pupils: Sequence[Pupil]) -> Marking:
    tries = filter(None, (pupil.tries.get(check.place) for pupil in pupils))
    firsts = [judge_answer(check, each.first) for each in tries]
    solved = sum(check.place in pupil.work.solved for pupil in pupils)
    return Marking(check, Split.of(each.kind for each in firsts), grouped(firsts), solved)


def csv(lesson: Plan, everyone: Sequence[Pupil]) -> str:
    """All that the console knows of each entry, whether or not it counts."""
    heads = ["name", "hidden", "prediction", "late prediction", "reason", "count", "trials"]
    heads += ["computer count", "computer trials", "flagged"]
    for number in range(1, len(lesson.checks) + 1):
        heads += [f"question {number} {what}" for what in ("first", "first was", "tries", "right")]
    return csv_text([heads, *(_row(lesson, pupil) for pupil in everyone)])


def _row(lesson: Plan, pupil: Pupil) -> list[object]:
    work = pupil.work
    row: list[object] = [pupil.name, "yes" * pupil.hidden]
    for typed in pupil.before.prediction, work.prediction if pupil.late else None:
        row.append(half_up(typed.value, CSV_PLACES) if typed else "")
    row.append(pupil.reason)
    for tally in work.dice, work.computer:
        row += tally[:2] if tally.trials else ("", "")
    row.append("yes" * pupil.flagged)
    for check in lesson.checks:
        if tries := pupil.tries.get(check.place):
            # A spreadsheet would take 1/2 for a date.
            first = tries.first.replace("/", " in ") if check.most == 1 else tries.first
            row += [first, judge_answer(check, tries.first).kind, tries.made]
        else:
            row += ["", "", ""]
        row.append("yes" * (check.place in work.solved))
    return row
