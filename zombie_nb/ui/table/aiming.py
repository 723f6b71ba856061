"""What a finger meant. It is wider than a square of a map, so it may have to say so twice."""

from collections.abc import Mapping
from math import dist
from typing import Any, NamedTuple

from zombie_nb.drawing.art import halo
from zombie_nb.drawing.palette import INK, WHITE
from zombie_nb.drawing.scene import Hotspot, Scene
from zombie_nb.drawing.shapes import Art, Point, line
from zombie_nb.engine.prompts import Option

#: In the page's pixels: a target that a finger can be sure of, how far off a tap may land, and how
#: far off a second tap may, since it must still be able to choose the next square instead.
SURE, REACH, SLACK = 40, 14, 5


class Tap(NamedTuple):
    spot: Hotspot | None
    #: It only shows the move, which a second tap then makes.
    aims: bool = False


def tap(
    scene: Scene, legal: Mapping[str, Option[Any]], at: Point, scale: float, aimed: Hotspot | None
) -> Tap:
    """`scale` is the page's pixels to a unit of the scene."""

    def off(spot: Hotspot) -> float:
        return dist(at, _closest(spot, at)) * scale

    def small(spot: Hotspot) -> bool:
        return min(spot.w, spot.h) * scale < SURE

    def lit(spot: Hotspot) -> bool:
        return spot.pick is not None or bool(spot.play and spot.play[0] in legal)

    hit = spot = scene.at(*at)
    if not (hit and (lit(hit) or (hit.info and small(hit)))):
        near = (each for each in scene.hotspots if off(each) <= REACH and lit(each))
        bare = (each for each in near if scene.at(*_closest(each, at)) == each)
        spot = min(bare, key=off, default=hit)
    if aimed and (off(aimed) <= SLACK or (spot and spot.play == aimed.play)):
        return Tap(aimed)
    moves = spot is not None and bool(spot.play) and lit(spot)
    return Tap(spot, moves and spot is not None and (small(spot) or spot is not hit))


def _closest(spot: Hotspot, at: Point) -> Point:
    """Just inside it, since its far edges belong to its neighbours."""
    x, y, w, h = spot[:4]
    return min(max(at[0], x), x + w - 0.01), min(max(at[1], y), y + h - 0.01)


def words(spot: Hotspot, legal: Mapping[str, Option[Any]]) -> str:
    option = legal[spot.play[0]]
    return spot.says or ": ".join(filter(None, (option.label, option.note)))


def marks(spot: Hotspot, scene: Scene) -> Art:
    route = (line(spot.route, INK, 7), line(spot.route, WHITE, 3.5)) if spot.route else ()
    alike = (each for each in scene.hotspots if each.play == spot.play)
    return *route, *(halo(*each[:4], radius=4, colour=WHITE) for each in alike)
