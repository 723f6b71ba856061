"""A menu that can stand unanswered, and that reports only the user's own changes."""

from collections.abc import Callable, Iterable
from typing import Any

import ipywidgets as widgets

from zombie_nb.ui.buttons import Guard, set_class

_ASK = "Choose…"


class Choice:
    def __init__(self, guard: Guard, choose: Callable[[str], None]) -> None:
        self.widget: Any = widgets.Dropdown()
        self._setting = False

        def changed(change: Any) -> None:
            if not self._setting:
                guard(lambda: None if change.new == _ASK else choose(change.new))

        self.widget.observe(changed, "value")

    def show(self, label: str, options: Iterable[str], chosen: str | None) -> None:
        self._setting = True
        try:
            self.widget.description, self.widget.options = label, (_ASK, *options)
            self.widget.value = chosen or _ASK
        finally:
            self._setting = False
        set_class(self.widget, "znb-asked", chosen is None)
