"""Where a teacher pastes or uploads results, checks how they are read, and adds them."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

import ipywidgets as widgets
from markupsafe import Markup

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.words import counted, listed
from zombie_nb.sharing.classes.sheets import MOST_CHARACTERS, read_sheet, read_upload
from zombie_nb.sharing.classes.sheets.draft import Draft
from zombie_nb.sharing.classes.store import Classes
from zombie_nb.sharing.classes.teachers_side import Addition
from zombie_nb.sharing.codes import new_key
from zombie_nb.teaching.charts import Chart
from zombie_nb.teaching.lessons.parts import Plan
from zombie_nb.teaching.lessons.work import Work, pooled
from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import Action, box, button, set_class, uploader
from zombie_nb.ui.lessons.choice import Choice
from zombie_nb.ui.lessons.draft_table import DraftTable
from zombie_nb.ui.lessons.sheet import Sheet, note

_html = Macros("ui/lessons/handing_in.html")


class Teacher(Protocol):
    lesson: Plan

    @property
    def classes(self) -> Classes: ...

    @property
    def code(self) -> str: ...

    def guard(self, handler: Callable[[], object]) -> None: ...


class HandingIn:
    def __init__(self, teacher: Teacher) -> None:
        self._teacher = teacher
        guard = teacher.guard
        self.draft: Draft | None = None
        self._pasted, self._told = False, Markup()
        self._batches: dict[str, str] = {}
        self._batch = ""
        self.lines = widgets.Textarea(
            description="Codes or counts", placeholder="One pupil a line", continuous_update=False
        )
        self.trials = widgets.Text(
            description="Trials each", placeholder="if lines don't say", continuous_update=False
        )
        self.trials.observe(lambda _: guard(self._count_again) if self.draft else None, "value")
        self.send = button("Read them", guard, self._paste).add_class("znb-primary")
        self.upload = uploader("Upload a CSV sheet", ".csv,.tsv,.txt", guard, self._load)
        self.widget: Any = box("entry", self.lines, self.trials, self.send, self.upload)
        self.widget.add_class("znb-handing-in")
        self.table = DraftTable(guard)
        self.added = Choice(guard, self._pick)
        self._undo = button("Take it back", guard, self._take_back)
        self.undoing: Any = box("entry", self.added.widget, self._undo).add_class("znb-undoing")

    def hide(self) -> None:
        """A draft waits while the teacher looks at another part."""
        self._told = Markup()
        for each in self.widget, self.table.widget, self.undoing:
            set_class(each, "znb-hidden", True)

    def drop(self) -> None:
        self.draft = None
        self.table.show(None)

    def show(self, chart: Chart) -> Sheet:
        additions = self._teacher.classes.additions(self._teacher.code)
        self.table.show(self.draft)
        self._list(additions)
        set_class(self.widget, "znb-hidden", False)
        for each in self.lines, self.send, self.upload:
            set_class(each, "znb-hidden", bool(self.draft))
        if self.draft:
            return self._checking(self.draft, additions)
        return Sheet(chart, _html.add_by_hand(MOST_CHARACTERS // 1000), reply=self._told)

    def _checking(self, draft: Draft, additions: Sequence[Addition]) -> Sheet:
        try:
            works = draft.works
        except ZombieError as question:
            reply, ready = note(str(question)), False
        else:
            repeated = any(works == each.works for each in additions)
            reply, ready = _html.ready(_summary(works), repeated), True
        if names := [f"“{each}”" for each in draft.passed_over]:
            reply += note(f"The numbers under {listed(names)} are not used.")
        actions = [
            Action("Add them", self._add, look="primary" * ready),
            Action("Cancel", self.drop),
        ]
        return Sheet(Markup(), _html.check_the_rows(), actions=actions, reply=reply)

    def _list(self, additions: Sequence[Addition]) -> None:
        self._batches = {
            f"No. {n}, {_summary(each.works)}": each.batch
            for n, each in enumerate(additions, start=1)
        }
        chosen = next((name for name, it in self._batches.items() if it == self._batch), None)
        self.added.show("Added so far", self._batches, chosen)
        set_class(self.undoing, "znb-hidden", bool(self.draft) or not additions)

    def _paste(self) -> None:
        self.draft = read_sheet(self.lines.value, self._teacher.lesson, self.trials.value)
        self._pasted, self._told = True, Markup()

    def _load(self, data: bytes, name: str) -> None:
        self.draft = read_upload(data, name, self._teacher.lesson, self.trials.value)
        self._pasted, self._told = False, Markup()

    def _count_again(self) -> None:
        if self.draft:
            self.draft.trials_each = self.trials.value

    def _add(self) -> None:
        if not self.draft:
            return
        self.table.turn_to_question()
        classes, code, works = self._teacher.classes, self._teacher.code, self.draft.works
        with classes.transaction():
            before = len(classes.results(code))
            classes.hand_in(code, works, batch := new_key())
            twice = before + len(works) - len(classes.results(code))
        self._batch, self._told = batch, _html.added(_summary(works), twice)
        self.drop()
        if self._pasted:
            self.lines.value = ""

    def _pick(self, name: str) -> None:
        self._batch = self._batches.get(name, "")

    def _take_back(self) -> None:
        if self._batch not in self._batches.values():
            raise ZombieError("Choose under “Added so far” which results to take back.")
        taken = self._teacher.classes.take_back(self._teacher.code, self._batch)
        self._batch, self._told = "", note(f"Took back {counted(taken, 'result')}.")


def _summary(works: Sequence[Work]) -> str:
    dice = pooled(work.dice for work in works)
    return counted(len(works), "result") + f": {dice.total:,} in {dice.trials:,}" * bool(
        dice.trials
    )
