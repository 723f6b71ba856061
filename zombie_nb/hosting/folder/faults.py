"""Says which cell failed, in a teacher's notebook that is not a lesson."""

import logging
import re
import sys
from typing import Any

from nbclient.exceptions import CellExecutionError
from nbconvert.filters.ansi import strip_ansi
from nbformat.v4 import new_output

from zombie_nb.drawing.html import tag
from zombie_nb.teaching.lessons.reading import ASK_THE_HOST

#: In a served cell's metadata: its file, and its number there.
PLACE = "zombie_nb_place"


def describe(cell: Any, reply: Any) -> str:
    """From the kernel's reply to a cell that failed."""
    error = reply["content"]
    cause = f"{error['ename']}: {error['evalue']}".removeprefix("ZombieError: ")
    if PLACE not in cell.metadata:
        return cause
    file, number = cell.metadata[PLACE]
    trace = strip_ansi("\n".join(error["traceback"]))  # type: ignore[no-untyped-call]
    line = re.search(r"Cell In ?\[\d*\](, line \d+)", trace)
    return f"{file}, cell {number}{line[1] if line else ''}: {cause}"


def report(cell: Any, execute_reply: Any, *, discreet: bool, **_: object) -> None:
    """Tell the terminal, and put one sentence on the page in place of the traceback."""
    if "raises-exception" in cell.metadata.get("tags", ()):
        return
    print(words := describe(cell, execute_reply), file=sys.stderr, flush=True)
    if discreet:
        place = cell.metadata.get(PLACE)
        words = f"Cell {place[1]} of {place[0]} failed." if place else "This page failed."
        words += f" {ASK_THE_HOST}"
    html = tag("p", "znb-failed", words)
    cell.outputs = [each for each in cell.outputs if each.output_type != "error"]
    cell.outputs.append(new_output("display_data", {"text/html": str(html)}))  # type: ignore[no-untyped-call]


def is_news(record: logging.LogRecord) -> bool:
    """Voila would bury what `report` has said under a page of its own traceback."""
    return not (record.exc_info and isinstance(record.exc_info[1], CellExecutionError))
