"""What a rule leaves to luck: outcomes with whole-number weights."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, factorial
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from zombie_nb.engine.streams import Stream

T = TypeVar("T")


class Spread(Protocol):
    """Outcomes that can be picked from at random, or listed for exact odds."""

    @property
    def total(self) -> int:
        """The sum of the weights."""

    @property
    def size(self) -> int:
        """At most how many outcomes `weighted` will list."""

    def weighted(self) -> Iterable[tuple[Any, int]]:
        """Each outcome that can happen, with its weight."""

    def pick(self, stream: Stream) -> Any: ...

    def parse(self, outcome: str) -> Any:
        """The outcome with this id. Raises ValueError if it cannot happen."""


#: Gives the outcome of each chance that is put to it.
Luck = Callable[[Spread], Any]


@dataclass(slots=True)
class Weights(Generic[T]):
    """Listed outcomes. An outcome's `str` is its id in saves; a weight may be 0."""

    outcomes: Sequence[T]
    weights: Sequence[int]
    label: Callable[[T], str] = str
    #: A die keeps what `at` gives for each ticket, since it is rolled again and again.
    faces: tuple[T, ...] = field(default=(), repr=False, compare=False)

    @property
    def total(self) -> int:
        return sum(self.weights)

    @property
    def size(self) -> int:
        return len(self.outcomes)

    def weighted(self) -> Iterator[tuple[T, int]]:
        return (pair for pair in zip(self.outcomes, self.weights, strict=True) if pair[1])

    def pick(self, stream: Stream) -> T:
        if faces := self.faces:
            return faces[stream.below(len(faces))]
        return self.at(stream.below(sum(self.weights)))

    def at(self, ticket: int) -> T:
        """The outcome that holds this one of the `total` equally likely tickets."""
        for index, weight in enumerate(self.weights):
            ticket -= weight
            if ticket < 0:
                return self.outcomes[index]
        raise ValueError("there is nothing to pick from")

    def parse(self, outcome: str) -> T:
        for candidate, _ in self.weighted():
            if str(candidate) == outcome:
                return candidate
        raise ValueError(f"{outcome!r} cannot come up here")


def evenly(faces: Iterable[T], label: Callable[[T], str] = str) -> Weights[T]:
    """A die, or a draw by lot: every face is equally likely, and faces may repeat."""
    counts = Counter(faces)
    return Weights(tuple(counts), tuple(counts.values()), label, tuple(counts.elements()))


def share(die: Weights[T], test: Callable[[T], object]) -> Fraction:
    """The chance of a face that passes the test."""
    return Fraction(sum(weight for face, weight in die.weighted() if test(face)), die.total)


def coin(heads: Fraction) -> Weights[bool]:
    """True with the given probability."""
    return Weights((True, False), (heads.numerator, heads.denominator - heads.numerator))


D6 = evenly(range(1, 7))


@dataclass(slots=True)
class Pool(Generic[T]):
    """Several dice thrown together. Their order is dropped, which keeps exact odds small."""

    die: Weights[T]
    count: int

    @property
    def total(self) -> int:
        return int(self.die.total**self.count)

    @property
    def size(self) -> int:
        return comb(self.die.size + self.count - 1, self.count)

    def weighted(self) -> Iterator[tuple[tuple[T, ...], int]]:
        weights = dict(self.die.weighted())
        for faces in combinations_with_replacement(weights, self.count):
            ways = factorial(self.count)
            for face, times in Counter(faces).items():
                ways = ways // factorial(times) * weights[face] ** times
            yield faces, ways

    def pick(self, stream: Stream) -> tuple[T, ...]:
        die, tickets = self.die, []
        sides = die.total
        ticket = stream.below(sides**self.count)
        for _ in range(self.count):
            tickets.append(ticket % sides)
            ticket //= sides
        tickets.sort()
        return tuple(map(die.faces.__getitem__ if die.faces else die.at, tickets))

    def parse(self, outcome: str) -> tuple[T, ...]:
        faces = [self.die.parse(face) for face in outcome.split(",") if outcome]
        if len(faces) != self.count:
            raise ValueError(f"{outcome!r} is not a throw of {self.count} dice")
        return self.in_order(faces)

    def in_order(self, faces: Iterable[T]) -> tuple[T, ...]:
        return tuple(sorted(faces, key=self.die.outcomes.index))


class Chance(NamedTuple):
    """A rule's request for luck. `seat`, `text` and `secret` shape its prompt with manual dice."""

    spread: Spread
    stream: str
    rule: str
    seat: int
    text: str
    secret: bool

    def id_of(self, outcome: Any) -> str:
        return ",".join(map(str, outcome)) if isinstance(self.spread, Pool) else str(outcome)
