"""A sheet as it is read. The teacher may change each column's role and each row's use."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from zombie_nb.engine.errors import ZombieError
from zombie_nb.sharing.classes.file import MOST_PUPILS
from zombie_nb.sharing.classes.sheets.cells import is_summary, is_value, says_nothing, words
from zombie_nb.sharing.classes.sheets.columns import Column, Role, named, propose
from zombie_nb.sharing.classes.sheets.grid import Grid, Line
from zombie_nb.sharing.classes.sheets.results import read_work
from zombie_nb.teaching.lessons.numbers import whole
from zombie_nb.teaching.lessons.parts import Plan
from zombie_nb.teaching.lessons.work import MOST_TRIALS, Tally, Work, pooled


class Row(NamedTuple):
    line: Line
    #: Whether to add it; None until the teacher says.
    use: bool | None
    #: One for each count in it. None of them if it cannot be read.
    works: Sequence[Work] = ()
    #: Why it is left out, or asked about, or cannot be read.
    remark: str = ""

    @property
    def is_open(self) -> bool:
        return self.use is None or (self.use and not self.works and bool(self.remark))


class Draft:
    def __init__(self, grid: Grid, lesson: Plan, trials_each: str = "") -> None:
        self.grid, self.lesson, self.trials_each = grid, lesson, trials_each
        #: What the teacher has chosen, by column and by line number. It outlasts other changes.
        self.chosen_roles: dict[int, Role] = {}
        self.chosen_uses: dict[int, bool] = {}
        body = [it for it in grid.lines if it.has_values and not self._no_pupils(it)]
        self.columns = {
            n: Column(grid.header.cell(n), [c for it in body if (c := self._cell(it, n))])
            for n in grid.columns
        }

    @property
    def roles(self) -> dict[int, Role | None]:
        proposed = propose(list(self.columns.values()), self.trials_each.strip())
        return dict(zip(self.columns, proposed, strict=True)) | self.chosen_roles

    def name(self, column: int) -> str:
        return self.columns[column].heading or f"Column {list(self.columns).index(column) + 1}"

    @property
    def rows(self) -> list[Row]:
        roles = self.roles
        rows = [self._row(line, roles) for line in self.grid.lines]
        kept = [row for row in rows if self.chosen_uses.get(row.line.number, row.use)]
        sums = set(_sums([row for row in kept if len(row.works) == 1]))
        remark = "It is the sum of other lines. Is it a pupil's?"
        rows = [
            row._replace(use=None, remark=remark) if row.line.number in sums else row
            for row in rows
        ]
        return [row._replace(use=self.chosen_uses.get(row.line.number, row.use)) for row in rows]

    @property
    def passed_over(self) -> list[str]:
        """The columns of numbers that are not used, though they might have been meant."""
        return [
            self.name(n)
            for n, role in self.roles.items()
            if role is Role.UNUSED
            and n not in self.chosen_roles
            and self.columns[n].may_hold_results
        ]

    @property
    def works(self) -> list[Work]:
        """Raises the first question that is still open."""
        self._check_columns()
        if self.trials_each.strip():
            whole(self.trials_each, "“Trials each”", MOST_TRIALS)
        rows = self.rows
        for row in rows:
            at = f"Line {row.line.number}"
            if row.is_open and row.works:
                raise ZombieError(f"{at}: {row.remark} Choose “Add” or “Leave out” beside it.")
            if row.is_open:
                raise ZombieError(f"{at}: {row.remark} To go on without it, choose “Leave out”.")
        if not (works := [work for row in rows if row.use for work in row.works]):
            raise ZombieError("There are no results to add: every line is left out.")
        if len(works) > MOST_PUPILS:
            raise ZombieError(f"That is over the limit of {MOST_PUPILS} results.")
        return works

    @property
    def skipped(self) -> list[int]:
        return [row.line.number for row in self.rows if row.use is False]

    def _check_columns(self) -> None:
        roles = self.roles
        for n, role in roles.items():
            if role is None:
                raise ZombieError(f"What does “{self.name(n)}” hold? Choose in the menu under it.")
        used = [
            Role.PREDICTION if role is Role.PERCENTAGE else role
            for role in roles.values()
            if role and role is not Role.UNUSED
        ]
        for role in used:
            if role is not Role.COUNT and used.count(role) > 1:
                raise ZombieError(f"Only one column can be “{role.value}”. Change the others.")
        if not used or (Role.TRIALS in used and Role.COUNT not in used):
            raise ZombieError("No column is the count. Choose “Count” under the one that holds it.")

    def _no_pupils(self, line: Line) -> str:
        """What else the line is, if that is plain from its words or its place."""
        header = self.grid.header
        if line.headings or [*map(words, line.filled)] == [*map(words, header.filled)]:
            return "Headings."
        if line.number < header.number:
            return "It is above the headings."
        label = next((each for each in line.filled if not is_value(each)), "")
        return "Not one pupil's." if is_summary(label) or named(label) else ""

    def _row(self, line: Line, roles: dict[int, Role | None]) -> Row:
        other = self._no_pupils(line)
        if None in roles.values():
            return Row(line, not other and line.has_values, (), other)
        try:
            works = self._works(line, roles)
        except ZombieError as error:
            if other or (line.number < self._first_result and not line.has_values):
                return Row(line, False, (), other or "A title.")
            return Row(line, None, (), str(error))
        if other:
            astray = line.number < self.grid.header.number and all(map(is_value, line.filled))
            return Row(line, None if astray else False, works, other)
        doubt = self._doubt(line, roles, bool(works))
        if doubt:
            return Row(line, None, works, doubt)
        return Row(line, bool(works), works, "" if works else "No result.")

    @property
    def _first_result(self) -> int:
        """A line of words before it is a title, even in the column of counts."""
        lines = self.grid.lines
        return self.grid.header.number or next((it.number for it in lines if it.has_values), 0)

    def _works(self, line: Line, roles: dict[int, Role | None]) -> list[Work]:
        cells = [(role, self._cell(line, n)) for n, role in roles.items() if role]
        used = [(role, cell) for role, cell in cells if cell and role is not Role.UNUSED]
        if any(role is Role.COUNT and says_nothing(line.cell(n)) for n, role in roles.items()):
            used = [each for each in used if each[0] is not Role.TRIALS or Role.COUNT in dict(used)]
        if not used and len(line.cells) == 1 and is_value(line.cells[0]):
            used = [(Role.COUNT, line.cells[0])]  # a pupil who gave no name
        for role, cell in used:
            # Semicolons are used where the comma is the decimal mark.
            if self.grid.separator == ";" and role in _WHOLE and re.fullmatch(r"\d+,000", cell):
                raise ZombieError(
                    f"{cell} could be {cell[:-4]} or {cell[:-4]}000. Type one of those."
                )
        counts = [cell for role, cell in used if role is Role.COUNT]
        first: dict[Role, str] = dict(reversed(used))
        others = [
            {Role.COUNT: each, Role.TRIALS: first.get(Role.TRIALS, "")} for each in counts[1:]
        ]
        each = self.trials_each.strip()
        return [read_work(it, self.lesson, each) for it in [first, *others] if it]

    def _doubt(self, line: Line, roles: dict[int, Role | None], has_result: bool) -> str:
        header = self.grid.header
        if header.number and any(line.cells[len(header.cells) :]):
            return "It has more cells than the headings. Is it read rightly?"
        short = len(line.cells) < len(header.cells)
        if not has_result:
            stray = re.search(r"\d", "".join(line.cells)) and not any(map(says_nothing, line.cells))
            unsorted = short or not (header.number or line.has_values)
            if stray and unsorted and line.number > self._first_result:
                return "It has a number, but no count or code can be made out."
        elif short and roles.get(0) is Role.UNUSED and is_value(line.cells[0]):
            # A lone number is a count among names, but may be a pupil's number among numbers.
            numbered = all(map(is_value, self.columns[0].cells))
            if line.cells[1:] or numbered:
                return "It has fewer cells than the headings. Is it read rightly?"
        return ""

    @staticmethod
    def _cell(line: Line, column: int) -> str:
        return "" if says_nothing(cell := line.cell(column)) else cell


_WHOLE = Role.COUNT, Role.TRIALS, Role.COMPUTER_COUNT, Role.COMPUTER_TRIALS


def _sums(rows: Sequence[Row]) -> Iterator[int]:
    """The lines that add up those just above them, or all the others, whatever they are called."""
    dice = {row.line.number: row.works[0].dice for row in rows if row.works[0].dice.trials}
    everything = pooled(dice.values())
    above: list[Tally] = []
    for number, own in dice.items():
        runs = list(accumulate(reversed(above), lambda a, b: pooled([a, b])))
        of_all = len(dice) > 2 and pooled([own, own]) == everything
        # A total with no trials of its own is given those of one pupil.
        counts = [each.total for each in above]
        bare = counts[2:] and len(dice) == len(above) + 1 and own.total == sum(counts) not in counts
        if own in runs[1:] or of_all or bare:
            yield number
        else:
            above.append(own)
