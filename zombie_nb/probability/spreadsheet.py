"""CSV that is safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterable
from numbers import Real

_FORMULA_STARTS = tuple("=+-@")


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    # Only with this line ending is a cell that holds a carriage return quoted.
    csv.writer(text, lineterminator="\r\n").writerows(map(_cell, row) for row in rows)
    return text.getvalue().replace("\r\n", "\n")


def _cell(value: object) -> object:
    """A text that a spreadsheet would run as a formula gets an apostrophe, which keeps it text."""
    if not isinstance(value, Real) and str(value).lstrip().startswith(_FORMULA_STARTS):
        return f"'{value}"
    return value
