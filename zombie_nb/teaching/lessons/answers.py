"""What a class answered: how many were right, and how many made the usual mistake."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from zombie_nb.engine.errors import ZombieError
from zombie_nb.teaching.lessons.numbers import Typed
from zombie_nb.teaching.lessons.parts import Check, Plan

Kind: TypeAlias = Literal["right", "usual", "other"]


class Tries(NamedTuple):
    """One pupil's answers to one check. They are kept as typed, and marked as they are read."""

    first: str
    latest: str
    made: int


class Split(NamedTuple):
    right: int = 0
    #: One of the mistakes that the lesson expects.
    usual: int = 0
    other: int = 0

    @classmethod
    def of(cls, kinds: Iterable[Kind | None]) -> "Split":
        counts = Counter(kinds)
        return cls(counts["right"], counts["usual"], counts["other"])

    @property
    def total(self) -> int:
        return sum(self)


class Shift(NamedTuple):
    """Whether a lesson worked."""

    #: The predictions, and the first tries at the last check.
    first: Split
    final: Split
    #: Those first tries, of only the pupils who had predicted the usual mistake.
    mistaken: Split


class Given(NamedTuple):
    """An answer, and how many gave it."""

    text: str
    kind: Kind
    #: What the lesson says to it, if it is a usual mistake.
    advice: str = ""
    pupils: int = 1


def judge_prediction(lesson: Plan, typed: Typed) -> Given:
    text = typed.words(lesson.quantity.share)
    if typed.matches(lesson.quantity.exact):
        return Given(text, "right")
    traps = (Given(text, "usual", say) for it, say in lesson.traps.items() if typed.matches(it))
    return next(traps, Given(text, "other"))


def judge_answer(check: Check, text: str) -> Given:
    try:
        right, feedback = check.mark(text)
    except ZombieError:  # the check has been changed since
        return Given(text, "other")
    if feedback in check.traps.values():
        return Given(text, "usual", feedback)
    return Given(text, "right" if right else "other")


def grouped(answers: Iterable[Given]) -> list[Given]:
    """The commonest first. All the ways to write the answer, or one usual mistake, go together."""
    alike: dict[Given, Counter[str]] = {}
    for each in answers:
        same = each if each.kind == "other" else each._replace(text="")
        alike.setdefault(same, Counter())[each.text] += 1
    groups = (
        same._replace(text=ways.most_common(1)[0][0], pupils=ways.total())
        for same, ways in alike.items()
    )
    return sorted(groups, key=lambda each: -each.pupils)


def shift(lesson: Plan, pupils: Iterable[tuple[Typed | None, Tries | None]]) -> Shift:
    """From each pupil's prediction, and their tries at the last check."""
    kinds = [
        (
            judge_prediction(lesson, prediction).kind if prediction else None,
            judge_answer(lesson.final, tries.first).kind if lesson.final and tries else None,
        )
        for prediction, tries in pupils
    ]
    return Shift(
        Split.of(first for first, _ in kinds),
        Split.of(final for _, final in kinds),
        Split.of(final for first, final in kinds if first == "usual"),
    )
