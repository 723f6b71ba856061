"""Runs each of a folder's notebooks once, so that its author hears of a fault before a pupil."""

import os
from collections.abc import Iterator
from pathlib import Path
from subprocess import DEVNULL
from typing import Any

from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.words import counted
from zombie_nb.hosting.folder.faults import PLACE, describe
from zombie_nb.hosting.folder.pages import calling, plain
from zombie_nb.hosting.kernels import AppKernel
from zombie_nb.storage.notebooks import LAB_ONLY
from zombie_nb.teaching.lessons.library import survey
from zombie_nb.teaching.lessons.reading import DISCREET_VARIABLE

PATIENCE_SECONDS = 60


def rehearse(folder: Path, patience: int = PATIENCE_SECONDS) -> Iterator[str]:
    """Lines for the terminal. Each notebook has a kernel of its own, as its page will."""
    found, broken = dict(survey(folder)), 0
    for path, what in found.items():
        try:
            if isinstance(what, ZombieError):
                raise what
            if what:
                yield from _run(calling(f"rehearse({path.name!r})", ""), path, patience)
            else:
                _run(plain(path), path, patience)
        except ZombieError as error:
            broken += 1
            yield str(error)
    outcome = f"{broken} failed. Mend, save and reload." if broken else "No cell failed."
    yield f"Tried {counted(len(found), 'notebook')}. {outcome}"


def _run(notebook: Any, path: Path, patience: int) -> list[str]:
    """Returns what its last cell printed."""
    begun: list[Any] = []
    replies: list[Any] = []
    client = NotebookClient(
        notebook,
        km=AsyncKernelManager(kernel_spec_manager=AppKernel()),
        timeout=patience,
        shutdown_kernel="immediate",
        skip_cells_with_tag=LAB_ONLY,
        on_cell_execute=lambda cell, **_: begun.append(cell),
        on_cell_error=lambda execute_reply, **_: replies.append(execute_reply),
    )
    env = {**os.environ, DISCREET_VARIABLE: ""}
    try:
        client.execute(cwd=str(path.parent), env=env, cleanup_kc=True, stderr=DEVNULL)
    except CellExecutionError:
        raise ZombieError(describe(begun[-1], replies[-1])) from None
    except (CellTimeoutError, RuntimeError) as error:
        place = begun[-1].metadata.get(PLACE) if begun else None
        slow = isinstance(error, CellTimeoutError)
        why = f"It was still running after {patience} seconds." if slow else "Its kernel stopped."
        raise ZombieError(f"{path.name}{f', cell {place[1]}' if place else ''}: {why}") from None
    outputs = begun[-1].outputs if begun else ()
    return [each.text.strip() for each in outputs if each.get("name") == "stdout"]
