"""The `zombie-nb` command."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from zombie_nb.classroom import VARIABLE as CLASSROOM_VARIABLE
from zombie_nb.cli_odds import odds
from zombie_nb.cli_pack import pack
from zombie_nb.cli_simulate import simulate
from zombie_nb.engine.errors import ZombieError
from zombie_nb.hosting.access import MAX_PAGES, load_keys
from zombie_nb.hosting.address import Address, choose_address
from zombie_nb.hosting.binder import pages, repository
from zombie_nb.hosting.copies import refresh_copy
from zombie_nb.hosting.locations import default_copy, home_copy, shipped_notebooks
from zombie_nb.sharing.database import FOLDER_VARIABLE
from zombie_nb.sharing.links import is_loopback

LOOPBACK = "127.0.0.1"
APP_PORT = 8866
LAB_PORT = 8888

Port = Annotated[
    int | None,
    typer.Option(help="The port to listen on; 0 takes any free one.", show_default=False),
]
Host = Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 lets other devices in.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")]
Classroom = Annotated[bool, typer.Option("--classroom", help="Neutral labels and large type.")]

cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@cli.callback(invoke_without_command=True)
def app(
    context: typer.Context,
    port: Port = None,
    host: Host = LOOPBACK,
    no_browser: NoBrowser = False,
    classroom: Classroom = False,
    token: Annotated[
        bool, typer.Option("--token", help="Ask for the token even on this computer.")
    ] = False,
    new_token: Annotated[
        bool, typer.Option("--new-token", help="Change the token, so that old links stop working.")
    ] = False,
    max_pages: Annotated[
        int, typer.Option(min=1, help="How many pages may be open at once. Each is a process.")
    ] = MAX_PAGES,
) -> None:
    """Play zombie board games in your browser. With no command, serve the app."""
    if context.invoked_subcommand is not None:
        # Flags count on either side of the command's name.
        context.default_map = {context.invoked_subcommand: dict(context.params)}
        return
    _settle_data_folder()
    notebooks = shipped_notebooks()
    address = choose_address(host, port, default_port=APP_PORT)
    keys = load_keys(renew=new_token) if token or new_token or not address.loopback else None
    _pass_on(classroom)

    def announce(url: str) -> None:
        _announce(url, *(_invitation(address, keys.token) if keys else ()))

    # The servers take seconds to import, which --help and a mistyped flag should not wait for.
    from zombie_nb.hosting.app import serve_app

    serve_app(
        notebooks,
        address,
        keys=keys,
        max_pages=max_pages,
        on_ready=announce,
        open_browser=not no_browser,
    )


@cli.command()
def lab(
    folder: Annotated[
        Path | None,
        typer.Argument(help="Where to keep the copy; by default, in your data folder."),
    ] = None,
    port: Port = None,
    host: Host = LOOPBACK,
    no_browser: NoBrowser = False,
    classroom: Classroom = False,
) -> None:
    """Open JupyterLab on your own copy of the notebooks. Changed ones are never overwritten."""
    _settle_data_folder()
    address = choose_address(host, port, default_port=LAB_PORT)
    copy = default_copy() if folder is None else _whole(folder)
    kept = refresh_copy(shipped_notebooks(), copy)
    typer.echo(f"Your notebooks are in {copy}")
    if folder is None and (other := home_copy()).is_dir() and not other.samefile(copy):
        typer.echo(f'You have another copy, outside the data folder: zombie-nb lab "{other}"')
    for name in kept:
        typer.echo(f"Kept your changed {name}. To get the newer one, rename yours and start again.")
    if not address.loopback:
        _warn(
            "there is no access control but the token in the address, which travels unencrypted. "
            f"Anyone who has it and can reach {host} can run code as you."
        )
    _pass_on(classroom)

    from zombie_nb.hosting.lab import serve_lab

    serve_lab(copy, address, on_ready=_announce, open_browser=not no_browser)


cli.command()(odds)
cli.command()(simulate)
cli.command()(pack)


def _settle_data_folder() -> None:
    # Each kernel starts in its notebook's folder, where a relative path would mean another place.
    if named := os.environ.get(FOLDER_VARIABLE):
        os.environ[FOLDER_VARIABLE] = str(_whole(Path(named), FOLDER_VARIABLE))


def _whole(folder: Path, what: str = "the folder") -> Path:
    try:
        return Path(os.path.realpath(folder.expanduser()))
    except RuntimeError:
        raise ZombieError(
            f"There is no home folder {folder.parts[0]}. Give {what} as a whole path."
        ) from None


def _pass_on(classroom: bool) -> None:
    if classroom:
        os.environ[CLASSROOM_VARIABLE] = "1"


def _announce(url: str, *advice: str) -> None:
    typer.echo("\n".join([f"zombie-nb is running at {url}", *advice, "Press Ctrl+C to stop it."]))


def _invitation(address: Address, token: str) -> Iterator[str]:
    first, *others = address.names
    yield f"Or open {address.origin} and type the token: {token}"
    if address.loopback:
        return
    if is_loopback(first):
        yield "This computer is on no network, so phones cannot reach it. Connect, and start again."
    else:
        yield "Anyone on this network who has the token can play. Nothing is encrypted."
    if others:
        yield f"If phones cannot reach it, start again with --host {' or --host '.join(others)}"


@cli.command()
def export(
    folder: Annotated[Path, typer.Argument(help="Where to write the site.")],
    classroom: Classroom = False,
) -> None:
    """Write the rules, aids and walkthroughs as a site that needs no kernel and no network."""
    _pass_on(classroom)

    from zombie_nb.hosting.export import write_site

    typer.echo(f"Open {write_site(_whole(folder))}")


@cli.command()
def binder(
    address: Annotated[str, typer.Argument(help="Where this project is published.")],
    words: Annotated[
        list[str] | None, typer.Argument(help="Only pages with these words, such as: lesson 2.")
    ] = None,
    ref: Annotated[
        str | None, typer.Option(help="A branch, tag or commit; by default, the address's.")
    ] = None,
    lab: Annotated[bool, typer.Option("--lab", help="Open JupyterLab, not the app.")] = False,
    classroom: Classroom = False,
) -> None:
    """Print links that open the games and lessons on mybinder.org."""
    if lab and classroom:
        raise ZombieError("A link cannot turn on --classroom in JupyterLab. Leave out one flag.")
    published = repository(address, ref)
    for notebook, title in pages(shipped_notebooks(), " ".join(words or [])).items():
        typer.echo(f"{title}\n  {published.link(notebook, lab=lab, for_class=classroom)}")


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
