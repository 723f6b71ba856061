"""What every page of ours has: its styles, and a way to own up to a fault."""

import logging
import sys
from importlib.resources import files
from typing import Any

from markupsafe import Markup

from zombie_nb.ui.buttons import panel

logger = logging.getLogger("zombie_nb")
# Under Voila the kernel's own stderr goes nowhere; the process's reaches the terminal.
logger.addHandler(logging.StreamHandler(sys.__stderr__))


def style(*sheets: str) -> Any:
    """An unseen widget with these of this folder's style sheets, and the boards' script."""

    def read(name: str) -> str:
        return files(__package__).joinpath(name).read_text(encoding="utf-8")

    css = Markup("".join(read(f"{sheet}.css") for sheet in sheets))
    widget = panel("style")
    # A widget's <script> never runs, but its <style> reports that it has loaded.
    widget.value = Markup('<style onload="{}">{}</style>').format(read("table.js"), css)
    return widget


def fault(error: Exception) -> str:
    """Log a handler's exception, and return what to tell the user."""
    logger.error("A handler failed", exc_info=error)
    return f"Something went wrong ({type(error).__name__}: {error})."
