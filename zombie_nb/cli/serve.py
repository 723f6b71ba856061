"""The `zombie-nb` command by itself, which serves the app; and `serve`, for a teacher's own."""

import os
from collections.abc import Iterator
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from zombie_nb.cli.common import (
    LOOPBACK,
    Classroom,
    Host,
    NoBrowser,
    Port,
    own_lessons,
    pass_on,
    say_where,
    settle_data_folder,
    warn,
)
from zombie_nb.hosting.access import (
    MAX_PAGES,
    CannotKeep,
    Keys,
    load_keys,
    load_teachers_key,
    new_keys,
)
from zombie_nb.hosting.address import Address, choose_address
from zombie_nb.sharing.links import is_loopback
from zombie_nb.storage.notebooks import shipped_notebooks
from zombie_nb.teaching.lessons.library import FOLDER_VARIABLE as LESSONS_VARIABLE

APP_PORT = 8866

Token = Annotated[bool, typer.Option("--token", help="Ask for the token even on this computer.")]
NewToken = Annotated[
    bool, typer.Option("--new-token", help="Change the token, so that old links stop working.")
]
NewKey = Annotated[
    bool, typer.Option("--new-key", help="Change the teacher's key, and lock every browser.")
]
MaxPages = Annotated[
    int, typer.Option(min=1, help="How many pages may be open at once. Each is a process.")
]


def app(
    context: typer.Context,
    port: Port = None,
    host: Host = LOOPBACK,
    no_browser: NoBrowser = False,
    classroom: Classroom = False,
    token: Token = False,
    new_token: NewToken = False,
    new_key: NewKey = False,
    max_pages: MaxPages = MAX_PAGES,
) -> None:
    """Play zombie board games in your browser. With no command, serve the app."""
    if context.invoked_subcommand is not None:
        # Flags count on either side of the command's name.
        context.default_map = {context.invoked_subcommand: dict(context.params)}
        return
    named = os.environ.get(LESSONS_VARIABLE)
    _start(Path(named) if named else None, **context.params)


def serve(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(help="Your notebooks.", readable=False)],
    port: Port = None,
    host: Host = LOOPBACK,
    no_browser: NoBrowser = False,
    classroom: Classroom = False,
    token: Token = False,
    new_token: NewToken = False,
    new_key: NewKey = False,
    max_pages: MaxPages = MAX_PAGES,
) -> None:
    """Serve your own lessons and other notebooks, with their code hidden, and no other file."""
    _start(**{**context.params, "folder": folder})


def _start(
    folder: Path | None,
    *,
    port: int | None,
    host: str,
    no_browser: bool,
    classroom: bool,
    token: bool,
    new_token: bool,
    new_key: bool,
    max_pages: int,
) -> None:
    settle_data_folder()
    notebooks = own_lessons(folder) if folder else shipped_notebooks()
    address = choose_address(host, port, default_port=APP_PORT)
    keys = load_keys(renew=new_token) if token or new_token or not address.loopback else None
    teachers_key = _teachers_key(new_key)
    pass_on(classroom)

    def announce(url: str) -> None:
        for_teacher = f"The teacher's key, which pupils should not see: {teachers_key.token}"
        say_where(url, *(_invitation(address, keys.token) if keys else ()), for_teacher)
        if folder:
            Thread(target=_rehearse, args=(notebooks,), daemon=True).start()

    # The servers take seconds to import, which --help and a mistyped flag should not wait for.
    from zombie_nb.hosting.app import serve_app

    serve_app(
        notebooks,
        address,
        own=folder is not None,
        keys=keys,
        teachers_key=teachers_key,
        max_pages=max_pages,
        on_ready=announce,
        open_browser=not no_browser,
    )


def _teachers_key(renew: bool) -> Keys:
    try:
        return load_teachers_key(renew=renew)
    except CannotKeep as error:
        # Games and guides need no data folder, so this must not stop the server.
        warn(f"{error} Until then the key changes at every start.")
        return new_keys()


def _rehearse(folder: Path) -> None:
    from zombie_nb.hosting.folder.rehearsal import rehearse

    for line in rehearse(folder):
        typer.echo(line)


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
