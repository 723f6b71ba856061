"""Paints shapes as SVG, for notebooks' outputs and for icons in panels."""

from collections.abc import Iterable

from markupsafe import Markup, escape

from zombie_nb.classroom import neutral
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import FONT, Ellipse, Group, Path, Rect, Shape, Text, text_width

_OPEN = Markup(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="{}" width="{:g}" font-family="{}" '
    'stroke-linejoin="round" stroke-linecap="round" {}>'
)
_SHRINKS = Markup('style="max-width:100%;height:auto" ')
_ANCHORS = {"left": "start", "center": "middle", "right": "end"}


def picture(scene: Scene, label: str, width: int | None = None) -> Markup:
    """The whole board. `label` is its text alternative."""
    about = _SHRINKS + Markup('role="img" aria-label="{}"').format(neutral(label))
    start = _OPEN.format(f"0 0 {scene.width} {scene.height}", width or scene.width, FONT, about)
    return start + _all((*scene.backdrop, *scene.shapes)) + Markup("</svg>")


def icon(shapes: Iterable[Shape], span: float, size: float) -> Markup:
    """A decoration `size` pixels square, of shapes `span` across round their origin."""
    box = f"{-span / 2:g} {-span / 2:g} {span:g} {span:g}"
    start = _OPEN.format(box, size, FONT, _SHRINKS + Markup('aria-hidden="true"'))
    return start + _all(shapes) + Markup("</svg>")


def sprite(shapes: Iterable[Shape]) -> Markup:
    """Shapes round the top left corner, a pixel to a unit, for a page that lets them overflow."""
    start = _OPEN.format("0 0 1 1", 1, FONT, Markup('aria-hidden="true"'))
    return start + _all(shapes) + Markup("</svg>")


def _all(shapes: Iterable[Shape]) -> Markup:
    return Markup().join(map(_one, shapes))


def _one(shape: Shape) -> Markup:
    match shape:
        case Group(shapes, x, y, scale, angle, alpha):
            move = f"translate({x:g} {y:g}) scale({scale:g}) rotate({angle:g})"
            return _tag("g", _all(shapes), transform=move, opacity=None if alpha == 1 else alpha)
        case Text(x, y, text, size, fill, bold, align, fit):
            squeezed = fit is not None and text_width(text, size, bold) > fit
            return _tag(
                "text",
                neutral(text),
                x=x,
                y=y + size * 0.35,
                fill=fill,
                font_size=size,
                font_weight="bold" if bold else None,
                text_anchor=_ANCHORS[align],
                textLength=fit if squeezed else None,
                lengthAdjust="spacingAndGlyphs" if squeezed else None,
            )
        case Rect(x, y, w, h, radius=radius):
            return _tag("rect", x=x, y=y, width=w, height=h, rx=radius or None, **_paint(shape))
        case Ellipse(x, y, rx, ry):
            return _tag("ellipse", cx=x, cy=y, rx=rx, ry=ry, **_paint(shape))
        case Path(d, dash=dash):
            return _tag("path", d=d, stroke_dasharray=dash or None, **_paint(shape))


def _paint(shape: Rect | Ellipse | Path) -> dict[str, str | float | None]:
    width = shape.width if shape.stroke else None
    return {"fill": shape.fill or "none", "stroke": shape.stroke or None, "stroke_width": width}


def _tag(name: str, content: str = "", /, **attributes: str | float | None) -> Markup:
    pairs = "".join(
        f' {key.replace("_", "-")}="{escape(v) if isinstance(v, str) else format(v, "g")}"'
        for key, v in attributes.items()
        if v is not None
    )
    return Markup(f"<{name}{pairs}>{escape(content)}</{name}>")
