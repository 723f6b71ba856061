"""The flags and the chores that several commands share."""

import os
from pathlib import Path
from typing import Annotated

import typer

from zombie_nb.classroom import VARIABLE as CLASSROOM_VARIABLE
from zombie_nb.engine.errors import ZombieError
from zombie_nb.sharing.database import FOLDER_VARIABLE
from zombie_nb.teaching.lessons.library import use_folder

LOOPBACK = "127.0.0.1"

Port = Annotated[
    int | None,
    typer.Option(help="The port to listen on; 0 takes any free one.", show_default=False),
]
Host = Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 lets other devices in.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")]
Classroom = Annotated[bool, typer.Option("--classroom", help="Neutral labels and large type.")]


def settle_data_folder() -> None:
    # Each kernel starts in its notebook's folder, where a relative path would mean another place.
    if named := os.environ.get(FOLDER_VARIABLE):
        os.environ[FOLDER_VARIABLE] = str(whole(Path(named), FOLDER_VARIABLE))


def whole(folder: Path, what: str = "the folder") -> Path:
    try:
        return Path(os.path.realpath(folder.expanduser()))
    except RuntimeError:
        raise ZombieError(
            f"There is no home folder {folder.parts[0]}. Give {what} as a whole path."
        ) from None


def own_lessons(folder: Path) -> Path:
    use_folder(folder := whole(folder))
    return folder


def pass_on(classroom: bool) -> None:
    if classroom:
        os.environ[CLASSROOM_VARIABLE] = "1"


def warn(message: str) -> None:
    typer.echo(f"Warning: {message}", err=True)


def say_where(url: str, *advice: str) -> None:
    typer.echo("\n".join([f"zombie-nb is running at {url}", *advice, "Press Ctrl+C to stop it."]))
