"""What each column of a sheet seems to hold. Where that is not plain, the teacher is asked."""

import re
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from zombie_nb.engine.typed import whole
from zombie_nb.sharing.classes.sheets.cells import is_code, is_figure, is_like_code, is_value, words


class Role(Enum):
    UNUSED = "Not used"
    COUNT = "Count"
    TRIALS = "Trials"
    PREDICTION = "Prediction"
    PERCENTAGE = "Prediction in %"
    CODE = "Code"
    VOTE = "Vote"
    COMPUTER_COUNT = "Computer count"
    COMPUTER_TRIALS = "Computer trials"


_HEADINGS = {
    Role.COUNT: "counts?|hits|successes|wins|dice count",
    Role.TRIALS: "trials?|rolls|goes|out of|dice trials",
    Role.PREDICTION: "(your )?(predictions?|guess)|predicted",
    Role.CODE: "(result |your )?codes?",
    Role.VOTE: "choice|vote",
    Role.COMPUTER_COUNT: "computer count",
    Role.COMPUTER_TRIALS: "computer trials",
}
_WHO_OR_WHEN = re.compile(
    r"((pupil|student)( (no|number|id))?|name|id|seat|group|table|class|age|year|date|timestamp)"
)
_NUMBERING = {"", "no", "nr", "number", "row", "trial", "roll", "go"}


class Column(NamedTuple):
    heading: str
    #: The filled cells of the rows that may be pupils'.
    cells: Sequence[str]

    @property
    def counts_rows(self) -> bool:
        numbers = [each.rstrip(".") for each in self.cells]
        return len(numbers) > 1 and numbers == [str(n + 1) for n in range(len(numbers))]

    @property
    def is_total(self) -> bool:
        """People call both the count and the trials that."""
        return words(self.heading) in ("total", "totals")

    @property
    def may_hold_results(self) -> bool:
        numbering = self.counts_rows and words(self.heading) in _NUMBERING and self.cells[2:]
        if numbering or _WHO_OR_WHEN.fullmatch(words(self.heading)):
            return False
        return any(map(is_figure, self.cells))


def named(heading: str) -> Role | None:
    name = words(heading).removeprefix("number of ")
    role = next((role for role, names in _HEADINGS.items() if re.fullmatch(names, name)), None)
    return Role.PERCENTAGE if role is Role.PREDICTION and "%" in heading else role


def propose(columns: Sequence[Column], trials_each: str) -> list[Role | None]:
    """None for a column that could be more than one thing."""
    roles = [_by_itself(each) for each in columns]
    taken = set(roles)
    roles = [None if role is not Role.UNUSED and roles.count(role) > 1 else role for role in roles]
    spare = [n for n, each in enumerate(columns) if not named(each.heading)]
    spare = [n for n in spare if roles[n] is Role.UNUSED and columns[n].may_hold_results]
    if len(columns) == 1 and roles == [Role.UNUSED] and any(map(is_figure, columns[0].cells)):
        spare = [0]  # it can be nothing else, though it runs 1, 2, 3
    if Role.COUNT in taken:
        spare = [n for n in spare if columns[n].is_total and Role.TRIALS not in taken]
    spare.sort(key=lambda n: columns[n].is_total)
    for n in spare:
        roles[n] = None
    if Role.TRIALS not in taken and len(spare) == 2 - (Role.COUNT in taken):
        *first, last = (columns[n] for n in spare)
        if _are_trials(last, trials_each) and not any(each.counts_rows for each in first):
            roles[spare.pop()] = Role.TRIALS
    if len(spare) == 1 and not taken & {Role.COUNT, Role.CODE} and _are_counts(columns[spare[0]]):
        only = columns[spare[0]]
        # A total that is the same for everyone may be their trials.
        if Role.TRIALS in taken or not (only.is_total and _are_trials(only, "")):
            roles[spare[0]] = Role.COUNT
    return roles


def _by_itself(column: Column) -> Role | None:
    role, cells = named(column.heading), column.cells
    if role is Role.TRIALS:
        one_trial = words(column.heading) == "trial"
        if column.counts_rows and one_trial:
            return Role.UNUSED
        if column.counts_rows or (one_trial and len(set(cells)) > 1):
            return None
    if role is None and not any(map(is_figure, cells)):
        codes = (
            any(map(is_code, cells)) if column.heading else cells and all(map(is_like_code, cells))
        )
        return Role.CODE if codes else Role.UNUSED
    return role or Role.UNUSED


def _are_trials(column: Column, trials_each: str) -> bool:
    """Pupils are usually given the same number of them."""
    said = [whole(each) for each in (*column.cells, trials_each) if each]
    return len(set(said)) == 1 and bool(said[0]) and (column.is_total or len(said) > 1)


def _are_counts(column: Column) -> bool:
    values = [each for each in column.cells if is_value(each)]
    chances = any(re.search(r"%|^0?[.,]\d*[1-9]", each) for each in values)
    guessed = re.search("predict|guess|think|expect|estimate|chance", words(column.heading))
    return not chances and not guessed and not (column.heading and column.counts_rows)
