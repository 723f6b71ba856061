"""Numbers as pupils write them and read them."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.rounding import half_up
from zombie_nb.engine.typed import whole as whole_number
from zombie_nb.engine.words import percent

_NUMBER = r"(\d{1,12}(?:[.,]\d{0,20})?|[.,]\d{1,20})"
_TYPED = re.compile(rf"{_NUMBER} ?(?:(%|per ?cent)|(?:/|in|out of) ?{_NUMBER})?", re.ASCII)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:([ ,.'])\d{3})(?:\1\d{3}){0,3}", re.ASCII)
_LOOK_ALIKES = str.maketrans(
    "\N{FRACTION SLASH}\N{DIVISION SLASH}\N{DIVISION SIGN}\N{MIDDLE DOT}"
    "\N{ARABIC DECIMAL SEPARATOR}\N{ARABIC PERCENT SIGN}\N{RIGHT SINGLE QUOTATION MARK}",
    "///..%'",
    "\N{ZERO WIDTH SPACE}\N{ZERO WIDTH NO-BREAK SPACE}",
)
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
#: A fraction's denominator must be under these to be taken in at a glance, and to fit on a line.
_SHORT, _LONG = 1000, 10**11
_A_CHANCE = "Type a fraction, a decimal or a percentage."
_A_NUMBER = "This asks for a number, such as 3 or 2.5."


class Typed(NamedTuple):
    value: Fraction
    #: What its last digit is worth; 0 for a fraction, which is not rounded.
    unit: Fraction

    def rounds(self, exact: Fraction) -> bool:
        return abs(self.value - exact) * 2 <= self.unit

    def matches(self, exact: Fraction) -> bool:
        """It is `exact`, or `exact` rounded to two or more significant figures."""
        return self.value == exact or (self.rounds(exact) and self.value >= 10 * self.unit)

    def nears(self, exact: Fraction, share: bool) -> bool:
        """It is as close as a sum with rounded figures in it comes: its last digit may be off."""
        unit = Fraction(1, 10 ** _places(exact, share))
        slack = min(unit * 3 / 2, exact / 100) if exact % unit else 0
        return 0 < self.unit <= unit and abs(self.value - exact) <= slack

    def words(self, share: bool) -> str:
        """One who typed a fraction knows it as that."""
        figures = rounded(self.value, share)
        plain = self.unit or not 1 < self.value.denominator < _LONG
        return figures if plain else f"{self.value} ({figures})"


def plain(text: str) -> str:
    """Typed figures as they were meant, from any keyboard, and with O for 0 or l for 1."""
    text = text.strip()[:100]
    # As plain figures, a raised 2 or a half would run into the figure before it.
    if not any(unicodedata.category(each) == "No" for each in text[1:]):
        text = unicodedata.normalize("NFKC", text)
    text = "".join(str(unicodedata.decimal(each, each)) for each in text.translate(_LOOK_ALIKES))

    def as_figures(run: re.Match[str]) -> str:
        return run[0].translate(str.maketrans("oli", "011")) if re.search(r"\d", run[0]) else run[0]

    return re.sub(r"(?<![a-z])[\d.,/oli]+(?![a-z])", as_figures, " ".join(text.lower().split()))


def read(text: str, share: bool = True) -> Typed:
    """Takes 1/2, 0.5 and 0,5; and for a share, 50% and 1 in 2."""
    figures = plain(text)
    if re.fullmatch(r"\d([.,]\d{1,10})?e[-+]?0?\d", figures):  # as a spreadsheet may write it
        figures = f"{Decimal(figures.replace(',', '.')):f}"
    found = _TYPED.fullmatch(figures)
    if not found:
        problem = f"{brief(text.strip())} is not a number here." if text.strip() else "It is empty."
        raise ZombieError(f"{problem} {_A_CHANCE if share else _A_NUMBER}")
    top, hundredths, bottom = found.groups()
    if not share and (hundredths or (bottom and "/" not in figures)):
        raise _no_number(text)
    if bottom:
        above, below = (Fraction(ungrouped(each).replace(",", ".")) for each in (top, bottom))
        if not below:
            raise ZombieError("A fraction cannot have 0 at the bottom.")
        return Typed((above / below).limit_denominator(10**13), Fraction(0))
    top = top.replace(",", ".")
    scale = 100 if hundredths else 1
    return Typed(Fraction(top) / scale, Fraction(1, scale * 10 ** len(top.partition(".")[2])))


def answer(text: str, most: int) -> Typed:
    """A prediction of a chance (`most` is 1), or of a number up to `most`."""
    typed = read(text, most == 1)
    if most > 1 and re.search(rf"/ ?{most}$", plain(text)):  # 6/24 means six of the 24
        raise _no_number(text)
    at_most(typed, most)
    return typed


def _no_number(text: str) -> ZombieError:
    return ZombieError(f"{brief(text.strip())} is a share. {_A_NUMBER}")


def at_most(typed: Typed, most: int) -> Fraction:
    """The value of a chance (`most` is 1), or of a count."""
    if typed.value <= most:
        return typed.value
    if most > 1:
        raise ZombieError(f"It cannot be more than {most}.")
    raise ZombieError("A chance is at most 1, or 100%. For a percentage, add the % sign.")


def whole(text: str, what: str, most: int) -> int:
    """Takes 1200, 1,200, 1 200 and 1200.0."""
    if not text.strip():
        raise ZombieError(f"{what} is missing. Give it as a whole number.")
    number = whole_number(ungrouped(plain(text)))
    if number is None or not 0 <= number <= most:
        given = brief(text.strip())
        raise ZombieError(f"{what} must be a whole number from 0 to {most:,}, not {given}.")
    return number


def ungrouped(number: str) -> str:
    """Where a whole number is likely, 1,296 is over a thousand, as our own pages write it."""
    if not (grouped := _THOUSANDS.fullmatch(number)):
        return number
    figures = number.replace(grouped[1], "")
    if number.count(".") == 1:
        raise ZombieError(f"{number} could be {figures} or {float(number):g}. Type one of those.")
    return figures


def _places(value: Fraction | float, share: bool) -> int:
    """How many decimal places of it a page shows. A percentage has two fewer."""
    return (4 if 0 < value < Fraction(1, 100) else 3) if share else 2


def rounded(value: Fraction | float, share: bool = True) -> str:
    places = _places(value, share)
    if not share:
        return str(half_up(value, places)).rstrip("0").rstrip(".")
    return percent(value, places - 2).replace(".0%", "%")


def about(value: Fraction, share: bool = True) -> str:
    """'about 69%', or '62.5%' where nothing is lost."""
    figures, whole = rounded(value, share), (value * 10 ** _places(value, share)).denominator == 1
    return figures if whole or figures[0] in "<>" else f"about {figures}"


def is_short(value: Fraction) -> bool:
    return value.denominator < _SHORT


def both(value: Fraction, share: bool = True, *, long: bool = False) -> str:
    """'about 2.8% (1/36)'. A fraction that is not short is left out, unless `long` asks for it."""
    worth_showing = 1 < value.denominator < (_LONG if long else _SHORT)
    return f"{about(value, share)} ({value})" if worth_showing else about(value, share)


def as_fraction(value: Fraction) -> str:
    """A sentence, for a pupil who asks."""
    if value.denominator < _LONG:
        return f"It is {value}."
    digits = Decimal(value.denominator).adjusted() + 1
    return f"It is too long to show, with {digits:,} digits under the line."


def over(value: Fraction, denominator: int) -> str:
    """A fraction left uncancelled, as it was counted."""
    top = value * denominator
    return f"{top}/{denominator}" if top.denominator == 1 else str(value)


def maths(text: str) -> str:
    """Sets ' * ', ' - ' and '^4' as a textbook would."""
    text = text.replace(" * ", " \N{MULTIPLICATION SIGN} ").replace(" - ", " \N{MINUS SIGN} ")
    return re.sub(r"\^(\d+)", lambda power: power[1].translate(_RAISED), text)
