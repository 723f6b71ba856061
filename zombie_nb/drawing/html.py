"""Small pieces of HTML. Every name and message is escaped, and so stays text."""

from markupsafe import Markup, escape

from zombie_nb.engine.rules import Rule
from zombie_nb.templates import Macros

common = Macros("drawing/common.html")


class Html(Markup):
    """HTML that a notebook shows as it is."""

    def _repr_html_(self) -> str:
        return str(self)

    def __repr__(self) -> str:
        return "<A page>"


def rule(cited: Rule) -> Markup:
    return common.rule(cited)


def tag(name: str, classes: str, *content: object) -> Markup:
    """One element. Anything longer belongs in a template."""
    attribute = Markup(' class="{}"').format(classes) if classes else ""
    return Markup("<{0}{1}>{2}</{0}>").format(name, attribute, Markup().join(map(escape, content)))
