"""The menu's button that turns talk off and on."""

from collections.abc import Callable
from typing import Any

from traitlets import Bool, HasTraits

from zombie_nb.ui.buttons import Guard, button, set_class
from zombie_nb.ui.table.remembered import Remembered


class TalkSwitch(HasTraits):
    """`turn` is told of each change. Given a `name`, the browser remembers the switch under it."""

    value = Bool(True)

    def __init__(
        self, guard: Guard, turn: Callable[[bool], object], about: str, name: str = ""
    ) -> None:
        super().__init__()
        self._shown_on = True
        self._button = button("Talk: on", guard, self._flip, about).add_class("znb-once")
        self._turn, self._named = turn, bool(name)
        self.widgets: tuple[Any, ...] = (self._button,)
        if name:
            self.widgets += (Remembered(name, self, (True, False)),)
            self.observe(lambda change: guard(lambda: turn(change.new)), "value")

    def render(self, *, on: bool, hidden: bool = False, fixed: bool = False) -> None:
        self._shown_on = on
        self._button.description = "Talk: on" if on else "Talk: off"
        self._button.disabled = fixed
        set_class(self._button, "znb-hidden", hidden)

    def _flip(self) -> None:
        if self._named:
            self.value = not self._shown_on
        else:
            self._turn(not self._shown_on)
