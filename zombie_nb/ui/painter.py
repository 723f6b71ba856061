"""Paints shapes on an ipycanvas, sending no setting that is already in force."""

from collections.abc import Iterable
from math import cos, radians, sin, tau
from typing import Any

from zombie_nb.drawing.shapes import FONT, Ellipse, Group, Path, Rect, Shape, Text, segments

#: The canvas's own six numbers: a, b, c, d, e, f.
Matrix = tuple[float, float, float, float, float, float]


class Painter:
    """Good for one repaint: a page that has just loaded knows none of the earlier settings."""

    def __init__(self, canvas: Any) -> None:
        self._canvas = canvas
        self._settings: dict[str, object] = {}
        self._pens = {
            "M": canvas.move_to,
            "L": canvas.line_to,
            "Q": canvas.quadratic_curve_to,
            "C": canvas.bezier_curve_to,
            "Z": canvas.close_path,
        }

    def repaint(self, shapes: Iterable[Shape], matrix: Matrix) -> None:
        self._canvas.reset_transform()
        self._canvas.clear()
        self._set("line_cap", "round")
        self._set("line_join", "round")
        self._set("text_baseline", "alphabetic")
        self._paint(shapes, matrix, 1)

    def _paint(self, shapes: Iterable[Shape], matrix: Matrix, alpha: float) -> None:
        for shape in shapes:
            if isinstance(shape, Group):
                self._paint(shape.shapes, _within(matrix, shape), alpha * shape.alpha)
                continue
            if self._changes("matrix", matrix):
                self._canvas.set_transform(*matrix)
            self._set("global_alpha", alpha)
            if isinstance(shape, Text):
                self._write(shape)
            else:
                self._trace(shape)
                self._ink(shape)

    def _write(self, text: Text) -> None:
        self._set("font", f"{'bold ' if text.bold else ''}{text.size:g}px {FONT}")
        self._set("text_align", text.align)
        self._set("fill_style", text.fill)
        self._canvas.fill_text(text.text, text.x, text.y + text.size * 0.35, text.fit)

    def _trace(self, shape: Rect | Ellipse | Path) -> None:
        canvas = self._canvas
        canvas.begin_path()
        # One negative radius would stop all later drawing on the page.
        match shape:
            case Path():
                for letter, numbers in segments(shape.d):
                    self._pens[letter](*numbers)
            case Ellipse(x, y, rx, ry):
                canvas.ellipse(x, y, abs(rx), abs(ry), 0, 0, tau)
            case Rect(x, y, w, h) if (r := min(shape.radius, w / 2, h / 2)) > 0:
                canvas.move_to(x + r, y)
                canvas.arc_to(x + w, y, x + w, y + h, r)
                canvas.arc_to(x + w, y + h, x, y + h, r)
                canvas.arc_to(x, y + h, x, y, r)
                canvas.arc_to(x, y, x + w, y, r)
                canvas.close_path()
            case Rect(x, y, w, h):
                canvas.rect(x, y, w, h)

    def _ink(self, shape: Rect | Ellipse | Path) -> None:
        if shape.fill:
            self._set("fill_style", shape.fill)
            self._canvas.fill()
        if shape.stroke:
            self._set("stroke_style", shape.stroke)
            self._set("line_width", shape.width)
            dash = shape.dash if isinstance(shape, Path) else 0
            if self._changes("dash", dash):
                self._canvas.set_line_dash([dash, dash] if dash else [])
            self._canvas.stroke()

    def _set(self, name: str, value: object) -> None:
        if self._changes(name, value):
            setattr(self._canvas, name, value)

    def _changes(self, name: str, value: object) -> bool:
        changed = self._settings.get(name) != value
        self._settings[name] = value
        return changed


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
