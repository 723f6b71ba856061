"""Shows where a figure may go. The rest of the map is shaded, so that no floor's colour matters."""

from collections.abc import Collection, Iterator, Mapping

from zombie_nb.drawing.palette import DANGER, INK, LIT, NIGHT, WHITE
from zombie_nb.drawing.shapes import Art, Group, Path, Shape, circle
from zombie_nb.engine.words import counted, listed
from zombie_nb.kit.grid.floor import outline
from zombie_nb.kit.grid.squares import Square

from ..content.plan import name
from ..rules.routes import Route
from ..state import Mall
from .icons import BOLT
from .layout import centre, fence, patch

SHADE, HALF_SHADE = NIGHT + "4d", NIGHT + "26"
DOT: Art = (circle(0, 0, 3.5, LIT, INK, 1.3),)
FIGHT: Art = (
    Path("M0 -8L8 6L-8 6Z", DANGER, WHITE, 1.2),
    Path("M0 -2.8L0 0.6M0 3.6L0 3.7", "", WHITE, 1.8),
)


def spotlight(
    mall: Mall, spaces: Collection[Square], fringe: Collection[Square] = ()
) -> Iterator[Shape]:
    """One border round these spaces. The `fringe` is only half in the shade."""
    plan = mall.plan
    if rest := [at for at in plan.marks if at not in spaces and at not in fringe]:
        yield Path(patch(rest), SHADE)
    if fringe:
        yield Path(patch(fringe), HALF_SHADE)
    # A wall is its own border, and must stay in view. So is a zombie.
    sides = (side for side in outline(spaces) if plan.floor.joins(*side))
    if border := fence(filter(set(mall.undead()).isdisjoint, sides)):
        yield Path(border, "", INK, 5)
        yield Path(border, "", LIT, 2.5)


def marks(mall: Mall, ways: Mapping[Square, Route]) -> Iterator[Shape]:
    """One a space, in the corner of any that has something in it. There a dot is left out."""
    plan, figures = mall.plan, mall.humans().values()
    for at, way in ways.items():
        full = mall.loot_at(at) or at in plan.clutter or at in plan.entrances or at in figures
        if way.adrenaline or way.fights or not full:
            x, y = centre(at)
            yield Group(mark(way.adrenaline, bool(way.fights)), x - 8 * full, y + 10 * full)


def mark(adrenaline: int, fight: bool = False) -> Art:
    """A bolt for each adrenaline, and a warning for a fight; or else a dot."""
    signs = [(Group(BOLT, scale=0.36),)] * adrenaline + [FIGHT] * fight or [DOT]
    return tuple(Group(art, 8 * n - 4 * (len(signs) - 1)) for n, art in enumerate(signs))


def price(mall: Mall, to: Square, way: Route) -> str:
    """A whole walk and what it costs, in a sentence."""
    unit = "point" if mall.player.playing else "step"
    costs = [f"{sum(way.costs)} of your {counted(mall.turn.remaining, unit)}"] * any(way.costs)
    costs += [f"{way.adrenaline} adrenaline"] * bool(way.adrenaline)
    what = "the radio at " if to == mall.radio else "the loot at " if mall.loot_at(to) else ""
    fights = f" You must fight {counted(len(way.fights), 'zombie')}." if way.fights else ""
    return f"Go to {what}{name(to)}, for {listed(costs)}.{fights}"
