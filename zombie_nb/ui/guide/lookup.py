"""The searchable reference, with the example of each rule."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

import ipywidgets as widgets

from zombie_nb.drawing.html import common
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.box import Box
from zombie_nb.kit.guides.pages import Page
from zombie_nb.teaching.guides import pages_of
from zombie_nb.teaching.reference import Entry, Reference
from zombie_nb.ui.buttons import Guard, box, button, panel, set_class
from zombie_nb.ui.guide.progress import LookupProgress
from zombie_nb.ui.guide.reader import PlayOn
from zombie_nb.ui.guide.walk import Example

ROWS = 8
#: How much of a search is kept for a reload.
_MOST_LETTERS = 200


class Lookup:
    def __init__(self, guard: Guard, play_on: PlayOn, words: str) -> None:
        self._guard, self._play_on = guard, play_on
        self._search: Callable[[str], list[Entry]] = lambda _: []
        self._pages: tuple[Page, ...] = ()
        self._listed: list[Entry] = []
        self._first = 0
        #: The row whose example is on show.
        self._open: int | None = None
        self._refocus: Any = None
        self.question = widgets.Text(
            words[:_MOST_LETTERS], description="Search", placeholder="Ask in your own words"
        )
        self.question.observe(lambda _: guard(lambda: self._turn(-self._first)), "value")
        self._count = panel("count")
        self._earlier = button("Earlier", guard, lambda: self._turn(-ROWS))
        self._later = button("More", guard, lambda: self._turn(ROWS))
        self._rows = [
            box("result", panel("entry"), button("Show me", guard, partial(self._show_me, n)))
            for n in range(ROWS)
        ]
        for row in self._rows:
            row.add_class("znb-once")
        pager = box("pager", self._count, self._earlier, self._later)
        self._list = box("pane", box("search", self.question, pager), *self._rows)
        self.widget = box("body", self._list.add_class("znb-reference"))

    @cached_property
    def example(self) -> Example:
        example = Example(self._guard, self._play_on, self._leave)
        self.widget.children += (example.widget,)
        return example

    def use(self, game: Box[Any, Any], setup: Setup, progress: LookupProgress) -> None:
        self._search, self._pages = Reference(game, setup).search, pages_of(game.id, setup.players)
        found = self._search(self.question.value)
        self._first, self._open = progress.first if 0 <= progress.first < len(found) else 0, None
        rules = [each.name for each in found]
        if progress.example and progress.example in rules:
            page, row = divmod(rules.index(progress.example), ROWS)
            self._first = page * ROWS
            self._render_list()
            self._show_me(row)

    @property
    def progress(self) -> LookupProgress:
        example = "" if self._open is None else self._listed[self._open].name
        return LookupProgress(self.question.value[:_MOST_LETTERS], self._first, example)

    def render(self) -> None:
        for n, part in enumerate(self.widget.children):
            set_class(part, "znb-hidden", bool(n) == (self._open is None))
        if self._open is None:
            self._render_list()
        else:
            self.example.render()
        if self._refocus:
            self._refocus.focus()
            self._refocus = None

    def _render_list(self) -> None:
        found = self._search(self.question.value)
        self._listed = listed = found[self._first :][:ROWS]
        for n, row in enumerate(self._rows):
            set_class(row, "znb-hidden", n >= len(listed))
            if n < len(listed):
                each, (text, show) = listed[n], row.children
                text.value = common.entry(each, each.rule)
                set_class(show, "znb-hidden", each.example(self._pages) is None)
        last = self._first + len(listed)
        count = heard = "Nothing matches. Try another word, player count or mode."
        if listed:
            count = f"{self._first + 1} to {last} of {len(found)}"
            heard = f"{count}. First: {listed[0].title}."
        self._count.show(count, say=heard)
        self._earlier.disabled, self._later.disabled = not self._first, last >= len(found)

    def _show_me(self, row: int) -> None:
        if row < len(self._listed) and (page := self._listed[row].example(self._pages)):
            self.example.open(page, self._listed[row])
            self._open = row

    def _leave(self) -> None:
        if self._open is not None:
            self._refocus, self._open = self._rows[self._open].children[1], None

    def _turn(self, rows: int) -> None:
        if self._first + rows < len(self._search(self.question.value)) or rows <= 0:
            self._first = max(0, self._first + rows)
