"""Puts the board together."""

from functools import lru_cache

from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Shape
from zombie_nb.kit.box import Moment

from ..content.plan import FloorPlan
from ..view import View
from . import drafting, pieces, roles, scenery, side
from .clicks import Clicks
from .layout import HEIGHT, WIDTH, centre


def scene(moment: Moment[View]) -> Scene:
    mall = moment.view.mall
    if mall.stage == "cast":
        return roles.scene(moment)
    if mall.stage in ("roles", "draft"):
        return drafting.scene(moment)
    clicks = Clicks(moment)
    shapes = (
        *(() if moment.riddle else pieces.ranges(mall)),
        *clicks.under,
        *pieces.things(mall),
        *clicks.prices,
        *pieces.figures(mall),
        *pieces.aftermath(mall, moment.event and moment.event.detail),
        *clicks.over,
        *side.side(moment),
    )
    focus = mall.player.at and centre(mall.player.at)
    spots = tuple(clicks.hotspots())
    return Scene(WIDTH, HEIGHT, _backdrop(mall.plan), shapes, spots, clicks.keys, focus)


@lru_cache(maxsize=8)
def _backdrop(plan: FloorPlan) -> tuple[Shape, ...]:
    return scenery.backdrop(plan) + side.backdrop()
