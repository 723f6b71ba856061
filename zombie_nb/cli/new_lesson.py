"""The `zombie-nb new-lesson` command."""

import json
import os
from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from zombie_nb.cli.common import whole
from zombie_nb.engine.errors import ZombieError
from zombie_nb.teaching.lessons.library import Entry, named_after, survey


def new_lesson(
    file: Annotated[Path, typer.Argument(help="The notebook to write, such as lessons/ambush.")],
) -> None:
    """Write a short lesson that works, for you to change. It never overwrites a file."""
    stem = file.stem if file.suffix.lower() == ".ipynb" else file.name
    if not stem or stem.startswith("."):
        raise ZombieError("Give the notebook a name with no dot in front, such as lessons/ambush.")
    folder, entry = whole(file.parent), named_after(stem)
    path = folder / f"{stem}.ipynb"
    try:
        if os.path.lexists(path):
            raise ZombieError(f"{path} is already there. Choose another name.")
        for other, what in survey(folder):
            if isinstance(what, Entry) and what.number == entry.number:
                raise ZombieError(f"{other.name} has the id {what.name!r}. Choose another name.")
        folder.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as notebook:
            notebook.write(_text(entry))
    except OSError as error:
        raise ZombieError(f"Cannot write {path}: {error.strerror}. Try another place.") from None
    typer.echo(
        f"Wrote {path}, a lesson with the id {entry.name!r}.\n"
        f'Change it, and save it:  zombie-nb lab --own "{folder}"\n'
        f'See it as a pupil will:  zombie-nb serve "{folder}"'
    )


def _text(entry: Entry) -> str:
    notebook = json.loads(files(__package__).joinpath("new_lesson.ipynb").read_text("utf-8"))
    arguments = json.dumps([entry.name, entry.title], ensure_ascii=False)[1:-1]
    filled = {
        'lesson = znb.Lesson("ambush", "Ambush")': f"lesson = znb.Lesson({arguments})",
        "# Ambush\n": f"# {entry.title}\n",
    }
    for cell in notebook["cells"]:
        cell["source"] = [filled.get(line, line) for line in cell["source"]]
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"
