"""Marks homework that is written in code, and says where it differs without giving the answer."""

from fractions import Fraction
from typing import NamedTuple

from zombie_nb.drawing.html import tag
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.words import listed
from zombie_nb.probability.distributions import Odds, in_order
from zombie_nb.teaching.lessons.numbers import both, read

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


def mark_rule(theirs: Odds, truth: Odds) -> Verdict:
    wrong = [each for each in in_order({*theirs, *truth}) if theirs[each] != truth[each]]
    if not wrong:
        return Verdict(True, ("Right: every outcome has exactly the chance that it should.",))
    if list(theirs) == [None]:
        return Verdict(False, ("Not yet. Your rule returns nothing: end it with `return`.",))
    if not set(theirs) & set(truth):
        some = listed(map(brief, list(truth)[:_MOST_TOLD]), "or")
        gives = f"Your rule gives {brief(next(iter(theirs)))}"
        return Verdict(False, (f"Not yet. {gives}, but the outcomes are such as {some}.",))
    wrong.sort(key=lambda each: abs(theirs[each] - truth[each]), reverse=True)
    lines = [_difference(each, theirs[each], truth[each]) for each in wrong[:_MOST_TOLD]]
    lines += [f"And {len(wrong) - _MOST_TOLD} more."] * (len(wrong) > _MOST_TOLD)
    if right := [brief(each) for each in truth if each not in wrong][:_MOST_TOLD]:
        lines.append(f"It is right for {listed(right)}.")
    return Verdict(False, ("Not yet. Here is where your rule differs.", *lines))


def _difference(outcome: object, theirs: Fraction, truth: Fraction) -> str:
    if not theirs:
        return f"It never gives {brief(outcome)}, which can happen."
    if not truth:
        return f"It gives {brief(outcome)}, which cannot happen."
    way = "often" if theirs > truth else "seldom"
    return f"It gives {brief(outcome)} too {way}: {both(theirs)} of the time."


def mark_number(attempt: object, exact: Fraction, share: bool) -> Verdict:
    if attempt is None or attempt is Ellipsis:
        return Verdict(False, ("Not answered yet.",))
    # Python has worked out 11 / 36 to 17 places, the last of which may be off.
    if isinstance(attempt, float) and abs(attempt - exact) < 1e-12:
        attempt = exact
    try:
        typed = None if isinstance(attempt, Fraction) else read(str(attempt), share)
    except ZombieError as error:
        return Verdict(False, (f"Not yet. {error}",))
    if typed.matches(exact) if typed else attempt == exact:
        return Verdict(True, (f"Right: {both(exact, share)}.",))
    if typed and typed.value and typed.rounds(exact):
        return Verdict(False, ("That may be right, but it is too rough. Give another digit.",))
    value = typed.value if typed else Fraction(str(attempt))
    return Verdict(False, (f"Not yet. That is too {'high' if value > exact else 'low'}.",))
