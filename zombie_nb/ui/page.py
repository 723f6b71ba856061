"""What every page of ours has: its styles, and a way to own up to a fault."""

import logging
import sys
from collections.abc import Callable
from importlib.resources import files
from typing import Any

from markupsafe import Markup

from zombie_nb import classroom
from zombie_nb.engine.errors import ZombieError
from zombie_nb.ui.buttons import panel

logger = logging.getLogger("zombie_nb")
# Under Voila the kernel's own stderr goes nowhere; the process's reaches the terminal.
logger.addHandler(logging.StreamHandler(sys.__stderr__))

_SCRIPTS = "page", "table/table", "table/moves", "table/title"


def style(*sheets: str) -> Any:
    """An unseen widget with these of this folder's style sheets, and our scripts."""

    def read(name: str) -> str:
        return files(__package__).joinpath(name).read_text(encoding="utf-8")

    if classroom.is_on():
        sheets += ("classroom",)
    css = Markup("".join(read(f"{sheet}.css") for sheet in sheets))
    widget = panel("style")
    scripts = "".join(read(f"{name}.js") for name in _SCRIPTS)
    # A widget's <script> never runs, but its <style> reports that it has loaded.
    widget.value = Markup('<style onload="{}">{}</style>').format(scripts, css)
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


def announce(text: str) -> Markup:
    """An unseen mark that has screen readers say this, once, when it changes."""
    return Markup('<i data-znb-say="{}"></i>').format(text)


def readdress(link: str) -> Markup:
    """An unseen mark that makes a reload of the app open this link, if it is in the same folder."""
    return Markup('<i data-znb-address="{}"></i>').format(link)


def fault(error: Exception) -> str:
    """Log a handler's exception, and return what to tell the user."""
    logger.error("A handler failed", exc_info=error)
    return f"Something went wrong ({type(error).__name__}: {error})."
