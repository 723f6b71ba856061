"""Works out how the pieces of one scene come to stand as in the next, whatever the game."""

from collections.abc import Iterable, Iterator, Sequence
from math import dist
from typing import Literal, NamedTuple

from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Entry, Group, Point

#: A piece stands a little off a route's end where it shares a square.
_ASTRAY = 20


class Move(NamedTuple):
    how: Entry | Literal["slide", "fade"]
    #: As it ends up, or as it was last seen.
    piece: Group
    #: For a slide, the piece as it was, and the points that it passes.
    was: Group | None = None
    by: tuple[Point, ...] = ()


def pieces(scene: Scene) -> list[Group]:
    return [each for each in scene.shapes if isinstance(each, Group) and each.piece]


def moves(before: Scene, after: Scene) -> list[Move]:
    old, new = pieces(before), pieces(after)
    # First, or a file of zombies that each took a step would look like one that took them all.
    made = list(_along(after.routes, old, new))
    for each in [*new]:
        if each in old:
            old.remove(each)
            new.remove(each)
    for was, now in _nearest(old, new):
        if now.entry != "drop" and now.shapes != was.shapes:
            made.append(Move(now.entry, now))
        elif _at(was) != _at(now) or was.angle != now.angle:
            made.append(Move("slide", now, was))
    return made + [Move(each.entry, each) for each in new] + [Move("fade", each) for each in old]


def _along(routes: Iterable[Sequence[Point]], old: list[Group], new: list[Group]) -> Iterator[Move]:
    """Takes the pieces that it pairs out of both lists."""
    for route in (each for each in routes if len(each) > 1):
        left, came = _near(route[0], old), _near(route[-1], new)
        alike = ((was, now) for was in left for now in came if was.piece == now.piece)
        if pair := next(((was, now) for was, now in alike if _at(was) != _at(now)), None):
            old.remove(pair[0])
            new.remove(pair[1])
            yield Move("slide", pair[1], pair[0], tuple(route[1:-1]))


def _near(point: Point, among: Iterable[Group]) -> list[Group]:
    near = (each for each in among if dist(_at(each), point) <= _ASTRAY)
    return sorted(near, key=lambda each: dist(_at(each), point))


def _nearest(old: list[Group], new: list[Group]) -> Iterator[tuple[Group, Group]]:
    """Takes the pieces that it pairs out of both lists."""
    alike = [(was, now) for was in old for now in new if was.piece == now.piece]
    for was, now in sorted(alike, key=lambda pair: dist(*map(_at, pair))):
        if was in old and now in new:
            old.remove(was)
            new.remove(now)
            yield was, now


def _at(piece: Group) -> Point:
    return piece.x, piece.y
