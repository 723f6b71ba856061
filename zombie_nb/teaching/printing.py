"""The style sheets of pages that are meant for paper. Such a page has the class `znb-paper`."""

from importlib.resources import files

from markupsafe import Markup


def paper_style(sheet: str) -> Markup:
    """`sheet` is a path from this folder."""
    sheets = (files(__package__).joinpath(name) for name in (sheet, "printing.css"))
    return Markup("".join(each.read_text(encoding="utf-8") for each in sheets))
