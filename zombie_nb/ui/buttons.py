"""Rows of buttons that are relabelled in place, since widgets made each move would leak."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias

import ipywidgets as widgets
from ipywidgets.widgets.widget_string import HTMLStyle
from traitlets import Int, Unicode, validate

from zombie_nb.classroom import neutral

#: Runs a click's handler, so that a fault is shown and loses nothing.
Guard: TypeAlias = Callable[[Callable[[], object]], None]

_blanks: dict[type, Any] = {}


class Action(NamedTuple):
    label: str
    run: Callable[[], object]
    note: str = ""
    #: "primary" stands out, "quiet" stands back in a lesson, and "" is plain.
    look: str = ""


def tabs(
    labels: Iterable[str], chosen: int | None, choose: Callable[[int], object]
) -> list[Action]:
    """An action for each label, which chooses it by its number. The chosen one stands out."""
    return [
        Action(label, partial(choose, n), look="primary" * (n == chosen))
        for n, label in enumerate(labels)
    ]


class ButtonRow:
    def __init__(self, size: int, guard: Guard, name: str) -> None:
        self.buttons = [_button() for _ in range(size)]
        self.widget = box(name, *self.buttons)
        self._actions: Sequence[Action] = ()
        for index, button in enumerate(self.buttons):
            button.on_click(lambda _, index=index: guard(lambda: self._click(index)))
        self.show(())

    def show(self, actions: Sequence[Action]) -> None:
        self._actions = actions
        for index, button in enumerate(self.buttons):
            action = actions[index] if index < len(actions) else None
            with button.hold_sync():
                # A hidden button is blanked too: its old label may have been a secret.
                text = f"{action.label}\n{action.note}".strip() if action else ""
                button.description = neutral(text)
                set_class(button, "znb-hidden", action is None)
                set_class(button, "znb-noted", bool(action and action.note))
                for look in "primary", "quiet":
                    set_class(button, f"znb-{look}", bool(action and action.look == look))

    def _click(self, index: int) -> None:
        if index < len(self._actions):
            self._actions[index].run()


def button(label: str, guard: Guard, run: Callable[[], object], tooltip: str = "") -> Any:
    made = _button(description=label, tooltip=tooltip or None)
    made.on_click(lambda _: guard(run))
    return made


def uploader(label: str, accept: str, guard: Guard, take: Callable[[bytes, str], None]) -> Any:
    """A button that gives a chosen file's bytes and name to `take`."""
    upload = widgets.FileUpload(description=label, tooltip=label, accept=accept)

    def chosen() -> None:
        file = upload.value[0]
        upload.value = ()  # so that the same file can be chosen again
        take(bytes(file["content"]), file["name"])

    upload.observe(lambda change: guard(chosen) if change.new else None, "value")
    return upload


def box(name: str, *children: Any) -> Any:
    return widgets.Box(children, layout=_blank(widgets.Layout)).add_class(f"znb-{name}")


class Panel(widgets.HTML):  # type: ignore[misc]
    """HTML that can ask the `Page` round it to speak, or to scroll."""

    #: Screen readers say it once, when it changes.
    spoken = Unicode().tag(sync=True)
    #: A count, since a page is sent nothing when it is given the same reply twice.
    reveals = Int().tag(sync=True)

    def show(self, html: str, *, say: str = "") -> None:
        with self.hold_sync():
            self.value, self.spoken = html, say

    def reply(self, html: str) -> None:
        """Show the reply to a click, if there is one. It may be a screen away, so scroll to it."""
        self.show(html)
        if html:
            self.reveal()

    def reveal(self) -> None:
        self.reveals += 1

    @validate("value", "spoken")
    def _relabel(self, proposal: Any) -> Any:
        return neutral(proposal.value)


def panel(name: str) -> Any:
    made = Panel(layout=_blank(widgets.Layout), style=_blank(HTMLStyle))
    return made.add_class(f"znb-{name}")


def set_class(widget: Any, name: str, on: bool) -> None:
    (widget.add_class if on else widget.remove_class)(name)


def _button(**traits: Any) -> Any:
    return widgets.Button(
        layout=_blank(widgets.Layout), style=_blank(widgets.ButtonStyle), **traits
    )


def _blank(kind: type) -> Any:
    """Our CSS does the styling, so all share one empty layout. That halves a page's widgets."""
    if kind not in _blanks or _blanks[kind].comm is None:  # closed
        _blanks[kind] = kind()
    return _blanks[kind]
