"""What those pages show. This runs in their kernels, whose folder is the teacher's."""

import re
from pathlib import Path

from zombie_nb.drawing.html import Html
from zombie_nb.engine.errors import ZombieError
from zombie_nb.sharing import links
from zombie_nb.teaching import lessons
from zombie_nb.teaching.lessons import pack
from zombie_nb.teaching.lessons.library import Entry, entries, survey
from zombie_nb.teaching.lessons.parts import Plan
from zombie_nb.teaching.lessons.reading import told
from zombie_nb.templates import render
from zombie_nb.ui.lessons import ClassPage, LessonPage
from zombie_nb.ui.lessons.shelf import lesson_shelf
from zombie_nb.ui.page import Page, alert, logger


def index() -> Html:
    found = dict(survey(Path.cwd()))
    others = {path: what for path, what in found.items() if not isinstance(what, Entry)}
    data = {"shelf": lesson_shelf(), "has_lessons": len(found) > len(others), "others": others}
    return Html(render("hosting/folder/index.html", on_site=links.on_site(), **data))


def lesson(file: str) -> Page:
    return LessonPage.alone(lambda: _plan(file))


def class_page() -> Page | Html:
    """Unless the address names a lesson, it starts on the first that runs."""
    problem = "There is no lesson here to open a class for."
    for name in [None] if links.parameter("lesson") else [each.name for each in entries()]:
        try:
            return ClassPage(name)
        except ZombieError as error:
            logger.error("%s", problem := str(error))
    return Html(alert(problem))


def rehearse(file: str) -> None:
    """Make all that a lesson's pages need, and print any warning for its author."""
    plan = _plan(file)
    pack.guide(plan.entry.name)
    exact, early = plan.quantity.exact, f"{plan.dilemma} {plan.lead} {plan.ask}"
    # A whole number is too likely to be there for another reason.
    for answer in (str(exact), plan.quantity.words(exact)) if exact.denominator > 1 else ():
        if re.search(rf"(?<![\d./]){re.escape(answer)}(?![./]?\d)", early):
            print(
                f"Warning: {file} says {answer} before the prediction, and that is its answer. "
                "Text that should wait goes in lesson.reveal."
            )


def _plan(file: str) -> Plan:
    found = dict(survey(Path.cwd())).get(Path.cwd() / file)
    if not isinstance(found, Entry):
        raise told(str(found or f"{file} holds no lesson now."), f"{file} has a mistake in it.")
    return lessons.lesson(found)
