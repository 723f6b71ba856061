"""The `zombie-nb binder` command."""

from typing import Annotated

import typer

from zombie_nb.cli.common import Classroom
from zombie_nb.engine.errors import ZombieError
from zombie_nb.hosting.binder import notebooks_in, pages, repository
from zombie_nb.storage.notebooks import shipped_notebooks


def binder(
    address: Annotated[str, typer.Argument(help="Where this project is published.")],
    words: Annotated[
        list[str] | None, typer.Argument(help="Only pages with these words, such as: lesson 2.")
    ] = None,
    ref: Annotated[
        str | None, typer.Option(help="A branch, tag or commit; by default, the address's.")
    ] = None,
    lab: Annotated[bool, typer.Option("--lab", help="Open JupyterLab, not the app.")] = False,
    lessons: Annotated[
        str | None,
        typer.Option(help="A public repository of your own lessons. The words name its notebooks."),
    ] = None,
    classroom: Classroom = False,
) -> None:
    """Print links that open the games and lessons on mybinder.org."""
    if lab and classroom:
        raise ZombieError("A link cannot turn on --classroom in JupyterLab. Leave out one flag.")
    published = repository(address, ref)
    if lessons is None:
        for notebook, title in pages(shipped_notebooks(), " ".join(words or [])).items():
            typer.echo(f"{title}\n  {published.link(notebook, lab=lab, for_class=classroom)}")
        return
    own = repository(lessons, ours=False)
    for notebook in notebooks_in(own, words or []):
        if not notebook.endswith(".ipynb") and classroom:
            raise ZombieError("A folder opens in JupyterLab, without --classroom. Name a notebook.")
        link = published.link_into(own, notebook, lab=lab, for_class=classroom)
        typer.echo(f"{notebook or 'All its files, in JupyterLab'}\n  {link}")
