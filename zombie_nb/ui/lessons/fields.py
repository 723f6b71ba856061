"""A menu, text boxes and a button to send them, relabelled in place for each form."""

import warnings
from collections.abc import Callable
from typing import NamedTuple

import ipywidgets as widgets

from zombie_nb.ui.buttons import Guard, button, set_class
from zombie_nb.ui.scripted import Scripted


class Menu(NamedTuple):
    label: str
    options: tuple[str, ...]
    chosen: str
    choose: Callable[[str], object]


class Form(NamedTuple):
    #: The boxes are emptied whenever this changes.
    name: str = ""
    labels: tuple[str, ...] = ()
    hint: str = ""
    send: str = ""
    #: Takes the text of each box.
    run: Callable[..., object] = lambda *texts: None
    menu: Menu | None = None


class Fields:
    def __init__(self, guard: Guard) -> None:
        self._form, self._setting = Form(), False
        #: Not where several forms are on show, as in a notebook.
        self.takes_focus = True
        self.menu = widgets.Dropdown()
        # Sent key by key, the last keys are held back on a busy server, and Enter overtakes them.
        self.boxes = [widgets.Text(continuous_update=False) for _ in range(2)]
        self.send = button("", guard, self._send).add_class("znb-primary")
        self.menu.observe(lambda _: None if self._setting else guard(self._choose), "value")
        with warnings.catch_warnings():
            # Its replacement cannot tell Enter from a click elsewhere, which must record nothing.
            warnings.simplefilter("ignore", DeprecationWarning)
            for each in self.boxes:
                each.on_submit(lambda _: guard(self._enter))
        self.widget = Scripted("entry", "lessons/fields.js", self.menu, *self.boxes, self.send)

    def show(self, form: Form) -> None:
        fresh, self._form = form.name != self._form.name, form
        for n, each in enumerate(self.boxes):
            if fresh:
                each.value = ""
            each.description = form.labels[n] if n < len(form.labels) else ""
            each.placeholder = form.hint
            set_class(each, "znb-hidden", n >= len(form.labels))
        self.send.description = form.send
        set_class(self.send, "znb-hidden", not form.labels)
        set_class(self.menu, "znb-hidden", not form.menu)
        set_class(self.widget, "znb-hidden", not form.labels and not form.menu)
        if fresh and self.takes_focus and form.labels and not form.menu:
            self.boxes[0].focus()  # the button that led here may have gone
        if form.menu:
            self._setting = True
            try:
                self.menu.description, self.menu.options = form.menu.label, form.menu.options
                self.menu.value = form.menu.chosen
            finally:
                self._setting = False

    def _choose(self) -> None:
        if self._form.menu:
            self._form.menu.choose(self.menu.value)

    def _enter(self) -> None:
        if self._form.labels[1:] and self.boxes[0].value and not self.boxes[1].value:
            self.boxes[1].focus()
        else:
            self._send()

    def _send(self) -> None:
        if self._form.labels:
            self._form.run(*(each.value for each in self.boxes[: len(self._form.labels)]))
