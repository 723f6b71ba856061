"""Kernels that have run a lesson, and wait for a pupil. They know of no visitor until then.

Voila's own preheating is for a fixed list of notebooks, and runs their pages to the end before it
knows who is coming. So this starts plain Jupyter kernels, and Voila is given one as if it were new.
"""

import json
import os
import posixpath
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from stat import S_ISDIR
from typing import Any

from zmq.asyncio import Context

from zombie_nb import classroom
from zombie_nb.sharing.links import VISITOR_VARIABLE

#: For a spare's start and its lesson together.
_PATIENCE_SECONDS = 60
#: A teacher may serve a folder as large as their home.
_FILES_WATCHED = 500
_QUERY = "QUERY_STRING"


@dataclass(frozen=True)
class Recipe:
    """What a spare is made from. It serves only a page that has the same."""

    #: As in the page's address.
    page: str
    notebook: Path
    #: A kernel caches its pictures with one set of labels.
    classroom: bool

    @property
    def env(self) -> dict[str, str]:
        query = classroom.PARAMETER if self.classroom else ""
        return {**os.environ, VISITOR_VARIABLE: "nobody", _QUERY: query, "VOILA_KERNEL_ID": ""}

    def stamp(self) -> int:
        """Changes with the notebook, and with any module or data beside it."""
        found = islice(_files(self.notebook.parent), _FILES_WATCHED)
        read = {self.notebook, *(path for path in found if path.suffix != ".ipynb")}
        return hash(frozenset((path, _changed(path)) for path in read))


def _files(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith((".", "__pycache__"))]
        yield Path(parent)  # so that empty folders count towards the limit
        yield from (Path(parent, name) for name in files if not name.startswith("."))


def _changed(path: Path) -> object:
    try:
        about = path.stat()
        return S_ISDIR(about.st_mode) or (about.st_mtime_ns, about.st_size)
    except OSError:
        return None


async def start(kernels: Any, id: str, recipe: Recipe) -> None:
    """Raises if the lesson fails, or is too slow."""
    await kernels.start_kernel(kernel_id=id, path=posixpath.dirname(recipe.page), env=recipe.env)
    code = f"from zombie_nb.hosting.warming import warm_up; warm_up({recipe.notebook.name!r})"
    await _run(kernels.get_kernel(id), code)


async def hand_over(kernel: Any, env: Mapping[str, str]) -> None:
    """Tell it all that a new kernel would have been told of its page and its visitor."""
    news = {name: value for name, value in env.items() if os.environ.get(name) != value}
    news |= {name: env[name] for name in (VISITOR_VARIABLE, _QUERY)}
    await _run(kernel, f"import json, os; os.environ.update(json.loads({json.dumps(news)!r}))")


async def _run(kernel: Any, code: str) -> None:
    client = kernel.client(context=Context.instance())
    try:
        reply = await client.execute(
            code, store_history=False, allow_stdin=False, reply=True, timeout=_PATIENCE_SECONDS
        )
    finally:
        client.shell_channel.stop()  # the only one that was opened
    if reply["content"]["status"] != "ok":
        raise RuntimeError(reply["content"].get("evalue"))
