"""Random numbers that depend only on a seed, a name and a count, on every machine."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")

_MASK = 2**64 - 1
_GOLDEN = 0x9E3779B97F4A7C15


class Stream:
    """One named stream of a seed (SplitMix64). Its whole state is `drawn`, so undo is cheap."""

    __slots__ = ("_key", "drawn")

    def __init__(self, seed: int, name: str, drawn: int = 0) -> None:
        self._key = _key(seed, name)
        self.drawn = drawn

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""
        self.drawn = drawn = self.drawn + 1
        # `_mix`, written out: every roll and every random move comes through here.
        word = self._key + drawn * _GOLDEN & _MASK
        word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        word = (word ^ word >> 27) * 0x94D049BB133111EB & _MASK
        word ^= word >> 31
        if limit < 2**32:
            return word * limit >> 64
        value, bits = word, 64
        # Spare bits keep the rounding bias far below anything that a sample could show.
        while limit >> (bits - 32):
            word = _mix(word + _GOLDEN)
            value, bits = value << 64 | word, bits + 64
        return value * limit >> bits

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def chance(self, probability: Fraction) -> bool:
        return self.below(probability.denominator) < probability.numerator

    def random(self) -> float:
        """A number from 0 up to 1, for bots. Rules use whole weights."""
        return self.below(2**30) / 2**30


@lru_cache(maxsize=256)
def _key(seed: int, name: str) -> int:
    return int.from_bytes(sha256(f"{seed}/{name}".encode()).digest()[:8], "big")


def _mix(word: int) -> int:
    word &= _MASK
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    word = (word ^ word >> 27) * 0x94D049BB133111EB & _MASK
    return word ^ word >> 31
