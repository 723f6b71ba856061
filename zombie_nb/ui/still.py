"""The picture that stands in for a widget where its kernel is gone: in a saved notebook or export.

It is an output of its own, after the widget's. In one bundle with the widget it would never be
seen in a trusted notebook, where JupyterLab takes the widget and says "model not found".
"""

import asyncio
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache

from IPython.core.getipython import get_ipython
from IPython.display import display
from markupsafe import Markup

from zombie_nb.classroom import neutral
from zombie_nb.drawing import svg
from zombie_nb.drawing.html import common
from zombie_nb.drawing.scene import Scene
from zombie_nb.kit.box import PICTURE_WIDTH
from zombie_nb.templates import Macros

#: A picture takes about 100 kB, so it is not taken again until the page has been this long at rest.
REST_SECONDS = 1.0

_html = Macros("ui/still.html")
#: The stills that are out of date, each with a token of its latest change.
_stale: dict["Still", object] = {}


def words(title: str, *texts: str) -> Markup:
    return _html.words(title, texts)


def items(texts: Iterable[str]) -> Markup:
    return _html.items(texts)


def picture(scene: Scene, alternative: str, width: int = PICTURE_WIDTH) -> Markup:
    """A board or a chart, in the form that outlasts a notebook's sanitising."""
    return common.image(svg.picture(scene, ""), alternative, width)


class Still:
    """`take` gives the picture as HTML."""

    def __init__(self, take: Callable[[], str]) -> None:
        self._take = take
        self._mark = self._shown = ""

    def show(self, mark: str) -> None:
        """`mark` is a class that only the live widget has."""
        self._mark = mark
        self._send(self._framed(), update=False)
        _retake_after_each_cell()

    def retake_soon(self) -> None:
        if self._shown:
            _stale[self] = change = object()
            with suppress(RuntimeError):  # with no event loop it waits for the end of the cell
                asyncio.get_running_loop().call_later(REST_SECONDS, self.retake, change)

    def retake(self, change: object) -> None:
        if _stale.get(self) is change:
            _stale.pop(self, None)
            if (html := self._framed()) != self._shown:
                self._send(html, update=True)

    def _framed(self) -> str:
        try:
            html = self._take()
        except Exception:  # the live widget may work all the same
            logging.getLogger("zombie_nb").exception("A still failed")
            html = ""
        return str(_html.frame(self._mark, Markup(neutral(html))))

    def _send(self, html: str, *, update: bool) -> None:
        self._shown = html
        display({"text/html": html}, raw=True, display_id=self._mark, update=update)  # type: ignore[no-untyped-call]


@cache
def _retake_after_each_cell() -> None:
    """A notebook that a program runs is saved at once, with no time to rest."""

    def retake(_result: object) -> None:
        for still, change in list(_stale.items()):
            still.retake(change)

    if shell := get_ipython():
        shell.events.register("post_run_cell", retake)
