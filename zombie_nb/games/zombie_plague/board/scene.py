"""One picture of the game: the map, what is on it, what just happened and what can be clicked."""

from collections.abc import Iterator
from itertools import pairwise

from zombie_nb.drawing.palette import DANGER, LIT, WHITE
from zombie_nb.drawing.scene import Scene, separate
from zombie_nb.drawing.shapes import Rect, Shape, circle, line
from zombie_nb.kit.box import Moment
from zombie_nb.kit.grid.squares import Square, turned

from ..content.layout import CELLAR, SIDES
from ..state import NOWHERE, Shown, State, shown_by
from ..view import View
from . import pieces
from .clicks import Clicks, ring
from .plan import HEIGHT, area, centre, sill, width
from .scenery import backdrop


def scene(moment: Moment[View]) -> Scene:
    state = moment.view.state
    shown, clicks = shown_by(moment.event), Clicks(moment)
    # Once a person is asked to move, the last event's marks would only compete with theirs.
    news = Shown() if clicks.under or clicks.over else shown
    acting = state.active.at if state.stage == "act" else NOWHERE
    drawn = (
        *pieces.fixtures(state),
        *clicks.under,
        *(_line_of_fire(acting, clicks.aim.squares) if clicks.aim else ()),
        *_trail(news),
        *pieces.figures(state),
        *pieces.barricades(state),
        *_marks(state, news),
        *clicks.over,
        *clicks.hotspots,
    )
    focus = next((at for at in (*news.marks, *news.trail, acting) if at != NOWHERE), None)
    if state.stage == "place":
        edge = SIDES[turned(state.side, 2)]
        focus = edge[len(edge) // 2] if moment.prompt else focus
    shapes, hotspots = separate(drawn)
    found = bool(state.cellar)
    return Scene(
        width(found),
        HEIGHT,
        backdrop(found),
        shapes,
        hotspots,
        clicks.keys,
        focus and centre(focus),
    )


def _joined(squares: tuple[Square, ...], colour: str, dash: float = 0) -> Iterator[Shape]:
    """A line through squares, broken at the cellar stairs."""
    for one, other in pairwise(squares):
        if (one in CELLAR) == (other in CELLAR):
            yield line([centre(one), centre(other)], colour, 4, dash)


def _line_of_fire(start: Square, squares: tuple[Square, ...]) -> Iterator[Shape]:
    yield from (Rect(*area(square, inset=1), "#e5382c66", radius=4) for square in squares)
    straight = [at for at in squares if at[0] == start[0] or at[1] == start[1]]
    yield from _joined((start, *straight), DANGER, 7)


def _trail(shown: Shown) -> Iterator[Shape]:
    if shown.side is not None:
        yield Rect(*area(SIDES[shown.side][0], SIDES[shown.side][-1]), "#e5382c55", DANGER, 2)
    yield from _joined(shown.trail, DANGER if shown.dice else WHITE)


def _marks(state: State, shown: Shown) -> Iterator[Shape]:
    yield from (ring(square, WHITE) for square in shown.marks)
    if shown.opening:
        x, y, _ = sill(state.ways.openings[shown.opening].inside)
        yield circle(x, y, 20, "", LIT, 3)
