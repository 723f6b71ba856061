"""Answers to probability questions, as mappings that compose and draw themselves."""

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from fractions import Fraction
from math import sqrt
from numbers import Real
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeVar

from zombie_nb.classroom import neutral
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.words import percent
from zombie_nb.templates import render

if TYPE_CHECKING:
    from pandas import Series

N = TypeVar("N", Fraction, int)

#: How many standard errors an interval of 95% reaches either way.
Z = 1.959964
_MOST_BARS = 40


def in_order(outcomes: Collection[Any]) -> list[Any]:
    try:
        return sorted(outcomes)
    except TypeError:
        return sorted(outcomes, key=repr)


def wilson(hits: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest when there are no hits at all."""
    middle = (hits + Z * Z / 2) / (trials + Z * Z)
    reach = Z * sqrt(hits * (trials - hits) / trials + Z * Z / 4) / (trials + Z * Z)
    return middle - reach if hits else 0.0, middle + reach if hits < trials else 1.0


class _Bar(NamedTuple):
    label: str
    share: float
    figure: str
    #: An estimate's interval.
    reach: tuple[float, float] | None


class _Distribution(Mapping[Any, N]):
    """Lists the outcomes that happen. Any other outcome reads as 0."""

    _unit: str

    def __init__(self, title: str, values: Mapping[Hashable, Any], assumes: str = "") -> None:
        self._title = title
        #: What these figures take for granted, such as how the players decide.
        self.assumes = assumes
        self._weights = {outcome: values[outcome] for outcome in in_order(values)}
        self._total = sum(self._weights.values())

    def given(self, test: Callable[[Any], object]) -> Self:
        """The same, among only the outcomes that pass a test."""
        _require_function("given", test)
        if not (kept := {each: weight for each, weight in self._weights.items() if test(each)}):
            raise ZombieError("No outcome passes that test, so nothing can be said given it.")
        return type(self)(f"{self._title}, given a condition", kept, self.assumes)

    def map(self, function: Callable[[Any], Hashable]) -> Self:
        """The same for a function of the outcome. Outcomes that it makes equal are added up."""
        _require_function("map", function)
        merged: dict[Hashable, Any] = {}
        for outcome, weight in self._weights.items():
            if not isinstance(new := function(outcome), Hashable):
                raise ZombieError(f"{brief(new)} cannot be an outcome. Use a tuple, not a list.")
            merged[new] = merged.get(new, 0) + weight
        return type(self)(f"{self._title}, mapped", merged, self.assumes)

    def mean(self) -> Fraction | float:
        """The average outcome, with True as 1. It is a Fraction where it is exact."""
        for outcome in self:
            if not isinstance(outcome, Real):
                advice = "Turn the outcomes into numbers with map() first."
                raise ZombieError(f"The outcome {brief(outcome)} is not a number. {advice}")
        mean = sum(each * Fraction(weight, self._total) for each, weight in self._weights.items())
        return mean if type(self) is Odds else float(mean)

    def to_series(self) -> "Series":
        """A pandas Series by outcome: probabilities as floats, or a sample's counts."""
        pandas = needed_pandas("to_series")
        outcomes = pandas.Index(list(self), name="outcome", tupleize_cols=False)
        figures = [each if isinstance(each, int) else float(each) for each in self.values()]
        return pandas.Series(figures, outcomes, name=self._unit)

    def __getitem__(self, outcome: Any) -> N:
        raise NotImplementedError

    def __contains__(self, outcome: object) -> bool:
        return outcome in self._weights

    def __iter__(self) -> Iterator[Any]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def __repr__(self) -> str:
        return "{" + ", ".join(f"{each!r}: {value}" for each, value in self.items()) + "}"

    def _repr_html_(self) -> str:
        likeliest = set(sorted(self, key=self.__getitem__, reverse=True)[:_MOST_BARS])
        bars = [self._bar(each) for each in self if each in likeliest]
        return render(
            "probability/distribution.html",
            title=neutral(self._title),
            basis=self._basis(),
            assumes=neutral(self.assumes),
            bars=bars,
            more=len(self) - len(bars),
        )

    def _bar(self, outcome: Hashable) -> _Bar:
        share, value = Fraction(self._weights[outcome], self._total), str(self[outcome])
        figure = percent(share, 1) + f" ({value})" * (len(value) <= 13)
        return _Bar(neutral(str(outcome)), float(share), figure, None)

    def _basis(self) -> str:
        return ""


class Odds(_Distribution[Fraction]):
    """Each outcome's exact probability."""

    _unit = "probability"
    exact = True

    @property
    def trials(self) -> int | None:
        """How many trials an estimate rests on. None for exact odds."""
        return None

    def interval(self, outcome: Any) -> tuple[float, float]:
        """Where the true probability lies, with 95% confidence. Exact odds leave no doubt."""
        return float(self[outcome]), float(self[outcome])

    def __getitem__(self, outcome: Any) -> Fraction:
        weight = self._weights.get(outcome, 0)
        return (
            weight
            if self._total == 1 and type(weight) is Fraction
            else Fraction(weight, self._total)
        )

    def _basis(self) -> str:
        return "Exact"


class Estimate(Odds):
    """Each outcome's share of some trials."""

    exact = False

    @property
    def trials(self) -> int:
        return int(self._total)

    def interval(self, outcome: Any) -> tuple[float, float]:
        return wilson(self._weights.get(outcome, 0), self.trials)

    def __repr__(self) -> str:
        shares = ", ".join(f"{each!r}: {percent(share, 1)}" for each, share in self.items())
        return f"about {{{shares}}}, from {_trials(self.trials)}"

    def _bar(self, outcome: Hashable) -> _Bar:
        low, high = reach = self.interval(outcome)
        figure = f"about {percent(self[outcome])} ({percent(low)} to {percent(high)})"
        return super()._bar(outcome)._replace(figure=figure, reach=reach)

    def _basis(self) -> str:
        return f"An estimate from {_trials(self.trials)}, with 95% intervals"


class Sample(_Distribution[int]):
    """How often each outcome came up."""

    _unit = "times"

    def __getitem__(self, outcome: Any) -> int:
        return int(self._weights.get(outcome, 0))

    def _basis(self) -> str:
        return f"Counted in {_trials(self._total)}"


def _trials(count: int) -> str:
    return f"{count:,} trial{'s' * (count != 1)}"


def _require_function(name: str, function: object) -> None:
    if not callable(function):
        example = f"{name}(lambda outcome: outcome > 2)"
        raise ZombieError(f"{name} takes a function, as in {example}, not {brief(function)}.")


def needed_pandas(method: str) -> Any:
    try:
        import pandas
    except ImportError:
        raise ZombieError(f"{method} needs pandas. Install it with: pip install pandas") from None
    return pandas
