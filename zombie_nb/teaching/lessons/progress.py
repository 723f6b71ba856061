"""One pupil's way through a lesson. It holds no name."""

from collections.abc import Sequence

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.ruleset import SEED
from zombie_nb.engine.setup import new_seed
from zombie_nb.engine.streams import Stream
from zombie_nb.teaching.charts import Chart, Estimate, Row
from zombie_nb.teaching.lessons import pool
from zombie_nb.teaching.lessons.numbers import answer, both, plain
from zombie_nb.teaching.lessons.parts import Check, Plan
from zombie_nb.teaching.lessons.question import Question
from zombie_nb.teaching.lessons.staging import Frame, Trial
from zombie_nb.teaching.lessons.trials import Run
from zombie_nb.teaching.lessons.work import Tally, Work, read_tally


class Progress:
    """It carries on from `work`, with new dice unless it is given a seed."""

    def __init__(self, lesson: Plan, work: Work, seed: int | None = None) -> None:
        lesson.claim(work.lesson, work.most)
        self.lesson, self.quantity, self.words = lesson, lesson.quantity, lesson.quantity.words
        self.seed = new_seed() if seed is None else SEED.check(seed)
        self.tag, self.prediction, self.dice = work.tag, work.prediction, work.dice
        self.part, self.class_dice = work.part, work.class_dice
        #: The side taken, by its place. Like the guesses and marks, it may be of a cell that has
        #: yet to be run.
        self.side = work.choice
        self.trial: Trial | None = None
        self.shown = 0
        self.run = Run(lesson.quantity, self.seed, work.computer)
        #: The predictions for the changed rule, by setting. A short code keeps only the settings.
        names = dict(enumerate(lesson.settings))
        self.guesses = {names[n]: guess for n, guess in work.guesses.items() if n in names}
        self._other_guesses = {n: guess for n, guess in work.guesses.items() if n not in names}
        self.marks = {each.place: each.right for each in lesson.checks if each.place in work.solved}
        self._solved = work.solved - set(self.marks)
        #: The answers that the teacher has yet to hear of, each with its check's place.
        self.new_tries: list[tuple[int, str]] = []
        self._dice = Stream(self.seed, "lesson")

    def work(self, *, short: bool = False) -> Work:
        """`short` leaves out what would make a code long."""
        lesson = self.lesson
        own = {
            n: self.guesses[name] for n, name in enumerate(lesson.settings) if name in self.guesses
        }
        guesses = {n: None if short else guess for n, guess in (self._other_guesses | own).items()}
        return Work(
            lesson=lesson.entry.number,
            most=self.quantity.most,
            tag=self.tag,
            choice=self.side,
            prediction=self.prediction,
            dice=self.dice,
            computer=self.run.tally,
            solved=self._solved | {place for place, mark in self.marks.items() if mark.right},
            guesses=guesses,
            part=None if short else self.part,
            class_dice=Tally() if short else self.class_dice,
        )

    @property
    def choice(self) -> str:
        return (
            "" if self.side is None or not self.lesson.choices else self.lesson.choices[self.side]
        )

    def predict(self, text: str) -> None:
        if self.prediction is not None:
            raise ZombieError("Your prediction is recorded, and stays as it is.")
        self.prediction = answer(text, self.quantity.most)

    @property
    def on_prediction(self) -> str:
        """What to say to the prediction, once the answer is out."""
        assert self.prediction is not None
        typed, exact = self.prediction, self.quantity.exact
        said = f"You predicted {typed.words(self.quantity.share)}"
        if typed.matches(exact):
            return f"{said}, which is right."
        trap = next((text for value, text in self.lesson.traps.items() if typed.matches(value)), "")
        return f"{said}, which is too {'high' if typed.value > exact else 'low'}. {trap}".strip()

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

    def count_dice(self, total: str, trials: str) -> None:
        self.dice = read_tally(total, trials, self.quantity.most)

    def count_class(self, total: str, trials: str) -> None:
        self.class_dice = read_tally(total, trials, self.quantity.most)

    def guess(self, setting: str, text: str) -> None:
        self.guesses.setdefault(setting, answer(text, self.quantity.most).value)

    def answer(self, check: Check, text: str) -> None:
        self.marks[check.place] = check.mark(text)
        self.new_tries.append((check.place, plain(text)))

    def comparison(self, classmates: Sequence[Tally] = (), *, exact: bool = True) -> Chart:
        """The prediction, the real dice, the simulation and the exact value."""
        assert self.prediction is not None
        quantity, guess = self.quantity, self.prediction.value
        if exact and not classmates and self.class_dice.trials:
            classmates = [self.class_dice]
        whose = "Class's real dice" if classmates else "Your real dice"
        rows = [
            Row("Your prediction", Estimate.at(guess), self.words(guess)),
            pool.tally_row(whose, quantity, classmates or [self.dice], "not entered"),
            pool.tally_row("Simulation", quantity, [self.run.tally], "not run"),
            pool.exact_row(quantity, exact),
        ]
        return pool.comparison("Four answers to one question", self.lesson, rows, exact)

    def known(self, setting: str) -> bool:
        return setting in self.guesses or self.lesson.settings[setting] is self.quantity


def exactly(quantity: Question) -> str:
    return both(quantity.exact, quantity.share)
