"""What one cell of a sheet looks like."""

import re
from functools import lru_cache

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.words import folded
from zombie_nb.sharing.classes.codes import read_code
from zombie_nb.sharing.codes import ALPHABET, tidy_code
from zombie_nb.teaching.lessons.numbers import plain

_NUMBER = r"\d[\d.,']*"
_OF = r"\s*(?:/|in|of|out of)\s*"
OUT_OF = re.compile(rf"({_NUMBER}){_OF}({_NUMBER})")
#: What a spreadsheet makes of 7/20.
_DAY = r"\d\d?[-.][^\W\d]{3}\.?|[^\W\d]{3}-\d\d"
DATE = re.compile(rf"({_DAY}|\d+[-/.]\d+[-/.]\d+)(-\d+)?")
_FIGURE = rf"[-+=.]?{_NUMBER}(?:{_OF}{_NUMBER}| ?%)?"
_FIGURES = re.compile(rf"(?:^|(?<=[\s:=])){_FIGURE}(?: {_FIGURE})*$")
_NOTHING = {"-", "\N{EN DASH}", "\N{EM DASH}", "n/a", "#n/a", "na", "null", "absent"}
_SUMMARY = re.compile(
    r"(\w+ ){0,2}(sub)?totals?|(sub)?totals?( \w+){1,2}|(class )?(sum|average|mean|median)"
    r"|all|overall|class|lesson|year|period"
)
#: A pupil's code, less one character.
_SHORTEST = 11
#: A draft is read again at each repaint.
_remembered = lru_cache(maxsize=4096)


@_remembered
def words(cell: str) -> str:
    """Without case, accents, punctuation or a note in brackets."""
    return " ".join(re.findall(r"[^\W_]+", folded(re.sub(r"\([^()]*\)", "", cell[:100]))))


def says_nothing(cell: str) -> bool:
    return cell.lower() in _NOTHING


def is_summary(cell: str) -> bool:
    """Whether it labels a row about the whole class."""
    return bool(_SUMMARY.fullmatch(words(cell)))


@_remembered
def is_figure(cell: str) -> bool:
    return bool(re.fullmatch(f"{_FIGURE}|{_DAY}", plain(cell).removeprefix("'")))


def is_code(cell: str) -> bool:
    try:
        read_code(cell)
    except ZombieError:
        return False
    return True


@_remembered
def is_like_code(cell: str) -> bool:
    """Even a damaged one, which must be reported and not taken for a name."""
    text = tidy_code(cell)
    if len(text) < _SHORTEST or re.search("[/:@]", cell):
        return False
    strays = sum(each not in ALPHABET for each in text)
    return strays <= (len(text) // 5 if re.search(r"\d|-.*-", cell) and not text.isdigit() else 0)


def is_value(cell: str) -> bool:
    return is_figure(cell) or is_like_code(cell)


def pieces(cell: str) -> list[str]:
    """A line typed without separators, such as "Ann: 7 20", as its name and its values."""
    starts = [0, *(gap.end() for gap in re.finditer(r"[\s:=]+", cell[:100]))]
    for test in is_code, is_like_code:
        for at in starts:
            if test(cell[at:]):
                return [cell[:at].strip(), cell[at:]]
    text = plain(cell)
    if not (figures := _FIGURES.search(text)):
        return [cell]
    name = text[: figures.start()].strip()
    if re.search(r"(\bin|\bof|/)$", name):  # "seven in 20" has no count of 20
        return [cell]
    return [cell[: len(name)], *re.findall(_FIGURE, figures[0])]
