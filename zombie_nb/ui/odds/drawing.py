"""The dark frame of the tree and the luck chart, and words for outcomes."""

from collections.abc import Iterable

from markupsafe import Markup

from zombie_nb.drawing import svg
from zombie_nb.drawing.palette import SLATE, WHITE
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Rect, Shape, Text

#: The size of a chart's smallest lettering.
TYPE = 18


def figure(width: int, height: int, title: str, shapes: Iterable[Shape], words: str) -> Markup:
    """A titled chart on its own dark ground. `words` say what it shows to those who cannot see."""
    frame = (
        Rect(0, 0, width, height, SLATE, radius=10),
        Text(16, 24, title, TYPE + 3, WHITE, True, "left", width - 32),
    )
    return svg.picture(Scene(width, height, frame, tuple(shapes)), f"{title}. {words}")


def clipped(text: str, letters: int) -> str:
    return text if len(text) <= letters else text[: letters - 1] + "…"


def outcome_name(outcome: object, in_words: bool) -> str:
    """A game's question is answered yes or no. A pupil sees the values that they returned."""
    if in_words and isinstance(outcome, bool):
        return "yes" if outcome else "no"
    return clipped(f"{outcome:g}" if isinstance(outcome, float) else str(outcome), 40)
