"""What a lesson is made of, once its notebook has been read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from fractions import Fraction
from typing import Any, NamedTuple

from markupsafe import Markup

from zombie_nb.engine.errors import ZombieError
from zombie_nb.teaching.charts import Chart
from zombie_nb.teaching.lessons.library import OWN_NUMBERS, Entry
from zombie_nb.teaching.lessons.numbers import at_most, both, plain, read, ungrouped
from zombie_nb.teaching.lessons.question import Question
from zombie_nb.teaching.lessons.staging import Stage

_NO_PROSE = Markup()


class Part(IntEnum):
    """In the app's order. Pupils' codes hold these numbers."""

    DILEMMA, PREDICT, TRY, EXACT, CHANGE, CHECK, WHOLE_GAMES, NEW_CASE = range(8)

    @property
    def title(self) -> str:
        return "Try it" if self is Part.TRY else self.name.replace("_", " ").capitalize()


@dataclass(frozen=True)
class Change:
    """A rule that pupils change, and then predict again."""

    control: str
    ask: Markup
    #: Those that can be predicted. Stored work knows each by its place. The lesson's own quantity
    #: may be among them.
    settings: Mapping[str, Question]
    #: Every place of the slider, from the left, with the settings among them. A question is made
    #: only when it is wanted, so that the lesson opens no slower for them.
    stops: Mapping[str, Callable[[], Question]]
    #: Shown once a pupil has predicted one.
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
    #: As in `Question`.
    most: int = 1
    #: What a right method gives from the pages' rounded figures, where that strays far.
    also: tuple[Fraction, ...] = ()
    #: The prose before it, and how pupils' work knows it.
    lead: Markup = _NO_PROSE
    place: int = 0

    @property
    def key(self) -> str:
        return f"{both(self.answer, self.most == 1, long=True)}. {self.why}".strip()

    @property
    def right(self) -> Mark:
        return Mark(True, f"Right: {both(self.answer, self.most == 1)}. {self.why}".strip())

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
        return Mark(False, "Not yet. Look at the exact answer again, and use its method.")


@dataclass(frozen=True)
class Plan:
    entry: Entry
    parts: tuple[Part, ...]
    #: What is predicted.
    quantity: Question
    #: The dilemma's board, and the one that a trial is played on, with its outcome as a sentence.
    board: Stage
    stage: Stage
    ending: Callable[[Any], str]
    #: The prose of the dilemma, and the two things that one could do.
    dilemma: Markup = _NO_PROSE
    choices: tuple[str, ...] = ()
    #: The prose before the prediction, what to predict, and what to say to each usual mistake.
    lead: Markup = _NO_PROSE
    ask: str = ""
    traps: Mapping[Fraction, str] = field(default_factory=dict)
    #: The prose of the trials, which says how to make one with real dice or cards.
    by_hand: Markup = _NO_PROSE
    #: The prose of the exact answer, its sum, and its pictures, given a seed for any dice in them.
    method: Markup = _NO_PROSE
    working: str = ""
    figures: Callable[[int], tuple[Chart, ...]] = lambda seed: ()
    #: Those pictures as the author gave them, for a changed rule to draw again.
    drawn: Sequence[object] = ()
    assumes: str = ""
    #: The texts that wait for the prediction.
    verdict: Markup = _NO_PROSE
    change: Change | None = None
    checks: tuple[Check, ...] = ()
    #: The prose of the contest of two bots, and after the last panel.
    contest: Markup = _NO_PROSE
    closing: Markup = _NO_PROSE
    #: For the teacher's key and the worksheet alone.
    notes: Markup = _NO_PROSE
    on_paper: Markup = _NO_PROSE
    exits: tuple[Check, ...] = ()

    @property
    def settings(self) -> Mapping[str, Question]:
        return self.change.settings if self.change else {}

    @property
    def final(self) -> Check | None:
        """The last check is a new case, which shows whether the prediction's mistake has gone."""
        return self.checks[-1] if self.checks else None

    @property
    def practice(self) -> tuple[Check, ...]:
        return self.checks[:-1]

    def claim(self, number: int, most: int) -> None:
        """Refuses the work in a code unless it is of this lesson."""
        if number != self.entry.number:
            theirs = "another lesson" if number in OWN_NUMBERS else f"lesson {number}"
            ours = f"lesson {self.entry.number}" if self.entry.built_in else f"“{self.entry.title}”"
            raise ZombieError(f"That code is from {theirs}, and this is {ours}. Use it there.")
        if most != self.quantity.most:
            raise ZombieError("That code is from another version of this lesson. Start again.")

    def __repr__(self) -> str:
        return f"<{self.entry.heading}>"
