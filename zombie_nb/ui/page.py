"""What every page of ours has: its styles, its script, and a way to own up to a fault."""

import logging
import sys
from collections.abc import Callable, Sequence
from typing import Any

from markupsafe import Markup
from traitlets import Int

from zombie_nb import classroom
from zombie_nb.engine.errors import ZombieError
from zombie_nb.templates import styles
from zombie_nb.ui.buttons import panel
from zombie_nb.ui.scripted import Scripted

logger = logging.getLogger("zombie_nb")
# Under Voila the kernel's own stderr goes nowhere; the process's reaches the terminal.
logger.addHandler(logging.StreamHandler(sys.__stderr__))


class Page(Scripted):
    """The outermost widget, with these of this folder's style sheets."""

    #: A page that counts them lets a script, such as a browser test, wait for it to come to rest.
    repaints = Int().tag(sync=True)

    def __init__(self, sheets: Sequence[str], *children: Any) -> None:
        self._style = style("table/table", *sheets)
        super().__init__("table", "page.js", self._style, *children)

    def _show(self, content: Any) -> None:
        self.children = self._script, self._style, content


def style(*sheets: str) -> Any:
    """An unseen widget with these of this folder's style sheets.

    An anywidget's own CSS would come before Jupyter's or after it, by chance, and outlast its view.
    """
    if classroom.is_on():
        sheets += ("classroom",)
    widget = panel("style")
    widget.value = Markup("<style>{}</style>").format(styles(*(f"ui/{s}.css" for s in sheets)))
    return widget


def attempt(*steps: Callable[[], object], kept: str = "") -> Markup:
    """Run every step of a handler, and return the first problem as an alert, or else nothing.

    Under Voila an exception would show nowhere. `kept` says what a fault has not lost.
    """
    problems = []
    for step in steps:
        try:
            step()
        except ZombieError as error:
            problems.append(alert(str(error)))
        except Exception as error:
            problems.append(alert(f"{fault(error)} {kept}".strip(), "znb-fault"))
    return problems[0] if problems else Markup()


def alert(text: str, look: str = "") -> Markup:
    return Markup('<div class="znb-note znb-refusal {}" role="alert">{}</div>').format(look, text)


def fault(error: Exception) -> str:
    """Log a handler's exception, and return what to tell the user."""
    logger.error("A handler failed", exc_info=error)
    return f"Something went wrong ({type(error).__name__}: {error})."
