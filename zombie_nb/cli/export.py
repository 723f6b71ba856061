"""The `zombie-nb export` command."""

from pathlib import Path
from typing import Annotated

import typer

from zombie_nb.cli.common import Classroom, own_lessons, pass_on, whole
from zombie_nb.teaching.lessons.library import FOLDER_VARIABLE


def export(
    folder: Annotated[Path, typer.Argument(help="Where to write the site.")],
    classroom: Classroom = False,
    lessons: Annotated[
        Path | None,
        typer.Option(
            help="Write only the keys and worksheets of the lessons in this folder.",
            envvar=FOLDER_VARIABLE,
            readable=False,
        ),
    ] = None,
) -> None:
    """Write the rules, aids and walkthroughs as a site that needs no kernel and no network."""
    pass_on(classroom)

    from zombie_nb.hosting.export import write_site

    typer.echo(f"Open {write_site(whole(folder), own_lessons(lessons) if lessons else None)}")
