"""What a pupil has done in a lesson, as plain values to store, pool or put in a code."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import sqrt
from typing import Any, NamedTuple

from zombie_nb.engine.errors import ZombieError
from zombie_nb.probability.distributions import Z
from zombie_nb.probability.study import estimate
from zombie_nb.teaching.charts import Estimate
from zombie_nb.teaching.lessons.numbers import Typed, whole

MOST_TRIALS = 10**6
#: How many places a list of a lesson may have: its parts, its checks or its changed rules.
PLACES = 8
#: A check that is known by a name has one of these places instead, which follows from that name.
NAMED_PLACES = range(PLACES, 24**3)


class Tally(NamedTuple):
    """The sum of some trials' scores, and how many trials there were."""

    total: int = 0
    trials: int = 0
    #: The sum of the scores' squares, where a mean's interval needs it and it is known.
    squares: int = 0

    def estimate(self, most: int) -> Estimate:
        """`most` is the highest score."""
        if most == 1:
            return wilson(self.total, self.trials)
        mean, spare = self.total / self.trials, self.trials - 1
        if self.total and not self.squares:
            return Estimate.at(mean)
        if spare < 4:  # too few to say anything about the spread
            return Estimate(mean, 0, most)
        # The first term of Student's t, which matters for the run of ten.
        t = Z + (Z**3 + Z) / (4 * spare)
        reach = t * sqrt(max(self.squares - self.total * mean, 0) / spare / self.trials)
        return Estimate(mean, max(mean - reach, 0), mean + reach)


@dataclass(frozen=True)
class Work:
    #: The lesson's number, and the highest score of one of its trials.
    lesson: int
    most: int = 1
    #: A random number that tells a pupil's later work from another pupil's. A bare count has 0.
    tag: int = 0
    #: The side taken in the dilemma. This and those below are places in the lesson's own lists.
    choice: int | None = None
    prediction: Typed | None = None
    dice: Tally = field(default_factory=Tally)
    computer: Tally = field(default_factory=Tally)
    solved: frozenset[int] = frozenset()
    #: The changed rules that were predicted. A short code leaves out what the predictions were.
    guesses: Mapping[int, Fraction | None] = field(default_factory=dict)
    #: The part that was open, and the class's total as the pupil typed it. Nor has it these.
    part: int | None = None
    class_dice: Tally = field(default_factory=Tally)

    @property
    def author(self) -> object:
        """The same in all of one pupil's work, since a prediction cannot be changed."""
        return (self.tag, self.choice, self.prediction) if self.tag else None

    @property
    def begun(self) -> bool:
        return self.choice is not None or self.prediction is not None


def merged(before: Work, mine: Work, theirs: Work) -> Work:
    """`theirs`, with what `mine` has added since both were `before`. A first prediction stands."""

    def latest(name: str) -> Any:
        return getattr(theirs if getattr(mine, name) == getattr(before, name) else mine, name)

    guessed = {n: guess for n, guess in mine.guesses.items() if n not in before.guesses}
    return replace(
        theirs,
        choice=theirs.choice if theirs.prediction else latest("choice"),
        prediction=theirs.prediction or latest("prediction"),
        dice=latest("dice"),
        computer=max(theirs.computer, latest("computer"), key=lambda run: run.trials),
        solved=theirs.solved | (mine.solved - before.solved),
        guesses={**guessed, **theirs.guesses},
        part=latest("part"),
        class_dice=latest("class_dice"),
    )


def wilson(hits: int, trials: int) -> Estimate:
    share = estimate(hits, trials)
    assert share.interval
    return Estimate(float(share.value), *share.interval)


def pooled(tallies: Iterable[Tally]) -> Tally:
    each = list(tallies)
    together = Tally(*map(sum, zip(Tally(), *each, strict=True)))
    # Some pupils' squares alone would make the interval too narrow.
    known = all(tally.squares or not tally.total for tally in each)
    return together if known else together._replace(squares=0)


def read_tally(total: str, trials: str, most: int) -> Tally:
    made = whole(trials, "The number of trials", MOST_TRIALS)
    if not made:
        raise ZombieError("There must be at least one trial. Roll some dice first.")
    return Tally(whole(total, "The count" if most == 1 else "The total", made * most), made)
