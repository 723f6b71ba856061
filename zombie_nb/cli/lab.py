"""The `zombie-nb lab` command."""

from pathlib import Path
from typing import Annotated

import typer

from zombie_nb.cli.common import (
    LOOPBACK,
    Classroom,
    Host,
    NoBrowser,
    Port,
    pass_on,
    say_where,
    settle_data_folder,
    warn,
    whole,
)
from zombie_nb.engine.errors import ZombieError
from zombie_nb.hosting.address import choose_address
from zombie_nb.hosting.copies import refresh_copy
from zombie_nb.hosting.locations import default_copy, home_copy
from zombie_nb.storage.notebooks import shipped_notebooks

LAB_PORT = 8888


def lab(
    folder: Annotated[
        Path | None,
        typer.Argument(help="Where to keep the copy; by default, in your data folder."),
    ] = None,
    port: Port = None,
    host: Host = LOOPBACK,
    no_browser: NoBrowser = False,
    classroom: Classroom = False,
    own: Annotated[
        bool, typer.Option("--own", help="The folder has your own notebooks: copy none into it.")
    ] = False,
) -> None:
    """Open JupyterLab on your own copy of the notebooks. Changed ones are never overwritten."""
    settle_data_folder()
    address = choose_address(host, port, default_port=LAB_PORT)
    copy = default_copy() if folder is None else whole(folder)
    if own and (folder is None or not copy.is_dir()):
        raise ZombieError("--own needs a folder that exists, as in: zombie-nb lab --own lessons")
    kept = [] if own else refresh_copy(shipped_notebooks(), copy)
    typer.echo(f"Your notebooks are in {copy}")
    if folder is None and (other := home_copy()).is_dir() and not other.samefile(copy):
        typer.echo(f'You have another copy, outside the data folder: zombie-nb lab "{other}"')
    for name in kept:
        typer.echo(f"Kept your changed {name}. To get the newer one, rename yours and start again.")
    if not address.loopback:
        warn(
            "there is no access control but the token in the address, which travels unencrypted. "
            f"Anyone who has it and can reach {host} can run code as you."
        )
    pass_on(classroom)

    from zombie_nb.hosting.lab import serve_lab

    serve_lab(copy, address, on_ready=say_where, open_browser=not no_browser)
