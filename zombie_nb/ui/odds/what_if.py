"""What if? The open options side by side, on what matters in the game."""

from functools import partial
from typing import Any

from zombie_nb.kit.box import Moment
from zombie_nb.probability.forecasts import Stakes
from zombie_nb.probability.futures.weighing import Weighing
from zombie_nb.templates import Macros
from zombie_nb.ui.odds.working import Working
from zombie_nb.ui.table.model import TableModel

MOST_OPTIONS = 10

_html = Macros("ui/odds/switch.html")


class WhatIf:
    def __init__(self) -> None:
        self._working = Working("what-if")
        self.widget = self._working.widget
        self._shown: object = None

    def clear(self) -> None:
        self._shown = None
        self._working.show("")

    def render(self, model: TableModel, moment: Moment[Any]) -> None:
        """It knows only what the screen may show, which on a shared one is a spectator's view."""
        game, prompt, forecaster = model.game, moment.decision, model.box.forecaster
        step = game.history()
        now = game, step.earlier, step.entries, model.viewer, prompt, moment.picked
        if now == self._shown:
            return
        self._shown = now
        stakes = forecaster.stakes(moment.view, prompt) if forecaster and prompt else None
        if not prompt or not stakes:
            self._working.show(_html.nothing_to_weigh(asked=bool(prompt)))
            return
        depth = len(moment.picked)
        options = [each for each in prompt.options if each.path[:depth] == moment.picked]
        options = stakes.distinct(options or prompt.options)
        shown = options[:MOST_OPTIONS]
        job = Weighing(stakes.inquiries(game, model.viewer, prompt.seat, shown))
        # As on the buttons, what has already been chosen is not said again.
        labels = [
            each.short if depth and each.short and each.path == moment.picked else each.label
            for each in shown
        ]
        self._working.start(job, partial(_table, stakes, labels, len(options) - len(shown)))


def _table(stakes: Stakes, labels: list[str], more: int, job: Weighing) -> str:
    answers = job.answers
    known = [odds for odds in answers if odds]
    rows = [
        (label, odds, stakes.chances(odds) if odds else ())
        for label, odds in zip(labels, answers, strict=True)
    ]
    trials = min((odds.trials for odds in known if odds.trials), default=0)
    assumes = max((odds.assumes for odds in known), key=len, default="")
    return _html.what_if(stakes, rows, more, trials, assumes, job.finished)
