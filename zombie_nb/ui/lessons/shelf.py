"""The pupils' list of lessons. It is plain HTML for the same reason as the home page."""

from importlib.resources import files

from markupsafe import Markup

from zombie_nb.drawing import svg
from zombie_nb.drawing.html import tag
from zombie_nb.teaching.lessons import ENTRIES, stage
from zombie_nb.teaching.lessons.parts import Entry

_CARD = Markup(
    '<a class="znb-game" href="{}.ipynb" target="_self">{}'
    "<span><strong>{}. {}</strong><small>{}. {}.</small></span></a>"
)


def shelf() -> str:
    """Every lesson, as a picture of its dilemma that links to its notebook."""
    sheets = (files("zombie_nb.ui") / name for name in ("home.css", "lessons/shelf.css"))
    css = Markup("".join(sheet.read_text(encoding="utf-8") for sheet in sheets))
    return str(tag("style", "", css) + tag("div", "znb-shelf znb-lessons", *map(_card, ENTRIES)))


def _card(entry: Entry) -> Markup:
    board = stage(entry)
    picture = svg.picture(board.draw(board.opening), board.about)
    concepts = ", ".join(entry.concepts)
    return _CARD.format(entry.stem, picture, entry.number, entry.title, concepts, entry.game)
