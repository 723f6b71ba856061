"""The `zombie-nb pack` command."""

import os
from pathlib import Path
from typing import Annotated

import typer

from zombie_nb.engine.errors import ZombieError
from zombie_nb.games import box_of, starter_pack
from zombie_nb.storage.files import expanded, write_atomically


def pack(
    game: Annotated[str, typer.Argument(help="A game's id, such as mall-of-horror.")],
    file: Annotated[
        Path | None, typer.Argument(help="Where to write it; by default, GAME.toml.")
    ] = None,
) -> None:
    """Write a game's cards, maps, dice and numbers as a content pack for you to change."""
    id = box_of(game).id
    file = file or Path(f"{id}.toml")
    if os.path.lexists(expanded(file)):
        raise ZombieError(f"{file} already exists. Name another file: zombie-nb pack {id} new.toml")
    write_atomically(file, starter_pack(id))
    typer.echo(f"Wrote {file}. Change it, then try: zombie-nb simulate {id} --pack {file}")
