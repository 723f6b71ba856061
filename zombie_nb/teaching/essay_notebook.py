"""Writes `notebooks/rules/<game>.ipynb` from the walkthrough's scripts. It is also a slide deck."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from zombie_nb.games import GAMES
from zombie_nb.kit.guides.pages import EXTRAS, Page, Prediction
from zombie_nb.kit.guides.takes import Opening
from zombie_nb.teaching.essay_code import Cells, cells_of, keywords_of, literal
from zombie_nb.teaching.guides import pages_of

_HOW_TO_READ = """\
## The rules, cell by cell

Below, the real game plays out each rule. A section sets up a position as text, makes some moves, \
and shows what happened, with a blue frame round what changed. Then it invites you to change \
something, and to run its cells again from the top.

`rolls` and `draws` fix the first dice and cards. With `strict=False`, a move that no longer fits \
is refused in a sentence, and the game goes on. Each cell plays on a `fork`, so you can run it \
twice. `print(game.prompt)` lists the moves that are open, and a position's `help()` lists what \
can be put where."""

#: So that a page's words, its board and its question fit on one slide.
_DECK_STYLE = """\
<style>
.reveal .jp-OutputArea img { max-height: 360px; width: auto; }
.reveal .jp-Cell p { font-size: 20px !important; margin-bottom: 4px; }
.reveal .jp-Cell, .reveal .jp-Cell h3 { margin-top: 0 !important; padding-block: 0; }
.reveal .znb-says { display: none; }
</style>"""


class _Cell(NamedTuple):
    type: str
    source: str
    #: Its part in the deck. With "-" it appears together with the cell before.
    slide: str


def sections_of(game: str) -> list[list[Page]]:
    """The walkthrough's pages, in runs that share one game."""
    pages = (page for page in pages_of(game, GAMES[game].usual_players) if page.topic != EXTRAS)
    return [[*run] for _, run in groupby(pages, lambda page: page.take.opening)]


def notebook(game: str) -> dict[str, Any]:
    box = GAMES[game]
    links = (
        f"[zombie-nb](../home.ipynb) / **Learn {box.title}**, or [play it](../play/{game}.ipynb)."
    )
    app = [
        _Cell("markdown", links, "skip"),
        _Cell("code", f'import zombie_nb as znb\n\nznb.pages.RulesGuide("{game}")', "skip"),
    ]
    essay = [
        _Cell("markdown", f"# {box.title}\n\n{box.tagline}\n\n{_DECK_STYLE}", "slide"),
        _Cell("markdown", _HOW_TO_READ, "skip"),
    ]
    topic = ""
    for pages in sections_of(game):
        if pages[0].topic != topic:
            topic = pages[0].topic
            essay.append(_Cell("markdown", f"## {topic}", "slide"))
        essay += _section(pages)
    cells = [_written(n, cell, lab_only=n >= len(app)) for n, cell in enumerate([*app, *essay])]
    kernel = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
    metadata = {"kernelspec": kernel, "language_info": {"name": "python"}}
    titled = {**metadata, "title": f"Learn {box.title}"}
    return {"cells": cells, "metadata": titled, "nbformat": 4, "nbformat_minor": 5}


def _section(pages: Sequence[Page]) -> Iterator[_Cell]:
    for page, code in zip(pages, cells_of(pages), strict=True):
        yield from _page(page, code)
    yield _Cell("markdown", _invited(pages), "skip")


def _page(page: Page, code: Cells) -> Iterator[_Cell]:
    words = f"### {page.title}\n\n{page.take.text}"
    asked = page.take.task and f"**{page.take.task}**"
    guess = page.task if isinstance(page.task, Prediction) else None
    if guess:
        asked += f" ({' / '.join(guess.choices)})"
    if code.scene:
        yield _Cell("markdown", words, "slide")
        yield _Cell("code", code.scene, "-")
        if asked:
            yield _Cell("markdown", asked, "-")
    else:
        yield _Cell("markdown", f"{words}\n\n{asked}".strip(), "slide")
    if code.action:
        yield _Cell("code", code.action, "subslide" if code.scene else "-")
    if guess:
        yield _Cell(
            "markdown", f"The answer: **{guess.answer}**.", "-" if code.action else "fragment"
        )


def _invited(pages: Sequence[Page]) -> str:
    opening = pages[0].take.opening
    if not opening.invitation:
        raise ValueError(f"The section that ends with “{pages[-1].title}” invites no change.")
    under = f", under *{pages[0].title}*" if pages[1:] else ""
    return f"> **Try it.** {opening.invitation.words} ({_how(opening)}{under}.)"


def _how(opening: Opening) -> str:
    assert opening.invitation
    if change := opening.invitation.change:
        return f"Add the line `{change}` at the end of the position"
    ((name, value),) = opening.invitation.keywords.items()
    if isinstance(value, list) and len(value) < len(keywords_of(opening).get(name, ())):
        first = f"first {len(value)}" if value[1:] else "first"
        return f"Change the {first} of the `{name}` to `{literal(value)[1:-1]}`"
    return f"Start the game with `{name}={literal(value)}`"


def _written(number: int, cell: _Cell, lab_only: bool) -> dict[str, Any]:
    tags = {"tags": ["lab-only"]} if lab_only else {}
    return {
        "cell_type": cell.type,
        "id": f"cell-{number}",
        "metadata": {"slideshow": {"slide_type": cell.slide}, **tags},
        "source": cell.source.splitlines(keepends=True),
        **({"execution_count": None, "outputs": []} if cell.type == "code" else {}),
    }
