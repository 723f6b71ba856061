"""The `zombie-nb site` command."""

import os
from pathlib import Path
from typing import Annotated

import typer

from zombie_nb.cli.common import Classroom, pass_on, whole
from zombie_nb.teaching.lessons.library import FOLDER_VARIABLE


def site(
    folder: Annotated[Path, typer.Argument(help="Where to write the site.")],
    lessons: Annotated[
        Path | None, typer.Option(help="Add the notebooks in this folder.", readable=False)
    ] = None,
    keys: Annotated[
        bool, typer.Option("--keys", help="Publish the keys and the teacher's notes too.")
    ] = False,
    classroom: Classroom = False,
) -> None:
    """Build the games and lessons as a site for any file host. Python runs in the browser."""
    pass_on(classroom)
    os.environ.pop(FOLDER_VARIABLE, None)  # a teacher's folder is published only when it is named

    from zombie_nb.hosting.lite.build import build_site

    build_site(folder := whole(folder), lessons=lessons and whole(lessons), keys=keys)
    typer.echo(
        f"The site is in {folder}. Put that folder on any web host. To try it here, run\n"
        f'  python -m http.server --bind 127.0.0.1 --directory "{folder}"\n'
        "and open http://127.0.0.1:8000/"
    )
