"""A sheet's text as lines of cells, and the line that names its columns."""

import csv
import io
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from zombie_nb.engine.errors import ZombieError
from zombie_nb.sharing.classes.file import MOST_PUPILS
from zombie_nb.sharing.classes.sheets.cells import is_figure, is_value, pieces, says_nothing
from zombie_nb.sharing.classes.sheets.columns import named

MOST_LINES, MOST_COLUMNS = 2 * MOST_PUPILS, 40


class Line(NamedTuple):
    number: int
    cells: Sequence[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [each for each in self.cells if each]

    @property
    def has_values(self) -> bool:
        return any(map(is_value, self.filled))

    @property
    def headings(self) -> int:
        """How many of the columns that we know it would name."""
        return 0 if self.has_values else sum(bool(named(each)) for each in self.filled)


class Grid(NamedTuple):
    lines: list[Line]
    #: Its number is 0 if there is none.
    header: Line
    separator: str

    @property
    def columns(self) -> list[int]:
        """Those with anything in them."""
        return sorted({n for line in self.lines for n, cell in enumerate(line.cells) if cell})


def split(text: str) -> Grid:
    """By the separator that makes the best header, or else that splits the most lines."""
    try:
        ways = [_grid(text.replace("\ufeff", ""), mark) for mark in "\t;,"]
    except csv.Error:
        raise ZombieError("That cannot be read as a table. Is it the right file?") from None
    grid = max(ways, key=_merit)
    if not grid.lines:
        raise ZombieError(
            "It is empty. Give one pupil a line: their code, or a count such as 7/20."
        )
    if not grid.header.number:
        grid = grid._replace(lines=_lined_up(grid.lines))
    if len(grid.lines) > MOST_LINES or len(grid.columns) > MOST_COLUMNS:
        raise ZombieError(
            f"That is over the limit of {MOST_LINES} lines and {MOST_COLUMNS} columns. Give only "
            "this lesson's results, one pupil a line."
        )
    return grid


def _grid(text: str, separator: str) -> Grid:
    lines = list(islice(_lines(text, separator), MOST_LINES + 1))
    return Grid(lines, _header(lines), separator)


def _lines(text: str, separator: str) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    for cells in reader:
        if "".join(cells).strip():
            yield Line(reader.line_num, [" ".join(cell.split()) for cell in cells])


def _merit(grid: Grid) -> tuple[int, int]:
    return grid.header.headings, sum(len(line.cells) > 1 for line in grid.lines if line.has_values)


def _header(lines: Sequence[Line]) -> Line:
    """The line that names the most columns, or else the first of words that fits the results."""
    best = max(
        (line for line in lines if line.filled[1:]), key=lambda it: it.headings, default=None
    )
    if best and best.headings:
        return best
    results = [line for line in lines if line.has_values]
    if results:
        middle = results[(len(results) - 1) // 2]
        for line in lines[: lines.index(middle)]:
            fits = len(line.cells) == len(middle.cells) and (line.filled[1:] or line.headings)
            if fits and not line.has_values and not any(map(says_nothing, line.cells)):
                return line
    return Line(0, ())


def _lined_up(lines: list[Line]) -> list[Line]:
    """Lines of different shapes, such as "Ann: 7" and "8", each as a name and then its values."""
    loose = [*map(_loosened, lines)]
    pairs = [(was, now) for was, now in zip(lines, loose, strict=True) if now.has_values]
    if len({len(now.cells) for _, now in pairs}) == 1 and all(was == now for was, now in pairs):
        return lines
    return [
        Line(
            number, [" ".join(c for c in cells if c and not is_value(c)), *filter(is_value, cells)]
        )
        for number, cells in loose
    ]


def _loosened(line: Line) -> Line:
    *names, last = line.filled
    if any(map(is_value, names)) or is_figure(last):
        return line
    parts = [*filter(None, pieces(last))]
    return Line(line.number, [*names, *parts]) if parts[1:] else line
