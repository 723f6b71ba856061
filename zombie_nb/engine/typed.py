"""Reads ids and numbers as people type them. Each reader gives None for what it cannot read."""

import re
from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import TypeVar
from unicodedata import normalize

from zombie_nb.engine.errors import ZombieError, unknown
from zombie_nb.engine.words import folded

T = TypeVar("T")

#: Unseen, but part of how Persian, Indian scripts and some emoji are written.
JOINERS = "\u200c\u200d"

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WHOLE = re.compile(
    r"([+-]?)(?:([1-9]\d{0,2}([ ,._'\u2019])\d{3}(?:\3\d{3}){0,8})|(\d{1,30})(?:[.,]0{1,2})?)"
)
_DECIMAL = re.compile(r"([+-]?(?:\d{1,30}[.,]?\d{0,30}|[.,]\d{1,30})(?:[eE][+-]?\d{1,3})?) ?(%?)")
_FRACTION = re.compile(r"([+-]?\d{1,30}) ?[/\u2044] ?([1-9]\d{0,29})")


def match(name: object, ids: Collection[str]) -> str | None:
    """The id that was meant, whatever its case, accents and spaces."""
    if not isinstance(name, str):
        return None
    if name in list(ids):
        return name
    meant = folded(name)
    return next((id for id in ids if meant and folded(id) == meant), None)


def id_among(what: str, name: object, ids: Collection[str]) -> str:
    """`match`, or an error with the likeliest fix."""
    if (id := match(name, ids)) is None:
        raise unknown(what, name, ids)
    return id


def one_of(what: str, name: object, known: Mapping[str, T]) -> T:
    return known[id_among(what, name, known)]


def by_id(what: str, given: Mapping[str, T], ids: Collection[str]) -> dict[str, T]:
    values: dict[str, T] = {}
    for name, value in given.items():
        if (id := id_among(what, name, ids)) in values:
            raise ZombieError(f"{id} is given twice. Give it once.")
        values[id] = value
    return values


def can_be_shown(letter: str) -> bool:
    return letter.isprintable() or letter in JOINERS


def truth(text: str) -> bool | None:
    return _TRUTHS.get(folded(text))


def whole(text: str) -> int | None:
    """Such as "4", "4,0" or "10 000". Three digits after a mark make it one of thousands."""
    if found := _WHOLE.fullmatch(_plain(text)):
        return int(found[1] + (found[4] or found[2].replace(found[3], "")))
    return None


def number(text: str) -> Fraction | None:
    """Such as "0.25", "0,25", "25%" or "1/4", exactly."""
    text = _plain(text)
    if found := _FRACTION.fullmatch(text):
        return Fraction(int(found[1]), int(found[2]))
    if found := _DECIMAL.fullmatch(text):
        return Fraction(found[1].replace(",", ".")) / (100 if found[2] else 1)
    return None


def _plain(text: str) -> str:
    # NFKC would run "1½" together as "11/2", and "2²" as "22".
    if any(char.isnumeric() and not char.isdecimal() for char in text) and len(text.strip()) > 1:
        return ""
    return " ".join(normalize("NFKC", text).replace("\u2212", "-").split())
