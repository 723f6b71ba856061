"""The text form of a position, taken apart and put together. It knows no game's words.

    Mall of Horror: 4 players, talk = no
    phase = attack, chief = Blue
    Restroom: Red Gunman (hidden), Blue Tough Guy, 3 zombies
    Blue: Threat, grudges = [Red, Red]

A line, which a semicolon also ends, is a subject and its items. A name with one of these marks in
it goes in double quotes. A line goes on in the next while a bracket is open, or if it ends with a
comma or a colon and the next has only things.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from zombie_nb.engine.errors import ZombieError, brief

LONGEST = 20_000
WIDTH = 88
_LONG_RUN = 10

_CLOSERS = {"(": ")", "[": "]"}
_PARTS = re.compile(r'"(?:[^"]|"")*"|[^"()\[\]:;,=\n]+|.', re.DOTALL)
_PLAIN = re.compile(r'[^"“”„`()\[\]:;,=\n]+|\(\d+, \d+\)')
_COUNTED = re.compile(r"(\d{1,6})\s+(\S.*)", re.DOTALL)
# What a chat or a word processor does to a pasted text.
_AS_TYPED = str.maketrans("\r\u2028\u2029", "\n\n\n", "\ufeff\u200b\u200e\u200f\u2060\xad")
_CURLY = re.compile(r'("[^"\n]*")|[“”„]')
_MARGIN = re.compile(r"^(?:[^\S\n]*(?:>|[-*•][^\S\n]))+", re.MULTILINE)
_FENCE = re.compile(r'^[^\S\n]*(?:```|~~~|""")\w*[^\S\n]*$|\A\s*`+|`+\s*\Z', re.MULTILINE)


class Line(NamedTuple):
    #: A place, a holder, or "" for the whole game.
    subject: str
    items: list[str]
    typed: str


def lines(text: str) -> Iterator[Line]:
    if len(text) > LONGEST:
        raise ZombieError(f"A position's text can have up to {LONGEST:,} letters. This has more.")
    text = _FENCE.sub("", _MARGIN.sub("", text.translate(_AS_TYPED)))
    text = _CURLY.sub(lambda found: found[1] or '"', text)
    for line in _joined(split(text, ";\n")):
        *subject, items = split(line.removesuffix("."), ":", keep_empty=True)
        if len(subject) > 1:
            raise ZombieError(f"{brief(line)} has two colons. Put a semicolon between its parts.")
        yield Line(unquoted("".join(subject)), split(items, ","), line)


def _joined(rows: Iterable[str]) -> list[str]:
    joined: list[str] = []
    for row in rows:
        if joined and joined[-1][-1] in ",:" and len(split(row, ":=", keep_empty=True)) == 1:
            joined[-1] += f" {row}"
        else:
            joined.append(row)
    return joined


def split(text: str, marks: str, *, keep_empty: bool = False) -> list[str]:
    """The parts between these marks, where they are outside all quotes and brackets."""
    parts, open = [""], []
    for part in _PARTS.findall(text):
        if part == '"':
            raise ZombieError(f"A quotation mark is not closed, after {brief(parts[-1].strip())}.")
        if part in _CLOSERS:
            open.append(_CLOSERS[part])
        elif part in (")", "]") and open[-1:] != [part]:
            raise ZombieError(f"A {part!r} closes nothing, after {brief(parts[-1].strip())}.")
        elif part in (")", "]"):
            open.pop()
        if len(part) == 1 and part in marks and not open:
            parts.append("")
        else:
            parts[-1] += part
    if open:
        raise ZombieError(f"A {open[-1]!r} is missing from {brief(parts[-1].strip())}.")
    return [each.strip() for each in parts if keep_empty or each.strip()]


def setting(item: str) -> tuple[str, str] | None:
    """The two sides of "round = 3"."""
    name, *value = split(item, "=", keep_empty=True)
    if len(value) > 1:
        raise ZombieError(f"{brief(item)} has two settings. Put a comma between them.")
    return (unquoted(name), value[0]) if value else None


def counted(item: str) -> tuple[int, str] | None:
    """The two parts of "3 zombies"."""
    return (int(found[1]), found[2]) if (found := _COUNTED.fullmatch(item)) else None


def described(item: str) -> tuple[str, list[str]] | None:
    """The name and the settings of "zombie (facing = south)"."""
    name = ""
    for part in _PARTS.findall(item):
        if part == "(" and name and item.endswith(")"):
            return name.strip(), split(item[len(name) + 1 : -1], ",")
        name += part
    return None


def members(value: object) -> list[object]:
    """Those of "[a, b]" or of a Python list. Any other value is a list of one."""
    if isinstance(value, list | tuple | set | frozenset):
        return list(value)
    if isinstance(value, str) and value.startswith("[") and value.endswith("]"):
        return [*split(value[1:-1], ",")]
    return [value]


def bracketed(values: Iterable[str]) -> str:
    return f"[{', '.join(values)}]"


def quoted(name: str) -> str:
    plain = _PLAIN.fullmatch(name) and not name.endswith(".") and not counted(name)
    plain = plain and not _MARGIN.match(name)
    return name if plain else '"' + name.replace('"', '""') + '"'


def unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"') if text[:1] == text[1:][-1:] == '"' else text


def written(items: Iterable[tuple[str, str]]) -> str:
    """Subjects with an item each, in order, as lines that fit in a message."""
    rows: list[str] = []
    for subject, group in groupby(items, key=lambda each: each[0]):
        start = f"{quoted(subject)}: " if subject else ""
        own = _filled((item for _, item in group), ", ", WIDTH - len(start))
        rows += [start + row for row in own]
    runs = (list(run) for _, run in groupby(rows, key=lambda row: len(row) < WIDTH // 2))
    # A long run of short lines, such as a horde's, would fill the screen.
    rows = [row for run in runs for row in (_filled(run, "; ") if run[_LONG_RUN:] else run)]
    return "\n".join(map(_wrapped, rows))


def _filled(parts: Iterable[str], joint: str, width: int = WIDTH) -> list[str]:
    rows: list[str] = []
    for part in parts:
        if rows and len(rows[-1]) + len(joint) + len(part) <= width:
            rows[-1] += joint + part
        else:
            rows.append(part)
    return rows


def _wrapped(row: str) -> str:
    """Within brackets a line may go on after any comma."""
    rows, phrases, depth = [""], [""], 0
    for part in _PARTS.findall(row):
        depth += (part == "[") - (part == "]")
        phrases[-1] += part
        phrases += [""] * (part == "," and depth > 0)
    for phrase in phrases:
        if rows[-1] and len(rows[-1]) + len(phrase) > WIDTH:
            rows.append(" ")
        rows[-1] += phrase
    return "\n".join(rows)
