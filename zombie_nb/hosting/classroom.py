"""The classroom switch, for what a Voila page shows outside its widgets."""

from importlib.resources import files
from typing import Any

from nbformat.v4 import new_markdown_cell

from zombie_nb import classroom


def prepare_for_classroom(notebook: Any, query: str) -> None:
    """If the switch is on: neutral labels in the prose, large type, and links that keep it on."""
    if not classroom.asked_for(query):
        return
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = classroom.relabelled(cell.source)
    css, script = (
        files("zombie_nb").joinpath("ui", f"classroom.{kind}").read_text(encoding="utf-8")
        for kind in ("css", "js")
    )
    html = f'<style id="znb-classroom">{css}</style>\n\n<script>{script}</script>'
    notebook.cells.append(new_markdown_cell(html))  # type: ignore[no-untyped-call]
