"""Small pieces of HTML. `Markup.format` keeps every name and message as text."""

from markupsafe import Markup

from zombie_nb.engine.rules import SOURCES, Rule


def tag(name: str, classes: str, *content: object) -> Markup:
    attribute = Markup(' class="{}"').format(classes.strip()) if classes.strip() else ""
    inner = Markup().join(each if isinstance(each, str) else str(each) for each in content)
    return Markup("<{0}{1}>{2}</{0}>").format(name, attribute, inner)


def source(name: str) -> Markup:
    return Markup('<span class="znb-source znb-source-{0}" title="{1}">{0}</span>').format(
        name, SOURCES[name]
    )


def entry(title: str, text: str, where_from: str, id: str) -> Markup:
    heading = tag("b", "", title), " ", source(where_from), " ", tag("code", "", id)
    return tag("div", "znb-rule", *heading, tag("p", "", text))


def rule(cited: Rule) -> Markup:
    return entry(cited.title, cited.text, cited.source, cited.id)
