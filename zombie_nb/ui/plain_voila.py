"""Our server keeps some cells from Voila. Under a plain `voila`, the kernel skips them."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython

from zombie_nb.engine.errors import ZombieError
from zombie_nb.storage.notebooks import LAB_ONLY, read_cells


def skip_cells(unwanted: Callable[[str], bool]) -> None:
    """From the next cell on, run nothing of one whose source is unwanted."""
    if shell := get_ipython():
        cleanups: Any = shell.input_transformers_cleanup
        cleanups.insert(0, lambda lines: [] if unwanted("".join(lines).strip()) else lines)


@cache
def skip_lab_only_cells() -> None:
    """The kernel is not told which notebook it runs, only that it is in this folder."""

    @cache
    def sources() -> set[str]:
        tagged, others = set[str](), set[str]()
        for path in Path.cwd().glob("*.ipynb"):
            with suppress(ZombieError):
                for cell in read_cells(path):
                    (tagged if LAB_ONLY in cell.tags else others).add(cell.source.strip())
        return tagged - others

    skip_cells(lambda source: source in sources())
