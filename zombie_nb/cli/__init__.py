"""The `zombie-nb` command line, with one module a command."""

import typer

from zombie_nb.cli import binder, export, lab, new_lesson, odds, pack, serve, simulate, site
from zombie_nb.engine.errors import ZombieError

cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
cli.callback(invoke_without_command=True)(serve.app)
for command in (
    lab.lab,
    new_lesson.new_lesson,
    serve.serve,
    odds.odds,
    simulate.simulate,
    pack.pack,
    export.export,
    site.site,
    binder.binder,
):
    cli.command()(command)


def main() -> None:
    """Run the command line, showing a user's mistake as one line."""
    try:
        cli(prog_name="zombie-nb")
    except ZombieError as error:
        typer.echo(f"Error: {error}", err=True)
        raise SystemExit(1) from None
