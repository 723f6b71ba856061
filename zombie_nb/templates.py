"""Loads the Jinja templates that lie beside the code. Whatever a template is given stays text,
unless it is `Markup`.

A template is named by its path in the package, such as "ui/table/panels.html". It can be laid out
freely, since a line break beside a tag is dropped with its indentation. So a space that must show
beside a tag goes on that tag's line.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from markupsafe import Markup

from zombie_nb.engine.rules import SOURCES
from zombie_nb.engine.words import counted, listed, percent

if TYPE_CHECKING:
    from jinja2 import Environment

_BREAK_WITHOUT_WORDS = re.compile(r"(?<=>)\n\s*|\n\s*(?=<)|\A\n\s*\Z")
_BREAK = re.compile(r"\n\s*")


def render(template: str, /, **data: object) -> Markup:
    """A whole template, such as a page."""
    return Markup(_environment().get_template(template).render(data))


class Macros:
    """A template's macros, as functions. It is not read until one of them is wanted."""

    def __init__(self, template: str) -> None:
        self._template = template

    def __getattr__(self, name: str) -> Callable[..., Markup]:
        module = _environment().get_template(self._template).module
        macro: Callable[..., Markup] = getattr(module, name)
        return macro


def styles(*sheets: str) -> Markup:
    """The text of these style sheets, each named by its path in the package."""
    return Markup("".join(files(__package__).joinpath(each).read_text("utf-8") for each in sheets))


@cache
def _environment() -> "Environment":
    # Jinja is slow to import, and a program that only plays games never needs it.
    from jinja2 import Environment, PackageLoader, StrictUndefined
    from jinja2.ext import Extension
    from jinja2.lexer import TOKEN_DATA, Token, TokenStream

    class JoinLines(Extension):
        def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
            for token in stream:
                if token.type == TOKEN_DATA:
                    joined = _BREAK.sub(" ", _BREAK_WITHOUT_WORDS.sub("", token.value))
                    token = token._replace(value=joined)
                yield token

    environment = Environment(
        loader=PackageLoader("zombie_nb", ""),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        extensions=[JoinLines],
    )
    environment.globals.update(SOURCES=SOURCES, styles=styles)
    environment.filters.update(counted=counted, listed=listed, percent=percent)
    environment.filters["commas"] = "{:,}".format
    return environment
