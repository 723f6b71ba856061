"""Notebook files: where ours are, and the cells of anyone's."""

import json
from pathlib import Path
from typing import NamedTuple

from zombie_nb.engine.errors import ZombieError
from zombie_nb.storage.files import decode, read_bytes

PACKAGE = Path(__file__).resolve().parents[1]
HOME_NOTEBOOK = "home.ipynb"
#: Tags of cells: only for the key, the worksheet or JupyterLab; and above a lesson's app.
TEACHER, WORKSHEET, LAB_ONLY, HEADING = "teacher", "worksheet", "lab-only", "heading"


class Cell(NamedTuple):
    #: Counted from 1, among cells of every kind.
    number: int
    kind: str
    source: str
    tags: tuple[str, ...]


def shipped_notebooks(package: Path = PACKAGE) -> Path:
    """The notebooks beside the package in a checkout, or inside it in a wheel."""
    in_checkout = (package.parent / "pyproject.toml").is_file()
    places = [package.parent / "notebooks"] if in_checkout else []
    places.append(package / "notebooks")
    for place in places:
        if (place / HOME_NOTEBOOK).is_file():
            return place
    raise ZombieError(f"There is no {HOME_NOTEBOOK} in {places[0]}. Install zombie-nb again.")


def read_cells(path: Path) -> list[Cell]:
    # Not with nbformat, which takes longer to import than a lesson does to open.
    text = decode(read_bytes(path), path.name)
    try:
        return [
            Cell(n, cell["cell_type"], "".join(cell["source"]), _tags(cell.get("metadata", {})))
            for n, cell in enumerate(json.loads(text)["cells"], start=1)
        ]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise ZombieError(f"{path.name} is not a notebook. Save it again from Jupyter.") from None


def _tags(metadata: dict[str, list[str]]) -> tuple[str, ...]:
    return tuple(tag.strip().lower() for tag in metadata.get("tags", ()))
