"""One picture of a board, and what a click on it does."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from zombie_nb.drawing.shapes import Area, Group, Point, Shape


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
    #: The move and its cost, shown at a first tap. By default, the first option's label and note.
    says: str = ""
    #: The points that the move passes through, which that tap shows too.
    route: tuple[Point, ...] = ()


class Cue(NamedTuple):
    """A blow that nobody should miss. A live board flashes it once, as its event is shown."""

    kind: Literal["kill", "bite", "break-in"]
    x: float
    y: float
    #: A word or two, such as "Bitten!".
    word: str
    #: About how wide its victim is.
    size: float = 40


class Sign(NamedTuple):
    """A label's stand-in, for when the board is larger than the screen.

    If the label's own place is out of view and some of `area` is not, this is shown there instead.
    """

    #: Drawn round its origin, on a plate of its own, and placed where the label is.
    shape: Group
    area: Area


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
    """Make it up to 1000 by 560, with no text under size 13: a laptop shows it at about that size.

    A phone shows it large enough for its smallest text to be read, and follows the `focus`.
    """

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
    #: The ways that pieces took in the latest event, each from where one was to where it is.
    routes: tuple[tuple[Point, ...], ...] = ()
    cues: tuple[Cue, ...] = ()
    signs: tuple[Sign, ...] = ()
    #: For a board that is laid out afresh in portrait: where the wide board's areas now lie.
    moved: Mapping[Area, Area] = field(default_factory=dict)

    def placed(self, area: tuple[float, float, float, float]) -> Area:
        """An area of the wide board, on this one."""
        return self.moved.get(wide := Area(*area), wide)

    def at(self, x: float, y: float) -> Hotspot | None:
        for spot in reversed(self.hotspots):
            if spot.x <= x < spot.x + spot.w and spot.y <= y < spot.y + spot.h:
                return spot
        return None
