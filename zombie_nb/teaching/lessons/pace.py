"""Which parts of a lesson a pupil may open, given what their teacher allows."""

from typing import NamedTuple

from zombie_nb.teaching.lessons.parts import Part, Plan
from zombie_nb.teaching.lessons.work import Work


class Pace(NamedTuple):
    """By default it is that of a pupil who works alone."""

    #: Whether the answer is held back.
    held: bool = False
    paused: bool = False
    #: The furthest part that is open.
    last: int = max(Part)

    def opens(self, part: int, *, predicted: bool) -> bool:
        furthest = Part.PREDICT if not predicted else Part.TRY if self.held else self.last
        return part <= min(furthest, self.last)

    def open_parts(self, lesson: Plan, work: Work) -> list[Part]:
        predicted = work.prediction is not None
        return [part for part in lesson.parts if self.opens(part, predicted=predicted)]

    def at(self, lesson: Plan, work: Work) -> Part:
        """The part last chosen, or else the furthest with work in it; or the last that is open."""
        wanted = _reached(work) if work.part is None else work.part
        within = (part for part in self.open_parts(lesson, work) if part <= wanted)
        return max(within, default=lesson.parts[0])


def _reached(work: Work) -> Part:
    if work.solved or work.guesses:
        return Part.CHECK if work.solved else Part.CHANGE
    return Part.TRY if work.prediction else Part.PREDICT if work.begun else Part.DILEMMA
