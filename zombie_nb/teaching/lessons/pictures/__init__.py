"""Pictures of an exact answer, for `lesson.exact`. This is `znb.pictures`."""

from collections.abc import Callable, Sequence

from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.typed import one_of
from zombie_nb.teaching.charts import Chart
from zombie_nb.teaching.lessons.pictures.distribution import bars
from zombie_nb.teaching.lessons.question import Question

__all__ = ["bars"]

MOST = 2
#: Those that need only the question, and so can be asked for by name.
_BY_NAME: dict[str, Callable[[Question], Chart]] = {"bars": bars}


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
