"""What one or two studies have found, as charts and as data for `report.html`."""

from collections.abc import Sequence
from fractions import Fraction
from heapq import nlargest
from typing import Any

from markupsafe import Markup

from zombie_nb.drawing.html import common, tag
from zombie_nb.engine.words import percent
from zombie_nb.probability.study import Row, Share, Study, as_csv, numeric, outcomes_of
from zombie_nb.teaching import charts
from zombie_nb.teaching.axes import Plot, Scale
from zombie_nb.teaching.charts import Bar, Chart, Course, Estimate
from zombie_nb.ui.odds.drawing import clipped, outcome_name

#: The page shows no more outcomes than this, and the CSV file no more than the next.
MOST_SHOWN = 100
MOST_SAVED = 5000
#: How many outcomes a text alternative lists. The table beside the chart has the rest.
_SPOKEN = 12
_BARS, _LINES = Plot(600, 350, 92, 584, 100, 286, 18), Plot(480, 350, 92, 450, 92, 286, 18)


class Report:
    def __init__(self, studies: Sequence[Study]) -> None:
        self.studies = studies
        self.named = dict(zip(("A", "B") if studies[1:] else ("",), studies, strict=True))
        exact = [bool(study.odds) for study in studies]
        self.all_exact, self.any_exact = all(exact), any(exact)
        self.every_outcome = every = _without_gaps(outcomes_of(studies))
        self.ordered = numeric(every)
        likeliest = set(nlargest(MOST_SHOWN, every, key=self._weight))
        self.outcomes = [outcome for outcome in every if outcome in likeliest]
        self.labels = [self.label(outcome) for outcome in self.outcomes]
        self.rows = {name: study.rows(every, likeliest) for name, study in self.named.items()}

    def label(self, outcome: Any) -> str:
        return outcome_name(outcome, self.studies[0].experiment.trusted)

    @property
    def headline(self) -> Any:
        """The outcome to follow until someone picks another."""
        if not self.outcomes or any(outcome is True for outcome in self.outcomes):
            return True
        return max(self.outcomes, key=self._weight)

    def distribution(self) -> Chart:
        columns, words, found = [], [], self.rows.values()
        for n, label in enumerate(self.labels):
            first, *second = (_bar(clipped(label, 14), rows[n : n + 1]) for rows in found)
            columns.append(first._replace(beside=second[0] if second else None))
        for name, rows in self.rows.items():
            pairs = zip(self.labels[:_SPOKEN], rows, strict=False)
            told = [f"{label} {percent(row.exactly.value, 1)}" for label, row in pairs]
            told += ["and more"] * bool(rows[_SPOKEN:])
            words.append(f"{name or 'Outcomes'}: {', '.join(told)}.")
        kind = (
            "Exact" if self.all_exact else "Exact and estimated" if self.any_exact else "Estimated"
        )
        peak = max((float(row.exactly.value) for rows in found for row in rows), default=1)
        shapes = charts.bars(columns, "Outcome", Scale("Probability", peak * 1.15), plot=_BARS)
        return Chart(f"{kind} odds of each outcome", " ".join(words), shapes, _BARS)

    def closing_in(self, followed: Any) -> Chart:
        courses, words, settled = [], [], [0.0]
        for name, study in self.named.items():
            history = study.history(followed)
            exact = study.odds.get(followed, Fraction(0)) if study.odds else None
            points = [(trials, _estimate(share)) for trials, share in history]
            courses.append(Course(points, name, None if exact is None else float(exact)))
            settled += [float(exact or 0), *(each.value for _, each in points[-1:])]
            words += [f"{name} {share} after {n:,} trials.".strip() for n, share in history[-1:]]
            words += [] if exact is None else [f"Exactly {Share(exact)}."]
        most = max(1, *(study.trials for study in self.studies))
        shapes = charts.running(
            courses, most, Scale("Share so far", max(settled) * 2.5 or 1), _LINES
        )
        title = f"How often “{clipped(self.label(followed), 20)}” came up"
        return Chart(title, " ".join(words) or "No trials yet.", shapes, _LINES)

    def download(self) -> Markup:
        if len(self.every_outcome) > MOST_SAVED:
            return tag("span", "", f"Over {MOST_SAVED:,} outcomes is too many for a CSV file.")
        text = as_csv(self.studies)
        return common.download("odds.csv", "text/csv", text, "Download CSV", button=True)

    def _weight(self, outcome: Any) -> float:
        return sum(
            float(s.odds.get(outcome, 0)) if s.odds else s.counts[outcome] / (s.trials or 1)
            for s in self.studies
        )


def _without_gaps(outcomes: list[Any]) -> list[Any]:
    """Whole numbers that never came up keep their place, or the chart's shape would mislead."""
    whole = outcomes and all(type(outcome) is int for outcome in outcomes)
    if whole and outcomes[-1] - outcomes[0] < min(MOST_SHOWN, 4 * len(outcomes)):
        return list(range(outcomes[0], outcomes[-1] + 1))
    return outcomes


def _estimate(share: Share) -> Estimate:
    value = float(share.value)
    return Estimate(value, *(share.interval or (value, value)))


def _bar(label: str, found: Sequence[Row]) -> Bar:
    """A study that has neither odds nor trials has found no row."""
    if not found:
        return Bar(label, None)
    value, seen = found[0].exactly.value, found[0].simulated
    return Bar(label, float(value), percent(value, 1), True, seen=seen and _estimate(seen))
