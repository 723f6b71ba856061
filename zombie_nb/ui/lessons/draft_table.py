"""A sheet's rows as they are read, with a menu for each column's role and each row's use."""

import re
from functools import partial

from markupsafe import Markup

from zombie_nb.engine.words import counted, sentence
from zombie_nb.sharing.classes.sheets.cells import is_summary, is_value, says_nothing
from zombie_nb.sharing.classes.sheets.columns import Role
from zombie_nb.sharing.classes.sheets.draft import Draft, Row
from zombie_nb.teaching.lessons.parts import Plan
from zombie_nb.teaching.lessons.work import Work
from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import Action, ButtonRow, Guard, box, panel, set_class
from zombie_nb.ui.lessons.choice import Choice

PAGE = 10
_USES = {"Add": True, "Leave out": False}
_ROLES = {role.value: role for role in Role}

_html = Macros("ui/lessons/handing_in.html")


class DraftTable:
    """It has a page of rows, and as many columns as the widest sheet so far has needed."""

    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._draft: Draft | None = None
        self._rows: list[Row] = []
        self._first, self._names = 0, False
        self.roles: list[Choice] = []
        self.uses = [Choice(guard, partial(self._use, n)) for n in range(PAGE)]
        self._lines = [box("draft-line", each.widget, panel("read")) for each in self.uses]
        self._corner, self._range = panel("corner"), panel("range")
        self._corner.value = _html.corner()
        self._head = box("heads", self._corner)
        self._buttons = ButtonRow(3, guard, "paging")
        rows = box("rows", self._head, *self._lines)
        self.widget = box("draft", rows, box("under", self._range, self._buttons.widget))

    def show(self, draft: Draft | None) -> None:
        fresh, self._draft = draft is not self._draft, draft
        roles = draft.roles if draft else {}
        self._rows = [r for r in draft.rows if r.line is not draft.grid.header] if draft else []
        if fresh:
            self._first, self._names = 0, False
            self.turn_to_question()
        self._show_roles(roles)
        page = self._rows[self._first : self._first + PAGE]
        for n, (line, use) in enumerate(zip(self._lines, self.uses, strict=True)):
            row = page[n] if n < len(page) else None
            line.children[1].value = self._cells(row, roles) if row else ""
            if row:
                chosen = next((name for name, it in _USES.items() if it is row.use), None)
                use.show(f"Line {row.line.number}", _USES, chosen)
            set_class(line, "znb-hidden", not row)
            set_class(line, "znb-left-out", bool(row and row.use is False))
            set_class(line, "znb-open", bool(row and row.is_open))
        self._show_paging(len(page), len(roles))
        set_class(self.widget, "znb-hidden", not draft)

    def turn_to_question(self) -> None:
        at = next((n for n, row in enumerate(self._rows) if row.is_open), self._first)
        self._first = at - at % PAGE

    def _show_roles(self, roles: dict[int, Role | None]) -> None:
        for n in range(len(self.roles), len(roles)):
            self.roles.append(Choice(self._guard, partial(self._role, n)))
        self._head.children = (self._corner, *(each.widget for each in self.roles[: len(roles)]))
        if self._draft:
            for menu, (column, role) in zip(self.roles, roles.items(), strict=False):
                menu.show(self._draft.name(column), _ROLES, role.value if role else None)

    def _show_paging(self, shown: int, columns: int) -> None:
        total, first = len(self._rows), self._first
        self._range.value = _html.paging(first, shown, total, columns)
        label = "Hide names" if self._names else "Show names"
        actions = [Action(label, partial(setattr, self, "_names", not self._names))]
        if total > PAGE:
            after = first + PAGE if first + PAGE < total else first
            actions += [
                Action("Earlier rows", partial(setattr, self, "_first", max(first - PAGE, 0))),
                Action("Later rows", partial(setattr, self, "_first", after)),
            ]
        self._buttons.show(actions)

    def _cells(self, row: Row, roles: dict[int, Role | None]) -> Markup:
        assert self._draft
        reading = "; ".join(_in_words(work, self._draft.lesson) for work in row.works)
        if row.use is False:
            reading = row.remark or "Left out."
        elif row.is_open:
            reading = f"{reading}. {row.remark}" if reading else row.remark
        cells = []
        for column, role in roles.items():
            cell, unused = row.line.cell(column), role in (None, Role.UNUSED)
            # The page is projected, and words that we do not use are mostly names.
            safe = is_value(cell) or is_summary(cell) or says_nothing(cell)
            if unused and not self._names and not safe and re.search(r"[^\W\d]", cell):
                cell = "•••"
            cells.append((cell, role is Role.UNUSED))
        return _html.row(reading, cells)

    def _role(self, place: int, role: str) -> None:
        if self._draft and place < len(self._draft.columns):
            self._draft.chosen_roles[list(self._draft.columns)[place]] = _ROLES[role]

    def _use(self, place: int, use: str) -> None:
        if self._draft and (at := self._first + place) < len(self._rows):
            self._draft.chosen_uses[self._rows[at].line.number] = _USES[use]


def _in_words(work: Work, lesson: Plan) -> str:
    parts = [
        work.dice.trials and f"{work.dice.total:,} in {work.dice.trials:,}",
        work.prediction and f"predicts {lesson.quantity.words(work.prediction.value)}",
        work.choice is not None and "a vote",
        work.computer.trials and counted(work.computer.trials, "computer trial"),
    ]
    return sentence(", ".join(map(str, filter(None, parts))) or "no work yet")
