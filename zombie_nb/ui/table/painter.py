"""Turns shapes into ipycanvas's drawing commands.

The canvas's own methods validate and announce every setting, which took most of a repaint. Most
shapes stay as they are from one move to the next, so their commands are made once and kept.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import cos, radians, sin

from zombie_nb.classroom import neutral
from zombie_nb.drawing.shapes import FONT, Ellipse, Group, Path, Rect, Shape, Text, segments
from zombie_nb.ui.table import canvas
from zombie_nb.ui.table.canvas import Command

#: The canvas's own six numbers: a, b, c, d, e, f.
Matrix = tuple[float, float, float, float, float, float]
#: A command, after the name of what it sets ("" if it draws).
_Step = tuple[str, Command]

#: In radians. Any more than a whole turn closes an ellipse, and rounding must not make it less.
_FULL_TURN = 7
_PENS = {
    "M": "moveTo",
    "L": "lineTo",
    "Q": "quadraticCurveTo",
    "C": "bezierCurveTo",
    "Z": "closePath",
}


def commands(shapes: Iterable[Shape], matrix: Matrix) -> list[Command]:
    """What paints the shapes, whatever the canvas's settings were, and leaves it untransformed."""
    steps = [_set("line_cap", "round"), _set("line_join", "round")]
    for shape in shapes:
        steps += _compiled(shape, matrix)
    steps += _place((1, 0, 0, 1, 0, 0), 1)
    return [command for _, command in _needed(steps)]


# Typed, since tuples of different kinds can be equal.
@lru_cache(maxsize=1024, typed=True)
def _compiled(shape: Shape, matrix: Matrix) -> tuple[_Step, ...]:
    return tuple(_needed(_paint(shape, matrix, 1)))


def _needed(steps: Iterable[_Step]) -> Iterator[_Step]:
    """Leaves out each setting that is already in force."""
    in_force: dict[str, Command] = {}
    for step in steps:
        setting, command = step
        if not setting or in_force.get(setting) != command:
            in_force[setting] = command
            yield step


def _paint(shape: Shape, matrix: Matrix, alpha: float) -> Iterator[_Step]:
    if isinstance(shape, Group):
        inner = _within(matrix, shape)
        for each in shape.shapes:
            yield from _paint(each, inner, alpha * shape.alpha)
        return
    yield from _place(matrix, alpha)
    if isinstance(shape, Text):
        yield from _write(shape)
    else:
        yield from _trace(shape)
        yield from _ink(shape)


def _place(matrix: Matrix, alpha: float) -> tuple[_Step, ...]:
    return _do("setTransform", *matrix, sets="matrix"), _set("global_alpha", alpha)


def _write(text: Text) -> Iterator[_Step]:
    yield _set("font", f"{'bold ' if text.bold else ''}{text.size:g}px {FONT}")
    yield _set("text_align", text.align)
    yield _set("fill_style", text.fill)
    fit = () if text.fit is None else (text.fit,)
    yield _do("fillText", neutral(text.text), text.x, text.y + text.size * 0.35, *fit)


def _trace(shape: Rect | Ellipse | Path) -> Iterator[_Step]:
    yield _do("beginPath")
    # One negative radius would stop all later drawing on the page.
    match shape:
        case Path():
            for letter, numbers in segments(shape.d):
                yield _do(_PENS[letter], *numbers)
        case Ellipse(x, y, rx, ry):
            yield _do("ellipse", x, y, abs(rx), abs(ry), 0, 0, _FULL_TURN)
        case Rect(x, y, w, h) if (r := min(shape.radius, w / 2, h / 2)) > 0:
            yield _do("moveTo", x + r, y)
            yield _do("arcTo", x + w, y, x + w, y + h, r)
            yield _do("arcTo", x + w, y + h, x, y + h, r)
            yield _do("arcTo", x, y + h, x, y, r)
            yield _do("arcTo", x, y, x + w, y, r)
            yield _do("closePath")
        case Rect(x, y, w, h):
            yield _do("rect", x, y, w, h)


def _ink(shape: Rect | Ellipse | Path) -> Iterator[_Step]:
    if shape.fill:
        yield _set("fill_style", shape.fill)
        yield _do("fill")
    if shape.stroke:
        dash = shape.dash if isinstance(shape, Path) else 0
        yield _set("stroke_style", shape.stroke)
        yield _set("line_width", shape.width)
        yield _do("setLineDash", (dash, dash) if dash else (), sets="dash")
        yield _do("stroke")


def _do(name: str, *arguments: object, sets: str = "") -> _Step:
    return sets, canvas.command(name, *map(_brief, arguments))


def _brief(value: object) -> object:
    """Long numbers are most of a message, and slow to write."""
    if not isinstance(value, float):
        return value
    return int(value) if value.is_integer() else round(value, 3)


def _set(name: str, value: object) -> _Step:
    return name, canvas.setting(name, _brief(value))


def _within(matrix: Matrix, group: Group) -> Matrix:
    a, b, c, d, e, f = matrix
    u, v = (group.scale * turn(radians(group.angle)) for turn in (cos, sin))
    x, y = group.x, group.y
    return (
        a * u + c * v,
        b * u + d * v,
        c * u - a * v,
        d * u - b * v,
        a * x + c * y + e,
        b * x + d * y + f,
    )
