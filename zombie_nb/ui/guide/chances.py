"""The chance of each thing that may happen in the editor's position."""

from functools import partial
from typing import Any

from zombie_nb.kit.positions.position import Position
from zombie_nb.probability.futures.weighing import Weighing
from zombie_nb.templates import Macros
from zombie_nb.ui.odds.working import Working

MOST_OUTCOMES = 8

_html = Macros("ui/odds/switch.html")


class Chances:
    def __init__(self) -> None:
        self._working = Working("what-if")
        self.widget = self._working.widget
        self._shown: Position[Any, Any] | None = None

    def render(self, position: Position[Any, Any]) -> None:
        if position == self._shown:
            return
        self._shown = position
        if position.box.forecaster is None:
            self._working.show("")
            return
        sequel = position.box.forecaster.sequel(position.view(None))
        job = Weighing([position.inquiry(sequel.says, until=sequel.until)])
        self._working.start(job, partial(_table, sequel.when))


def _table(when: str, job: Weighing) -> str:
    (odds,) = job.answers
    ranked = sorted(odds, key=odds.__getitem__, reverse=True) if odds else []
    rest = sum(odds[each] for each in ranked[MOST_OUTCOMES:]) if odds else 0
    return _html.sequels(when, odds, ranked[:MOST_OUTCOMES], rest, job.finished)
