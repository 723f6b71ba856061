"""Tiny notebooks, and a package to serve them from, so that hosting is tested without a game."""

import shutil
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tests.hosting.servers import ROOT

COUNTER = """
import os, sys
import ipywidgets, zombie_nb

print(f"pid={os.getpid()};python={sys.executable};package={zombie_nb.__path__[0]};")
button = ipywidgets.Button(description="Count")
button.on_click(lambda _: setattr(button, "description", button.description + "!"))
button
"""
REPORT = """
import os, warnings
import ipywidgets
from zombie_nb.sharing import links

def fail(_):
    warnings.warn("a warning")
    button.description = "Failed"
    raise OSError("a handler's fault")

button = ipywidgets.Button(description="Fail")
button.on_click(fail)
print(
    f"pid={os.getpid()};visitor={links.visitor()};table={links.parameter('table')};"
    f"query={os.environ['QUERY_STRING']};link={links.link('report.ipynb', table='B')};"
    f"classroom={os.environ.get('ZOMBIE_NB_CLASSROOM')};button={button.model_id};"
)
"""
LAGGING = """
import sys, time

# Output arrives well after the cell is reported done, as it does on a swamped server.
sys.stdout.flush = sys.stderr.flush = lambda: None
get_ipython().kernel.iopub_thread.schedule(lambda: time.sleep(8))
"late " + "output"
"""
MARKED = """
from zombie_nb.sharing import links

ipywidgets.HTML(
    '<a download="game.json" href="data:,saved" data-znb-resume="Keep your <b>download</b>."'
    + (" data-znb-rejoin" if links.parameter("rejoin") else "")
    + ">Download</a>"
)
"""


def write_notebook(path: Path, *cells: nbformat.NotebookNode) -> None:
    kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=list(cells), metadata={"kernelspec": kernelspec}), path)


def sample_checkout(folder: Path) -> Path:
    """Make `folder` a checkout of the package with the tiny notebooks in place of the real ones."""
    shutil.copytree(
        ROOT / "zombie_nb", folder / "zombie_nb", ignore=shutil.ignore_patterns("__pycache__")
    )
    shutil.copy(ROOT / "pyproject.toml", folder)
    write_notebook(
        folder / "notebooks/home.ipynb",
        new_markdown_cell("# Front page\n\n[Play](play/counter.ipynb) with odds of $1/6$."),
    )
    write_notebook(
        folder / "notebooks/play/counter.ipynb",
        new_markdown_cell("[Back home](../home.ipynb)"),
        new_code_cell(COUNTER),
    )
    write_notebook(folder / "notebooks/broken.ipynb", new_code_cell("1 / 0"))
    write_notebook(folder / "notebooks/report.ipynb", new_code_cell(REPORT))
    write_notebook(folder / "notebooks/marked.ipynb", new_code_cell(COUNTER), new_code_cell(MARKED))
    write_notebook(folder / "notebooks/crash.ipynb", new_code_cell("import os; os._exit(1)"))
    write_notebook(folder / "notebooks/lagging.ipynb", new_code_cell(LAGGING))
    return folder


def plant_broken_kernelspec(scratch: Path) -> dict[str, str]:
    """Install a "python3" kernelspec that cannot start. Returns variables that rank it first."""
    spec = scratch / "elsewhere/kernels/python3/kernel.json"
    spec.parent.mkdir(parents=True)
    spec.write_text('{"argv": ["no-such-python"], "display_name": "Old", "language": "python"}')
    return {"JUPYTER_PATH": str(scratch / "elsewhere")}
