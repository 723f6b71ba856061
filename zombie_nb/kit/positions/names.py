"""Finds what someone means by a name, however they typed it."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import TypeVar

from zombie_nb.classroom import neutral, relabelled
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.words import folded, listed

T = TypeVar("T")

_MOST_LISTED = 12


@lru_cache(maxsize=4096)
def bare(name: str) -> str:
    """The same for "Red's Gunman" and "red gunman", and for "(3, 9)" and "3,9"."""
    return folded(re.sub(r"['\u2019][sS]\b|[(),:\u2010-\u2015]", " ", name)).removeprefix("the-")


@lru_cache(maxsize=4096)
def spellings(*names: str) -> frozenset[str]:
    """These names made bare, both as the game has them and as a classroom sees them."""
    return frozenset(bare(each) for name in names if name for each in (name, relabelled(name)))


def find(what: str, wanted: object, named: Iterable[tuple[Sequence[str], T]]) -> T:
    """The one that has this among its names, best of all letter for letter.

    A mistake is told each one's first name.
    """
    others = []
    for names, each in named:
        if str(wanted) in names:
            return each
        others.append((names, each))
    for names, each in others:
        if bare(str(wanted)) in spellings(*names):
            return each
    raise no_such(what, wanted, (names[0] for names, _ in others))


def no_such(what: str, wanted: object, names: Iterable[str]) -> ZombieError:
    typed, known = bare(str(wanted)), {bare(name): repr(name) for name in map(neutral, names)}
    if close := get_close_matches(typed, known, n=1):
        way_out = f"Did you mean {known[close[0]]}?"
    elif len(known) > _MOST_LISTED:
        way_out = f"Try one such as {listed([*known.values()][:3], 'or')}."
    else:
        way_out = f"Choose {listed(known.values(), 'or')}." if known else "There are none."
    return ZombieError(f"There is no {what} called {brief(wanted)}. {way_out}")
