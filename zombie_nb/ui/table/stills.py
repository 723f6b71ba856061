"""A table and its panels as a spectator sees them, for a notebook that is saved or exported."""

from typing import Any

from markupsafe import Markup

from zombie_nb.engine.prompts import Prompt
from zombie_nb.engine.words import percent
from zombie_nb.kit.box import Moment
from zombie_nb.ui import still
from zombie_nb.ui.table.model import Mode, TableModel

MOST_EVENTS = MOST_OPTIONS = 8


def table(model: TableModel) -> Markup:
    return board(model) + question(model)


def board(model: TableModel) -> Markup:
    box, view = model.box, model.reel.view(None)
    title = f"{box.title}: {', '.join(filter(None, box.clock(view)))}"
    return still.words(title) + still.picture(box.poster(Moment(view)), box.describe(view))


def question(model: TableModel) -> Markup:
    if model.mode is Mode.OVER and model.game.result:
        return still.words("The game is over", model.game.result.reason)
    if not (asked := _public(model)):
        return still.words("Latest", *_events(model, 1))
    labels = [option.label for option in asked.options if not option.secret]
    more = ["and more"] * (len(labels) > MOST_OPTIONS)
    who = model.game.setup.names[asked.seat]
    return still.words(f"{who} to answer", asked.text) + still.items(labels[:MOST_OPTIONS] + more)


def log(model: TableModel) -> Markup:
    return still.words("The log, newest first") + still.items(_events(model, MOST_EVENTS))


def odds(model: TableModel) -> Markup:
    forecaster = None if model.mode is Mode.OVER else model.box.forecaster
    ahead = forecaster.ahead(model.reel.view(None), None) if forecaster else ()
    return Markup().join(
        still.words(title, assumes) + still.items(f"{what}: {percent(p)}" for what, p in chances)
        for title, chances, assumes in ahead
    ) or still.words("Odds", "No roll is ahead just now.")


def _public(model: TableModel) -> Prompt[Any] | None:
    """The question, if a shared screen would put it with no cover."""
    asked = model.prompt()
    return asked if asked and not asked.secret and not asked.lap else None


def _events(model: TableModel, most: int) -> list[str]:
    told = [event.text for _, event in model.reel.latest(None, most)]
    return told or ["The game is about to begin."]
