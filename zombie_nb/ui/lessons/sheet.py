"""What a lesson's page shows at one moment, and the pieces that it is written with."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from zombie_nb.drawing.html import tag
from zombie_nb.drawing.scene import Scene
from zombie_nb.teaching.charts import Chart
from zombie_nb.teaching.lessons.parts import Lesson
from zombie_nb.teaching.lessons.progress import exactly
from zombie_nb.ui.buttons import Action
from zombie_nb.ui.lessons.fields import Form

_NOTHING = Markup()


class Sheet(NamedTuple):
    picture: Scene | Chart | Markup
    text: Markup
    #: A board in words. A chart has its own.
    caption: str = ""
    form: Form = Form()
    actions: Sequence[Action] = ()
    after: Markup = _NOTHING
    #: What the form's last answer earned.
    reply: Markup = _NOTHING


def headed(title: str, *paragraphs: str) -> Markup:
    return tag("h3", "", title) + Markup().join(tag("p", "", each) for each in paragraphs)


def aside(*text: str) -> Markup:
    return tag("p", "znb-aside", *text)


def note(text: str, look: str = "znb-hint") -> Markup:
    return tag("p", f"znb-note {look}", text)


def answer(lesson: Lesson) -> Markup:
    return tag("h3", "", lesson.quantity.axis) + tag("p", "znb-answer", exactly(lesson.quantity))


def verdict(lesson: Lesson) -> Markup:
    decision = note(tag("b", "", "The decision. ") + lesson.verdict)
    return decision + aside(f"This assumes {lesson.assumes}.")
