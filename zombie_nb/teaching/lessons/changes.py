"""The chart of a changed rule's settings."""

from zombie_nb.teaching import charts
from zombie_nb.teaching.charts import Bar, Chart
from zombie_nb.teaching.lessons.progress import Progress, exactly


def change_chart(progress: Progress, chosen: str) -> Chart:
    """A setting's bar shows only once it has been predicted."""
    change, columns, told = progress.lesson.change, [], []
    assert change
    for name, quantity in change.settings.items():
        if not progress.known(name):
            columns.append(Bar(name, None))
            continue
        guessed = progress.guesses.get(name)
        guess = None if guessed is None else float(guessed)
        exact = quantity.exact
        columns.append(Bar(name, float(exact), progress.words(exact), name == chosen, guess))
        told.append(f"{name}: {exactly(quantity)}.")
    scale = progress.quantity.scale(
        *(each or 0 for bar in columns for each in (bar.value, bar.guess))
    )
    text = f"{change.control}. {' '.join(told)} A question mark waits for your prediction."
    return Chart("Change the rule", text, charts.bars(columns, change.control, scale))
