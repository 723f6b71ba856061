"""Where the action is: what a phone follows, the ways that pieces took, and the blows."""

from collections.abc import Iterator

from zombie_nb.drawing.scene import Cue
from zombie_nb.drawing.shapes import Point
from zombie_nb.engine.events import Event
from zombie_nb.kit.box import Moment
from zombie_nb.kit.grid.squares import Square, apart

from ..content.plan import FloorPlan
from ..rules.details import Befell, Blast, Rolled, Spawned, Strides
from ..state import Mall
from ..view import View
from .figures import Stand
from .layout import CELL, centre


def focus(moment: Moment[View]) -> Point | None:
    spaces = _asked_about(moment) or _told_of(moment.view.mall, moment.event)
    if not spaces:
        return None
    across, down = zip(*map(centre, spaces), strict=True)
    return (min(across) + max(across)) / 2, (min(down) + max(down)) / 2


def _asked_about(moment: Moment[View]) -> list[Square]:
    if not moment.decision:
        return []
    mall, options = moment.view.mall, moment.decision.options
    for option in options:
        if option.id.startswith(("start:", "return:")):
            return [option.value]
        if option.id.startswith("zombie:") and option.path == moment.picked:
            return [option.value[0]]
    at = mall.players[moment.decision.seat].at
    return [at] if at else []


def _told_of(mall: Mall, event: Event | None) -> list[Square]:
    at = mall.player.at or mall.player.marker
    match event and event.detail:
        case Spawned(origin, at=lands):
            return [origin, lands]
        case Strides(strides) if strides:
            # Of many steps, the one that matters is the nearest to a human.
            humans = mall.humans().values()
            ends = (end for _, end in strides)
            return [min(ends, key=lambda end: min((apart(end, h) for h in humans), default=0))]
        case Rolled(line=(start, end)):
            return [start, end]
        case Befell(at=there):
            return [there]
    return [at] if at else []


def routes(mall: Mall, placed: list[Stand], event: Event | None) -> Iterator[tuple[Point, ...]]:
    if not event or not isinstance(event.detail, Strides):
        return
    strides, seat = event.detail
    ends = {each.at: (each.x, each.y) for each in placed if each.seat == seat}
    for start, end in strides:
        if start != end:
            yield *map(centre, _way(mall.plan, start, end)), ends.get(end, centre(end))


def _way(plan: FloorPlan, start: Square, end: Square) -> Iterator[Square]:
    """The spaces before `end`. A pushed zombie goes several, round any walls."""
    away = plan.steps(end)
    while start != end:
        yield start
        start = min(plan.neighbours[start], key=away.__getitem__)


def cues(mall: Mall, event: Event | None) -> Iterator[Cue]:
    match event and event.detail:
        # A weapon that breaks shows its roll a second time.
        case Rolled(line=(_, at), success=True) if event and event.rule != "base.weapon":
            if at not in mall.undead():
                yield Cue("kill", *centre(at), "Killed!", CELL)
        case Blast(at, radius):
            yield Cue("kill", *centre(at), "Boom!", CELL * max(1, radius / 2))
        case Befell(_, at, "bitten"):
            yield Cue("bite", *centre(at), "Bitten!", CELL)
        case Befell(_, at, "killed" | "knocked out" as what):
            yield Cue("kill", *centre(at), f"{what.capitalize()}!", CELL)
