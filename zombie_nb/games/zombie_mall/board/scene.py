"""Puts the board together."""

from functools import lru_cache

from zombie_nb.box import Moment
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Shape
from zombie_nb.games.zombie_mall.board import drafting, pieces, scenery, side
from zombie_nb.games.zombie_mall.board.clicks import Clicks
from zombie_nb.games.zombie_mall.board.layout import HEIGHT, WIDTH, centre
from zombie_nb.games.zombie_mall.plan import Plan
from zombie_nb.games.zombie_mall.view import View


def scene(moment: Moment[View]) -> Scene:
    mall = moment.view.mall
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
def _backdrop(plan: Plan) -> tuple[Shape, ...]:
    return scenery.backdrop(plan) + side.backdrop()
