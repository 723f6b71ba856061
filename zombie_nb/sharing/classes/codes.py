"""A pupil's work as a short code, to hand to the teacher or to resume from.

A code is one whole number in groups of four characters. The first character is the lesson and the
last two are a check. A first character of 2, which would be lesson 0, marks the longer form for
anyone's own lesson or checks. Pupils write codes down, so the format may grow only by another
version of that.
"""

import secrets
from collections.abc import Collection
from fractions import Fraction
from functools import lru_cache

from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.sharing.codes import ALPHABET, tidy_code
from zombie_nb.teaching.lessons.library import OWN_NUMBERS
from zombie_nb.teaching.lessons.numbers import Typed
from zombie_nb.teaching.lessons.trials import GOALS
from zombie_nb.teaching.lessons.work import MOST_TRIALS, NAMED_PLACES, PLACES, Tally, Work

_BASE = len(ALPHABET)
_GROUP, _CHECKS = 4, 2
#: A prime, so that one wrong character, or any two swapped, always changes the remainder.
_MODULUS = 571
_TAGS = _BASE**3
#: The longer form begins with its version, which is below this.
_VERSIONS, _VERSION = 4, 1
#: Numbers are written in the first of these ranges that holds them.
_RANGES = 2**5, 2**10, 2**20, 2**80
#: More characters than the longest numbers that can be typed will make.
_LONGEST = 600
_ROUND_TRIALS = 0, *GOALS


def new_tag(taken: Collection[int] = ()) -> int:
    while (tag := 1 + secrets.randbelow(_TAGS - 1)) in taken:
        pass
    return tag


def write_code(work: Work) -> str:
    longer = work.lesson in OWN_NUMBERS or any(place >= PLACES for place in work.solved)
    digits = _Writer()
    if longer:
        digits.below(_VERSION, _VERSIONS)
        digits.below(work.lesson, OWN_NUMBERS.stop)
    digits.work(work, longer)
    places = [0 if longer else work.lesson]
    while digits.room > _BASE ** (len(places) - 1) or (len(places) + _CHECKS) % _GROUP:
        digits.number, place = divmod(digits.number, _BASE)
        places.append(place)
    check = (1 - _value(places) * _BASE**_CHECKS) % _MODULUS
    text = "".join(ALPHABET[place] for place in (*places, *divmod(check, _BASE)))
    return "-".join(text[at : at + _GROUP] for at in range(0, len(text), _GROUP))


# Every page of a class reads all its codes at each change, and only one of them is new.
@lru_cache(maxsize=1024)
def read_code(typed: str) -> Work:
    text, shown = "".join(map(tidy_code, typed.strip()[:_LONGEST])), brief(typed.strip())
    if strays := [each for each in text if each not in ALPHABET]:
        raise ZombieError(f"No code has a {strays[0]} in it, as {shown} does. Look at it again.")
    if not text or len(text) % _GROUP:
        raise ZombieError(
            f"{shown} is not a whole code, which has groups of {_GROUP} characters. "
            "Look for one that is missing or extra."
        )
    places = [ALPHABET.index(each) for each in text]
    if _value(places) % _MODULUS == 1:
        digits, longer = _Reader(_value(places[-_CHECKS - 1 : 0 : -1])), not places[0]
        if longer and digits.below(_VERSIONS) != _VERSION:
            raise ZombieError(f"{shown} is from a later zombie-nb. Upgrade to read it.")
        try:
            work = digits.work(digits.below(OWN_NUMBERS.stop) if longer else places[0], longer)
            if write_code(work).replace("-", "") == text:
                return work
        except ValueError:
            pass
    raise ZombieError(f"The code {shown} has a slip in it. Check each character, and their order.")


def _value(places: list[int]) -> int:
    number = 0
    for place in places:
        number = number * _BASE + place
    return number


