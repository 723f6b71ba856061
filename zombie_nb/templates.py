"""Loads the Jinja templates that lie beside the code. Whatever a template is given stays text,
unless it is `Markup`.

A template is named by its path in the package, such as "ui/table/panels.html". It can be laid out
freely: a line break beside an HTML tag or a `{% %}` tag, or between two `{{ }}`, is dropped with
its indentation. Any other is one space. So a space that must show beside a tag goes on its line.
"""

import re
from base64 import b64encode
from collections.abc import Callable, Iterator
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from markupsafe import Markup

from zombie_nb.engine.rules import SOURCES
from zombie_nb.engine.words import counted, listed, percent

if TYPE_CHECKING:
    from jinja2 import Environment

_LINE_BREAK = re.compile(r"\n\s*")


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
    from jinja2.lexer import TOKEN_BLOCK_BEGIN, TOKEN_BLOCK_END, TOKEN_DATA, Token, TokenStream

    class JoinLines(Extension):
        def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
            after_tag = False
            for token in stream:
                if token.type == TOKEN_DATA:
                    before_tag = stream.current.type == TOKEN_BLOCK_BEGIN
                    token = token._replace(value=_joined(token.value, after_tag, before_tag))
                after_tag = token.type == TOKEN_BLOCK_END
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
    environment.filters["base64"] = lambda text: b64encode(text.encode()).decode()
    return environment


def _joined(text: str, after_tag: bool, before_tag: bool) -> str:
    """Puts on one line a stretch of a template that has no Jinja in it."""

    def gap(found: re.Match[str]) -> str:
        left, right = text[: found.start()], text[found.end() :]
        follows_tag = left.endswith(">") if left else after_tag
        precedes_tag = right.startswith("<") if right else before_tag
        return "" if follows_tag or precedes_tag or found[0] == text else " "

    return _LINE_BREAK.sub(gap, text)
