"""The errors that a user can cause."""

from collections.abc import Iterable
from difflib import get_close_matches


class ZombieError(Exception):
    """Something that the user can put right. The message names the cause and the way out."""


class IllegalMove(ZombieError):
    """A move that the game refused. Nothing has changed.

    `rule` is the id of the rule that forbids it, or None where no rule applies.
    """

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(f"{message} (rule {rule})" if rule else message)
        self.reason = message
        self.rule = rule


class Mismatch(ZombieError):
    """An option that doesn't go with the others, or with the number of players.

    The message says what a programmer should type. A form shows `in_words` by the option.
    """

    def __init__(self, message: str, option: str = "", in_words: str = "") -> None:
        super().__init__(message)
        self.option = option
        self.in_words = in_words or message


def brief(value: object) -> str:
    """A user's value, quoted and cut to a length that fits in a message."""
    try:
        text = repr(value)
    except ValueError:  # Python won't print a number of thousands of digits
        return "a huge number"
    return text if len(text) <= 60 else text[:57] + "..."


def unknown(what: str, name: object, known: Iterable[str]) -> ZombieError:
    """The error for a name that isn't one of `known`, with the likeliest fix."""
    names = list(known)
    lowered = {each.lower(): each for each in names}
    close = get_close_matches(str(name).lower(), lowered, n=1)
    guess = f" Did you mean {lowered[close[0]]!r}?" if close else ""
    choices = f"Choose from: {', '.join(names)}." if names else "There are none."
    return ZombieError(f"There is no {what} called {brief(name)}.{guess} {choices}")
