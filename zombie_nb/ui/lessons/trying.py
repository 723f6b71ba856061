"""The part of a lesson in which a pupil makes trials."""

from enum import Enum, auto
from functools import cached_property, partial
from weakref import WeakKeyDictionary

from markupsafe import Markup

from zombie_nb.engine.errors import ZombieError
from zombie_nb.sharing.classes.desk import Desk
from zombie_nb.teaching.lessons.building.builder import Builder
from zombie_nb.teaching.lessons.building.film import film
from zombie_nb.teaching.lessons.parts import Part
from zombie_nb.teaching.lessons.running import running_chart, so_far
from zombie_nb.teaching.lessons.trials import GOALS
from zombie_nb.teaching.lessons.work import MOST_TRIALS
from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import Action
from zombie_nb.ui.lessons.film import FilmScreen
from zombie_nb.ui.lessons.job import SLICE, Job
from zombie_nb.ui.lessons.sheet import Sheet, tally_form

_html = Macros("ui/lessons/trying.html")
#: A desk gets a new `Trying` with every cell that its author runs, but keeps its widget.
_SCREENS = WeakKeyDictionary[Desk, FilmScreen]()


class _View(Enum):
    PICTURE, CHART, BOARD, REAL_DICE = auto(), auto(), auto(), auto()


class Trying:
    def __init__(self, desk: Desk, job: Job) -> None:
        self._desk, self._job, self.lesson, self.progress = desk, job, desk.lesson, desk.progress
        self._view = _View.PICTURE
        #: What the last film was of.
        self._filmed: object = None
        self._just_one = False

    def leave(self) -> None:
        self._view = _View.PICTURE

    def sheet(self) -> Sheet:
        match self._view:
            case _View.PICTURE:
                return self._picture()
            case _View.CHART:
                return self._chart()
            case _View.BOARD:
                return self._board()
            case _View.REAL_DICE:
                return self._real_dice()

    @cached_property
    def _builder(self) -> Builder:
        return Builder(self.progress.run, self.lesson.figures(self.progress.seed))

    def _shows_exact(self, trials: int) -> bool:
        """The first few trials are left to surprise."""
        return self._desk.is_open(Part.EXACT) and not self._desk.waiting and trials >= GOALS[1]

    def _picture(self) -> Sheet:
        builder, run, desk = self._builder, self.progress.run, self._desk
        if not self._job:
            builder.stop()
        if desk not in _SCREENS:
            _SCREENS[desk] = FilmScreen()
        exact = self._shows_exact(builder.goal)
        if self._filmed != (now := (run.trials, builder.goal, exact)):
            self._filmed, _SCREENS[desk].film = now, dict(film(builder, exact))
        latest = builder.latest if self._just_one else None
        told = [self.lesson.ending(latest.outcome)] if latest else []
        if not latest or run.trials > 1:
            told.append(so_far(run, self.lesson.entry.young))
        if builder.earlier:
            told.append(f"The picture leaves out the {builder.earlier:,} that you made before.")
        return Sheet(
            Markup(),
            _html.try_it(),
            " ".join(told),
            actions=self._actions(self._to(_View.CHART, "Running chart")),
            after=_html.about_trials(self.lesson, run.trials, exact),
            live=_SCREENS[desk],
        )

    def _chart(self) -> Sheet:
        young = self.lesson.entry.young
        return Sheet(
            running_chart(self.progress.run, young),
            _html.try_it(),
            actions=self._actions(self._to(_View.PICTURE, "Back to the picture")),
            after=_html.about_the_chart(young),
        )

    def _actions(self, other_view: Action) -> list[Action]:
        """Each button keeps its place, or a quick second click would land on another."""
        made = self.progress.run.trials
        runs = {"One trial": made + 1}
        for goal in GOALS:
            runs |= {f"Run to {goal:,}": goal} if goal > made else {f"{goal:,} more": made + goal}
        # The next size of run stands out.
        due = 0 if not made else next((n for n, goal in enumerate(GOALS, 1) if goal > made), None)
        actions = [
            Action(label, partial(self._run, goal), look="primary" * (n == due and not self._job))
            for n, (label, goal) in enumerate(runs.items())
        ]
        actions += (
            Action("Step through one", self._to_the_board, look="quiet"),
            other_view,
            self._to(_View.REAL_DICE, "Enter real dice"),
        )
        return actions + [Action("Stop", self._job.stop, look="primary")] * bool(self._job)

    def _to(self, view: _View, label: str) -> Action:
        return Action(label, partial(setattr, self, "_view", view), look="quiet")

    def _run(self, goal: int) -> None:
        made = self.progress.run.trials
        if made >= MOST_TRIALS:
            raise ZombieError(f"You have made {MOST_TRIALS:,} trials, which is the most.")
        self._just_one = goal == made + 1
        self._builder.head_for(min(goal, MOST_TRIALS))
        # A short run is done within the click, and so is played as one film.
        if self._builder.extend(SLICE):
            self._job.start(partial(self._builder.extend, SLICE))
        else:
            self._job.stop()

    def _to_the_board(self) -> None:
        self._job.stop()
        if not self.progress.mid_trial:
            self.progress.step()
        self._view = _View.BOARD

    def _board(self) -> Sheet:
        progress, stage = self.progress, self.lesson.stage
        assert progress.trial
        step = "Next step" if progress.mid_trial else "Another trial"
        actions = [
            Action(step, progress.step, look="primary"),
            self._to(_View.PICTURE, "Back to the picture")._replace(look=""),
            *[Action("Skip to the end", progress.skip)] * progress.mid_trial,
        ]
        ending = "" if progress.mid_trial else self.lesson.ending(progress.trial.outcome)
        after = _html.trial_so_far(progress.trial.frames[: progress.shown], ending)
        frame = progress.frame
        caption = frame.event.text if frame.event else stage.about
        return Sheet(stage.draw(frame), _html.on_the_board(), caption, actions=actions, after=after)

    def _real_dice(self) -> Sheet:
        progress = self.progress
        # Beside the exact answer, the class's dice would take the place of the pupil's own.
        exact = self._shows_exact(progress.run.trials) and not progress.class_dice.trials
        return Sheet(
            progress.comparison(exact=exact),
            _html.real_dice(self.lesson),
            form=tally_form(self.lesson.quantity, "dice", "Record my dice", progress.count_dice),
            actions=[Action("Back to the computer's trials", self.leave)],
            reply=_html.recorded_dice(progress.dice, self._desk.joined),
        )
