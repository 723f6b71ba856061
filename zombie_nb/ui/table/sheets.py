"""The menu, and the sheets that it lays over the table."""

from collections.abc import Callable
from typing import Any

from zombie_nb.engine.game import Game
from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import Guard, box, button, panel, set_class
from zombie_nb.ui.page import alert, style
from zombie_nb.ui.table.model import TableModel
from zombie_nb.ui.table.new_game import NewGameForm
from zombie_nb.ui.table.saving import LoadSheet
from zombie_nb.ui.table.tips import tip_switch

_html = Macros("ui/table/sheets.html")


class Sheets:
    def __init__(
        self,
        model: TableModel,
        guard: Guard,
        start: Callable[[Game[Any, Any], dict[int, str] | None], None],
    ) -> None:
        self.model = model
        #: The widget of the open sheet.
        self.showing: Any = None
        self._table_guard, self._start = guard, start
        # Sheets are made when first opened, so that the first board doesn't wait for them.
        self._forms: dict[str, NewGameForm] = {}
        self._load: LoadSheet | None = None
        self._help: Any = None
        self._primer, self._rules = panel("primer"), panel("primer")
        self._notice, self._content = panel("notice"), box("content")
        self.close_button = button("Close", guard, self.close).add_class("znb-close")
        self.widget = box(
            "sheet", self.close_button, self._content, self._notice, style("table/sheets")
        )
        self.widget.add_class("znb-hidden")
        self.replacing = [
            button("New game", guard, self.open_new_game),
            button("Load", guard, self.open_load, "Open a saved game"),
        ]
        self.menu = box("menu", button("How to play", guard, self.open_primer), *self.replacing)

    @property
    def is_open(self) -> bool:
        return self.showing is not None

    def open(self, content: Any) -> None:
        self.showing, self._content.children, self._notice.value = content, (content,), ""
        set_class(self.widget, "znb-hidden", False)
        self.close_button.focus()

    def open_new_game(self) -> None:
        box = self.model.box
        if box.id not in self._forms:
            self._forms[box.id] = NewGameForm(self.model, self._guard, self._start)
        self._forms[box.id].follow(self.model)
        self.open(self._forms[box.id].widget)

    def open_primer(self) -> None:
        self._primer.value = _html.primer(self.model.box)
        self._help = self._help or box("help", self._primer, tip_switch(), self._rules)
        self._rules.value = _html.rules(self.model.box)
        self.open(self._help)

    def open_load(self) -> None:
        self._load = self._load or LoadSheet(self._guard, self._start)
        self.open(self._load.widget)

    def tell(self, problem: str) -> None:
        self._notice.reply(alert(problem) if problem else "")

    def _guard(self, handler: Callable[[], object]) -> None:
        """A second try on a sheet takes away the refusal of the first."""
        self.tell("")
        self._table_guard(handler)

    def close(self) -> None:
        self.showing, self._notice.value = None, ""
        set_class(self.widget, "znb-hidden", True)
