"""A box with a script of its own, for what only the page can do."""

from functools import cache
from importlib.resources import files
from typing import Any

import ipywidgets as widgets
from anywidget import AnyWidget
from traitlets import Unicode


class Scripted(widgets.Box):  # type: ignore[misc]
    """`script` is a file of this folder with a function `start`, which scripted.js describes.
    Several files are joined into one module.

    A subclass tells its script things through synced traits. They are the box's and not the
    anywidget's, since an anywidget that takes over two seconds to load, as it may on a phone,
    never hears from the kernel again.
    """

    def __init__(self, name: str, script: str | tuple[str, ...], *children: Any) -> None:
        super().__init__()
        self.add_class(f"znb-{name}")
        self._script = _Script(_esm=_module(script), box=self.model_id, _dom_classes=["znb-unseen"])
        self.children = self._script, *children


class _Script(AnyWidget):
    _esm = Unicode().tag(sync=True)
    #: The id of the box's model.
    box = Unicode().tag(sync=True)


@cache
def _module(script: str | tuple[str, ...]) -> str:
    folder, own = files(__package__), (script,) if isinstance(script, str) else script
    return "\n".join(folder.joinpath(each).read_text("utf-8") for each in (*own, "scripted.js"))
