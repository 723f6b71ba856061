"""The screen of one page at a shared table."""

from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any

from markupsafe import Markup

from zombie_nb.drawing.html import tag
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.game import Game
from zombie_nb.sharing.place import Place
from zombie_nb.ui.buttons import Action, box, button, panel, set_class
from zombie_nb.ui.page import readdress, style
from zombie_nb.ui.party.lobby import Lobby
from zombie_nb.ui.party.seat import Seat
from zombie_nb.ui.party.talk import Talk
from zombie_nb.ui.polling import poll
from zombie_nb.ui.saving import download_button, held_save
from zombie_nb.ui.screen import Screen
from zombie_nb.ui.sitting import Mode, Sitting

POLL_SECONDS = 0.05
#: After a look that failed.
RETRY_SECONDS = 3

_REJOIN = Markup('<i data-znb-rejoin data-znb-resume="{}"></i>').format(
    "No move is lost. This page returns to its seat as soon as the server answers."
)


class Party(Screen):
    """`alone` puts the game back on one screen, when its host closes the table."""

    sitting: Seat

    def __init__(self, place: Place, alone: Callable[[Game[Any, Any], Any], None]) -> None:
        self.place, self._alone = place, alone
        self._closing = False
        self._retry_at = 0.0
        self.lobby = Lobby(place, self.guard)
        self.talk = Talk(place, self.guard)
        self._marks, self._save = panel("unseen"), panel("heading")
        self._save_sheet = box("saving", self._save).add_class("znb-form")
        super().__init__(Seat(place))
        seats = button("Seats", self.guard, self._open_lobby, "The invitation, and who sits where")
        save = button("Save", self.guard, self._offer_save, "Everyone is told")
        # The keeper's button would need every secret on the page.
        self.sheets.menu.children = (*self.sheets.menu.children[:-1], save, seats)
        for each in (*self.sheets.replacing, save):
            set_class(each, "znb-hidden", not place.hosts)
        set_class(self.playback.pause, "znb-hidden", True)
        self.side.children += (self.talk.widget, self._marks, style("invitation", "party/party"))
        if place.held is None and (place.own_seats() or self._has_a_free_seat()):
            self.guard(self._open_lobby)
        self._stop_polling = poll(self.look, POLL_SECONDS)

    def look(self) -> None:
        """Take in what other pages did, and play on if anything is due."""
        with self._lock, suppress(ZombieError):  # a store that cannot be read may come back
            if monotonic() >= self._retry_at:
                self._retry_at = monotonic() + RETRY_SECONDS
                if self.place.behind or self._due():
                    self.guard(self._catch_up)
                else:
                    self._retry_at = 0

    def guard(self, handler: Callable[[], object]) -> None:
        if handler != self._catch_up:
            self.sheets.tell("")
        super().guard(handler)

    def leave(self) -> None:
        super().leave()
        self._stop_polling()

    def _due(self) -> bool:
        busy = self.playback.animating or self.sheets.is_open
        return not busy and self.sitting.mode is Mode.PLAYING

    def _catch_up(self) -> None:
        asked = self.sitting.waiting
        self.place.pull()
        self._settle()
        if asked and self.sitting.waiting is not asked:
            self.question.clear()
        if self._due():
            self.resume()
        self._retry_at = 0

    def _settle(self) -> None:
        """Bring the sitting level with the place, which any change may have pulled forward."""
        if self.sitting.outdated:
            self.seat(Seat(self.place))
        self.sitting.refresh()

    def _sit_down(self, game: Game[Any, Any], bots: Any) -> None:
        self.place.put(game, Sitting(game, bots).bot_names)

    def _follow(self) -> None:
        """A move made by code is shared like any other."""
        with self._lock:
            if not self._depth:
                with self.changing():
                    self.place.offer()
                    self.sitting.reset()

    def _keep(self) -> None:
        self._settle()

    def _render(self) -> None:
        place = self.place
        waiting_room = not place.record.started
        if waiting_room and not self.sheets.is_open:
            self._open_lobby()
        in_lobby = self.sheets.showing is self.lobby.widget
        set_class(self.sheets.close_button, "znb-hidden", waiting_room and in_lobby)
        if in_lobby:
            self.lobby.render(self.sitting, self._lobby_actions())
        else:
            self._closing = False
        if self.sheets.showing is not self._save_sheet:
            self._save.value = ""
        self.talk.render()
        key = f"&key={place.key}" if place.held is not None else ""
        address = readdress(f"../play/join.ipynb?table={place.record.code}{key}")
        self._marks.value = _REJOIN + address
        super()._render()

    def _lobby_actions(self) -> list[Action]:
        place, sheets = self.place, self.sheets
        if self._closing:
            stay = Action("Keep it open", lambda: setattr(self, "_closing", False), look="primary")
            return [stay, Action("Close it for everyone", self._close_table)]
        actions = []
        if not place.record.started:
            if place.hosts:
                actions.append(Action("Start the game", place.start, look="primary"))
                actions.append(Action("Players and options", sheets.open_new_game))
                actions.append(Action("Load", sheets.open_load))
            actions.append(Action("How to play", sheets.open_primer))
        close = Action("Close the table", lambda: setattr(self, "_closing", True))
        return actions + [close] * place.hosts

    def _has_a_free_seat(self) -> bool:
        return any(chair.free for chair in self.place.record.chairs)

    def _open_lobby(self) -> None:
        self.sheets.open(self.lobby.widget)

    def _offer_save(self) -> None:
        save = held_save(self.sitting.box.id, self.place.take_save())
        about = tag("p", "", "The file holds every move, and everyone's secrets.")
        self.sheets.open(self._save_sheet)
        self._save.value = Markup().join(
            [tag("h2", "", "Save this game"), about, download_button("Download the save"), save]
        )

    def _close_table(self) -> None:
        self.place.close_table()
        self._stop_polling()
        fresh = not self.place.record.started
        others = range(1, self.place.game.setup.players)
        bots = dict.fromkeys(others, "sensible") if fresh else self.place.bots
        self._alone(self.place.game.fork(), bots)
