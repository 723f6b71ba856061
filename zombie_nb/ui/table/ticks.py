"""A form's control for a choice of several: a tick box for each, with a line about it."""

from collections.abc import Collection

import ipywidgets as widgets
from markupsafe import Markup

from zombie_nb.classroom import neutral
from zombie_nb.engine.parameters import SomeOf
from zombie_nb.ui.buttons import panel


class Ticks(widgets.Box):  # type: ignore[misc]
    def __init__(self, option: SomeOf, value: Collection[str]) -> None:
        self._ticks = {
            choice: widgets.Checkbox(
                choice in value,
                description=neutral(_words(label, option.notes.get(choice, ""))),
                description_allow_html=True,
                indent=False,
            )
            for label, choice in option.labelled()
        }
        heading = panel("legend")
        heading.value = Markup("<h3>{}</h3>").format(option.label)
        super().__init__((heading, *self._ticks.values()))
        self.add_class("znb-ticks")

    @property
    def value(self) -> tuple[str, ...]:
        return tuple(choice for choice, tick in self._ticks.items() if tick.value)

    @value.setter
    def value(self, chosen: Collection[str]) -> None:
        for choice, tick in self._ticks.items():
            tick.value = choice in chosen

    def close(self) -> None:
        for child in self.children:
            child.close()
        super().close()


def _words(label: str, note: str) -> str:
    return Markup("<b>{}</b> <i>{}</i>" if note else "<b>{}</b>").format(label, note)
