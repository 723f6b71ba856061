"""Puts the board together."""

from functools import lru_cache

from zombie_nb.drawing.scene import Scene, separate
from zombie_nb.drawing.shapes import Shape
from zombie_nb.kit.box import Moment
from zombie_nb.kit.panels.painter import paint

from ..content.plan import FloorPlan
from ..view import View
from . import drafting, panels, pieces, roles, scenery
from .clicks import Clicks
from .layout import GOAL, HEIGHT, KEY, PLAYER, STAGE, WIDTH, centre

#: These panels have room for larger words than most.
_ZOOM = 1.1


def scene(moment: Moment[View]) -> Scene:
    mall = moment.view.mall
    if mall.stage == "cast":
        return roles.scene(moment)
    if mall.stage in ("roles", "draft"):
        return drafting.scene(moment)
    clicks = Clicks(moment)
    drawn = (
        *(() if moment.riddle else pieces.ranges(mall)),
        *clicks.under,
        *pieces.things(mall),
        *clicks.prices,
        *pieces.figures(mall),
        *pieces.aftermath(mall, moment.event and moment.event.detail),
        *clicks.over,
        *clicks.hotspots,
        *paint(GOAL, panels.goal(moment.view), zoom=_ZOOM),
        *paint(PLAYER, panels.player(moment.view), zoom=_ZOOM),
        *paint(STAGE, panels.stage(moment), zoom=_ZOOM),
    )
    focus = mall.player.at and centre(mall.player.at)
    shapes, hotspots = separate(drawn)
    return Scene(WIDTH, HEIGHT, _backdrop(mall.plan), shapes, hotspots, clicks.keys, focus)


@lru_cache(maxsize=8)
def _backdrop(plan: FloorPlan) -> tuple[Shape, ...]:
    key, _ = separate(paint(KEY, panels.key()))
    return scenery.backdrop(plan) + key
