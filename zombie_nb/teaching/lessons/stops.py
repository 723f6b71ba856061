"""Where the slider of a changed rule stops: at the settings, and at the numbers between them."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import partial
from itertools import islice
from math import ceil, floor

from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.typed import number
from zombie_nb.teaching.lessons.question import Question

#: Besides the settings. It is every whole percentage, and still a few pixels each on a phone.
MOST_STOPS = 101


def stops_of(settings: Mapping[str, Question], slide: object) -> dict[str, Callable[[], Question]]:
    """Each stop's name, from the left, with a way to get its question."""
    stops: dict[str, Callable[[], Question]] = {
        name: question.where for name, question in settings.items()
    }
    if (parameter := _parameter(settings)) is None:
        if slide is None:
            return stops
        raise ZombieError(
            "slide is for settings that differ in one number, and are each named by it, as in "
            "{n: starts.where(tries=n) for n in (2, 4, 6)}."
        )
    first = next(iter(settings.values()))
    names = {_number(name): name for name in settings}
    whole = all(type(each.setting[parameter]) is int for each in settings.values())
    values = _between(min(names), max(names), whole) if slide is None else _listed(slide)
    chances = not whole and all(0 <= each <= 1 for each in (*names, *values))
    sign = "+" * any(name.startswith("+") for name in settings)
    for value in set(values) - set(names):
        name = f"{float(value * 100):.10g}%" if chances else f"{float(value):{sign}.10g}"
        given = int(value) if value.denominator == 1 else value
        names[value], stops[name] = name, partial(first.where, **{parameter: given})
    return {names[value]: stops[names[value]] for value in sorted(names)}


def _parameter(settings: Mapping[str, Question]) -> str | None:
    """The one that the settings differ in, if they are named by its values."""
    first, *others = settings.values()
    differing = first.differs_in(others) or []
    named = [number(name) for name in settings]
    if len(differing) != 1 or None in named or len(set(named)) < len(named):
        return None
    values = [number(str(each.setting.get(differing[0]))) for each in settings.values()]
    return differing[0] if values == named else None


def _between(low: Fraction, high: Fraction, whole: bool) -> list[Fraction]:
    if whole:
        step = ceil((high - low) / (MOST_STOPS - 1))
        return [Fraction(n) for n in range(int(low), int(high), step)]
    if low >= 0 and high <= 1:
        return [Fraction(n, 100) for n in range(ceil(low * 100), floor(high * 100) + 1)]
    return []


def _listed(slide: object) -> list[Fraction]:
    if isinstance(slide, str) or not isinstance(slide, Iterable):
        raise ZombieError(f"slide lists numbers, such as range(1, 13). It is not {brief(slide)}.")
    if len(values := list(islice(slide, MOST_STOPS + 1))) > MOST_STOPS:
        raise ZombieError(f"slide can list up to {MOST_STOPS} numbers. Take longer steps.")
    return [_number(each) for each in values]


def _number(given: object) -> Fraction:
    # So that 3 * 0.1 is 3/10.
    if (value := number(f"{given:.10g}" if isinstance(given, float) else str(given))) is None:
        raise ZombieError(f"slide lists numbers, and {brief(given)} is not one.")
    return value
