"""One picture of a board, and what a click on it does."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from zombie_nb.drawing.shapes import Point, Shape


class Hotspot(NamedTuple):
    """A rectangle to click. Give it one of `play`, `pick` and `info`."""

    x: float
    y: float
    w: float
    h: float
    #: Option ids to play in turn, for as long as the same seat is asked under the same rule.
    #: An illegal first id is refused with its rule, so give unlit squares their id too.
    play: tuple[str, ...] = ()
    #: What to select: the table draws the scene again with it as `Moment.picked`. If it is the
    #: start of some options' `path`, the buttons go to that stage.
    pick: tuple[str, ...] | None = None
    #: A sentence on what is here.
    info: str = ""


#: What a board is put together from.
Drawn: TypeAlias = Shape | Hotspot


def separate(drawn: Iterable[Drawn]) -> tuple[tuple[Shape, ...], tuple[Hotspot, ...]]:
    """A scene's shapes and its hotspots, each in the order given."""
    shapes: list[Shape] = []
    hotspots: list[Hotspot] = []
    for each in drawn:
        if isinstance(each, Hotspot):
            hotspots.append(each)
        else:
            shapes.append(each)
    return tuple(shapes), tuple(hotspots)


@dataclass(frozen=True)
class Scene:
    """Make it about 1000 by 560, with no text under size 13: a laptop shows it at that size."""

    width: int
    height: int
    #: Painted again only when it changes, so build it once and keep the scenery here.
    backdrop: tuple[Shape, ...]
    shapes: tuple[Shape, ...] = ()
    #: Later ones lie on top.
    hotspots: tuple[Hotspot, ...] = ()
    #: Option ids to play, by a key's name in the browser, such as "ArrowUp".
    keys: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    #: Where the action is, for a zoomed board to centre on.
    focus: Point | None = None

    def at(self, x: float, y: float) -> Hotspot | None:
        for spot in reversed(self.hotspots):
            if spot.x <= x < spot.x + spot.w and spot.y <= y < spot.y + spot.h:
                return spot
        return None
