"""One entry in a class, as its teacher sees it: what of it counts, and whether help is needed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from zombie_nb.engine.words import counted
from zombie_nb.teaching.lessons.answers import Tries
from zombie_nb.teaching.lessons.doubts import doubtful
from zombie_nb.teaching.lessons.pace import Pace
from zombie_nb.teaching.lessons.parts import Part, Plan
from zombie_nb.teaching.lessons.work import Tally, Work

#: A pupil is stuck after so many wrong answers to one check, or so long with work to do.
STUCK_TRIES, STUCK_MINUTES = 3, 5
#: After so long they have gone, and are not stuck.
_GONE_MINUTES = 60


@dataclass(frozen=True)
class Pupil:
    lesson: Plan
    #: What the teacher's rulings know them by, and their made-up name.
    key: str
    name: str
    work: Work
    #: Their work when the answer was first shown, or until then, the same.
    before: Work
    #: When their page last changed anything. None for a result that was added by hand.
    used: float | None = None
    #: By the check's place.
    tries: Mapping[int, Tries] = field(default_factory=dict)
    reason: str = ""
    #: When the teacher picked that for the projector.
    picked: float | None = None
    hidden: bool = False
    #: The `doubted` that the teacher last let stand. A new count is judged afresh.
    trusted: str = ""

    @cached_property
    def doubts(self) -> dict[str, Tally]:
        """The counts that the dice could hardly give, by their field of `Work`."""
        counts = {"dice": self.work.dice, "computer": self.work.computer}
        return {name: it for name, it in counts.items() if doubtful(self.lesson.quantity, it)}

    @property
    def doubted(self) -> str:
        return " ".join(f"{it.total}/{it.trials}" for it in self.doubts.values())

    @property
    def flagged(self) -> bool:
        return bool(self.doubts) and self.doubted != self.trusted

    @property
    def late(self) -> bool:
        """Whether the prediction on their page was made after the answer was shown."""
        return self.work.prediction not in (None, self.before.prediction)

    @property
    def counted(self) -> Work:
        """What the class's results take of their work."""
        left_out = self.doubts if self.flagged else ()
        return replace(
            self.work,
            choice=self.before.choice,
            prediction=self.before.prediction,
            dice=Tally() if "dice" in left_out else self.work.dice,
            computer=Tally() if "computer" in left_out else self.work.computer,
        )

    def stuck(self, pace: Pace, paced_at: float, now: float) -> str:
        """Why they seem to need help, if they do. A wait for the teacher does not count."""
        if self.used is None or now - self.used >= _GONE_MINUTES * 60:
            return ""
        minutes = int(now - max(self.used, paced_at)) // 60
        for number, check in enumerate(self.lesson.checks, start=1):
            tries = self.tries.get(check.place)
            if tries and tries.made >= STUCK_TRIES and check.place not in self.work.solved:
                which = "the new case" if check is self.lesson.final else f"question {number}"
                return f"{tries.made} wrong answers to {which}. The latest is {tries.latest}"
        if minutes >= STUCK_MINUTES and not pace.paused and self._has_work_to_do(pace):
            at = pace.at(self.lesson, self.work)
            return f"Nothing new at {at.title} for {counted(minutes, 'minute')}"
        return ""

    def _has_work_to_do(self, pace: Pace) -> bool:
        """Only the furthest task that is open matters: nobody need go back for one."""
        work, checks = self.work, self.lesson.checks
        done = {
            Part.DILEMMA: work.begun,
            Part.PREDICT: work.prediction is not None,
            Part.TRY: bool(work.dice.trials or work.computer.trials),
            Part.EXACT: pace.at(self.lesson, work) >= Part.EXACT,
            Part.CHANGE: bool(work.guesses),
            Part.CHECK: all(check.place in work.solved for check in checks[:-1]),
            Part.NEW_CASE: all(check.place in work.solved for check in checks[-1:]),
        }
        tasks = [done[part] for part in pace.open_parts(self.lesson, work) if part in done]
        return bool(tasks) and not tasks[-1]