class _Writer:
    """Packs small numbers into one, each taking only the room that its range needs."""

    def __init__(self) -> None:
        self.number, self.room = 0, 1

    def below(self, value: int, limit: int) -> bool:
        if not 0 <= value < limit:
            raise ValueError(f"{value} does not fit below {limit}")
        self.number += value * self.room
        self.room *= limit
        return bool(value)

    def whole(self, value: int) -> None:
        size = sum(value >= limit for limit in _RANGES)
        self.below(size, len(_RANGES))
        self.below(value, _RANGES[size])

    def maybe(self, value: int | None, limit: int) -> None:
        self.below(0 if value is None else value + 1, limit + 1)

    def places(self, chosen: Collection[int]) -> None:
        self.whole(sum(1 << place for place in chosen))

    def typed(self, typed: Typed | None, most: int) -> None:
        """Whole percentages are the commonest, and so the shortest."""
        kind = None if typed is None else {Fraction(1, 100): 0, Fraction(0): 1}.get(typed.unit, 2)
        self.maybe(kind, 3)
        if typed:
            bottom = (typed.unit or typed.value).denominator
            if kind:
                self.whole(bottom if kind == 1 else len(str(bottom)) - 1)
            self.below(int(typed.value * bottom), most * bottom + 1)

    def tally(self, tally: Tally, most: int, usual: tuple[int, ...] = ()) -> None:
        self.maybe(usual.index(tally.trials) if tally.trials in usual else None, len(usual))
        if tally.trials not in usual:
            self.whole(tally.trials)
        self.below(tally.total, tally.trials * most + 1)

    def work(self, work: Work, longer: bool) -> None:
        if self.below(work.most > 1, 2):
            self.whole(work.most)
        self.below(work.tag, _TAGS)
        self.maybe(work.choice, 2)
        self.typed(work.prediction, work.most)
        self.tally(work.dice, work.most)
        self.tally(work.computer, work.most, _ROUND_TRIALS)
        if work.most > 1:
            self.below(work.computer.squares, work.computer.total * work.most + 1)
        if self.below(bool(work.solved or work.guesses or work.part is not None), 2):
            self.places([place for place in work.solved if place < PLACES])
            if longer:
                for place in sorted(place for place in work.solved if place >= PLACES):
                    self.below(1, 2)
                    self.below(place, NAMED_PLACES.stop)
                self.below(0, 2)
            self.places(work.guesses)
            if self.below(work.part is not None, 2):
                self.below(work.part or 0, PLACES)
                self.tally(work.class_dice, work.most)
                for _, guess in sorted(work.guesses.items()):
                    self.typed(None if guess is None else Typed(guess, Fraction(0)), work.most)


class _Reader:
    """Undoes `_Writer`, method for method. Raises ValueError for what that would not write."""

    def __init__(self, number: int) -> None:
        self._number = number

    def below(self, limit: int) -> int:
        self._number, value = divmod(self._number, limit)
        return value

    def whole(self, low: int = 0, high: int = _RANGES[-1]) -> int:
        value = self.below(_RANGES[self.below(len(_RANGES))])
        if not low <= value <= high:
            raise ValueError(f"{value} is not from {low} to {high}")
        return value

    def maybe(self, limit: int) -> int | None:
        value = self.below(limit + 1)
        return value - 1 if value else None

    def places(self) -> list[int]:
        bits = self.whole(high=2**PLACES - 1)
        return [place for place in range(PLACES) if bits >> place & 1]

    def typed(self, most: int) -> Typed | None:
        kind = self.maybe(3)
        if kind is None:
            return None
        bottom = self.whole(1) if kind == 1 else 10 ** self.whole(high=24) if kind else 100
        return Typed(Fraction(self.below(most * bottom + 1), bottom), Fraction(kind != 1, bottom))

    def tally(self, most: int, usual: tuple[int, ...] = ()) -> Tally:
        place = self.maybe(len(usual))
        trials = self.whole(high=MOST_TRIALS) if place is None else usual[place]
        return Tally(self.below(trials * most + 1), trials)

    def work(self, lesson: int, longer: bool) -> Work:
        most = self.whole(2, 1000) if self.below(2) else 1
        tag, choice, prediction = self.below(_TAGS), self.maybe(2), self.typed(most)
        dice, computer = self.tally(most), self.tally(most, _ROUND_TRIALS)
        if most > 1:
            computer = computer._replace(squares=self.below(computer.total * most + 1))
        solved, part, class_dice = frozenset[int](), None, Tally()
        guesses: dict[int, Fraction | None] = {}
        if self.below(2):
            solved = frozenset(self.places())
            while longer and self.below(2):
                solved |= {self.below(NAMED_PLACES.stop)}
            guesses = dict.fromkeys(self.places())
            if self.below(2):
                part, class_dice = self.below(PLACES), self.tally(most)
                for place in guesses:
                    guess = self.typed(most)
                    guesses[place] = guess.value if guess else None
        results = choice, prediction, dice, computer
        return Work(lesson, most, tag, *results, solved, guesses, part, class_dice)
