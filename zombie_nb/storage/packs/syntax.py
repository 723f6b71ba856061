"""Reads a pack's text as TOML, forgiving what editors and habits do to it."""

import re
import tomllib
from typing import Any

from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.words import folded
from zombie_nb.storage.files import DEEPEST, too_deep

#: Ten times the largest starter. TOML is slow to read, so this is lower than the limit for saves.
LARGEST_KB = 300

# An unclosed text still matches, so that no pattern here goes over the same ground twice.
_KEPT = r'''"""(?s:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*+"?|'[^'\n]*+'?|#.*'''
_SLIPS = re.compile(
    rf"{_KEPT}"
    r"|[\u201c\u201d\u201e](?P<curly>[^\u201c\u201d\"\n]*+)[\u201c\u201d\"]"
    r"|(?P<space>[^\S\n\t ]|[\u200b\ufeff])"
    r"|(?P<semicolon>;)"
    r"|(?P<decimal>=[ \t]*+-?\d++,(?!\d{3}\b)\d++)(?=[ \t]*+(?:[#,}]|$))"
    r"|(?P<word>[\w\u0300-\u036f]++)",
    re.MULTILINE,
)
_LONG_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{DEEPEST}}}")
#: By the start of `tomllib`'s message.
_FIXES = {
    "Invalid value": 'Put text in "straight quotes", and close every list with ].',
    "Cannot overwrite": "That key is given twice. Keep one, or give the new entry another id.",
    "Duplicate": "That key is given twice. Keep one.",
    "Cannot declare": "That table is given twice. Keep one, or give the new entry another id.",
    "Cannot mutate": "That entry is already given in { braces }. Change it there.",
    "Expected '='": "Write key = value, with no space in the key. Begin a comment with #.",
    "Invalid statement": "Write key = value. Begin a comment with #.",
    "Expected ']'": "Write a table as [cards.my-card], with no space in an id.",
    "Expected newline": "Write one key a line, 1000 for 1,000, and a list in [square brackets].",
    "Unclosed array": "Put a comma between a list's items, and ] after the last.",
    "Unclosed inline": "Put a comma between keys in { braces }, and keep them all on one line.",
    "Invalid initial": "Keep all that is in { braces } on one line, with no comma at the end.",
    "Illegal character": "A closing quote is probably missing.",
    "Unterminated": "A closing quote is missing.",
    "Unescaped": "Write a backslash twice.",
}


def parse(text: str, name: str) -> dict[str, Any]:
    if len(text) > LARGEST_KB * 1024:
        raise ZombieError(
            f"{name} is over a pack's limit of {LARGEST_KB} KB. Is it the right file?"
        )
    if text.lstrip().startswith("{"):
        raise ZombieError(f"{name} is not a pack. If it is a saved game, load it as one.")
    mended = _SLIPS.sub(_mended, text)
    try:
        # `tomllib` takes minutes over a key of very many parts.
        if not _LONG_KEY.search(re.sub(_KEPT, "x", mended)):
            tables = tomllib.loads(mended)
            if not too_deep(tables):
                return tables
    except tomllib.TOMLDecodeError as error:
        raise ZombieError(_explained(str(error), text, name)) from None
    except ValueError:
        raise ZombieError(f"{name} has a number of thousands of digits. Shorten it.") from None
    except RecursionError:
        pass
    raise ZombieError(f"{name} is nested more than {DEEPEST} deep. Is it the right file?")


def _mended(found: re.Match[str]) -> str:
    """Each of these is an error in TOML, and can mean only one thing."""
    match found.lastgroup:
        case "curly":
            return f'"{found["curly"]}"'
        case "space":
            return " "
        case "semicolon":
            return ","
        case "decimal":
            return found[0].replace(",", ".")
        case "word" if not found[0].isascii() or found[0].lower() in ("true", "false"):
            return folded(found[0])
    return found[0]


def _explained(error: str, text: str, name: str) -> str:
    cause, _, at = error.rpartition(" (at ")
    fix = next((fix for start, fix in _FIXES.items() if cause.startswith(start)), f"{cause[:80]}.")
    if not (line := re.match(r"line (\d+)", at)):
        return f"{name} stops in the middle of a line, a list or a text. Is it cut short?"
    written = text.split("\n")[int(line[1]) - 1].strip()
    return f"{name}, line {line[1]}: {brief(written)} cannot be read. {fix}"
