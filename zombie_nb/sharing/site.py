"""The first thing that a kernel of the static site does. It runs in the browser, under Pyodide."""

import os

from zombie_nb.sharing import links


async def enter(*, root: str, notebook: str, query: str, app: bool) -> None:
    """Tell the kernel what a server would have. `root` is the address of the site's top folder."""
    os.environ.update(
        {
            links.SITE_VARIABLE: "app" if app else "notebook",
            links.VISITOR_VARIABLE: "this browser",
            "QUERY_STRING": query.removeprefix("?"),
            "SCRIPT_NAME": f"/{notebook}",
            "ZOMBIE_NB_DATA": "/tmp/zombie-nb",
        }
    )
