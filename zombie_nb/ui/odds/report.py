"""The HTML that says what one or two studies have found."""

from collections.abc import Sequence
from fractions import Fraction
from heapq import nlargest
from typing import Any

from markupsafe import Markup

from zombie_nb.drawing.html import download, tag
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
_BARS, _LINES = Plot(600, 350, 92, 584, 92, 286, 18), Plot(480, 350, 92, 450, 92, 286, 18)

_TABLE = Markup('<div role="group" aria-label="The odds in figures" tabindex="0">{}</div>')


class Report:
    def __init__(self, studies: Sequence[Study]) -> None:
        self.studies = studies
        self.names = ("A", "B") if studies[1:] else ("",)
        self._all = _without_gaps(outcomes_of(studies))
        likeliest = set(nlargest(MOST_SHOWN, self._all, key=self._weight))
        self.outcomes = [outcome for outcome in self._all if outcome in likeliest]
        self.labels = [self.label(outcome) for outcome in self.outcomes]
        self._rows = [study.rows(self._all, likeliest) for study in studies]

    def label(self, outcome: Any) -> str:
        return outcome_name(outcome, self.studies[0].experiment.trusted)

    @property
    def headline(self) -> Any:
        """The outcome to follow until someone picks another."""
        if not self.outcomes or any(outcome is True for outcome in self.outcomes):
            return True
        return max(self.outcomes, key=self._weight)

    def heading(self) -> Markup:
        named = list(zip(self.names, self.studies, strict=True))
        parts = [tag("h2", "", self.studies[0].experiment.topic)]
        if self.studies[0].experiment.values:
            values = (tag("span", "", _chip(n), "with ", s.experiment.setting) for n, s in named)
            parts.append(tag("div", "znb-values", *values))
        if estimated := [_chip(name) for name, study in named if not study.odds]:
            why = " This can go too many ways to work out exactly, so its figures come from the "
            why += "simulation, each with a 95% interval."
            parts.append(tag("p", "znb-note znb-hint", *estimated, tag("b", "", "Estimate."), why))
        if assumes := self.studies[0].experiment.assumes:
            parts.append(tag("p", "znb-assumes", f"Assuming {assumes}."))
        if self._all == [None]:
            parts.append(tag("p", "znb-note", "The rule always gives None. Is a `return` missing?"))
        return Markup().join(parts)

    def distribution(self) -> Chart:
        columns, words = [], []
        for n, label in enumerate(self.labels):
            first, *second = (_bar(clipped(label, 14), rows[n : n + 1]) for rows in self._rows)
            columns.append(first._replace(beside=second[0] if second else None))
        for name, rows in zip(self.names, self._rows, strict=True):
            pairs = zip(self.labels[:_SPOKEN], rows, strict=False)
            told = [f"{label} {percent(row.exactly.value, 1)}" for label, row in pairs]
            told += ["and more"] * bool(rows[_SPOKEN:])
            words.append(f"{name or 'Outcomes'}: {', '.join(told)}.")
        exact = [bool(study.odds) for study in self.studies]
        kind = "Exact" if all(exact) else "Exact and estimated" if any(exact) else "Estimated"
        peak = max((float(row.exactly.value) for rows in self._rows for row in rows), default=1)
        shapes = charts.bars(columns, "Outcome", Scale("Probability", peak * 1.15), plot=_BARS)
        return Chart(f"{kind} odds of each outcome", " ".join(words), shapes, _BARS)

    def closing_in(self, followed: Any) -> Chart:
        courses, words, settled = [], [], [0.0]
        for name, study in zip(self.names, self.studies, strict=True):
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

    def summary(self) -> Markup:
        lines = []
        for name, study in zip(self.names, self.studies, strict=True):
            if facts := study.summary():
                lines.append(tag("p", "", _chip(name), tag("b", "", facts[0]), " ", *facts[1:]))
        if len(self._all) > MOST_SHOWN:
            shown = f"Showing the likeliest {MOST_SHOWN} of {len(self._all):,} outcomes."
            lines.append(tag("p", "", shown))
        return Markup().join(lines)

    def table(self) -> Markup:
        ordered, exact = numeric(self._all), [bool(study.odds) for study in self.studies]
        first = "Exactly" if all(exact) else "Exact or estimated" if any(exact) else "Estimated"
        heads = ["Outcome", first, *["At least", "At most"] * ordered, "Times"]
        heads += ["Simulated"] * any(exact)
        body = []
        for index, label in enumerate(self.labels):
            for name, rows in zip(self.names, self._rows, strict=True):
                if rows:
                    head = Markup('<th scope="row">{}{}</th>').format(_chip(name), label)
                    cells = _cells(rows[index], ordered)[: len(heads) - 1]
                    body.append(tag("tr", "", head, *cells))
        top = (Markup('<th scope="col">{}</th>').format(head) for head in heads)
        table = tag("table", "", tag("thead", "", tag("tr", "", *top)), tag("tbody", "", *body))
        return _TABLE.format(table)

    def download(self) -> Markup:
        if len(self._all) > MOST_SAVED:
            return tag("span", "", f"Over {MOST_SAVED:,} outcomes is too many for a CSV file.")
        return download("odds.csv", "text/csv", as_csv(self.studies), "Download CSV", button=True)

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


def _chip(name: str) -> Markup:
    return tag("span", f"znb-chip znb-chip-{name}", name) if name else Markup()


def _cells(row: Row, ordered: bool) -> list[Markup]:
    shares = [row.exactly, *[row.at_least, row.at_most] * ordered]
    return [*map(_cell, shares), tag("td", "", f"{row.times:,}"), _cell(row.simulated)]


def _cell(share: Share | None) -> Markup:
    if share is None:
        return tag("td", "")
    return tag("td", "", tag("b", "", percent(share.value, 1)), " ", tag("small", "", share.aside))
