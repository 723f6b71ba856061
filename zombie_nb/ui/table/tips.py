"""A tip at the first decision of each kind. Only the browser knows which it has seen."""

from typing import Any

from zombie_nb.kit.box import Moment
from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import panel
from zombie_nb.ui.page import style
from zombie_nb.ui.scripted import Scripted
from zombie_nb.ui.table.model import TableModel

_html = Macros("ui/table/tips.html")


class Tips:
    def __init__(self) -> None:
        self._tip = panel("tip")
        #: Counts the decisions on show, since the count of moves may hold secret ones.
        self._occasion, self._moves = 0, -1
        #: It goes straight after the question, so that it never moves the buttons.
        self.widget = Scripted("tips", "table/tips.js", style("table/tips"), self._tip)

    def render(self, model: TableModel, moment: Moment[Any]) -> None:
        asked = moment.decision
        if not asked or not (text := model.box.tips.get(asked.rule)):
            self._tip.value = ""
            return
        if model.game.moves != self._moves:
            self._occasion, self._moves = self._occasion + 1, model.game.moves
        # The others looked away. And if they then got no tip, they would know what had been asked.
        reader = str(asked.seat) if model.shared and asked.secret else ""
        self._tip.value = _html.tip(f"{model.box.id} {asked.rule}", reader, self._occasion, text)


def tip_switch() -> Scripted:
    """Turns the browser's tips off and on."""
    controls = panel("tip-controls")
    controls.value = _html.switch()
    return Scripted("tip-switch", "table/tips.js", controls)
