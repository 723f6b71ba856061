"""Where a teacher pastes codes or counts, or uploads a sheet of them."""

from collections.abc import Callable
from hashlib import sha256
from typing import Any

import ipywidgets as widgets

from zombie_nb.sharing.classes.sheets import Results, read_sheet, read_upload
from zombie_nb.sharing.classes.store import SHEET
from zombie_nb.sharing.codes import new_key
from zombie_nb.teaching.lessons.parts import Lesson
from zombie_nb.ui.buttons import Guard, box, button, uploader


class HandingIn:
    def __init__(
        self, guard: Guard, lesson: Callable[[], Lesson], add: Callable[[Results, str], None]
    ) -> None:
        self._lesson, self._add = lesson, add
        self.lines = widgets.Textarea(
            description="Codes or counts", placeholder="One pupil a line", continuous_update=False
        )
        self.trials = widgets.Text(
            description="Trials each", placeholder="if lines don't say", continuous_update=False
        )
        self.send = button("Add them", guard, self._paste).add_class("znb-primary")
        self.upload = uploader("Upload a CSV sheet", ".csv,.tsv,.txt", guard, self._load)
        self.widget: Any = box("entry", self.lines, self.trials, self.send, self.upload)
        self.widget.add_class("znb-handing-in")

    def _paste(self) -> None:
        results = read_sheet(self.lines.value, self._lesson(), self.trials.value)
        # The same column twice is one batch. But two pupils may well call out the same count.
        same = sha256(repr(results.works).encode()).hexdigest()
        self._add(results, same if results.works[1:] else new_key())
        self.lines.value = ""

    def _load(self, data: bytes, name: str) -> None:
        self._add(read_upload(data, name, self._lesson(), self.trials.value), SHEET)
