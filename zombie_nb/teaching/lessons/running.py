"""A run of trials in words, and the chart of it as it settles."""

from collections.abc import Iterator
from functools import partial

from zombie_nb.drawing.palette import INK, LIT
from zombie_nb.drawing.shapes import Shape, circle, line
from zombie_nb.teaching import charts
from zombie_nb.teaching.axes import BLUE, Plot, Scale
from zombie_nb.teaching.charts import NARROW, Chart, Course
from zombie_nb.teaching.lessons.trials import GOALS, Run, so_many


def so_far(run: Run, young: bool) -> str:
    if not run.trials:
        return "No trials yet."
    quantity = run.quantity
    value, low, high = map(quantity.words, run.estimate)
    seen = f"{quantity.counts} in {run.total:,}: {value}"
    seen = seen if quantity.share else f"the mean is {value} {quantity.counts}"
    return f"Of {so_many(run.trials)}, {seen}." + f" The 95% interval is {low} to {high}." * (
        not young
    )


def running_chart(run: Run, young: bool = False) -> Chart:
    """For the `young` it has an even axis, and no interval."""
    quantity, path, text = run.quantity, run.path, so_far(run, young)
    # The first few trials swing widely, and would flatten all the rest.
    settled = [
        each.value if young else each.high for trials, each in path if trials >= min(run.trials, 20)
    ]
    what = "Share of trials" if quantity.share else "Mean"
    title = f"{what} in which {quantity.counts}" if quantity.share else quantity.axis
    scale = quantity.scale(*settled, label=f"{what} so far")
    if young:
        return Chart.of(title, text, partial(_evenly, Course(path), scale))
    return Chart.of(
        title, text, partial(charts.running, [Course(path)], max(GOALS[-1], run.trials), scale)
    )


def _evenly(course: Course, scale: Scale, plot: Plot) -> Iterator[Shape]:
    trials = Scale("Trials", max([GOALS[0], *(n for n, _ in course.points)]), share=False)
    x_of, y_of = trials.along(plot.left, plot.right), scale.along(plot.bottom, plot.top)
    yield from plot.upward_axis(scale, trials.label)
    for tick in trials.ticks[:: 2 if plot == NARROW and trials.top > 1000 else 1]:
        yield plot.label(min(x_of(tick), plot.width - 50), plot.under, trials.tick(tick))
    if points := [(x_of(n), y_of(each.value)) for n, each in course.points]:
        yield from (line(points, BLUE, 4), circle(*points[-1], 8, LIT, INK, 2))
