"""The menu, and the sheets that it lays over the table."""

from collections.abc import Callable
from typing import Any

from zombie_nb.drawing.html import tag
from zombie_nb.engine.game import Game
from zombie_nb.ui import panels
from zombie_nb.ui.buttons import Guard, box, button, panel, set_class
from zombie_nb.ui.new_game import NewGameForm
from zombie_nb.ui.saving import SaveSheet
from zombie_nb.ui.sitting import Sitting


class Sheets:
    def __init__(
        self,
        sitting: Sitting,
        guard: Guard,
        start: Callable[[Game[Any, Any], dict[int, str] | None], None],
    ) -> None:
        self.sitting = sitting
        self.is_open = False
        self._guard, self._start = guard, start
        # Sheets are made when first opened, so that the first board doesn't wait for them.
        self._forms: dict[str, NewGameForm] = {}
        self._saves: SaveSheet | None = None
        self._primer, self._notice, self._content = panel("primer"), panel("notice"), box("content")
        self._close = button("Close", guard, self.close).add_class("znb-close")
        self.widget = box("sheet", self._close, self._content, self._notice).add_class("znb-hidden")
        self.menu = box(
            "menu",
            button("How to play", guard, self._open_primer),
            button("New game", guard, self.open_new_game),
            button("Save or load", guard, self._open_saves),
        )

    def open_new_game(self) -> None:
        id = self.sitting.box.id
        if id not in self._forms:
            self._forms[id] = NewGameForm(self.sitting, self._guard, self._start)
        self._open(self._forms[id].widget)

    def tell(self, problem: str) -> None:
        self._notice.value = tag("div", "znb-note znb-refusal", problem)

    def close(self) -> None:
        self.is_open, self._notice.value = False, ""
        set_class(self.widget, "znb-hidden", True)
        if self._saves:
            self._saves.withdraw()

    def _open_primer(self) -> None:
        self._primer.value = panels.primer(self.sitting.box)
        self._open(self._primer)

    def _open_saves(self) -> None:
        self._saves = self._saves or SaveSheet(self._guard, self._start)
        self._open(self._saves.widget)
        self._saves.offer(self.sitting)

    def _open(self, content: Any) -> None:
        self.close()
        self.is_open, self._content.children = True, (content,)
        set_class(self.widget, "znb-hidden", False)
        self._close.focus()
