"""A setting that the browser remembers, across games and reloads."""

import json
from collections.abc import Sequence
from typing import Any

from traitlets import Unicode

from zombie_nb.ui.scripted import Scripted


class Remembered(Scripted):
    """An unseen widget that keeps a control's `value`, which is one of `choices`."""

    name = Unicode().tag(sync=True)
    #: As JSON. It is empty until the browser or the control has something to say.
    choice = Unicode().tag(sync=True)

    def __init__(self, name: str, control: Any, choices: Sequence[object]) -> None:
        super().__init__("unseen", "table/remembered.js")
        self.name, self._control = name, control
        self._choices = {json.dumps(choice): choice for choice in choices}
        control.observe(lambda change: setattr(self, "choice", json.dumps(change.new)), "value")
        self.observe(self._recalled, "choice")

    def _recalled(self, change: Any) -> None:
        if change.new in self._choices:
            self._control.value = self._choices[change.new]
