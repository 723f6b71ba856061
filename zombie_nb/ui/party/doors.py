"""The pages that lead to a table: Join, by a link or a code, and Continue."""

from collections.abc import Callable
from functools import partial
from urllib.parse import urlencode

import ipywidgets as widgets

from zombie_nb.drawing.html import common
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.sharing import links, tables
from zombie_nb.sharing.classes import store as classes
from zombie_nb.sharing.codes import tidy_code
from zombie_nb.sharing.kept import KeptGames
from zombie_nb.sharing.links import whoever
from zombie_nb.sharing.participant import Participant
from zombie_nb.sharing.resuming import Resumable, listing
from zombie_nb.sharing.stored import unpacked
from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import box, button, panel
from zombie_nb.ui.page import attempt, style
from zombie_nb.ui.party.cards import Cards
from zombie_nb.ui.still import words
from zombie_nb.ui.table.frame import TableFrame
from zombie_nb.ui.table.model import TableModel

_html, _cards = Macros("ui/party/panels.html"), Macros("ui/party/cards.html")


class _Door(TableFrame):
    """A small form, which gives way to the table that it leads to."""

    def __init__(self, title: str, about: str, *controls: widgets.Widget) -> None:
        heading, self._notice = panel("heading"), panel("notice")
        heading.value = common.heading(title, about)
        self._words = title, about
        super().__init__()
        self._show(box("form", heading, *controls, self._notice).add_class("znb-door"))

    def still(self) -> str:
        return super().still() if self._screen else words(*self._words)

    def _guard(self, handler: Callable[[], object]) -> None:
        self._notice.value = ""
        if problem := attempt(handler):
            self._notice.reply(problem)

    def _join(self, code: str, key: str = "") -> None:
        participant = Participant(tables.Tables(), code, whoever(), key)
        participant.tables.set_removed(code, participant.visitor, removed=False)
        own = participant.own_seats()
        # A host's page without a key is the projector's, which must show no secret.
        if participant.held is None and len(own) == 1 and not participant.hosts:
            participant.key = participant.record.chairs[own[0]].key
        self._share(participant)


class Join(_Door):
    """Leads to a shared table, or to the lesson of a class."""

    def __init__(self) -> None:
        self.code = widgets.Text(description="Code", continuous_update=False)
        self.code.observe(lambda _: self._guard(self._enter), "value")
        go = button("Join", self._guard, self._enter).add_class("znb-primary")
        about = "Type the code from the host's or the teacher's screen."
        controls = box("joining", self.code, go)
        if links.on_site():
            about, controls = links.needs_server("Joining by a code"), panel("none")
            controls.value = _html.way_home()
        super().__init__("Join a table or a class", about, controls)
        if not links.on_site() and (code := links.parameter("table")):
            self._guard(partial(self._join, tidy_code(code), links.parameter("key") or ""))

    def _enter(self) -> None:
        code = tidy_code(self.code.value)
        if self._screen:  # a click on Join also sends the text
            return
        if len(code) == tables.CODE_LENGTH:
            self._join(code)
        elif len(code) == classes.CODE_LENGTH:
            notebook, query = classes.notebook_of(code)
            self._notice.value = _html.way_to_lesson(f"../{notebook}?{urlencode(query)}")
        else:
            raise ZombieError(
                f"A table's code has {tables.CODE_LENGTH} letters and digits, and a class's has "
                f"{classes.CODE_LENGTH}. You typed {brief(self.code.value)}."
            )


class Continue(_Door):
    """Leads back to an unfinished game."""

    def __init__(self) -> None:
        self._games = Cards(self._guard, self._open)
        self._put_away = Cards(self._guard, self._open, "Removed games and earlier copies")
        self._none = panel("none")
        lists = self._none, self._games.widget, self._put_away.widget, style("party/cards")
        super().__init__("Continue a game", "The one that you played last comes first.", *lists)
        if key := links.parameter("game"):
            self._guard(partial(self._resume, key))
        if not self._screen:
            problem = attempt(self._list)  # a game that cannot be opened must not hide the rest
            self._notice.value = self._notice.value or problem

    def _list(self) -> None:
        problems: list[str] = []
        current, put_away = listing(whoever(), problems)
        self._games.show(current)
        self._put_away.show(put_away)
        if problems:
            raise ZombieError(problems[0])
        if not current:
            self._none.value = _cards.no_games()

    def _open(self, game: Resumable) -> None:
        if self._screen:  # a second click would keep the game twice
            return
        if game.shared:
            self._join(game.key)
        else:
            self._resume(game.key)

    def _resume(self, key: str) -> None:
        slot, save = KeptGames().fetch(key)
        screen = self._seat(TableModel(*unpacked(save)))
        screen.autosave.resume(slot)
