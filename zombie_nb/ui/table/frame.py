"""The widget round a table, which can swap one screen for a shared table and back."""

from typing import Any

from markupsafe import Markup

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.game import Game
from zombie_nb.games import GAMES
from zombie_nb.sharing.links import needs_server, on_site, whoever
from zombie_nb.sharing.participant import Participant
from zombie_nb.sharing.tables import Tables
from zombie_nb.ui.buttons import box, panel
from zombie_nb.ui.page import Page
from zombie_nb.ui.party.screen import Party
from zombie_nb.ui.table import stills
from zombie_nb.ui.table.model import TableModel
from zombie_nb.ui.table.one_screen import OneScreen
from zombie_nb.ui.table.panes import Pane
from zombie_nb.ui.table.screen import Screen
from zombie_nb.ui.table.title import Title

_CLOSED = Markup(
    "<h2>The host has closed this table</h2><p>Thanks for playing.</p>"
    '<a class="znb-download" href="../play/join.ipynb">Join another table</a>'
)


class TableFrame(Page):
    def __init__(self) -> None:
        self._screen: Screen | None = None
        self._own: Screen | None = None
        self._panes: dict[type[Pane], Pane] = {}
        super().__init__(sheets=())

    def still(self) -> str:
        return stills.table(self._screen.model) if self._screen else super().still()

    def close(self) -> None:
        if screen := getattr(self, "_screen", None):
            screen.leave()
            for pane in self._panes.values():
                pane.close()
        super().close()

    def _pane(self, kind: type[Pane]) -> Pane:
        if kind not in self._panes or self._panes[kind].comm is None:
            assert self._screen
            self._panes[kind] = kind(self, self._screen)
        return self._panes[kind]

    def _hold(self, screen: Screen) -> None:
        self._screen, screen.on_repaint = screen, self._repainted
        self._show(screen.widget)
        self._repainted()

    def _repainted(self) -> None:
        assert self._screen
        self.retake()
        for pane in [each for each in self._panes.values() if each.comm]:
            pane.follow(self._screen)

    def _seat(self, model: TableModel) -> Screen:
        """Put a game on this one screen."""
        if self._own:
            self._own.seat(model)
        else:
            self._own = OneScreen(model, self._invite)
        self._hold(self._own)
        return self._own

    def _share(self, participant: Participant) -> None:
        if self._screen:
            self._screen.leave()
        self._hold(Party(participant, self._alone, self._tell_closed))

    def _tell_closed(self) -> None:
        note = panel("heading")
        note.show(_CLOSED, say="The host has closed this table.")
        self._show(box("form", note, Title("Table closed")).add_class("znb-door"))
        for pane in self._panes.values():
            pane.give_way(note)

    def _invite(self) -> None:
        if on_site():
            here = "Here, people can share this screen: choose New game."
            raise ZombieError(f"{needs_server('Playing on several devices')} {here}")
        if self._own and self._screen is self._own:  # a second click must not open a second table
            model = self._own.model
            if model.box.id not in GAMES:
                raise ZombieError("Other devices don't have this game. Share this screen.")
            self._share(Participant.open(Tables(), whoever(), model.game, model.bot_names))
            self._own.autosave.release()

    def _alone(self, game: Game[Any, Any], bots: Any) -> None:
        screen = self._seat(TableModel(game, bots))
        # The shared table was its only stored copy.
        screen.guard(lambda: screen.autosave.notice_move(clicked=True))
