"""Small pieces of English that events are made of."""

from collections.abc import Iterable
from fractions import Fraction
from unicodedata import combining, normalize

from zombie_nb.engine.rounding import half_up

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"


class Report(str):
    """Words that a notebook shows without quotes."""

    def __repr__(self) -> str:
        return str(self)


def spelled(number: int) -> str:
    """'three', but '13'."""
    return _NUMBERS.split()[number] if 0 <= number <= 12 else str(number)


def folded(text: str) -> str:
    """A name without what people vary: ' Café_Bar' and 'cafe bar' are both 'cafe-bar'."""
    plain = "".join(c for c in normalize("NFKD", text.casefold()) if not combining(c))
    return "-".join(plain.replace("_", " ").replace("-", " ").split())


def counted(number: int, noun: str) -> str:
    """'no zombies', '1 zombie', '3 zombies'."""
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """'Red', 'Red and Blue', 'Red, Blue and Green'."""
    words = [*map(str, items)]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def sentence(text: str) -> str:
    """Upper-case the first letter, and leave the names in the rest alone."""
    return text[:1].upper() + text[1:]


def percent(chance: Fraction | float, places: int = 0) -> str:
    """A percentage that never rounds a risk to 0% or a doubt to 100%."""
    least = 10.0**-places
    if 0 < chance * 100 < least:
        return f"<{least:.{places}f}%"
    if 100 - least < chance * 100 < 100:
        return f">{100 - least:.{places}f}%"
    return f"{half_up(100 * chance, places)}%"
