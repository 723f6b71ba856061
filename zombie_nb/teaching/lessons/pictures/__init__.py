"""Pictures of an exact answer, for `lesson.exact`. This is `znb.pictures`."""

from collections.abc import Callable, Sequence

from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.typed import one_of
from zombie_nb.teaching.charts import Chart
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
    """Each is a name, a picture, or a function that draws one from a pupil's own seed."""
    if len(drawn) > MOST:
        raise ZombieError(f"The exact answer can have up to {MOST} pictures.")
    each = [one_of("picture", d, _BY_NAME)(question) if isinstance(d, str) else d for d in drawn]
    for picture in each:
        if not isinstance(picture, Chart) and not callable(picture):
            raise ZombieError(f"A picture is a name or is from znb.pictures, not {brief(picture)}.")
    each = each or [bars(question)]
    return lambda seed: tuple(one(seed) if callable(one) else one for one in each)  # type: ignore[misc]
