"""The end screen, which lies over the whole table until it is closed."""

from typing import Any, Protocol

from zombie_nb.kit.box import Moment
from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import Guard, box, button, panel, set_class
from zombie_nb.ui.page import style
from zombie_nb.ui.table.model import Mode, TableModel
from zombie_nb.ui.table.panels import emblem

_html = Macros("ui/table/ending.html")


class Host(Protocol):
    """What the end screen asks of the table."""

    def play_again(self) -> None: ...

    def open_new_game(self) -> None: ...


class EndScreen:
    def __init__(self, guard: Guard, host: Host) -> None:
        self._closed = False
        self._words = panel("ending")
        #: It covers its parent.
        self.widget = box("finale", style("table/ending"), self._words)
        #: It goes with the question, and shows only once the end screen has been closed.
        self.reopen = button("See the ending", guard, lambda: setattr(self, "_closed", False))

    def render(self, model: TableModel, moment: Moment[Any]) -> None:
        result = model.game.result if model.mode is Mode.OVER else None
        set_class(self.widget, "znb-hidden", not result or self._closed)
        set_class(self.reopen, "znb-hidden", not (result and self._closed))
        if not result:
            self._words.value = ""
            return
        names, seats = model.game.setup.names, model.box.status(moment.view).seats
        order = sorted(
            range(len(names)), key=lambda s: (s not in result.winners, -(seats[s].score or 0))
        )
        lone = model.people[0] if len(model.people) == 1 else None
        winning = [names[seat] for seat in result.winners]
        self._words.value = _html.ending(result, winning, seats, names, order, lone, emblem)
