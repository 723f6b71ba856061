"""Small pieces of HTML. Every name and message is escaped, and so stays text."""

from base64 import b64encode
from functools import cache, lru_cache

from markupsafe import Markup, escape

from zombie_nb.engine.rules import SOURCES, Rule


def tag(name: str, classes: str, *content: object) -> Markup:
    # Every panel is made of these, and `Markup.format` takes six times as long.
    name, classes = escape(name), classes.strip()
    attribute = f' class="{escape(classes)}"' if classes else ""
    inner = "".join([escape(each if isinstance(each, str) else str(each)) for each in content])
    return Markup(f"<{name}{attribute}>{inner}</{name}>")


@cache
def source(name: str) -> Markup:
    return Markup('<span class="znb-source znb-source-{0}" title="{1}">{0}</span>').format(
        name, SOURCES[name]
    )


def entry(title: str, text: str, where_from: str, id: str) -> Markup:
    heading = tag("b", "", title), " ", source(where_from), " ", tag("code", "", id)
    return tag("div", "znb-rule", *heading, tag("p", "", text))


@lru_cache(maxsize=512)
def rule(cited: Rule) -> Markup:
    return entry(cited.title, cited.text, cited.source, cited.id)


def download(file: str, media_type: str, text: str, label: str, *, button: bool = False) -> Markup:
    """A link with the file inside it, since a Voila page cannot fetch one from the server."""
    look = Markup(' class="znb-download"') if button else ""
    link = Markup('<a{} download="{}" href="data:{};base64,{}">{}</a>')
    return link.format(look, file, media_type, b64encode(text.encode()).decode(), label)
