"""A whole class's work, on one chart."""

from collections.abc import Callable, Sequence
from functools import partial
from statistics import median

from zombie_nb.engine.rounding import half_up
from zombie_nb.engine.words import counted
from zombie_nb.probability.spreadsheet import csv_text
from zombie_nb.teaching import charts
from zombie_nb.teaching.charts import Chart, Estimate, Row
from zombie_nb.teaching.lessons.parts import Plan
from zombie_nb.teaching.lessons.question import Question
from zombie_nb.teaching.lessons.work import Tally, Work, pooled

CSV_PLACES = 6


class Pool:
    def __init__(self, lesson: Plan, works: Sequence[Work]) -> None:
        # An author may have changed a chance into an average since some of the work was done.
        works = [work for work in works if work.most == lesson.quantity.most]
        self.lesson, self.works = lesson, works
        self.predictions = [float(work.prediction.value) for work in works if work.prediction]
        self.dice = [work.dice for work in works if work.dice.trials]
        self.runs = [work.computer for work in works if work.computer.trials]
        self.votes = {
            choice: sum(work.choice == n for work in works)
            for n, choice in enumerate(lesson.choices)
        }

    def chart(self, revealed: bool) -> Chart:
        """Until it is revealed, nothing here depends on the answer: not even the scale."""
        quantity, guesses = self.lesson.quantity, self.predictions
        predicted = Row("Predictions", None, "none yet")
        if guesses:
            note = f"median {quantity.words(median(guesses))}, of {len(guesses)}"
            predicted = Row(predicted.label, Estimate.at(median(guesses)), note, guesses)
        rows = [
            predicted,
            tally_row("Real dice", quantity, self.dice, "none yet"),
            tally_row("Computer trials", quantity, self.runs, "none yet"),
            exact_row(quantity, revealed),
        ]
        key = "A small dot is one pupil, and a large dot the whole class."
        return comparison("The class's results", self.lesson, rows, revealed, key)

    def csv(self, code: Callable[[Work], str] = lambda work: "") -> str:
        """A row for each pupil, to upload to another class. A code keeps what the cells round."""
        heads = "pupil", "choice", "prediction", "count", "trials"
        rows: list[Sequence[object]] = [(*heads, "computer count", "computer trials", "code")]
        sides = self.lesson.choices
        for number, work in enumerate(self.works, start=1):
            choice = "" if work.choice is None or not sides else sides[work.choice]
            prediction = str(half_up(work.prediction.value, CSV_PLACES)) if work.prediction else ""
            dice, run = (
                each[:2] if each.trials else ("", "") for each in (work.dice, work.computer)
            )
            rows.append((number, choice, prediction, *dice, *run, code(work)))
        return csv_text(rows)

    def news(self) -> str:
        return (
            f"{counted(len(self.works), 'pupil')}, {counted(len(self.predictions), 'prediction')} "
            f"and {counted(len(self.dice), 'count')} of real dice."
        )


def tally_row(label: str, quantity: Question, tallies: Sequence[Tally], otherwise: str) -> Row:
    together = pooled(tallies)
    if not together.trials:
        return Row(label, None, otherwise)
    estimate = together.estimate(quantity.most)
    note = f"{quantity.words(estimate.value)} in {together.trials:,} trials"
    singles = [each.total / each.trials for each in tallies] if tallies[1:] else []
    return Row(label, estimate, note, singles)


def exact_row(quantity: Question, shown: bool) -> Row:
    if not shown:
        return Row("Exact", None, "not shown yet")
    return Row("Exact", Estimate.at(quantity.exact), quantity.words(quantity.exact))


def comparison(title: str, lesson: Plan, rows: Sequence[Row], exact: bool, key: str = "") -> Chart:
    quantity = lesson.quantity
    if lesson.entry.young:
        rows = [it._replace(estimate=it.estimate and Estimate.at(it.estimate.value)) for it in rows]
    else:
        key += " A bar is a 95% interval."
    scale = quantity.scale(
        *(value for row in rows if row.estimate for value in (row.estimate.high, *row.singles))
    )
    text = " ".join([*(f"{row.label}: {row.note}." for row in rows), key.strip()]).strip()
    truth = (float(quantity.exact), "exact") if exact else None
    return Chart.of(title, text, partial(charts.estimates, rows, scale, truth))
