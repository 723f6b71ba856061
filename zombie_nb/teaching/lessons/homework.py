"""Marks homework that is written in code, and says where it differs without giving the answer."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from fractions import Fraction
from math import isclose, isfinite
from typing import Any, NamedTuple

from zombie_nb import api
from zombie_nb.drawing.html import tag
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.words import listed
from zombie_nb.probability.distributions import Odds, in_order
from zombie_nb.teaching.lessons.numbers import Typed, both, read

_MOST_TOLD = 6


class Verdict(NamedTuple):
    right: bool
    lines: tuple[str, ...]

    def __bool__(self) -> bool:
        return self.right

    def __repr__(self) -> str:
        return "\n".join(self.lines)

    def _repr_html_(self) -> str:
        first, *rest = self.lines
        faults = tag("ul", "", *(tag("li", "", line) for line in rest)) if rest else ""
        return tag("div", "", tag("p", "", tag("b", "", first)), faults)


def mark_rule(
    rule: Callable[..., Any],
    parameters: Mapping[str, Any],
    truth: Odds,
    score: Callable[[Any], int] | None = None,
) -> Verdict:
    """Where the question has a `score`, the rule may give either outcomes or their scores."""
    try:
        theirs = api.odds(rule, **parameters)
    except ZombieError as error:  # any other is the pupil's own, and its traceback shows where
        return _not_yet(str(error))
    if score and theirs != truth:
        scored = truth.map(score)
        if len(set(theirs) - set(scored)) < len(set(theirs) - set(truth)) or theirs == scored:
            truth = scored
    wrong = [each for each in in_order({*theirs, *truth}) if theirs[each] != truth[each]]
    if not wrong:
        return Verdict(True, ("Right: every outcome has exactly the chance that it should.",))
    if list(theirs) in ([None], [Ellipsis]):
        return _not_yet("Your rule returns nothing: end it with `return` and the outcome.")
    if not set(theirs) & set(truth):
        some = listed(map(brief, list(truth)[:_MOST_TOLD]), "or")
        gives = f"Your rule gives {brief(next(iter(theirs)))}"
        return _not_yet(f"{gives}, but the outcomes are such as {some}.")
    wrong.sort(key=lambda each: abs(theirs[each] - truth[each]), reverse=True)
    lines = [_difference(each, theirs[each], truth[each]) for each in wrong[:_MOST_TOLD]]
    lines += [f"And {len(wrong) - _MOST_TOLD} more."] * (len(wrong) > _MOST_TOLD)
    if right := [brief(each) for each in truth if each not in wrong][:_MOST_TOLD]:
        lines.append(f"It is right for {listed(right)}.")
    return _not_yet("Here is where your rule differs.", *lines)


def _difference(outcome: object, theirs: Fraction, truth: Fraction) -> str:
    if not theirs:
        return f"It never gives {brief(outcome)}, which can happen."
    if not truth and outcome is None:
        return f"It returns nothing {both(theirs)} of the time: some way through has no `return`."
    if not truth:
        return f"It gives {brief(outcome)}, which cannot happen."
    way = "often" if theirs > truth else "seldom"
    return f"It gives {brief(outcome)} too {way}: {both(theirs)} of the time."


def mark_number(attempt: object, exact: Fraction, share: bool) -> Verdict:
    if attempt is None or attempt is Ellipsis:
        return Verdict(False, ("Not answered yet.",))
    try:
        typed = _typed(attempt, exact, share)
    except ZombieError as error:
        return _not_yet(str(error))
    if typed.matches(exact):
        return Verdict(True, (f"Right: {both(exact, share, long=True)}.",))
    if share and typed.value > 1:
        return _not_yet('A chance is at most 1. Write a percentage in quotes, as in "25%".')
    if typed.value and typed.rounds(exact):
        return Verdict(False, ("That may be right, but it is too rough. Give another digit.",))
    return _not_yet(f"That is too {'high' if typed.value > exact else 'low'}.")


def _typed(attempt: object, exact: Fraction, share: bool) -> Typed:
    if isinstance(attempt, Fraction):
        return Typed(attempt, Fraction(0))
    if isinstance(attempt, float) and isfinite(attempt):
        # Python has worked out 11 / 36 to 17 places, the last few of which may be off.
        if isclose(attempt, exact, rel_tol=1e-9, abs_tol=0 if exact else 1e-12):
            return Typed(exact, Fraction(0))
        attempt = f"{Decimal(str(attempt)):f}"[:20]
    if str(attempt).startswith("-"):
        raise ZombieError("It cannot be less than 0.")
    return read(str(attempt), share)


def _not_yet(why: str, *lines: str) -> Verdict:
    return Verdict(False, (f"Not yet. {why}", *lines))
