"""The pupils' list of lessons. It is plain HTML for the same reason as the home page."""

from contextlib import suppress

from markupsafe import Markup

from zombie_nb.drawing import svg
from zombie_nb.drawing.html import Html
from zombie_nb.engine.errors import ZombieError
from zombie_nb.teaching.lessons import stage
from zombie_nb.teaching.lessons.library import Entry, entries
from zombie_nb.templates import render


def lesson_shelf() -> Html:
    """Every lesson, as a picture of its dilemma that links to its notebook."""
    lessons = [(each, _picture(each)) for each in entries()]
    return Html(render("ui/lessons/shelf.html", lessons=lessons))


def _picture(entry: Entry) -> Markup:
    with suppress(ZombieError):  # its own page says what is wrong with it
        if board := stage(entry):
            return svg.picture(board.draw(board.opening), board.about)
    return Markup()
