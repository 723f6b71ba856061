"""What a lesson is made of."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from zombie_nb.engine.errors import ZombieError
from zombie_nb.probability.asking import odds_of, pose
from zombie_nb.probability.distributions import Odds
from zombie_nb.probability.questions import Experiment, Question
from zombie_nb.teaching.axes import Scale
from zombie_nb.teaching.charts import Chart
from zombie_nb.teaching.lessons.numbers import at_most, both, plain, read, rounded, ungrouped
from zombie_nb.teaching.lessons.staging import Stage


class Entry(NamedTuple):
    """A lesson in the index. Pupils see it, so it gives nothing away."""

    number: int
    name: str
    title: str
    game: str
    concepts: tuple[str, ...]
    level: str

    @property
    def stem(self) -> str:
        """What its files are called."""
        return f"{self.number:02}-{self.name}"


@dataclass(frozen=True)
class Quantity:
    """What is predicted: the mean score of a question's outcomes. A chance scores 0 or 1."""

    #: What is counted, such as "the car starts", or "noisy turns".
    counts: str
    question: Question[Any]
    setting: Mapping[str, Any]
    score: Callable[[Any], int] = int
    #: The highest score.
    most: int = 1

    @property
    def share(self) -> bool:
        return self.most == 1

    @property
    def experiment(self) -> Experiment:
        return pose(self.question, dict(self.setting))

    @cached_property
    def odds(self) -> Odds:
        return odds_of(self.question, **self.setting)

    @property
    def exact(self) -> Fraction:
        return sum((self.score(each) * chance for each, chance in self.odds.items()), Fraction(0))

    @property
    def axis(self) -> str:
        return f"Chance that {self.counts}" if self.share else f"Mean number of {self.counts}"

    def words(self, value: Fraction | float) -> str:
        return rounded(value, self.share)

    def scale(self, *values: Fraction | float, label: str = "") -> Scale:
        """An axis with room for these values."""
        top = float(max(values, default=0)) * 1.12 or self.most
        return Scale(label or self.axis, top, self.share)

    def where(self, **changes: Any) -> "Quantity":
        return replace(self, setting={**self.setting, **changes})

    def outcome_of(self, *rolls: Any) -> Hashable:
        """What the question's first step makes of these dice."""
        experiment, dice = self.experiment, iter(rolls)
        return experiment.run(experiment.start, lambda spread: next(dice))


@dataclass(frozen=True)
class Change:
    """A rule that pupils change, and then predict again."""

    control: str
    ask: str
    #: In the order of the chart. The lesson's own quantity may be among them.
    settings: Mapping[str, Quantity]
    #: Shown once a pupil has predicted them all.
    moral: str


class Mark(NamedTuple):
    right: bool
    feedback: str


@dataclass(frozen=True)
class Check:
    ask: str
    answer: Fraction
    why: str
    #: The wrong answers to expect, each with what to say to it.
    traps: Mapping[Fraction, str] = field(default_factory=dict)
    #: As in `Quantity`.
    most: int = 1
    #: What a right method gives from the pages' rounded figures, where that strays far.
    also: tuple[Fraction, ...] = ()

    @property
    def key(self) -> str:
        return f"{both(self.answer, self.most == 1)}. {self.why}"

    @property
    def right(self) -> Mark:
        return Mark(True, f"Right: {self.key}")

    def mark(self, text: str) -> Mark:
        """Raises ZombieError for what could not be an answer at all."""
        # Where the answer may be in the thousands, 2,500 is not two and a half.
        share = self.most == 1
        typed = read(ungrouped(plain(text)) if self.most >= 1000 else text, share)
        if typed.matches(self.answer):
            return self.right
        for wrong, feedback in self.traps.items():
            if typed.matches(wrong):
                return Mark(False, feedback)
        if typed.nears(self.answer, share) or any(map(typed.matches, self.also)):
            return Mark(True, f"{self.right.feedback} Yours is what rounded figures give.")
        at_most(typed, self.most)
        if typed.rounds(self.answer) and typed.value:
            return Mark(False, "That may be right, but it is too rough. Give another digit.")
        return Mark(False, "Not yet. Look at the exact answer's picture again, and use its method.")


@dataclass(frozen=True)
class Lesson:
    entry: Entry
    stage: Stage
    #: A few sentences that assume no knowledge of the game, and the two things that one could do.
    dilemma: str
    choices: tuple[str, str]
    #: What to predict.
    ask: str
    quantity: Quantity
    #: How to make one trial with real dice or cards.
    by_hand: str
    #: The sum that gives the answer, and the pictures of it, given a seed for any dice in them.
    working: str
    figures: Callable[[int], tuple[Chart, ...]]
    assumes: str
    #: What the answer means for the dilemma.
    verdict: str
    change: Change
    checks: tuple[Check, ...]
    #: The usual mistake, and the predictions that betray it, each with what to say to it.
    mistake: str
    traps: Mapping[Fraction, str]
    #: For the teacher and the worksheet: what the class should know and have, the steps of the
    #: working on paper, and the last question.
    needs: str
    on_paper: tuple[str, ...]
    exit: Check
    #: Whether it ends with a test of two bots over whole games.
    whole_games: bool = False

    def claim(self, number: int, most: int) -> None:
        """Refuses the work in a code unless it is of this lesson."""
        if number != self.entry.number:
            raise ZombieError(
                f"That code is from lesson {number}, and this is lesson {self.entry.number}. "
                "Use it there."
            )
        if most != self.quantity.most:
            raise ZombieError("That code is from another version of this lesson. Start again.")

    def __repr__(self) -> str:
        return f"<Lesson {self.entry.number}: {self.entry.title}>"
