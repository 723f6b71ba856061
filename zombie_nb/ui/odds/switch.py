"""The table's Odds switch: the chances ahead during a game, and each player's luck after it."""

from typing import Any

from markupsafe import Markup

from zombie_nb.kit.box import Moment
from zombie_nb.probability.forecasts import Forecaster
from zombie_nb.probability.luck import reckon
from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import ButtonRow, Guard, box, button, panel, set_class, tabs
from zombie_nb.ui.odds import luck
from zombie_nb.ui.odds.what_if import WhatIf
from zombie_nb.ui.page import style
from zombie_nb.ui.table.model import Mode, TableModel

_html = Macros("ui/odds/switch.html")


class OddsSwitch:
    def __init__(self, guard: Guard, menu: Any) -> None:
        self.on = False
        tip = "Show the exact chances before a roll, and everyone's luck after the game"
        self._button = button("Odds: off", guard, self._flip, tip).add_class("znb-once")
        self._button.add_class("znb-odds-switch")
        menu.children = (self._button, *menu.children)
        self.chances = Chances(guard)

    def render(self, model: TableModel, moment: Moment[Any]) -> None:
        has_odds = model.box.forecaster is not None
        set_class(self._button, "znb-hidden", not has_odds)
        set_class(self._button, "znb-primary", self.on)
        labels = ("Show luck", "Hide luck") if _is_over(model) else ("Odds: off", "Odds: on")
        self._button.description = labels[self.on]
        self.chances.render(model, moment, on=self.on and has_odds)

    def _flip(self) -> None:
        self.on = not self.on


class Chances:
    """What the switch turns on."""

    def __init__(self, guard: Guard) -> None:
        self._ahead = panel("ahead")
        self._weighing, self._what_if = False, WhatIf()
        self._tabs = ButtonRow(2, guard, "odds-tabs")
        self._tabs.widget.add_class("znb-once")
        panels = self._tabs.widget, self._ahead, self._what_if.widget
        self.widget = box("odds", style("odds/switch"), *panels)
        #: Lies over the board once the game has ended.
        self.luck = panel("luck")
        self._reckoned: object = None

    def render(self, model: TableModel, moment: Moment[Any], *, on: bool) -> None:
        forecaster, over = model.box.forecaster, _is_over(model)
        # The luck chart reads every secret, so it waits until the end is on the screen.
        ending = (model.game, model.game.history().earlier) if on and over else None
        if ending != self._reckoned:
            self._reckoned, self.luck.value = ending, ""
            if ending and forecaster:
                self.luck.value = _luck(model, forecaster)
        shown = on and not over
        set_class(self.widget, "znb-hidden", not shown)
        self._tabs.show(tabs(("Chances", "What if?"), self._weighing, self._weigh))
        set_class(self.widget, "znb-weighing", self._weighing)
        ahead = None
        if shown and self._weighing:
            self._what_if.render(model, moment)
        else:
            self._what_if.clear()
            if shown:
                ahead = forecaster.ahead(moment.view, moment.prompt) if forecaster else ()
        self._ahead.value = "" if ahead is None else _html.forecasts(ahead)

    def _weigh(self, tab: int) -> None:
        self._weighing = bool(tab)


def _is_over(model: TableModel) -> bool:
    return model.mode is Mode.OVER and model.game.result is not None


def _luck(model: TableModel, forecaster: Forecaster[Any, Any]) -> Markup:
    game, measures = model.game, forecaster.measures
    tallies = zip(measures, reckon(game, measures), strict=True)
    charts = [luck.chart(measure, seats, game.setup.names) for measure, seats in tallies if seats]
    return _html.luck(charts, since_loading=bool(game.notice))
