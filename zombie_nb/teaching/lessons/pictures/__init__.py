"""Pictures of an exact answer, for `lesson.exact`. This is `znb.pictures`."""

from collections.abc import Callable, Sequence
from typing import TypeGuard

from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.typed import one_of
from zombie_nb.teaching.charts import Chart
from zombie_nb.teaching.lessons.pictures.cells import Thrown
from zombie_nb.teaching.lessons.pictures.chains import chain
from zombie_nb.teaching.lessons.pictures.distributions import bars, binomial
from zombie_nb.teaching.lessons.pictures.grids import deck, grid, table
from zombie_nb.teaching.lessons.pictures.samples import groups, intervals
from zombie_nb.teaching.lessons.pictures.shares import frequencies, piles, strips
from zombie_nb.teaching.lessons.pictures.trees import ladder, tree
from zombie_nb.teaching.lessons.question import Question

__all__ = [
    "bars", "binomial", "chain", "deck", "frequencies", "grid", "groups",
    "intervals", "ladder", "piles", "strips", "table", "tree",
]  # fmt: skip

MOST = 2
#: Keywords that may hold one answer's figures, and so would be false of another.
_OF_ONE_ANSWER = "title", "caption", "footer", "marks", "seen"
#: So many marks stand in for a few that could not tell a slider's stops apart.
_FINE = 100


def _chain(question: Question) -> Chart:
    """By name, it is of the question's only two parameters that count down, either way round."""
    counts = [name for name, value in question.setting.items() if type(value) is int and value > 0]
    if len(counts) != 2:
        raise ZombieError(
            "Say which two parameters of the question run down, as in "
            'znb.pictures.chain(question, "bandages", "adrenaline").'
        )
    try:
        return chain(question, *counts)
    except ZombieError:
        return chain(question, *reversed(counts))


#: Those that need only the question, and so can be asked for by name.
_BY_NAME: dict[str, Callable[[Question], object]] = {
    "bars": bars,
    "binomial": binomial,
    "chain": _chain,
    "frequencies": frequencies,
    "grid": grid,
    "groups": groups,
    "intervals": intervals,
    "tree": tree,
}


def chosen(question: Question, drawn: Sequence[object]) -> Callable[[int], tuple[Chart, ...]]:
    """Each is a name, a picture, or a function that makes one of a question. With none, the bars.

    What comes back takes a pupil's own seed, for the pictures that have dice in them.
    """
    if len(drawn) > MOST:
        raise ZombieError(f"The exact answer can have up to {MOST} pictures.")
    each = [_made(question, picture) for picture in drawn or ["bars"]]
    return lambda seed: tuple(one(seed) if isinstance(one, Thrown) else one for one in each)


def _made(question: Question, given: object) -> Chart | Thrown:
    if isinstance(given, str):
        given = one_of("picture", given, _BY_NAME)
    picture = given(question) if _follows(given) else given
    if not isinstance(picture, Chart | Thrown):
        raise ZombieError(
            "A picture is a name, is from znb.pictures, or is a function that returns one of "
            f"those, not {brief(picture)}."
        )
    return picture


def _follows(given: object) -> TypeGuard[Callable[[Question], object]]:
    return callable(given) and not isinstance(given, Thrown)


def redrawn(
    drawn: Sequence[object], own: Question, changed: Question, seed: int, stops: int
) -> Chart:
    """The first of a question's pictures that can follow a change in it, or else the bars.

    `stops` is the number of changes that it will be seen among.
    """
    for given in drawn:
        if _follows(given):
            return chosen(changed, [given])(seed)[0]
        recipe = _made(own, given).recipe
        if not recipe or not isinstance(of := recipe.args[0], Question):
            continue
        if now := changed if of is own else of.changed_like(own, changed):
            kept = {k: v for k, v in recipe.keywords.items() if k not in _OF_ONE_ANSWER}
            if recipe.func is frequencies and kept["out_of"] < min(stops, _FINE):
                kept["out_of"] = _FINE
            return chosen(now, [recipe.func(now, **kept)])(seed)[0]
    return bars(changed)
