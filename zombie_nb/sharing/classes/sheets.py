"""Results that a teacher pastes or uploads: codes, counts, or a table of them with a header."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.files import decode
from zombie_nb.engine.words import folded, listed
from zombie_nb.sharing.classes.codes import read_code
from zombie_nb.sharing.classes.store import MOST_PUPILS
from zombie_nb.sharing.codes import ALPHABET, tidy_code
from zombie_nb.teaching.lessons.numbers import at_most, plain, read
from zombie_nb.teaching.lessons.parts import Lesson
from zombie_nb.teaching.lessons.work import Work, pooled, read_tally

MOST_CHARACTERS = 200_000
_HEADER_WITHIN = 50

_HEADINGS = {
    "count": ("count", "counts", "total", "hits", "successes", "wins", "dice count"),
    "trials": ("trials", "trial", "rolls", "goes", "out of", "dice trials"),
    "prediction": ("prediction", "predictions", "predicted", "guess"),
    "code": ("code", "codes", "result code", "your code"),
}
_COLUMNS = {heading: column for column, headings in _HEADINGS.items() for heading in headings}
_SUMS = {"total", "totals", "sum", "all", "class", "class total", "grand total", "average", "mean"}
_NOTHING = {"", "-", "n/a", "na", "absent"}
_NAME_THEM = "Put a header above the columns, with Count and Trials, Prediction or Code."
_NUMBER = r"\d[\d.,]*"
_OUT_OF = re.compile(rf"({_NUMBER})\s*(?:/|in|of|out of|\s)\s*({_NUMBER})")


class Line(NamedTuple):
    number: int
    cells: Sequence[str]
    separator: str = ","


class Results(NamedTuple):
    works: list[Work]
    #: The numbers of the lines that held text but no result: titles, sums and absent pupils.
    skipped: list[int]


def read_upload(data: bytes, name: str, lesson: Lesson, trials_each: str = "") -> Results:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ZombieError(f"{name} is a workbook. Save it as CSV, or paste its columns here.")
    return read_sheet(decode(data, name), lesson, trials_each)


def read_sheet(text: str, lesson: Lesson, trials_each: str = "") -> Results:
    """All of it or nothing. `trials_each` is for counts that come without their trials."""
    if len(text) > MOST_CHARACTERS:
        raise ZombieError(
            f"That is over the limit of {MOST_CHARACTERS:,} characters. Give only this lesson's "
            "results."
        )
    lines = _split(text)
    rows = _Rows(lesson, trials_each.strip(), _header(lines))
    for line in lines:
        try:
            rows.add(line)
        except ZombieError as error:
            raise ZombieError(f"Line {line.number}: {error} Nothing was added.") from None
    return rows.results()


def _split(text: str) -> list[Line]:
    """By the separator that makes the best header, or else that splits the most lines."""
    text = text.replace("\ufeff", "")
    try:
        ways = [list(_lines(text, mark)) for mark in "\t;,"]
    except csv.Error:
        raise ZombieError("That cannot be read as a table. Is it the right file?") from None

    def merit(lines: list[Line]) -> tuple[int, int]:
        header = _header(lines)
        wide = [len(line.cells) > 1 for line in ([header] if header.cells else lines)]
        return len(_known(header)), sum(wide)

    return max(ways, key=merit)


def _lines(text: str, separator: str) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    for cells in reader:
        if "".join(cells).strip():
            yield Line(reader.line_num, [" ".join(cell.split()) for cell in cells], separator)


def _header(lines: Sequence[Line]) -> Line:
    """The line that names the most columns. A title may name one too, but comes earlier."""
    named = [(known, line) for line in lines[:_HEADER_WITHIN] if (known := _known(line))]
    best = max((known for known, _ in reversed(named)), key=len, default={})
    return next((line for known, line in named if known == best), Line(0, ()))


def _words(cell: str) -> str:
    """Without case, accents, punctuation or a note in brackets."""
    return " ".join(re.findall(r"[^\W_]+", folded(re.sub(r"\([^()]*\)", "", cell[:100]))))


def _known(line: Line) -> dict[int, str]:
    """What each cell would name as a heading. A line with a figure in it is no header."""
    if any(re.match(r"\d", cell) for cell in line.cells):
        return {}
    named = {n: _words(cell).removeprefix("number of ") for n, cell in enumerate(line.cells)}
    return {n: _COLUMNS[name] for n, name in named.items() if name in _COLUMNS}


def _is_code(cell: str) -> bool:
    """Even a damaged one, which must be reported and not taken for a name."""
    text = tidy_code(cell)
    if len(text) < 7 or text.isdigit() or _OUT_OF.fullmatch(cell):
        return False
    strays = sum(each not in ALPHABET for each in text)
    return strays <= (len(text) // 5 if re.search(r"[\d-]", cell) else 0)


class _Rows:
    def __init__(self, lesson: Lesson, trials_each: str, header: Line) -> None:
        self._lesson, self._most, self._trials_each = lesson, lesson.quantity.most, trials_each
        self._header, self._columns = header, _known(header)
        self._works: list[Work] = []
        self._skipped: list[Line] = []
        self._last = header

    def add(self, line: Line) -> None:
        if line is self._header:
            self._check_header()
        elif line.number < self._header.number:
            if any(_is_code(cell) or _OUT_OF.fullmatch(cell) for cell in line.cells[:1]):
                raise ZombieError("There is a result above the header. Move the header to the top.")
            self._skipped.append(line)
        elif values := self._values(line):
            if len(self._works) == MOST_PUPILS:
                raise ZombieError(f"That is over the limit of {MOST_PUPILS} results.")
            for cell in values.get("count", ""), values.get("trials", ""):
                # Semicolons are used where the comma is the decimal mark.
                if line.separator == ";" and re.fullmatch(r"\d+,000", cell):
                    raise ZombieError(
                        f"{cell} could be {cell[:-4]} or {cell[:-4]}000. Type one of those."
                    )
            self._works.append(self._work(values))
            self._last = line
        else:
            self._skipped.append(line)

    def results(self) -> Results:
        if not self._works:
            raise ZombieError(
                "There are no results in that. Give one pupil a line: their code, or a count such "
                "as 7/20."
            )
        *above, last = (work.dice for work in self._works)
        if len(above) > 2 and last.trials and last == pooled(above) not in above:
            raise ZombieError(
                f"Line {self._last.number} is the sum of the lines above it. Remove it, or write "
                "Total beside it. If it is a pupil's, move it up. Nothing was added."
            )
        return Results(self._works, [line.number for line in self._skipped])

    def _check_header(self) -> None:
        for column in _HEADINGS:
            names = [brief(self._header.cells[n]) for n, c in self._columns.items() if c == column]
            if names[1:]:
                raise ZombieError(f"{listed(names)} could each be the {column}. Rename one.")
        if "trials" in self._columns.values() and "count" not in self._columns.values():
            raise ZombieError("No column is called Count. Rename the one that holds the counts.")

    def _values(self, line: Line) -> dict[str, str]:
        """A line's cells by what they hold. It is empty for a line that is not a result."""
        if _known(line) or any(_words(cell) in _SUMS for cell in line.cells):
            return {}
        if not self._columns:
            return self._guessed(line)
        if any(line.cells[len(self._header.cells) :]):
            raise ZombieError(
                "It has more cells than the header. If a number or a name has a comma in it, put "
                "it in quotes, or separate the columns with semicolons."
            )
        cells = {self._columns[n]: c for n, c in enumerate(line.cells) if n in self._columns}
        if len(line.cells) == 1 and not cells and re.search(r"\d", line.cells[0]):
            raise ZombieError("Its cells are not separated as the header's are. Make them match.")
        return {name: cell for name, cell in cells.items() if cell.lower() not in _NOTHING}

    def _guessed(self, line: Line) -> dict[str, str]:
        """With no header, a line is a code, a count, or a count and its trials, and any name."""
        codes = [cell for cell in line.cells if _is_code(cell)]
        figures = [c for c in line.cells if re.match(r"[-+=.]?\d", plain(c)) and c not in codes]
        if len(codes) + len(figures) > 1 + (not codes):
            raise ZombieError(f"It is not clear which number is which. {_NAME_THEM}")
        if not codes and not figures:
            if self._works and any(re.search(r"\d", cell) for cell in line.cells[-1:]):
                raise ZombieError(f"{brief(line.cells[-1])} is neither a code nor a count.")
            return {}
        if figures[1:] and self._trials_each:
            raise ZombieError(
                f"{brief(figures[0])} and {brief(figures[1])} could be a count and its trials, or "
                f"a pupil's number and their count. Empty “Trials each”. Or: {_NAME_THEM}"
            )
        headers = [each for each in self._skipped if all(each.cells[: max(2, len(line.cells))])]
        if (
            figures[1:]
            and not self._works
            and any(len(h.cells) == len(line.cells) for h in headers)
        ):
            raise ZombieError(f"The columns above it have names that we don't know. {_NAME_THEM}")
        return (
            {"code": codes[0]} if codes else dict(zip(("count", "trials"), figures, strict=False))
        )

    def _work(self, values: Mapping[str, str]) -> Work:
        entry = self._lesson.entry
        work = read_code(values["code"]) if "code" in values else Work(entry.number, self._most)
        self._lesson.claim(work.lesson, work.most)
        if typed := values.get("prediction"):
            heading = next(n for n, column in self._columns.items() if column == "prediction")
            in_percent = "%" in self._header.cells[heading] and not re.search("[%/a-z]", typed)
            prediction = read(typed + "%" * in_percent)
            at_most(prediction, self._most)
            work = replace(work, prediction=prediction)
        count, trials = values.get("count", ""), values.get("trials", "")
        if not trials and (both := _OUT_OF.fullmatch(plain(count))):
            count, trials = both.groups()
        if re.fullmatch(r"\d+[-/. ]([^\W\d]{3,}\.?|\d+[-/.]\d+)(-\d+)?", count):
            raise ZombieError(
                f"{brief(count)} is a date: a spreadsheet turns 7/20 into one. Give the count and "
                "the trials a column each."
            )
        if count and not trials and not self._trials_each:
            raise ZombieError(
                f"{brief(count)} out of how many trials? Write it like 7/20, or fill in "
                "“Trials each”."
            )
        if count or trials:
            work = replace(work, dice=read_tally(count, trials or self._trials_each, self._most))
        return work
