"""Numbers as pupils write them and read them."""

import re
from fractions import Fraction
from typing import NamedTuple

from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.words import percent

_NUMBER = r"(\d{1,40}(?:[.,]\d{0,20})?|[.,]\d{1,20})"
_TYPED = re.compile(rf"{_NUMBER}\s*(?:(%)|(?:/|in|out of)\s*{_NUMBER})?", re.ASCII)
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
#: A fraction with a larger denominator is no help to a reader.
_READABLE = 10**11


class Typed(NamedTuple):
    value: Fraction
    #: What its last digit is worth; 0 for a fraction, which is not rounded.
    unit: Fraction

    def rounds(self, exact: Fraction) -> bool:
        return abs(self.value - exact) * 2 <= self.unit

    def matches(self, exact: Fraction) -> bool:
        """It is `exact`, or `exact` rounded to two or more significant figures."""
        return self.value == exact or (self.rounds(exact) and self.value >= 10 * self.unit)


def read(text: str) -> Typed:
    """Takes 1/2, 1 in 2, 0.5, 0,5 and 50%."""
    found = _TYPED.fullmatch(text.strip().lower())
    if not found:
        problem = f"{brief(text.strip())} is not a number here." if text.strip() else "It is empty."
        raise ZombieError(f"{problem} Type a fraction, a decimal or a percentage.")
    top, hundredths, bottom = (part and part.replace(",", ".") for part in found.groups())
    if bottom:
        if not Fraction(bottom):
            raise ZombieError("A fraction cannot have 0 at the bottom.")
        return Typed(Fraction(top) / Fraction(bottom), Fraction(0))
    scale = 100 if hundredths else 1
    return Typed(Fraction(top) / scale, Fraction(1, scale * 10 ** len(top.partition(".")[2])))


def at_most(typed: Typed, most: int) -> Fraction:
    """The value of a chance (`most` is 1), or of a count."""
    if typed.value <= most:
        return typed.value
    if most > 1:
        raise ZombieError(f"It cannot be more than {most}.")
    raise ZombieError("A chance is at most 1, or 100%. For a percentage, add the % sign.")


def whole(text: str, what: str, most: int) -> int:
    if not re.fullmatch(r"\d{1,12}", text.strip(), re.ASCII) or int(text) > most:
        raise ZombieError(f"{what} must be a whole number from 0 to {most:,}.")
    return int(text)


def rounded(value: Fraction | float, share: bool = True) -> str:
    if not share:
        return f"{float(value):.2f}".rstrip("0").rstrip(".")
    return percent(value, 2 if 0 < value < 0.01 else 1).replace(".0%", "%")


def both(value: Fraction, share: bool = True) -> str:
    """'671/1296 (51.8%)'."""
    if value.denominator >= _READABLE:
        return f"about {rounded(value, share)}"
    if value.denominator == 1 and not share:
        return str(value)
    return f"{value} ({rounded(value, share)})"


def over(value: Fraction, denominator: int) -> str:
    """A fraction left uncancelled, as it was counted."""
    top = value * denominator
    return f"{top}/{denominator}" if top.denominator == 1 else str(value)


def maths(text: str) -> str:
    """Sets ' * ', ' - ' and '^4' as a textbook would."""
    text = text.replace(" * ", " \N{MULTIPLICATION SIGN} ").replace(" - ", " \N{MINUS SIGN} ")
    return re.sub(r"\^(\d+)", lambda power: power[1].translate(_RAISED), text)
