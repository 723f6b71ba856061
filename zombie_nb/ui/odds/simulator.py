"""Shows studies, and runs their trials a slice at a time so that Stop is always heard."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from threading import RLock
from typing import Any

import ipywidgets as widgets

from zombie_nb.classroom import neutral
from zombie_nb.drawing.html import tag
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.ruleset import SEED
from zombie_nb.engine.setup import new_seed
from zombie_nb.probability.questions import Experiment
from zombie_nb.probability.study import Study
from zombie_nb.templates import Macros
from zombie_nb.ui.background import Background
from zombie_nb.ui.bookmark import UNREADABLE, Bookmark
from zombie_nb.ui.buttons import box, button, panel, set_class
from zombie_nb.ui.odds.report import Report
from zombie_nb.ui.page import attempt
from zombie_nb.ui.still import picture

#: The trials that a new question starts with, the time allowed them, and what the buttons add.
FIRST_RUN = 1000
FIRST_SECONDS = 0.8
RUNS = (1, 100, 10_000, 1_000_000)
#: In seconds: how long the kernel works before it repaints, and how long it then listens.
SLICE, PAUSE = 0.2, 0.05
#: The most trials that an address may ask for.
_MOST_TRIALS = 10**9

_html = Macros("ui/odds/report.html")


@dataclass(frozen=True)
class _Trials:
    """A reload runs the same trials again, which takes less room than their results."""

    #: Each study's title, seed and number of trials, with those still to come.
    studies: tuple[tuple[str, int, int], ...]
    followed: str


class Simulator:
    def __init__(self, name: str = "trials") -> None:
        """`name` tells its part of the page's address from another simulator's."""
        self.studies: list[Study] = []
        #: How many trials each study should reach. Stopping drops them.
        self._goals: dict[Study, int] = {}
        self._bookmark = Bookmark(name, _Trials)
        self._background = Background(self._slice, lambda: self.running, self.guard, PAUSE)
        # JupyterLab delivers clicks on another thread than it runs cells on.
        self._lock = RLock()
        self._outcomes: list[Any] = []
        #: As its repr, so that it is the same from one setting to the next, and True is not 1.
        self._followed = ""
        self._setting = False
        #: Told of each repaint.
        self.on_repaint: Callable[[], None] = lambda: None
        names = "notice", "question-title", "charts", "count", "csv", "summary", "figures"
        self._panels = each = {name: panel(name) for name in names}
        self._stop = button("Stop", self.guard, self.stop)
        self._follow = widgets.Dropdown(description="Follow")
        self._follow.observe(lambda _: None if self._setting else self.guard(self._pick), "index")
        runs = [
            button(f"+{n:,}", self.guard, partial(self.run, n), f"Add {n:,} to the trials")
            for n in RUNS
        ]
        clear = button("Start again", self.guard, self._restart, "Forget the trials so far")
        self._found = box(
            "found",
            each["question-title"],
            each["charts"],
            box("runs", *runs, self._stop, clear, each["count"], self._follow, each["csv"]),
            each["summary"],
            each["figures"],
        )
        self.widget = box("results", each["notice"], self._found, self._bookmark)

    @property
    def running(self) -> bool:
        return any(study.trials < goal for study, goal in self._goals.items())

    def show(self, experiments: Iterable[Experiment]) -> None:
        """Answer these questions in place of the last. One that is already on show is kept."""
        with self._lock:
            kept = {study.experiment: study for study in self.studies}
            self.clear()
            studies = [kept.get(each) or Study(each, new_seed()) for each in experiments]
            for study in studies:
                study.restart(new_seed())
                study.run(FIRST_RUN, FIRST_SECONDS / len(studies))
            self.studies = studies
            self._render()

    def come_back(self) -> None:
        """Run again the trials that the page's address has, if they are of these studies."""
        kept, titles = self._bookmark.read(), [each.experiment.title for each in self.studies]
        if not kept or [title for title, _, _ in kept.studies] != titles:
            return
        if not all(
            SEED.low <= seed <= SEED.high and 0 <= trials <= _MOST_TRIALS
            for _, seed, trials in kept.studies
        ):
            raise ZombieError(UNREADABLE)
        for study, (_, seed, trials) in zip(self.studies, kept.studies, strict=True):
            study.restart(seed)
            study.run(min(trials, FIRST_RUN), FIRST_SECONDS / len(titles))
            self._goals[study] = trials
        self._followed = kept.followed
        self._start()

    def still(self) -> str:
        with self._lock:
            if not self.studies:
                return ""
            report = Report(self.studies)
            charts = report.distribution(), report.closing_in(self._outcome_followed(report))
            drawn = [
                picture(c.scene, f"{c.title}. {c.text}", c.plot.width * 4 // 5) for c in charts
            ]
            return _html.still(report, drawn)

    def clear(self) -> None:
        self.studies, self._goals = [], {}

    def run(self, trials: int) -> None:
        """Add trials."""
        goal = max(map(self._goal, self.studies), default=0) + trials
        self._goals = dict.fromkeys(self.studies, goal)
        self._start()

    def _goal(self, study: Study) -> int:
        return max(study.trials, self._goals.get(study, 0))

    def _start(self) -> None:
        self._slice()
        self._background.start()

    def stop(self) -> None:
        self._goals = {}

    def guard(self, handler: Callable[[], object]) -> None:
        """Run a handler and show the result. Any trouble stops the run."""
        with self._lock:
            if problem := attempt(handler, self._render):
                self.stop()
                attempt(self._render)
            self._panels["notice"].reply(problem)

    def _slice(self) -> None:
        for study in self.studies:
            # A run at most doubles between repaints, so that the share is seen to settle.
            more = min(self._goal(study) - study.trials, max(10, study.trials))
            try:
                study.run(more, SLICE / len(self.studies))
            except Exception as error:
                if study.experiment.trusted or isinstance(error, ZombieError):
                    raise
                cause = f"{type(error).__name__}: {error}"
                raise ZombieError(f"Your rule failed in one trial ({cause}).") from error

    def _restart(self) -> None:
        self.stop()
        for study in self.studies:
            study.restart(new_seed())

    def _pick(self) -> None:
        index = self._follow.index
        self._followed = "" if index is None else repr(self._outcomes[index])

    def _outcome_followed(self, report: Report) -> Any:
        return next((x for x in report.outcomes if repr(x) == self._followed), report.headline)

    def _render(self) -> None:
        self.on_repaint()
        set_class(self._found, "znb-hidden", not self.studies)
        if not self.studies:
            return
        report, show = Report(self.studies), self._panels
        followed = self._outcome_followed(report)
        self._followed = repr(followed) if report.outcomes else ""
        studies = tuple((s.experiment.title, s.seed, self._goal(s)) for s in self.studies)
        self._bookmark.keep(_Trials(studies, self._followed))
        self._offer(report, followed)
        counts = " and ".join(dict.fromkeys(f"{study.trials:,}" for study in self.studies))
        counts += f" of {max(map(self._goal, self.studies)):,}" * self.running
        count = tag("b", "", counts, " trial" if counts == "1" else " trials")
        course = report.closing_in(followed)
        said = "" if self.running else f"{course.title}. {course.text}"
        show["count"].show(count, say=said)
        show["question-title"].value = _html.heading(report)
        show["charts"].value = report.distribution().svg() + course.svg()
        show["summary"].value = _html.summary(report)
        show["figures"].value = _html.figures(report)
        show["csv"].value = "" if self.running else report.download()
        self._stop.disabled = not self.running
        set_class(self._stop, "znb-primary", self.running)

    def _offer(self, report: Report, followed: Any) -> None:
        self._setting, self._outcomes = True, report.outcomes
        try:
            options = tuple((neutral(label), index) for index, label in enumerate(report.labels))
            if self._follow.options != options:
                self._follow.options = options
            self._follow.index = report.outcomes.index(followed) if options else None
        finally:
            self._setting = False
