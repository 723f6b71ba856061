"""One picture of the game: the map, what is on it, what just happened and what can be clicked."""

from collections.abc import Iterator

from zombie_nb.drawing.palette import DANGER
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Point, Rect, Shape
from zombie_nb.kit.box import Moment
from zombie_nb.kit.grid.squares import Square, apart

from ..state import NOWHERE, Shown, shown_by
from ..view import View
from . import labels, news, pieces
from .clicks import Clicks
from .plan import HEIGHT, area, centre, width
from .scenery import backdrop

#: A zombie that moves by itself draws the eye only if it ends this near a human.
_MENACING = 2


def scene(moment: Moment[View]) -> Scene:
    state, shown, clicks = moment.view.state, shown_by(moment.event), Clicks(moment)
    # Once a person is asked to move, the last event's marks would only compete with theirs.
    marked = Shown() if clicks.under or clicks.over else shown
    shapes = (
        *labels.room_names(clicks.lit),
        *pieces.fixtures(state),
        *clicks.under,
        *(_line_of_fire(state.active.at, clicks.aim.squares) if clicks.aim else ()),
        *news.marks(state, marked),
        *pieces.figures(state),
        *pieces.barricades(state),
        *clicks.over,
        *(() if moment.riddle else news.dice(state, shown, clicks.lit)),
    )
    return Scene(
        width(bool(state.cellar)),
        HEIGHT,
        backdrop(bool(state.cellar)),
        shapes,
        tuple(clicks.hotspots),
        clicks.keys,
        focus=clicks.focus or _focus(moment, shown),
        routes=news.routes(shown),
        cues=news.cues(state, shown),
        signs=labels.signs(),
    )


def _focus(moment: Moment[View], shown: Shown) -> Point | None:
    """None leaves the view where it is, so that it doesn't dart after each of a horde."""
    state = moment.view.state
    if moment.event and moment.event.rule == "zombie.auto" and shown.trail:
        near = any(apart(human.at, shown.trail[-1]) <= _MENACING for human in state.living())
        return centre(shown.trail[-1]) if near else None
    acting = state.stage in ("place", "ready", "act") and state.active.at != NOWHERE
    return news.scene_of(state, shown) or (centre(state.active.at) if acting else None)


def _line_of_fire(start: Square, squares: tuple[Square, ...]) -> Iterator[Shape]:
    yield from (Rect(*area(square, inset=1), "#e5382c66", radius=4) for square in squares)
    straight = [at for at in squares if at[0] == start[0] or at[1] == start[1]]
    yield from news.joined((start, *straight), DANGER, 7)
