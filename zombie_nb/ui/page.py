"""What every page of ours has: styles, a script, a still, and a way to own up to a fault."""

import logging
import sys
from collections.abc import Callable, Sequence
from typing import Any

from IPython.display import display
from markupsafe import Markup
from traitlets import Int, Unicode

from zombie_nb import classroom
from zombie_nb.engine.errors import ZombieError
from zombie_nb.sharing import site
from zombie_nb.sharing.links import in_app, on_site
from zombie_nb.templates import styles
from zombie_nb.ui.buttons import panel
from zombie_nb.ui.plain_voila import skip_lab_only_cells
from zombie_nb.ui.polling import poll
from zombie_nb.ui.scripted import Scripted
from zombie_nb.ui.still import Still, words

logger = logging.getLogger("zombie_nb")
# Under Voila the kernel's own stderr goes nowhere; the process's reaches the terminal.
logger.addHandler(logging.StreamHandler(sys.__stderr__))

#: Every page is built of a table's parts.
_TABLE = "table", "controls", "notes", "layout", "side", "players", "places", "forms", "phone"


class Page(Scripted):
    """The outermost widget, with these of this folder's style sheets."""

    #: A page that counts them lets a script, such as a browser test, wait for it to come to rest.
    repaints = Int().tag(sync=True)
    #: On the static site, why the browser is not keeping the visitor's work.
    unkept = Unicode().tag(sync=True)

    def __init__(self, sheets: Sequence[str], *children: Any) -> None:
        self._style = style("night", *(f"table/{name}" for name in _TABLE), *sheets)
        super().__init__("table", "page.js", self._style, *children)
        self._stand_in = Still(self.still)
        self.observe(lambda _: self.retake(), "repaints")
        if on_site():
            poll(self._look_at_storage, 0.5)

    def still(self) -> str:
        """The HTML that a saved notebook or an export shows in place of this page.

        Anyone may be sent the file, so it must hold no secret and no withheld answer. Build it
        from the pieces in `ui/still.py`, since style sheets and inline SVG may be stripped.
        """
        return words(f"zombie-nb: {type(self).__name__}")

    def retake(self) -> None:
        """The still is out of date. A page that counts its repaints need not say so."""
        self._stand_in.retake_soon()

    def marked(self) -> str:
        """Give this page a class that no other widget has, and return it."""
        self.add_class(mark := f"znb-{self.model_id}")
        return mark

    def __repr__(self) -> str:
        # A box would list all that it holds, and this too is saved.
        return f"<{type(self).__name__}>"

    def _ipython_display_(self) -> None:
        bundle = self._repr_mimebundle_()
        if in_app():
            skip_lab_only_cells()
            display(bundle, raw=True)  # type: ignore[no-untyped-call]
        else:
            # Where widgets are not shown, the empty HTML is chosen over the repr.
            display({**bundle, "text/html": "<span></span>"}, raw=True)  # type: ignore[no-untyped-call]
            self._stand_in.show(self.marked())

    def _look_at_storage(self) -> None:
        self.unkept = site.trouble()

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
