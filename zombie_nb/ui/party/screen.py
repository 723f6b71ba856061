"""The screen of one page at a shared table."""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import Any

from markupsafe import Markup

from zombie_nb.drawing.html import tag
from zombie_nb.engine.game import Game
from zombie_nb.games import GAMES
from zombie_nb.kit.box import Box
from zombie_nb.sharing.place import Place
from zombie_nb.ui.buttons import Action, box, button, panel, set_class
from zombie_nb.ui.page import readdress, style
from zombie_nb.ui.party.lobby import Lobby
from zombie_nb.ui.party.seat import Seat
from zombie_nb.ui.party.standing import Standing
from zombie_nb.ui.party.talk import Talk
from zombie_nb.ui.polling import poll
from zombie_nb.ui.table.saving import download_button, held_save
from zombie_nb.ui.table.screen import Screen
from zombie_nb.ui.table.sitting import Mode, Sitting

POLL_SECONDS = 0.05
#: After a look that failed.
RETRY_SECONDS = 3

_REJOIN = Markup('<i data-znb-rejoin data-znb-resume="{}"></i>').format(
    "No move is lost. This page returns to its seat as soon as the server answers."
)
_TITLE = Markup('<i data-znb-title="{}" {}></i>')


class Party(Screen):
    """When the table closes, `alone` gives its host the game, and `closed` tells a guest."""

    sitting: Seat

    def __init__(
        self,
        place: Place,
        alone: Callable[[Game[Any, Any], Any], None],
        closed: Callable[[], None],
    ) -> None:
        self.place, self._alone, self._closed = place, alone, closed
        #: While it has any, the lobby offers these in place of its usual actions.
        self._submenu: list[Action] = []
        self._retry_at = 0.0
        self._withdrawn_at = place.withdrawn_at
        self.standing = Standing(self.guard, self._open_lobby)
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
        under = self.talk.widget, self._marks, style("invitation", "party/party")
        self.side.children = (self.standing.widget, *self.side.children, *under)
        if place.held is None and (place.own_seats() or place.may_sit):
            self.guard(self._open_lobby)
        self._stop_polling = poll(self.look, POLL_SECONDS)

    def look(self) -> None:
        """Take in what other pages did, and play on if anything is due."""
        with self._lock:
            if monotonic() >= self._retry_at and self._has_news():
                self._retry_at = monotonic() + RETRY_SECONDS
                self.guard(self._catch_up)

    def guard(self, handler: Callable[[], object]) -> None:
        if handler != self._catch_up:
            self.sheets.tell("")
        super().guard(handler)

    def leave(self) -> None:
        super().leave()
        self._stop_polling()

    def _has_news(self) -> bool:
        try:
            return self.place.behind or self._due()
        except Exception:
            return True  # catching up meets it again, where the guard can show it

    def _due(self) -> bool:
        busy = self.playback.animating or self.sheets.is_open
        return not busy and self.sitting.mode is Mode.PLAYING

    def _catch_up(self) -> None:
        moves = self.place.game.moves
        self.place.pull()
        if self.sitting.viewer is None and self.place.game.moves != moves:
            self.question.clear()  # a spectator makes no move that would clear a note
        self._settle()
        if self._due():
            self.resume()
        self._retry_at = 0

    def _settle(self) -> None:
        """Bring the sitting level with the place, which any change may have pulled forward."""
        if self.sitting.outdated:
            self.seat(Seat(self.place))
        self.sitting.refresh()
        if self._withdrawn_at != self.place.withdrawn_at:
            self._withdrawn_at = self.place.withdrawn_at
            notice = self.question.notice
            self.question.clear()
            if "znb-refusal" in notice:  # it may say why a click has just failed
                self.question.notice = notice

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
        if place.closed:
            self.leave()
            self._closed()
            return
        waiting_room = not place.record.started
        if waiting_room and not self.sheets.is_open:
            self._open_lobby()
        in_lobby = self.sheets.showing is self.lobby.widget
        set_class(self.sheets.close_button, "znb-hidden", waiting_room and in_lobby)
        if in_lobby:
            self.lobby.render(self.sitting, self._lobby_actions())
        else:
            self._submenu.clear()
        if self.sheets.showing is not self._save_sheet:
            self._save.value = ""
        self.talk.render()
        self.standing.render(self.sitting)
        called = self.sitting.waiting is not None
        self.sheets.close_button.description = "Your move" if called and not in_lobby else "Close"
        set_class(self.sheets.close_button, "znb-primary", called)
        key = f"&key={place.key}" if place.held is not None else ""
        address = readdress(f"../play/join.ipynb?table={place.record.code}{key}")
        title = f"{'▶ Your move: ' * called}{place.record.title}, table {place.record.code}"
        self._marks.value = _REJOIN + address + _TITLE.format(title, "data-znb-turn" * called)
        super()._render()

    def _lobby_actions(self) -> list[Action]:
        place, sheets = self.place, self.sheets
        if self._submenu:
            return self._submenu
        actions = []
        if not place.record.started:
            if place.hosts:
                actions.append(Action("Start the game", place.start, look="primary"))
                actions.append(Action("Players and options", sheets.open_new_game))
                actions.append(Action("Another game", self._offer_games))
                actions.append(Action("Load", sheets.open_load))
            actions.append(Action("How to play", sheets.open_primer))
        return actions + [Action("Close the table", self._offer_closing)] * place.hosts

    def _offer_games(self) -> None:
        others = [each for each in GAMES.values() if each.id != self.sitting.box.id]
        self._submenu = [Action(each.title, partial(self._switch, each)) for each in others]
        self._submenu.append(Action("Cancel", self._submenu.clear))

    def _switch(self, rules: Box[Any, Any]) -> None:
        seats = min(max(len(self.place.record.chairs), rules.players[0]), rules.players[-1])
        self._submenu.clear()
        self.place.put(Game(rules, rules.prepare(seats, None, None, "auto", {})), {})

    def _offer_closing(self) -> None:
        stay = Action("Keep it open", self._submenu.clear, look="primary")
        self._submenu += stay, Action("Close it for everyone", self._close_table)

    def _open_lobby(self) -> None:
        self.lobby.refusals.withdraw()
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
