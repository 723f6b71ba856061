"""Random numbers that depend only on a seed, a name and a count, on every machine."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from hashlib import sha256
from struct import Struct
from typing import TypeVar

T = TypeVar("T")

_MASK = 2**64 - 1
_GOLDEN = 0x9E3779B97F4A7C15
#: Words are made so many at a time for `ahead`, which gives up to `_AHEAD` of them.
_BLOCK, _AHEAD = 512, 32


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

    def ahead(self) -> Sequence[int]:
        """The next few words, undrawn. For a small limit, `below` is `word * limit >> 64`."""
        block, at = divmod(self.drawn, _BLOCK)
        return _block(self._key, block)[at : at + _AHEAD]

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


_LANES = Struct("<" + "Q8x" * _BLOCK)
_ONES = int.from_bytes(_LANES.pack(*[1] * _BLOCK), "little")
_STEPS = int.from_bytes(_LANES.pack(*range(1, _BLOCK + 1)), "little") * _GOLDEN
_MASKS = _ONES * _MASK


@lru_cache(maxsize=8)
def _block(key: int, number: int) -> tuple[int, ...]:
    """The words are mixed side by side in one long number, which is several times quicker."""
    first = key + number * _BLOCK * _GOLDEN & _MASK
    return _LANES.unpack(_mix(first * _ONES + _STEPS, _MASKS).to_bytes(_LANES.size, "little"))


def _mix(word: int, mask: int = _MASK) -> int:
    word &= mask
    word = ((word ^ word >> 30) & mask) * 0xBF58476D1CE4E5B9 & mask
    word = ((word ^ word >> 27) & mask) * 0x94D049BB133111EB & mask
    return word ^ word >> 31
