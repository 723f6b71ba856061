"""Use a lesson's page through the widgets that it shows."""

from datetime import UTC, datetime
from html import unescape

import ipywidgets as widgets


def visible(widget):
    if "znb-hidden" not in widget._dom_classes and "znb-style" not in widget._dom_classes:
        yield widget
        for child in getattr(widget, "children", ()):
            yield from visible(child)


def text(page):
    return unescape(" ".join(w.value for w in visible(page) if isinstance(w, widgets.HTML)))


def everything_in(widget):
    """All that a browser can ask for, shown or not."""
    return " ".join([str(widget.get_state()), *map(everything_in, getattr(widget, "children", ()))])


def buttons(page):
    return {w.description: w for w in visible(page) if isinstance(w, widgets.Button)}


def press(page, *labels):
    for label in labels:
        buttons(page)[label].click()


def upload(button, name, data):
    about = {"type": "", "size": len(data), "last_modified": datetime.now(UTC)}
    button.value = ({"name": name, "content": memoryview(data), **about},)


def send(page, *typed):
    for box, each in zip(page.fields.boxes, typed, strict=False):
        box.value = each
    page.fields.send.click()
