"""The searchable reference, and the player aid."""

from base64 import b64encode
from collections.abc import Callable
from typing import Any

import ipywidgets as widgets
from markupsafe import Markup

from zombie_nb.drawing import html
from zombie_nb.engine.setup import Setup
from zombie_nb.teaching import aids
from zombie_nb.teaching.guides import page_showing
from zombie_nb.teaching.reference import Entry, entries, search
from zombie_nb.tutor.pages import Page
from zombie_nb.ui.buttons import Guard, box, button, panel, set_class

ROWS = 8


class Lookup:
    def __init__(self, guard: Guard, show_me: Callable[[Page], None]) -> None:
        self._entries: list[Entry] = []
        self._pages: tuple[Page, ...] = ()
        self._shown: list[Page | None] = []
        self._first = 0
        self.question = widgets.Text(description="Search", placeholder="Ask in your own words")
        self.question.observe(lambda _: guard(lambda: self._turn(-self._first)), "value")
        self._count = panel("count")
        self._earlier = button("Earlier", guard, lambda: self._turn(-ROWS))
        self._later = button("More", guard, lambda: self._turn(ROWS))

        def row(n: int) -> Any:
            def show() -> None:
                if page := self._shown[n]:
                    show_me(page)

            return box("result", panel("entry"), button("Show me", guard, show))

        self._rows = [row(n) for n in range(ROWS)]
        bar = box("search", self.question, self._count, self._earlier, self._later)
        self.widget = box("pane", bar, *self._rows)

    def use(self, game: str, setup: Setup, pages: tuple[Page, ...]) -> None:
        self._entries, self._pages, self._first = entries(game, setup), pages, 0

    def render(self) -> None:
        found = search(self._entries, self.question.value)
        listed = found[self._first :][:ROWS]
        self._shown = [page_showing(self._pages, e.rule) if e.rule else None for e in listed]
        for n, row in enumerate(self._rows):
            set_class(row, "znb-hidden", n >= len(listed))
            if n < len(listed):
                each, (text, show) = listed[n], row.children
                text.value = html.entry(each.title, each.text, each.source, each.rule or "card")
                set_class(show, "znb-hidden", self._shown[n] is None)
        last = self._first + len(listed)
        nothing = "Nothing matches. Try another word, player count or mode."
        self._count.value = f"{self._first + 1} to {last} of {len(found)}" if found else nothing
        self._earlier.disabled, self._later.disabled = not self._first, last >= len(found)

    def _turn(self, rows: int) -> None:
        self._first = max(0, self._first + rows)


def aid_panel(game: str, setup: Setup, mode: str) -> Markup:
    file = b64encode(aids.aid_page(game, setup, mode).encode()).decode()
    return Markup(
        '<style>{}</style><a class="znb-download" download="{}-aid.html" '
        'href="data:text/html;base64,{}">Download it to print on one page</a>{}'
    ).format(aids.STYLE, game, file, aids.aid(game, setup, mode))
