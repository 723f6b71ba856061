"""What a click or an arrow key does on a board of squares."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from typing import Any, TypeAlias

from zombie_nb.drawing.kept import kept
from zombie_nb.drawing.scene import Hotspot
from zombie_nb.drawing.shapes import Shape
from zombie_nb.engine.prompts import Option
from zombie_nb.kit.box import Moment
from zombie_nb.kit.grid.squares import Facing, Square

Ids: TypeAlias = tuple[str, ...]
Area: TypeAlias = tuple[float, float, float, float]

#: In the order of `FACINGS`, for a map that is drawn with north at the top.
_ARROWS = ("ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft")


class GridClicks:
    """A game's board adds to this for one moment. Whatever is added later lies on top."""

    def __init__(
        self, moment: Moment[Any], squares: Collection[Square], area: Callable[[Square], Area]
    ) -> None:
        self.legal, self.picked = moment.options, moment.picked
        self.squares, self._area = squares, area
        #: Drawn below the figures, and above them.
        self.under: list[Shape] = []
        self.over: list[Shape] = []
        self.hotspots: list[Hotspot] = []
        self.keys: dict[str, Ids] = {}

    def offered(self, verb: str) -> list[Option[Any]]:
        return [option for id, option in self.legal.items() if id.startswith(f"{verb}:")]

    def play(self, square: Square, *ids: str, says: str = "") -> None:
        """A click plays these in turn, such as the steps of a route. An illegal id is refused."""
        self._add(square, play=ids, says=says)

    def pick(self, square: Square, path: tuple[str, ...]) -> None:
        self._add(square, pick=path)

    def explain(self, square: Square, info: str) -> None:
        self._add(square, info=info)

    def confirm(self, area: Area, option: Option[Any]) -> None:
        """The first click picks the option, which shows its odds, and the second plays it."""
        if self.picked == option.path:
            self.hotspots.append(Hotspot(*area, play=(option.id,)))
        else:
            self.hotspots.append(Hotspot(*area, pick=option.path))

    def elsewhere(self, id_of: Callable[..., str], *more: Hashable) -> None:
        """Under all the rest, each square plays `id_of(square, *more)`, and so gets its reason."""
        self.hotspots[:0] = _every_square(tuple(self.squares), self._area, id_of, more)

    def steer(self, moves: Iterable[tuple[Facing, str]]) -> None:
        """The id that each arrow key plays, by the way that it points on the screen."""
        self.keys |= {_ARROWS[way]: (id,) for way, id in moves}

    def _add(self, square: Square, **meaning: Any) -> None:
        if square in self.squares:
            self.hotspots.append(Hotspot(*self._area(square), **meaning))


@kept
def _every_square(
    squares: tuple[Square, ...],
    area: Callable[[Square], Area],
    id_of: Callable[..., str],
    more: tuple[Hashable, ...],
) -> Iterator[Hotspot]:
    return (Hotspot(*area(at), play=(id_of(at, *more),)) for at in squares)
