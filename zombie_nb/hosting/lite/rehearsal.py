"""Runs each page once, for what it shows while Python loads. This needs a process of its own."""

import logging
import os
import re
import sys
from collections.abc import Iterator
from contextlib import chdir
from functools import cache
from pathlib import Path
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from IPython.utils.capture import capture_output
from ipywidgets.widgets.widget import _instances
from markupsafe import Markup
from nbformat.v4 import new_output
from traitlets.config import Config

from zombie_nb.engine.errors import ZombieError
from zombie_nb.hosting.dashboards import as_app
from zombie_nb.hosting.folder.faults import PLACE
from zombie_nb.hosting.lite.notebooks import Page
from zombie_nb.sharing import database, site
from zombie_nb.teaching.lessons.library import FOLDER_VARIABLE
from zombie_nb.templates import Macros
from zombie_nb.ui import page as ui
from zombie_nb.ui.lessons import LessonPage
from zombie_nb.ui.lessons.screen import LessonScreen
from zombie_nb.ui.table.widget import Table

#: In a notebook's metadata: it showed a widget, and so needs a kernel.
LIVE = "znb_live"

_WIDGET = "application/vnd.jupyter.widget-view+json"
#: Lines that a browser cannot run, and that the builder's own computer should not.
_INSTALLS = re.compile(r"(?m)^(!|%(pip|conda)\b).*")
_html = Macros("hosting/lite/web/posters.html")


class _Faults(logging.Handler):
    """Our pages show a fault as a note, and only log it."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        cause = f": {record.exc_info[1]}" if record.exc_info else ""
        self.messages.append(f"{record.getMessage()}{cause}")


def rehearse(page: Page, staged: Path, query: str) -> Any:
    """The page's notebook with its outputs, and a picture in place of each widget."""
    notebook, folder = as_app(page.notebook, query), staged / page.folder
    site.arrive(notebook=page.inner, query=query, app=True)
    os.environ[database.FOLDER_VARIABLE] = str(staged / "data" / page.address)
    os.environ[FOLDER_VARIABLE] = str(folder) if page.own else ""
    shell = _shell()
    cleanups = list(shell.input_transformers_cleanup)
    ui.logger.handlers[:] = [faults := _Faults()]
    try:
        with chdir(folder):
            for cell in notebook.cells:
                if cell.cell_type == "code":
                    cell.outputs = list(_run(shell, cell, page, notebook.metadata))
    finally:
        shell.input_transformers_cleanup[:] = cleanups  # a lesson skips its other cells with one
        shell.reset(new_session=False)
    if faults.messages:
        raise ZombieError(faults.messages[0])
    return notebook


@cache
def _shell() -> Any:
    sys.path.append("")  # as in Jupyter, a notebook finds the modules beside it
    return InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))


def _run(shell: Any, cell: Any, page: Page, metadata: dict[str, Any]) -> Iterator[Any]:
    cell.source = _INSTALLS.sub("", cell.source)
    quiet = cell.source.rstrip().endswith(";")
    # A cell's last value is captured like all else that it displays.
    shell.display_trap.hook = lambda value: value is None or quiet or display(value)  # type: ignore[no-untyped-call]
    with capture_output() as captured:
        result = shell.run_cell(cell.source)
    if error := result.error_before_exec or result.error_in_exec:
        file, number = cell.metadata.get(PLACE, (page.source or page.address, None))
        where = f"{file}, cell {number}" if number else file
        raise ZombieError(f"{where}: {type(error).__name__}: {error}")
    if captured.stdout:
        yield new_output("stream", name="stdout", text=captured.stdout)  # type: ignore[no-untyped-call]
    for output in captured.outputs:
        data = output.data
        if _WIDGET in data:
            metadata[LIVE] = True
            data = {"text/html": str(_poster(_instances[data[_WIDGET]["model_id"]]))}
        yield new_output("display_data", data)  # type: ignore[no-untyped-call]


def _poster(widget: Any) -> str:
    """A still holds no secret and no answer."""
    if isinstance(widget, Table):
        widget = widget.board  # its question would be about another game's dice
    has_still = isinstance(widget, ui.Page) and type(widget).still is not ui.Page.still
    lesson = widget.plan() if isinstance(widget, LessonPage) else None
    if isinstance(widget, LessonScreen) and not lesson:
        has_still = False  # a teacher's page is of whichever lesson its address names
    return _html.poster(Markup(widget.still() if has_still else ""), lesson)
