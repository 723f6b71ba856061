"""The slider of a changed rule. The page keeps every picture, so a drag never reaches the kernel.

The page asks for the pictures that it lacks, and gets one slice of work for each asking. So a
click waits for one slice at most, and the work ends when the slider leaves the page.
"""

import json
import zlib
from collections.abc import Callable
from time import monotonic
from typing import Any

from zombie_nb.classroom import neutral
from zombie_nb.teaching.lessons.changes import Slides
from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import panel
from zombie_nb.ui.scripted import Scripted

#: In seconds.
SLICE = 0.02

_html = Macros("ui/lessons/slider.html")


class Slider(Scripted):
    """`picture` is the widget that it redraws. It does nothing unless it is `allowed`."""

    def __init__(self, allowed: Callable[[], bool]) -> None:
        self._allowed, self._track, self.picture = allowed, panel("sliding"), panel("slid")
        self._slides: Slides | None = None
        super().__init__("slider", "lessons/slider.js", self._track)
        self.on_msg(lambda _, asked, __: self._reply(asked))

    def prepare(self, slides: Slides, setting: str) -> None:
        """Work ahead from this setting while the pupil thinks, and send nothing."""
        self._slides, self._at = slides, slides.names.index(setting)
        self._track.value = self.picture.value = ""

    def unlock(self, slides: Slides, setting: str) -> None:
        """Send the slider, standing at this setting, unless it is there already."""
        if slides is self._slides and self._track.value:
            return
        self.prepare(slides, setting)  # which has the page forget its frames
        frame = _frame(slides, self._at)
        self.picture.value = _html.picture(frame)
        self._track.value = _html.slider(slides.lesson, slides.names, frame)

    def _reply(self, asked: dict[str, Any]) -> None:
        slides, frames, wanted = self._slides, [], []
        if slides and self._allowed():
            unlocked, until = bool(self._track.value), monotonic() + SLICE
            at = self._at if asked["at"] is None else asked["at"]
            wanted = slides.wanted(at, besides=asked["has"] if unlocked else slides.made)
            while wanted and slides.ready(wanted[0], until):
                place = wanted.pop(0)
                frames += [_frame(slides, place)] if unlocked else []
                if monotonic() >= until:
                    break
        # Pictures shrink to a tenth, and a whole class may be fetching them through one laptop.
        packed = zlib.compress(json.dumps(frames).encode())
        self.send({"ticket": asked["ticket"], "more": bool(wanted)}, [packed])


def _frame(slides: Slides, place: int) -> dict[str, Any]:
    exact, answer, chart = slides[place]
    return {
        "place": place,
        "value": None if exact is None else float(exact),
        "answer": answer,
        "picture": chart.html(),
        "caption": neutral(chart.text),
    }
