"""A game's own panels, each in its place: beside the board, over it, or with the question."""

from collections.abc import Callable, Sequence
from typing import Any

from zombie_nb.drawing.scene import Hotspot
from zombie_nb.kit.panels import html
from zombie_nb.kit.panels.clicks import hotspots
from zombie_nb.kit.panels.parts import Panel
from zombie_nb.ui.buttons import Guard, panel, set_class
from zombie_nb.ui.scripted import Scripted


class Places:
    """A click on a panel goes to `on_click`, as one on the board would."""

    def __init__(self, guard: Guard, on_click: Callable[[Hotspot], None]) -> None:
        self.beside = _Place("beside", guard, on_click)
        self.over = _Place("over", guard, on_click).add_class("znb-once")
        self.question = _Place("with-question", guard, on_click)

    def show(self, panels: Sequence[Panel], layout: Any) -> None:
        set_class(layout, "znb-panelled", any(each.place == "beside" for each in panels))
        places = {"beside": self.beside, "over": self.over, "question": self.question}
        for name, place in places.items():
            place.show(tuple(each for each in panels if each.place == name))


class _Place(Scripted):
    def __init__(self, name: str, guard: Guard, on_click: Callable[[Hotspot], None]) -> None:
        self._guard, self._on_click = guard, on_click
        self._panels: tuple[Panel, ...] = ()
        self._html = panel("placed")
        super().__init__(name, "table/places.js", self._html)
        self.add_class("znb-place").add_class("znb-hidden")
        self.on_msg(self._hear)

    def show(self, panels: tuple[Panel, ...]) -> None:
        if panels != self._panels:
            self._html.value, self._panels = html.render(panels, live=True), panels
            set_class(self, "znb-hidden", not panels)

    def _hear(self, _: Any, key: object, __: Any) -> None:
        self._guard(lambda: self._click(key))

    def _click(self, key: object) -> None:
        """A click on what has since gone does nothing."""
        if spot := next((each for each in hotspots(self._panels) if html.key(each) == key), None):
            self._on_click(spot)
