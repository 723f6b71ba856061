"""The boxes and the words that the pictures share."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial, wraps
from inspect import signature
from typing import Any, ParamSpec, TypeAlias, TypeVar

from zombie_nb.drawing.palette import INK, LIT, WHITE
from zombie_nb.drawing.shapes import Rect, Shape, Text
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.parameters import Probability
from zombie_nb.teaching.axes import GREY, Plot
from zombie_nb.teaching.charts import HEIGHT, NARROW, SMALLEST, Chart, Draw
from zombie_nb.teaching.lessons.numbers import both, maths, rounded
from zombie_nb.teaching.lessons.question import Question

#: A name for each outcome.
Labels: TypeAlias = Mapping[Any, str] | None
#: Names, each with a chance or with a question whose answer is one.
Chances: TypeAlias = Mapping[Any, Question | Fraction | float | str]

#: A fraction with a larger denominator fits no box, and tells a pupil nothing.
_LARGEST = 9999


@dataclass(frozen=True, repr=False)
class Thrown:
    """A picture for each seed. In a cell of its own it shows one of them."""

    draw: Callable[[int], Chart]
    #: As in `Chart`.
    recipe: "partial[object] | None" = None

    def __call__(self, seed: int) -> Chart:
        return replace(self.draw(seed), recipe=self.recipe)

    def _repr_svg_(self) -> str:
        return str(self.draw(1).svg())

    def __repr__(self) -> str:
        return "<Chart: different for each pupil>"


P = ParamSpec("P")
Picture = TypeVar("Picture", Chart, Thrown)


def with_recipe(draw: Callable[P, Picture]) -> Callable[P, Picture]:
    """The picture remembers this call, as its first argument and keywords for all the rest."""
    parameters = signature(draw)

    @wraps(draw)
    def picture(*args: P.args, **keywords: P.kwargs) -> Picture:
        drawn, call = draw(*args, **keywords), parameters.bind(*args, **keywords)
        call.apply_defaults()
        (_, first), *rest = call.arguments.items()
        return replace(drawn, recipe=drawn.recipe or partial(again, first, **dict(rest)))

    again: Callable[..., object] = picture
    return picture


def cell(x: float, y: float, w: float, h: float, text: str, fill: str) -> Iterator[Shape]:
    yield Rect(x + 1, y + 1, w - 2, h - 2, fill, GREY, 1, 4)
    if text:
        size = max(SMALLEST, min(h * 0.45, 28))
        yield Text(x + w / 2, y + h / 2, text, size, INK, fill == LIT, fit=w - 6)


def leaf(
    x: float, y: float, w: float, name: str, path: str, lit: bool, h: float = 72
) -> Iterator[Shape]:
    yield Rect(x - w / 2, y - h / 2, w, h, LIT if lit else WHITE, INK, 4 if lit else 1.5, 10)
    yield Text(x, y - h * 0.21, name, 22, INK, fit=w - 12)
    yield Text(x, y + h * 0.22, path, min(26, h * 0.42), INK, bold=True, fit=w - 12)


def foot(text: str, plot: Plot) -> list[Text]:
    size = 22 if plot == NARROW else 26
    return plot.lines(plot.width / 2, HEIGHT - 30, maths(text), plot.width - 30, size, bold=True)


def chart(title: str, caption: str, draw: Draw) -> Chart:
    return Chart.of(str(title), maths(str(caption).strip()), draw)


def short(chance: Fraction) -> bool:
    return chance.denominator <= _LARGEST


def figure(chance: Fraction) -> str:
    return str(chance) if short(chance) else rounded(chance)


def answer_to(question: Question) -> str:
    return f"{question.axis}: {both(question.exact, question.share)}."


def name_of(outcome: Hashable, labels: Labels) -> str:
    if not isinstance(labels, Mapping | None):
        raise ZombieError(
            f'labels names outcomes, as in {{True: "Hit"}}. It is not {brief(labels)}.'
        )
    if labels and outcome in labels:
        return str(labels[outcome])
    return ("Yes" if outcome else "No") if isinstance(outcome, bool) else str(outcome)


def counted_in(question: Question, outcome: Hashable) -> bool:
    """Whether to light an outcome: a chance is the sum of those that are."""
    return question.share and bool(question.score(outcome))


def asked(question: object, picture: str) -> Question:
    if not isinstance(question, Question):
        raise ZombieError(f"{picture} takes a question from znb.Question, not {brief(question)}.")
    return question


def chances_in(given: object, picture: str) -> dict[Any, Fraction]:
    if not isinstance(given, Mapping) or not given:
        example = '{"Hit": "1/3", "Miss": "2/3"}'
        raise ZombieError(f"{picture} takes names with chances, as in {example}: {brief(given)}.")
    return {
        name: Probability(f"The chance of {brief(name)}", "", None).check(
            each.exact if isinstance(each, Question) else each
        )
        for name, each in given.items()
    }


def require_all(chances: Mapping[Any, Fraction], picture: str) -> None:
    if abs((total := sum(chances.values(), Fraction(0))) - 1) > 1e-9:
        raise ZombieError(f"The chances for {picture} must add up to 1, not {figure(total)}.")


def require_at_most(most: int, count: int, things: str, picture: str) -> None:
    if count > most:
        raise ZombieError(f"{picture} has room for {most} {things}, not {count:,}. Try bars.")
