"""An author's Markdown, as HTML for a page. Any HTML in it stays text."""

import re
from functools import cache
from typing import TYPE_CHECKING

from markupsafe import Markup

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_HEADING = re.compile(r"(?m)^ {0,3}#{1,6}( .*)?$")


def prose(markdown: str, *, headings: bool = False) -> Markup:
    """A notebook's headings are left out, since each part of a page has its own."""
    text = markdown if headings else _HEADING.sub("", markdown)
    return Markup(_parser().render(text).strip())


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # A picture would be asked of another host, or of a folder that is not served.
    return MarkdownIt("js-default").disable("image")
