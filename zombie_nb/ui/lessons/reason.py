"""Where a pupil in a class says, in one line, why they predicted as they did."""

from functools import cached_property

from zombie_nb.sharing.classes.desk import Desk
from zombie_nb.sharing.classes.seat import LONGEST_REASON
from zombie_nb.ui.buttons import Guard, box, set_class
from zombie_nb.ui.lessons.fields import Fields, Form
from zombie_nb.ui.page import style

_HINT = f"Up to {LONGEST_REASON} characters"


class Reason:
    def __init__(self, desk: Desk, guard: Guard) -> None:
        self._desk, self._guard = desk, guard
        self.widget = box("reason")

    @cached_property
    def fields(self) -> Fields:
        """Made only in a class."""
        fields = Fields(self._guard)
        fields.takes_focus = False
        self.widget.children = style("lessons/reason"), fields.widget
        return fields

    def show(self, asked: bool) -> None:
        set_class(self.widget, "znb-hidden", not asked)
        if asked:
            given = self._desk.reason
            label = "Change your reason" if given else "Why did you predict that?"
            form = Form(f"reason {given}", (label,), _HINT, "Send", self._desk.give_reason)
            self.fields.show(form)
