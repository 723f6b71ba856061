"""The `zombie-nb` command."""

from pathlib import Path
from typing import Annotated

import typer

from zombie_nb.cli_odds import odds
from zombie_nb.cli_pack import pack
from zombie_nb.cli_simulate import simulate
from zombie_nb.engine.errors import ZombieError
from zombie_nb.hosting.address import choose_address
from zombie_nb.hosting.copies import refresh_copy
from zombie_nb.hosting.locations import default_copy, shipped_notebooks

LOOPBACK = "127.0.0.1"
APP_PORT = 8866
LAB_PORT = 8888

Port = Annotated[
    int | None,
    typer.Option(help="The port to listen on; 0 takes any free one.", show_default=False),
]
Host = Annotated[str, typer.Option(help="The address to listen on.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")]

cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@cli.callback(invoke_without_command=True)
def app(
    context: typer.Context, port: Port = None, host: Host = LOOPBACK, no_browser: NoBrowser = False
) -> None:
    """Play zombie board games in your browser. With no command, serve the app."""
    if context.invoked_subcommand is not None:
        # Flags count on either side of the command's name.
        context.default_map = {context.invoked_subcommand: dict(context.params)}
        return
    notebooks = shipped_notebooks()
    address = choose_address(host, port, default_port=APP_PORT)
    if not address.loopback:
        _warn(f"there is no access control. Anyone who can reach {host} can open the app.")

    # The servers take seconds to import, which --help and a mistyped flag should not wait for.
    from zombie_nb.hosting.app import serve_app

    serve_app(notebooks, address, on_ready=_announce, open_browser=not no_browser)


@cli.command()
def lab(
    folder: Annotated[
        Path | None,
        typer.Argument(help="Where to keep the copy; by default, in your data folder."),
    ] = None,
    port: Port = None,
    host: Host = LOOPBACK,
    no_browser: NoBrowser = False,
) -> None:
    """Open JupyterLab on your own copy of the notebooks. Changed ones are never overwritten."""
    address = choose_address(host, port, default_port=LAB_PORT)
    copy = default_copy() if folder is None else folder.expanduser().resolve()
    kept = refresh_copy(shipped_notebooks(), copy)
    typer.echo(f"Your notebooks are in {copy}")
    for name in kept:
        typer.echo(f"Kept your changed {name}. To get the newer one, rename yours and start again.")
    if not address.loopback:
        _warn(
            "there is no access control but the token in the address, which travels unencrypted. "
            f"Anyone who has it and can reach {host} can run code as you."
        )

    from zombie_nb.hosting.lab import serve_lab

    serve_lab(copy, address, on_ready=_announce, open_browser=not no_browser)


cli.command()(odds)
cli.command()(simulate)
cli.command()(pack)


def _announce(url: str) -> None:
    typer.echo(f"zombie-nb is running at {url}\nPress Ctrl+C to stop it.")


@cli.command()
def export(folder: Annotated[Path, typer.Argument(help="Where to write the site.")]) -> None:
    """Write the rules, aids and walkthroughs as a site that needs no kernel and no network."""
    from zombie_nb.hosting.export import write_site

    typer.echo(f"Open {write_site(folder.expanduser().resolve())}")


def _warn(message: str) -> None:
    typer.echo(f"Warning: {message}", err=True)


def main() -> None:
    """Run the command line, showing a user's mistake as one line."""
    try:
        cli(prog_name="zombie-nb")
    except ZombieError as error:
        typer.echo(f"Error: {error}", err=True)
        raise SystemExit(1) from None


if __name__ == "__main__":
    main()
