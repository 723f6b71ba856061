"""What a lesson's page shows at one moment, and the pieces that it is written with."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ipywidgets import Widget
from markupsafe import Markup

from zombie_nb.drawing.html import tag
from zombie_nb.drawing.scene import Scene
from zombie_nb.teaching.charts import Chart
from zombie_nb.teaching.lessons.numbers import as_fraction, both, is_short
from zombie_nb.teaching.lessons.parts import Check, Plan
from zombie_nb.teaching.lessons.question import Question
from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import Action
from zombie_nb.ui.lessons.fields import Form

_NOTHING = Markup()
_html = Macros("ui/lessons/sheet.html")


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
    #: A widget that is shown in the picture's place, and one that goes under the form. Their owner
    #: makes each once, and a page holds them only while its sheet does.
    live: Widget | None = None
    control: Widget | None = None

    @property
    def has_picture(self) -> bool:
        return self.live is not None or self.picture != _NOTHING


def aside(text: str) -> Markup:
    return tag("p", "znb-aside", text)


def note(text: str, look: str = "znb-hint") -> Markup:
    return tag("p", f"znb-note {look}", text)


def answer(lesson: Plan) -> Markup:
    """A short fraction stands beside the rounded answer, and a long one is a click away."""
    quantity, exact = lesson.quantity, lesson.quantity.exact
    long = "" if is_short(exact) else as_fraction(exact)
    return _html.answer(quantity, both(exact, quantity.share), long)


def verdict(lesson: Plan) -> Markup:
    return _html.verdict(lesson)


def hint(asked: Question | Check) -> str:
    """It has no example, which would sway a guess, and might be the answer."""
    return "fraction, decimal or %" if asked.most == 1 else "a number"


def tally_form(quantity: Question, name: str, send: str, run: Callable[[str, str], None]) -> Form:
    return Form(name, ("Count" if quantity.share else "Total", "Trials"), "", send, run)
