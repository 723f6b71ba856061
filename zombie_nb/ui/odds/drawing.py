"""What the charts share: their frame, their scales and their words for outcomes."""

from collections.abc import Iterable
from math import ceil, floor, log10

from markupsafe import Markup

from zombie_nb.drawing import svg
from zombie_nb.drawing.palette import LIT, SLATE, WHITE
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Rect, Shape, Text

#: The size of a chart's smallest lettering.
TYPE = 18
SKY = "#7cc4ff"
#: The colours of settings A and B.
SERIES = (LIT, SKY)


def figure(width: int, height: int, title: str, shapes: Iterable[Shape], words: str) -> Markup:
    """A titled chart on its own dark ground. `words` say what it shows to those who cannot see."""
    frame = (
        Rect(0, 0, width, height, SLATE, radius=10),
        Text(16, 24, title, TYPE + 3, WHITE, True, "left", width - 32),
    )
    return svg.picture(Scene(width, height, frame, tuple(shapes)), f"{title}. {words}")


def ticks(most: float, steps: int = 5) -> list[float]:
    """Round numbers from 0 to `most` or just past it, in no more than so many steps."""
    rough = (most or 1) / steps
    unit = 10.0 ** floor(log10(rough))
    step = next(unit * each for each in (1, 2, 5, 10) if unit * each >= rough * (1 - 1e-9))
    return [step * n for n in range(ceil((most or 1) / step - 1e-9) + 1)]


def clipped(text: str, letters: int) -> str:
    return text if len(text) <= letters else text[: letters - 1] + "…"


def outcome_name(outcome: object, in_words: bool) -> str:
    """A game's question is answered yes or no. A pupil sees the values that they returned."""
    if in_words and isinstance(outcome, bool):
        return "yes" if outcome else "no"
    return clipped(f"{outcome:g}" if isinstance(outcome, float) else str(outcome), 40)
