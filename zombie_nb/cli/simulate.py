"""The `zombie-nb simulate` command."""

import re
import sys
import warnings
from pathlib import Path
from typing import Annotated, Any

import typer

from zombie_nb.cli.odds import PackOption, by_name, number
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.parameters import fill
from zombie_nb.engine.typed import match
from zombie_nb.games import box_of
from zombie_nb.simulation import simulating
from zombie_nb.storage.files import expanded


def simulate(
    game: Annotated[str, typer.Argument(help="A game's id, such as mall-of-horror.")],
    settings: Annotated[
        list[str] | None, typer.Argument(help="The game's options, such as short=true.")
    ] = None,
    games: Annotated[str, number("How many games to play.")] = "100",
    players: Annotated[str | None, number("By default, the usual number.")] = None,
    bots: Annotated[
        str, typer.Option(help="One bot for all, or one a seat with commas.")
    ] = "sensible",
    seed: Annotated[str | None, number("Makes the run repeatable.")] = None,
    pack: PackOption = None,
    workers: Annotated[str, number("How many processes to use.")] = "1",
    csv: Annotated[
        Path | None, typer.Option(help="Also write one row a game to this file.")
    ] = None,
) -> None:
    """Play many games between bots, and report who wins. Ctrl+C keeps the games so far."""
    box, options = box_of(game, pack), by_name(settings or ())
    fill(box.options, options, f"option of {box.title}")  # such as players=3, meant as --players
    if csv and not expanded(csv).parent.is_dir():
        raise ZombieError(f"Cannot write {csv}: its folder doesn't exist.")
    seats = [match(name, box.bots) or name for name in re.split("[,;]", bots)]
    numbers: dict[str, Any] = {"games": games, "players": players, "seed": seed, "workers": workers}
    with warnings.catch_warnings(action="ignore"):  # the report itself says if it was interrupted
        run = simulating.simulate(
            game,
            bots=seats if len(seats) > 1 else seats[0],
            pack=box.pack,
            progress=sys.stderr.isatty(),
            **numbers,
            **options,
        )
    typer.echo(f"{run!r}\nSeed {run.plan.seed}.")
    if csv:
        run.to_csv(csv)
    if run.trouble:
        raise ZombieError(run.trouble)
