"""Puts the board together."""

from zombie_nb.drawing.scene import Scene, separate
from zombie_nb.kit.box import Moment

from ..view import View
from . import action, labels, marks, scenery
from .clicks import Clicks
from .dice import dice
from .figures import figures, stands
from .layout import size


def scene(moment: Moment[View]) -> Scene:
    view, mall, event = moment.view, moment.view.mall, moment.event
    # On a shared screen, one's own figure is that of whoever is asked.
    asked = moment.prompt.seat if moment.prompt else mall.active
    own = asked if view.seat is None else view.seat
    placed, focus = stands(view, own), action.focus(moment)
    clicks, detail = Clicks(moment, placed), event and event.detail
    drawn = (
        *clicks.shade,
        *(() if moment.riddle else marks.ranges(mall)),
        # Not in the backdrop, where a shade or a border would lie over them.
        *(sign.shape for sign in labels.shops(mall.plan)),
        *clicks.under,
        *marks.things(mall),
        *clicks.marks,
        *marks.aftermath(mall, detail),
        *figures(view, placed, own),
        *dice(mall, detail, focus, clicks.lit),
        *clicks.over,
        *clicks.hotspots,
    )
    return Scene(
        *size(mall.plan),
        scenery.backdrop(mall.plan),
        *separate(drawn),
        clicks.keys,
        focus,
        routes=tuple(action.routes(mall, placed, event)),
        cues=tuple(action.cues(mall, event)),
        signs=labels.signs(mall.plan),
    )
