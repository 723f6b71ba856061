"""Voila's settings, the same on its own, inside JupyterLab and on Binder."""

import os
from pathlib import Path
from typing import Any

from nbformat.v4 import new_markdown_cell
from tornado.web import RequestHandler
from traitlets.config import Config

from zombie_nb.hosting.classroom import prepare_for_classroom
from zombie_nb.storage.notebooks import HEADING, LAB_ONLY
from zombie_nb.teaching.lessons.library import CALL

# The template sits under nbconvert/, where Voila also looks: Voila would take a voila/ folder
# here for its own data folder, and lose its themes.
_SHARE = Path(__file__).resolve().parent / "share"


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


def _prepare_page(request: RequestHandler, notebook: Any, **_: object) -> Any:
    # Reading the token sets the cookie, without which a closing tab may not stop its kernel.
    request.xsrf_token  # noqa: B018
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


def _with_its_code(cell: Any) -> list[Any]:
    # Voila hides the code of every notebook or of none, and the tour is about its code.
    if cell.cell_type != "code":
        return [cell]
    return [new_markdown_cell(f"```python\n{cell.source}\n```"), cell]  # type: ignore[no-untyped-call]


def _use_bundled_mathjax(page_config: dict[str, Any], **_: object) -> dict[str, Any]:
    # Voila fetches MathJax from a CDN unless both are null, as inside JupyterLab they are not.
    return {**page_config, "fullMathjaxUrl": None, "mathjaxConfig": None}
