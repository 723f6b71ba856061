"""The `zombie-nb export` command."""

from pathlib import Path
from typing import Annotated

import typer

from zombie_nb.cli.common import Classroom, pass_on, whole


def export(
    folder: Annotated[Path, typer.Argument(help="Where to write the site.")],
    classroom: Classroom = False,
) -> None:
    """Write the rules, aids and walkthroughs as a site that needs no kernel and no network."""
    pass_on(classroom)

    from zombie_nb.hosting.export import write_site

    typer.echo(f"Open {write_site(whole(folder))}")
