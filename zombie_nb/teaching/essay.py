"""A walkthrough as an illustrated essay: the cells of its notebook, and what each one shows."""

import json
from typing import Any

from zombie_nb.classroom import neutral
from zombie_nb.drawing import svg
from zombie_nb.games import GAMES
from zombie_nb.kit.guides.pages import EXTRAS, Page
from zombie_nb.teaching.guides import page_called, pages_of, player_count
from zombie_nb.templates import Macros

_html = Macros("teaching/essay.html")


def alternative(page: Page, done: bool) -> str:
    return page.box.describe((page.after if done else page.before).moment.view)


class Figure:
    """One step in a notebook. `game` is a free copy of the game as the step leaves it."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self.game = page.after.game.with_new_luck()

    def __repr__(self) -> str:
        return neutral("\n".join(map(repr, self._page.events)) or alternative(self._page, True))

    def _repr_html_(self) -> str:
        page = self._page
        before, after = (svg.picture(page.scene(d), alternative(page, d)) for d in (False, True))
        return str(neutral(_html.cell(page, before, after)))


class Walkthrough:
    """A game's walkthrough at one player count. A step shows the same moment however often."""

    def __init__(self, game: str, players: int | None = None) -> None:
        self._pages = pages_of(game, player_count(game, players))

    def step(self, title: str) -> Figure:
        return Figure(page_called(self._pages, title))


def notebook(game: str) -> dict[str, Any]:
    """`notebooks/rules/<game>.ipynb`. Its prose is the script's, so it is written from that."""
    box = GAMES[game]
    links = (
        f"[zombie-nb](../home.ipynb) / **Learn {box.title}**, or [play it](../play/{game}.ipynb)."
    )
    app = f'from zombie_nb.ui.guide import RulesGuide\n\nRulesGuide("{game}")'
    essay = [
        "# The same walkthrough, to read\n\nEach cell runs the real game one rule further. Change "
        "`players` to your own number. Any step's `.game` is a free copy to play on with.",
        "from zombie_nb.teaching.essay import Walkthrough\n\n"
        f'walk = Walkthrough("{game}", players={box.usual_players})',
    ]
    topic = ""
    for page in pages_of(game, box.usual_players):
        if page.topic != EXTRAS:
            heading = "" if page.topic == topic else f"## {page.topic}\n\n"
            call = f"walk.step({json.dumps(page.title, ensure_ascii=False)})"
            essay += [f"{heading}### {page.title}\n\n{page.text}", call]
            topic = page.topic
    cells = [_cell(n, text, lab_only=n > 1) for n, text in enumerate([links, app, *essay])]
    kernel = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
    metadata = {"kernelspec": kernel, "language_info": {"name": "python"}}
    metadata["title"] = f"Learn {box.title}"  # type: ignore[assignment]
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def _cell(number: int, text: str, lab_only: bool) -> dict[str, Any]:
    """Prose and code take turns."""
    cell: dict[str, Any] = {
        "cell_type": "code" if number % 2 else "markdown",
        "id": f"cell-{number}",
        "metadata": {"tags": ["lab-only"]} if lab_only else {},
        "source": text.splitlines(keepends=True),
    }
    return cell | ({"execution_count": None, "outputs": []} if number % 2 else {})
