"""Marks what differs between two pictures of a board, whatever the game."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from zombie_nb.drawing.palette import INK, LOOK_HERE
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import (
    Area,
    Ellipse,
    Group,
    Path,
    Rect,
    Shape,
    Text,
    line,
    segments,
    text_width,
)

_MARGIN = 6
#: A change to more than this share of the picture is plain to see, and a frame would hide others.
_LARGEST = 0.12
#: Where one frame would go round more than this share, it is another picture altogether.
_ANOTHER = 0.22


def marked(scene: Scene, before: Scene, after: Scene) -> Scene:
    """A scene with a frame round what is new, and a dashed one where something was."""
    old, new = Counter(before.shapes), Counter(after.shapes)
    most = _LARGEST * scene.width * scene.height
    came, went = (_clusters(shapes, most) for shapes in (new - old, old - new))
    if any(area.w * area.h > _ANOTHER * scene.width * scene.height for area in (*came, *went)):
        return scene
    marks: list[Shape] = []
    for x, y, w, h in (area for area in went if not any(_touch(area, each) for each in came)):
        corners = (x, y), (x + w, y), (x + w, y + h), (x, y + h), (x, y)
        marks += line(corners, INK, 5), line(corners, LOOK_HERE, 2.5, dash=6)
    for area in came:  # thinner than a lit target's, since it may go round one small number
        marks.append(Group((Rect(*area, "", INK, 5, 6), Rect(*area, "", LOOK_HERE, 3, 6))))
    return replace(scene, shapes=(*scene.shapes, *marks))


def _clusters(shapes: Iterable[Shape], most: float) -> list[Area]:
    clusters: list[Area] = []
    for area in filter(None, map(bounds, shapes)):
        if area.w * area.h > most:
            continue
        area = area.inset(-_MARGIN, -_MARGIN)
        while near := [each for each in clusters if _touch(area, each)]:
            clusters = [each for each in clusters if each not in near]
            area = _round(corner for each in (area, *near) for corner in _corners(each))
        clusters.append(area)
    return clusters


def bounds(shape: Shape) -> Area | None:
    """About the rectangle that a shape covers. None for an empty one."""
    match shape:
        case Rect(x, y, w, h):
            return Area(x, y, w, h)
        case Ellipse(x, y, rx, ry):
            return Area(x - rx, y - ry, 2 * rx, 2 * ry)
        case Text(x, y, text, size, _, bold, align, fit):
            width = min(text_width(text, size, bold), fit or float("inf"))
            return Area(x - Area(0, 0, width, 0).anchor(align), y - size / 2, width, size)
        case Path(d):
            numbers = [number for _, each in segments(d) for number in each]
            return _round(zip(numbers[::2], numbers[1::2], strict=True)) if numbers else None
        case Group(shapes, x, y, scale, angle):
            turn = scale * 1j ** (angle / 90)
            areas = filter(None, map(bounds, shapes))
            points = [complex(*corner) * turn for area in areas for corner in _corners(area)]
            return _round((x + each.real, y + each.imag) for each in points) if points else None


def _corners(area: Area) -> Iterator[tuple[float, float]]:
    return ((x, y) for x in (area.x, area.x + area.w) for y in (area.y, area.y + area.h))


def _round(points: Iterable[tuple[float, float]]) -> Area:
    xs, ys = zip(*points, strict=True)
    return Area(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _touch(a: Area, b: Area) -> bool:
    return a.x <= b.x + b.w and b.x <= a.x + a.w and a.y <= b.y + b.h and b.y <= a.y + a.h
