"""The first thing that a kernel of the static site does. It runs in the browser, under Pyodide."""

import os
from pathlib import Path

from zombie_nb.sharing import links
from zombie_nb.sharing.database import FOLDER_VARIABLE, Database
from zombie_nb.sharing.mirror import Mirror

#: In Pyodide's memory.
_DATA_FOLDER = Path("/tmp/zombie-nb")
_mirror: Mirror | None = None


def arrive(*, notebook: str, query: str, app: bool) -> None:
    """Tell the kernel what a server would have. `notebook` is a path from the home notebook's
    folder, or empty if it is not known."""
    os.environ[links.SITE_VARIABLE] = "app" if app else "notebook"
    os.environ[links.VISITOR_VARIABLE] = "this browser"
    os.environ["QUERY_STRING"] = query.removeprefix("?")
    os.environ["SCRIPT_NAME"] = f"/{notebook}"


async def enter(*, root: str, notebook: str, query: str, app: bool) -> None:
    """Arrive, and load what the browser has kept. `root` is the address of the site's top folder,
    which keeps apart two sites on one host."""
    from zombie_nb.sharing.indexed_db import IndexedDB  # it needs Pyodide

    global _mirror
    arrive(notebook=notebook, query=query, app=app)
    os.environ[FOLDER_VARIABLE] = str(_DATA_FOLDER)
    storage = IndexedDB(f"zombie-nb {root}", lambda name: mirror.changed(name))
    _mirror = mirror = Mirror(_DATA_FOLDER, storage)
    Database.on_commit = mirror.committed
    await mirror.load()


def trouble() -> str:
    """Why the browser is not keeping the visitor's work, if it isn't."""
    return _mirror.trouble if _mirror else ""
