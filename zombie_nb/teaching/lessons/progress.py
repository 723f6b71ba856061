"""One pupil's way through a lesson. It lasts as long as their page, and holds no name."""

import secrets
from fractions import Fraction

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.ruleset import SEED
from zombie_nb.engine.streams import Stream
from zombie_nb.teaching import charts
from zombie_nb.teaching.charts import Bar, Chart, Estimate, Row, Scale
from zombie_nb.teaching.lessons.numbers import Typed, at_most, both, read, rounded, whole
from zombie_nb.teaching.lessons.parts import Lesson, Mark, Quantity
from zombie_nb.teaching.lessons.staging import Frame, Trial
from zombie_nb.teaching.lessons.trials import Run, wilson

GOALS = 10, 1_000, 100_000


class Progress:
    def __init__(self, lesson: Lesson, seed: int | None = None) -> None:
        self.lesson, self.quantity = lesson, lesson.quantity
        self.seed = secrets.randbits(40) if seed is None else SEED.check(seed)
        self.choice = ""
        self.prediction: Typed | None = None
        self.trial: Trial | None = None
        self.shown = 0
        self.run = Run(lesson.quantity, self.seed)
        #: What the class counted with real dice, and in how many trials.
        self.tally: tuple[int, int] | None = None
        #: The predictions for the changed rule, by setting.
        self.guesses: dict[str, Fraction] = {}
        self.marks: dict[int, Mark] = {}
        self._dice = Stream(self.seed, "lesson")

    def predict(self, text: str) -> None:
        if self.prediction is not None:
            raise ZombieError("Your prediction is recorded, and stays as it is.")
        typed = read(text)
        at_most(typed, self.quantity.most)
        self.prediction = typed

    @property
    def on_prediction(self) -> str:
        """What to say to the prediction, once the answer is out."""
        assert self.prediction is not None
        typed, exact = self.prediction, self.quantity.exact
        said = f"You predicted {self.words(typed.value)}"
        if typed.matches(exact):
            return f"{said}, which is right."
        trap = next((text for value, text in self.lesson.traps.items() if typed.matches(value)), "")
        return f"{said}, which is too {'high' if typed.value > exact else 'low'}. {trap}".strip()

    def words(self, value: Fraction | float) -> str:
        return rounded(value, self.quantity.share)

    @property
    def frame(self) -> Frame:
        return self.trial.frames[self.shown] if self.trial else self.lesson.stage.opening

    @property
    def mid_trial(self) -> bool:
        return self.trial is not None and self.shown < len(self.trial.frames) - 1

    def step(self) -> None:
        """Show the trial's next moment, or begin another trial."""
        if self.mid_trial:
            self.shown += 1
        else:
            self.trial, self.shown = self.lesson.stage.trial(self._dice), 0

    def skip(self) -> None:
        while self.mid_trial:
            self.step()

    def count_class(self, total: str, trials: str) -> None:
        made = whole(trials, "The number of trials", 10**6)
        if not made:
            raise ZombieError("There must be at least one trial. Roll some dice first.")
        self.tally = whole(total, "The count", made * self.quantity.most), made

    def guess(self, setting: str, text: str) -> None:
        self.guesses.setdefault(setting, at_most(read(text), self.quantity.most))

    def answer(self, number: int, text: str) -> None:
        self.marks[number] = self.lesson.checks[number].mark(text)

    def _scale(self, *values: Fraction | float, label: str = "") -> Scale:
        top = float(max(values, default=0)) * 1.12 or self.quantity.most
        return Scale(label or self.quantity.axis, top, self.quantity.share)

    def running_chart(self) -> Chart:
        run, counts, path = self.run, self.quantity.counts, self.run.path
        text = "No trials yet."
        if path:
            value, low, high = map(self.words, run.estimate)
            seen = f"{counts} in {run.total:,}: {value}"
            seen = seen if self.quantity.share else f"the mean is {value} {counts}"
            text = f"Of {run.trials:,} trials, {seen}. The 95% interval is {low} to {high}."
        # The first few trials swing widely, and would flatten all the rest.
        settled = [each.high for trials, each in path if trials >= min(run.trials, 20)]
        what = "Share of trials" if self.quantity.share else "Mean"
        title = f"{what} in which {counts}" if self.quantity.share else self.quantity.axis
        scale = self._scale(*settled, label=f"{what} so far")
        return Chart(title, text, charts.running(path, GOALS[-1], scale))

    def comparison(self) -> Chart:
        """The prediction, the class's dice, the simulation and the exact value."""
        assert self.prediction is not None
        exact, share, run = self.quantity.exact, self.quantity.share, self.run
        real = Row("Class's real dice", None, "not entered")
        if self.tally:
            total, trials = self.tally
            estimate = wilson(total, trials) if share else _point(total / trials)
            real = Row(real.label, estimate, f"{self.words(estimate.value)} in {trials:,} trials")
        simulated = Row("Simulation", None, "not run")
        if run.trials:
            note = f"{self.words(run.estimate.value)} in {run.trials:,} trials"
            simulated = Row(simulated.label, run.estimate, note)
        guess = self.prediction.value
        rows = [
            Row("Your prediction", _point(guess), self.words(guess)),
            real,
            simulated,
            Row("Exact", _point(exact), self.words(exact)),
        ]
        scale = self._scale(*(row.estimate.high for row in rows if row.estimate))
        text = " ".join(f"{row.label}: {row.note}." for row in rows)
        return Chart(
            "Four answers to one question",
            f"{text} A bar is a 95% interval.",
            charts.estimates(rows, scale, (float(exact), "exact")),
        )

    def known(self, setting: str) -> bool:
        return setting in self.guesses or self.lesson.change.settings[setting] is self.quantity

    def change_chart(self, chosen: str) -> Chart:
        """A setting's bar shows only once it has been predicted."""
        change, columns, told = self.lesson.change, [], []
        for name, quantity in change.settings.items():
            if not self.known(name):
                columns.append(Bar(name, None))
                continue
            guess = float(self.guesses[name]) if name in self.guesses else None
            exact = quantity.exact
            columns.append(Bar(name, float(exact), self.words(exact), name == chosen, guess))
            told.append(f"{name}: {exactly(quantity)}.")
        scale = self._scale(*(each or 0 for bar in columns for each in (bar.value, bar.guess)))
        text = f"{change.control}. {' '.join(told)} A question mark waits for your prediction."
        return Chart("Change the rule", text, charts.bars(columns, change.control, scale))


def exactly(quantity: Quantity) -> str:
    return both(quantity.exact, quantity.share)


def _point(value: Fraction | float) -> Estimate:
    return Estimate(float(value), float(value), float(value))
