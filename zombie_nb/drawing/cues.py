"""The flash of a blow. Each kind has its own shape and a word, so colour is never the only sign."""

from math import cos, pi, sin

from zombie_nb.drawing.palette import ALARM, DANGER, INK, LIT, WHITE
from zombie_nb.drawing.scene import Cue, Scene
from zombie_nb.drawing.shapes import (
    WIDER,
    Art,
    Group,
    Path,
    Point,
    Rect,
    Text,
    circle,
    polygon,
    text_width,
)

_WORD = 19
_CROSS = "M-9 -9L9 9M9 -9L-9 9"
_TEETH = "M-20 -5Q0 -30 20 -5L14 -9L11 -1L6 -11L0 -2L-6 -11L-11 -1L-14 -9Z"


def _burst(rays: int, inner: float) -> list[Point]:
    radii = [27, inner] * rays
    return [(r * sin(n * pi / rays), -r * cos(n * pi / rays)) for n, r in enumerate(radii)]


_JAW = (Path(_TEETH, WHITE, INK, 1.5),)
#: Half of a snapped plank.
_PLANK = "M-28 -6L-4 -6L-8 -2L-2 1L-7 6L-28 6Z"
_ART: dict[str, tuple[Art, str, str]] = {
    "kill": ((polygon(_burst(10, 16), LIT, INK, 2), Path(_CROSS, "", INK, 5)), LIT, INK),
    "bite": (
        (circle(0, 0, 25, DANGER + "d9", INK, 2), Group(_JAW), Group(_JAW, angle=180)),
        DANGER,
        WHITE,
    ),
    "break-in": (
        (
            polygon(_burst(7, 13), ALARM, INK, 2),
            *(Group((Path(_PLANK, "#c98f4e", INK, 1.5),), angle=turn) for turn in (20, 160)),
        ),
        DANGER,
        WHITE,
    ),
}


def flash(cue: Cue, scene: Scene) -> Group:
    """Round the cue's point. Its word stays on the board."""
    art, fill, ink = _ART[cue.kind]
    size = max(cue.size, 40) * 1.2
    half = text_width(cue.word, _WORD, bold=True) * WIDER / 2 + 10
    across = min(max(cue.x, half), scene.width - half) - cue.x
    up = size * 0.7 + _WORD
    plate = (
        Rect(-half, -15, 2 * half, 30, fill, INK, 1.5, 15),
        Text(0, 0, cue.word, _WORD, ink, True),
    )
    word = Group(plate, across, up if cue.y < up + _WORD else -up)
    return Group((Group(art, scale=size / 40), word), cue.x, cue.y)
