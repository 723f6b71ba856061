"""Voila's settings, the same on its own, inside JupyterLab and on Binder."""

import os
import re
from pathlib import Path
from typing import Any

from nbformat.v4 import new_markdown_cell
from tornado.web import RequestHandler
from traitlets.config import Config

from zombie_nb.hosting.assets import CompileOnce
from zombie_nb.hosting.classroom import prepare_for_classroom
from zombie_nb.storage.notebooks import HEADING, LAB_ONLY
from zombie_nb.teaching.lessons.library import CALL

# The template sits under nbconvert/, where Voila also looks: Voila would take a voila/ folder
# here for its own data folder, and lose its themes.
_SHARE = Path(__file__).resolve().parent / "share"
_MAKES_A_LESSON = re.compile(r"(?m)^\w+ = (znb\.)?Lesson\(")


def configure_dashboards(config: Config, *, own_server: bool = False) -> None:
    """Add our settings to `config`, and put our page template on this process's Jupyter path."""
    entries = [entry for entry in os.environ.get("JUPYTER_PATH", "").split(os.pathsep) if entry]
    if str(_SHARE) not in entries:
        os.environ["JUPYTER_PATH"] = os.pathsep.join([*entries, str(_SHARE)])
    config.VoilaConfiguration.template = "zombie-nb"
    # Not by a visitor's ?template= or ?theme=.
    config.VoilaConfiguration.allow_template_override = "NOTEBOOK"
    config.VoilaConfiguration.allow_theme_override = "NOTEBOOK"
    config.VoilaConfiguration.resources = {"own_server": own_server}
    # Otherwise the cause of a failed cell appears neither on the page nor in the terminal.
    config.VoilaConfiguration.show_tracebacks = True
    config.VoilaConfiguration.prelaunch_hook = _prepare_page
    config.VoilaConfiguration.page_config_hook = _use_bundled_mathjax
    config.VoilaExporter.preprocessors = [CompileOnce]
    # The tools for the static site bring it, and a page on a server has no use for it.
    config.VoilaConfiguration.extension_denylist = ["@jupyterlite/pyodide-kernel-extension"]


def _prepare_page(request: RequestHandler, notebook: Any, **_: object) -> Any:
    # Reading the token sets the cookie, without which a closing tab may not stop its kernel.
    request.xsrf_token  # noqa: B018
    _cut_after_the_lesson(notebook)
    return as_app(notebook, request.request.query)


def as_app(notebook: Any, query: str) -> Any:
    """Leave in a notebook what its page shows and runs, on a server and on the static site."""
    notebook.cells = [c for c in notebook.cells if LAB_ONLY not in c.metadata.get("tags", ())]
    if any(c.cell_type == "code" and CALL.search(c.source) for c in notebook.cells):
        # A lesson's page shows its prose itself, a part at a time.
        heading = [c for c in notebook.cells if HEADING in c.metadata.get("tags", ())]
        notebook.cells = [c for c in notebook.cells if c.cell_type == "code" or c in heading]
    if notebook.metadata.get("zombie_nb", {}).get("show_code"):
        notebook.cells = [each for cell in notebook.cells for each in _with_its_code(cell)]
    prepare_for_classroom(notebook, query)
    return notebook


def _cut_after_the_lesson(notebook: Any) -> None:
    """The cell that makes a `Lesson` runs the others itself, and the kernel then skips them."""
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    for at, cell in enumerate(code):
        if _MAKES_A_LESSON.search(cell.source) and LAB_ONLY not in cell.metadata.get("tags", ()):
            skipped = set(map(id, code[at + 1 :]))
            notebook.cells = [each for each in notebook.cells if id(each) not in skipped]
            return


def _with_its_code(cell: Any) -> list[Any]:
    # Voila hides the code of every notebook or of none, and the tour is about its code.
    if cell.cell_type != "code":
        return [cell]
    return [new_markdown_cell(f"```python\n{cell.source}\n```"), cell]  # type: ignore[no-untyped-call]


def _use_bundled_mathjax(page_config: dict[str, Any], **_: object) -> dict[str, Any]:
    # Voila fetches MathJax from a CDN unless both are null, as inside JupyterLab they are not.
    return {**page_config, "fullMathjaxUrl": None, "mathjaxConfig": None}
