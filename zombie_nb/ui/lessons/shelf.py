"""The pupils' list of lessons. It is plain HTML for the same reason as the home page."""

from zombie_nb.drawing import svg
from zombie_nb.teaching.lessons import ENTRIES, stage
from zombie_nb.templates import render


def shelf() -> str:
    """Every lesson, as a picture of its dilemma that links to its notebook."""
    boards = [(entry, stage(entry)) for entry in ENTRIES]
    lessons = [(entry, svg.picture(each.draw(each.opening), each.about)) for entry, each in boards]
    return str(render("ui/lessons/shelf.html", lessons=lessons))
