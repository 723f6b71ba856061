"""A tip at the first decision of each kind."""

from typing import Any

from zombie_nb.kit.box import Moment
from zombie_nb.ui.buttons import panel
from zombie_nb.ui.table.model import TableModel


class Tips:
    def __init__(self) -> None:
        #: It goes straight after the question, so that it never moves the buttons.
        self.widget = panel("tips")

    def render(self, model: TableModel, moment: Moment[Any]) -> None:
        asked = moment.decision
        self.widget.value = model.box.tips.get(asked.rule, "") if asked else ""
