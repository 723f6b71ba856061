"""The classroom switch: neutral labels in place of those that would not pass in a school.

Games keep their own words, so ids, saves and shared tables are the same with it on or off. The
words change only on their way to a screen or a printout.
"""

import os
import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import TypeVar
from urllib.parse import parse_qs

VARIABLE = "ZOMBIE_NB_CLASSROOM"
PARAMETER = "classroom"

Words = TypeVar("Words", bound=str)


def asked_for(query: str) -> bool:
    """Whether a page with this query string is for a classroom."""
    given = parse_qs(query, keep_blank_values=True).get(PARAMETER, ["0"])
    return os.environ.get(VARIABLE) == "1" or given[-1] != "0"


@cache
def is_on() -> bool:
    """The same for as long as the process lives, since pictures and panels are cached."""
    return asked_for(os.environ.get("QUERY_STRING", ""))


def neutral(text: Words) -> Words:
    """Plain text or HTML, as it should be shown."""
    return relabelled(text) if is_on() else text


def relabelled(text: Words) -> Words:
    """With the neutral labels, whether or not the switch is on."""
    return type(text)(_pattern().sub(_swap, text))


@cache
def labels() -> dict[str, str]:
    """From each game's `classroom.toml`. No game is imported for it."""
    found: dict[str, str] = {}
    for folder in files(__package__).joinpath("games").iterdir():
        if (file := folder / "content" / "classroom.toml").is_file():
            found |= tomllib.loads(file.read_text(encoding="utf-8"))
    return found | {old.upper(): new.upper() for old, new in found.items()}


@cache
def _pattern() -> re.Pattern[str]:
    words = "|".join(map(re.escape, sorted(labels(), key=len, reverse=True)))
    # Addresses and the files inside links are passed over, and so is an id such as card.bomb.
    return re.compile(
        r'\b(?:href|src|id)="[^"<]*"'
        rf"|\b(?:(?P<article>[Aa])n? )?(?<![a-z]\.)(?P<label>{words})(?=s?\b)"
    )


def _swap(match: re.Match[str]) -> str:
    if not match["label"]:
        return match[0]
    label, article = labels()[match["label"]], match["article"]
    return f"{article}{'n' * (label[0] in 'AEIOUaeiou')} {label}" if article else label
