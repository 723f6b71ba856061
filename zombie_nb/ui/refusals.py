"""Draws a form's refusal under the control that can put it right."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from zombie_nb.engine.errors import ZombieError
from zombie_nb.ui.buttons import Guard, panel
from zombie_nb.ui.page import alert

#: The boxes that lay their children out one under another.
_COLUMNS = {"znb-form", "znb-column", "znb-talk"}


class Refused(Exception):
    """What is wrong, in the form's own words, and the control at fault."""

    def __init__(self, control: Any, why: str) -> None:
        self.control, self.why = control, why


@contextmanager
def blaming(control: Any, kind: type[ZombieError] = ZombieError) -> Iterator[None]:
    try:
        yield
    except kind as error:
        raise Refused(control, str(error)) from None


class Refusals:
    """A form shows one at a time, until its next click. `form` gives the form's widget."""

    def __init__(self, guard: Guard, form: Callable[[], Any]) -> None:
        self._outer, self._form = guard, form
        self._note = panel("notice")
        self._column: Any = None

    def guard(self, handler: Callable[[], object]) -> None:
        def attempt() -> None:
            self.withdraw()
            try:
                handler()
            except Refused as refused:
                self._show(refused)

        self._outer(attempt)

    def at(self, control: Callable[[], Any]) -> Guard:
        """A guard that blames this control for whatever is not blamed on another."""
        return lambda handler: self.guard(blaming(control())(handler))

    def withdraw(self) -> None:
        if column := self._column:
            column.children = tuple(row for row in column.children if row is not self._note)
            self._column = None

    def _show(self, refused: Refused) -> None:
        *_, (column, n) = _rows_of(refused.control, self._form())
        self._note.reply(alert(refused.why))
        self._column = column
        column.children = (*column.children[: n + 1], self._note, *column.children[n + 1 :])


def _rows_of(control: Any, within: Any) -> Iterator[tuple[Any, int]]:
    """Each column round the control, from the outermost in, and which of its rows holds it."""
    for n, child in enumerate(getattr(within, "children", ())):
        if _holds(child, control):
            if _COLUMNS.intersection(within._dom_classes):
                yield within, n
            yield from _rows_of(control, child)


def _holds(widget: Any, control: Any) -> bool:
    return widget is control or any(_holds(e, control) for e in getattr(widget, "children", ()))
