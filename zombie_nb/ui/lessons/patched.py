"""HTML with buttons in it, for lists that are too long and too lively for a widget a row."""

from collections.abc import Callable
from typing import Any

from traitlets import Unicode

from zombie_nb.ui.scripted import Scripted


class Patched(Scripted):
    """A click on a button gives `act` the JSON list in its `data-act`. That names what the user
    saw, so it cannot reach another row that has since taken its place."""

    html = Unicode().tag(sync=True)

    def __init__(self, act: Callable[[list[Any]], object]) -> None:
        super().__init__("patched", "lessons/patched.js")
        self.on_msg(lambda _, message, buffers: act(message["act"]))
