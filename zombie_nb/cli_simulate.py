"""The `zombie-nb simulate` command."""

import sys
import warnings
from pathlib import Path
from typing import Annotated

import typer

from zombie_nb.cli_odds import PackOption, by_name
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.parameters import SomeOf, fill
from zombie_nb.games import box_of
from zombie_nb.simulation import simulating


def simulate(
    game: Annotated[str, typer.Argument(help="A game's id, such as mall-of-horror.")],
    settings: Annotated[
        list[str] | None, typer.Argument(help="The game's options, such as short=true.")
    ] = None,
    games: Annotated[int, typer.Option(help="How many games to play.")] = 100,
    players: Annotated[int | None, typer.Option(help="By default, the usual number.")] = None,
    bots: Annotated[
        str, typer.Option(help="One bot for all, or one a seat with commas.")
    ] = "sensible",
    seed: Annotated[int | None, typer.Option(help="Makes the run repeatable.")] = None,
    pack: PackOption = None,
    workers: Annotated[int, typer.Option(help="How many processes to use.")] = 1,
    csv: Annotated[
        Path | None, typer.Option(help="Also write one row a game to this file.")
    ] = None,
) -> None:
    """Play many games between bots, and report who wins. Ctrl+C keeps the games so far."""
    box, options = box_of(game, pack), by_name(settings or ())
    for each in box.options:
        if isinstance(each, SomeOf) and each.name in options:
            options[each.name] = str(options[each.name]).split(",")
    fill(box.options, options, f"option of {box.title}")  # such as players=3, meant as --players
    if csv and not csv.parent.is_dir():
        raise ZombieError(f"Cannot write {csv}: its folder doesn't exist.")
    seats = [name.strip() for name in bots.split(",")]
    with warnings.catch_warnings(action="ignore"):  # the report itself says if it was interrupted
        run = simulating.simulate(
            game,
            games,
            players,
            bots=seats if len(seats) > 1 else seats[0],
            seed=seed,
            pack=box.pack,
            workers=workers,
            progress=sys.stderr.isatty(),
            **options,
        )
    typer.echo(f"{run!r}\nSeed {run.plan.seed}.")
    if csv:
        run.to_csv(csv)
