"""The chart of a run of trials as it settles."""

from zombie_nb.teaching import charts
from zombie_nb.teaching.charts import Chart, Course
from zombie_nb.teaching.lessons.trials import GOALS, Run


def running_chart(run: Run) -> Chart:
    quantity, counts, path = run.quantity, run.quantity.counts, run.path
    text = "No trials yet."
    if path:
        value, low, high = map(quantity.words, run.estimate)
        seen = f"{counts} in {run.total:,}: {value}"
        seen = seen if quantity.share else f"the mean is {value} {counts}"
        text = f"Of {run.trials:,} trials, {seen}. The 95% interval is {low} to {high}."
    # The first few trials swing widely, and would flatten all the rest.
    settled = [each.high for trials, each in path if trials >= min(run.trials, 20)]
    what = "Share of trials" if quantity.share else "Mean"
    title = f"{what} in which {counts}" if quantity.share else quantity.axis
    scale = quantity.scale(*settled, label=f"{what} so far")
    return Chart(title, text, charts.running([Course(path)], GOALS[-1], scale))
