"""Finds a free place for a thing, so that nothing on the map covers anything else."""

from collections.abc import Iterable, Sequence

from zombie_nb.drawing.shapes import Area, Point

#: Things that only touch do not overlap, whatever the rounding.
_SLACK = 0.01


def overlap(a: Area, b: Area) -> bool:
    return (
        a.x + _SLACK < b.x + b.w
        and b.x + _SLACK < a.x + a.w
        and a.y + _SLACK < b.y + b.h
        and b.y + _SLACK < a.y + a.h
    )


def free_place(
    w: float, h: float, near: Point, floors: Iterable[Area], taken: Sequence[Area]
) -> Area | None:
    """The nearest place to a point that is within one of the floors, and clear of what is taken."""
    left, top = near[0] - w / 2, near[1] - h / 2
    corners: list[tuple[float, float, float]] = []
    for floor in floors:
        there = [each for each in taken if overlap(each, floor)]
        across = _stops(left, w, floor.x, floor.w, [(each.x, each.w) for each in there])
        down = _stops(top, h, floor.y, floor.h, [(each.y, each.h) for each in there])
        corners += (((x - left) ** 2 + (y - top) ** 2, x, y) for x in across for y in down)
    places = (Area(x, y, w, h) for _, x, y in sorted(corners))
    return next((p for p in places if not any(overlap(p, each) for each in taken)), None)


def _stops(
    wanted: float, size: float, start: float, length: float, spans: list[tuple[float, float]]
) -> set[float]:
    """The best place is the one wanted, or else against a wall or another thing."""
    last = start + length - size
    stops = {wanted, start, last, *(at - size for at, _ in spans), *(at + n for at, n in spans)}
    return {each for each in stops if start <= each <= last}
