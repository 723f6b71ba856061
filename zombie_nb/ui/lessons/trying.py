"""The part of a lesson in which a pupil makes trials."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from zombie_nb.sharing.classes.desk import Desk
from zombie_nb.teaching.lessons.running import running_chart
from zombie_nb.teaching.lessons.trials import GOALS
from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import Action
from zombie_nb.ui.lessons.job import SLICE, Job
from zombie_nb.ui.lessons.sheet import Sheet, aside, tally_form

_html = Macros("ui/lessons/trying.html")


class Trying:
    def __init__(self, desk: Desk, job: Job) -> None:
        self._desk, self._job, self.lesson, self.progress = desk, job, desk.lesson, desk.progress
        self._on_board, self._rolling = not self.progress.run.trials, False

    def leave(self) -> None:
        self._rolling = False

    def sheet(self) -> Sheet:
        if self._rolling:
            return self._real_dice()
        progress, stage = self.progress, self.lesson.stage

        def on_board(move: Callable[[], None]) -> None:
            self._on_board = True
            self._job.stop()
            move()

        def run(goal: int) -> None:
            def more() -> bool:
                progress.run.extend(goal, SLICE)
                return progress.run.trials < goal

            self._on_board = False
            self._job.start(more)

        first = "Another trial" if progress.trial else "One trial"
        step = "Next step" if progress.mid_trial else first
        look = "primary" * (self._on_board and (progress.mid_trial or not progress.trial))
        actions = [Action(step, partial(on_board, progress.step), look=look)]
        # Each button keeps its place, or a quick second click would land on another.
        for goal in GOALS:
            label = f"Run to {goal:,}" if goal > progress.run.trials else f"{goal:,} done"
            actions.append(Action(label, partial(run, goal)))
        actions.append(Action("Enter real dice", partial(setattr, self, "_rolling", True)))
        if self._job:
            actions.append(Action("Stop", self._job.stop, look="primary"))
        elif progress.mid_trial:
            actions.append(Action("Skip to the end", partial(on_board, progress.skip)))
        text = _html.try_it(self.lesson)
        if not self._on_board:
            watch = aside("Watch the line settle, and the interval close in.")
            return Sheet(running_chart(progress.run), text, actions=actions, after=watch)
        frame, after = progress.frame, Markup()
        if progress.trial:
            ending = "" if progress.mid_trial else self.lesson.ending(progress.trial.outcome)
            after = _html.trial_so_far(progress.trial.frames[: progress.shown], ending)
        caption = frame.event.text if frame.event else stage.about
        return Sheet(stage.draw(frame), text, caption, actions=actions, after=after)

    def _real_dice(self) -> Sheet:
        progress = self.progress
        return Sheet(
            progress.comparison(exact=False),
            _html.real_dice(self.lesson),
            form=tally_form(self.lesson.quantity, "dice", "Record my dice", progress.count_dice),
            actions=[
                Action("Back to the computer's trials", partial(setattr, self, "_rolling", False))
            ],
            reply=_html.recorded_dice(progress.dice, self._desk.joined),
        )
