"""Puts the board together."""

from zombie_nb.drawing.scene import Scene, separate
from zombie_nb.kit.box import Moment

from ..view import View
from . import pieces, scenery
from .clicks import Clicks
from .layout import centre, size


def scene(moment: Moment[View]) -> Scene:
    mall = moment.view.mall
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
    )
    focus = mall.player.at and centre(mall.player.at)
    shapes, hotspots = separate(drawn)
    backdrop = scenery.backdrop(mall.plan)
    return Scene(*size(mall.plan), backdrop, shapes, hotspots, clicks.keys, focus)
