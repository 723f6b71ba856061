"""The screen of one page at a shared table."""

from collections.abc import Callable
from time import monotonic
from typing import Any

from zombie_nb.classroom import neutral
from zombie_nb.drawing.html import common
from zombie_nb.engine.game import Game
from zombie_nb.engine.setup import COLOURS
from zombie_nb.sharing.participant import Participant
from zombie_nb.ui.buttons import Action, button, panel, set_class
from zombie_nb.ui.page import style
from zombie_nb.ui.party.away import AwayNote
from zombie_nb.ui.party.games import OtherGames
from zombie_nb.ui.party.lobby import Lobby
from zombie_nb.ui.party.model import PartyModel
from zombie_nb.ui.party.onlooker import OnlookerNote
from zombie_nb.ui.party.talk import Talk
from zombie_nb.ui.polling import poll
from zombie_nb.ui.table.model import Mode, TableModel
from zombie_nb.ui.table.saving import Saving, download_button
from zombie_nb.ui.table.screen import Screen
from zombie_nb.ui.table.talk_switch import TalkSwitch
from zombie_nb.ui.way_back import WayBack

POLL_SECONDS = 0.05
#: After a look that failed.
RETRY_SECONDS = 3
#: Between looks at who is away.
ROUND_SECONDS = 1

_ADVICE = "No move is lost. This page returns to its seat as soon as the server answers."


class Party(Screen):
    """When the table closes, `alone` gives its host the game, and `closed` tells a guest."""

    model: PartyModel

    def __init__(
        self,
        participant: Participant,
        alone: Callable[[Game[Any, Any], Any], None],
        closed: Callable[[], None],
    ) -> None:
        self.participant, self._alone, self._closed = participant, alone, closed
        #: While it has any, the lobby offers these in place of its usual actions.
        self._submenu: list[Action] = []
        self._retry_at = self._look_round_at = 0.0
        self._withdrawn_at = participant.withdrawn_at
        participant.be_here()
        self.onlooker = OnlookerNote(self.guard, self._open_lobby)
        self.away = AwayNote(participant, self.guard)
        self._games = OtherGames(participant, self.guard, alone=True)
        self.talk_switch = self._talk_switch()
        self.lobby = Lobby(participant, self.guard)
        self.talk = Talk(participant, self.guard)
        self.way_back, self._save = WayBack(), panel("heading")
        self._save_sheet = Saving(self._save).add_class("znb-form")
        super().__init__(PartyModel(participant))
        seats = button("Seats", self.guard, self._open_lobby, "The invitation, and who sits where")
        save = button("Save", self.guard, self._offer_save, "Everyone is told")
        switch = button("Switch game", self.guard, self._offer_games, "Everyone keeps their seat")
        # The last is the autosave's button, which would need every secret on the page.
        first, *rest, _ = self.sheets.menu.children
        self.sheets.menu.children = first, *self.talk_switch.widgets, *rest, save, switch, seats
        for each in (*self.sheets.replacing, save, switch):
            set_class(each, "znb-hidden", not participant.hosts)
        _, load = self.sheets.replacing
        set_class(load, "znb-hidden", True)  # the menu has no room, so it is under Seats
        set_class(self.playback.pause, "znb-hidden", True)
        asking, *reading = self.side.children
        notes = self.onlooker.widget, asking, self.away.widget
        unseen = self.way_back, self.away.presence, style("invitation", "party/party")
        self.side.children = *notes, *reading, self.talk.widget, *unseen
        if participant.held is None and (participant.own_seats() or participant.may_sit):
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
            return self._anyone_came_or_went() or self.participant.behind or self._due()
        except Exception:
            return True  # catching up meets it again, where the guard can show it

    def _anyone_came_or_went(self) -> bool:
        if monotonic() < self._look_round_at:
            return False
        self._look_round_at = monotonic() + ROUND_SECONDS
        return self.participant.look_round()

    def _talk_switch(self) -> TalkSwitch:
        participant = self.participant
        if participant.hosts:
            about = "For everyone: messages, and the game's claims and offers"
            return TalkSwitch(self.guard, lambda on: participant.set_talk(on=on), about)
        return TalkSwitch(self.guard, lambda _: None, "Messages, on this page", "messages")

    def _due(self) -> bool:
        busy = self.playback.animating or self.sheets.is_open
        return not busy and self.model.mode is Mode.PLAYING

    def _catch_up(self) -> None:
        moves = self.participant.game.moves
        self.participant.pull()
        if self.model.viewer is None and self.participant.game.moves != moves:
            self.question.clear()  # a spectator makes no move that would clear a note
        self._settle()
        if self._due():
            self.resume()
        self._retry_at = 0

    def _settle(self) -> None:
        """Bring the model level with the stored table, which any change may have pulled forward."""
        if self.model.outdated:
            self.seat(PartyModel(self.participant))
        self.model.refresh()
        if self._withdrawn_at != self.participant.withdrawn_at:
            self._withdrawn_at = self.participant.withdrawn_at
            notice = self.question.notice
            self.question.clear()
            if "znb-refusal" in notice:  # it may say why a click has just failed
                self.question.notice = notice

    def _sit_down(self, game: Game[Any, Any], bots: Any) -> None:
        self.participant.put(game, TableModel(game, bots).bot_names)

    def _follow(self) -> None:
        """A move made by code is shared like any other."""
        with self._lock:
            if not self._depth:
                with self.changing():
                    self.participant.offer()
                    self.model.reset()

    def _keep(self) -> None:
        self._settle()

    def _render(self) -> None:
        participant = self.participant
        if participant.closed:
            self.leave()
            self._closed()
            return
        waiting_room = not participant.record.started
        if waiting_room and not self.sheets.is_open:
            self._open_lobby()
        in_lobby = self.sheets.showing is self.lobby.widget
        set_class(self.sheets.close_button, "znb-hidden", waiting_room and in_lobby)
        if in_lobby:
            self.lobby.render(self.model, self._lobby_actions())
        else:
            self._submenu.clear()
        if self.sheets.showing is not self._save_sheet:
            self._save.value = ""
            self._save_sheet.let_go()
        if self.sheets.showing is self._games.widget:
            self._games.render()
        quiet = participant.record.quiet
        talking = self.talk_switch.value and not quiet
        self.talk_switch.render(on=talking, fixed=quiet and not participant.hosts)
        self.talk.render(on=talking)
        self.away.render(self.model)
        for seat in range(len(COLOURS)):
            set_class(self._panels["players"], f"znb-away-{seat + 1}", seat in participant.away)
        self.onlooker.render(self.model)
        called = self.model.waiting is not None
        self.sheets.close_button.description = "Your move" if called and not in_lobby else "Close"
        set_class(self.sheets.close_button, "znb-primary", called)
        key = f"&key={participant.key}" if participant.held is not None else ""
        code = participant.record.code
        self.way_back.set(f"../play/join.ipynb?table={code}{key}", _ADVICE, rejoins=True)
        title = f"{'▶ Your move: ' * called}{participant.record.title}, table {code}"
        self.title.text, self.title.called = neutral(title), called
        super()._render()

    def _lobby_actions(self) -> list[Action]:
        participant, sheets = self.participant, self.sheets
        if self._submenu:
            return self._submenu
        start = Action("Start the game", participant.start, look="primary")
        options = Action("Players and options", sheets.open_new_game)
        primer, load = Action("How to play", sheets.open_primer), Action("Load", sheets.open_load)
        closing = Action("Close the table", self._offer_closing)
        if participant.record.started:
            return [load, closing] * participant.hosts
        return [start, options, load, primer, closing] if participant.hosts else [primer]

    def _offer_games(self) -> None:
        self.sheets.open(self._games.widget)

    def _offer_closing(self) -> None:
        stay = Action("Keep it open", self._submenu.clear, look="primary")
        self._submenu += stay, Action("Close it for everyone", self._close_table)

    def _open_lobby(self) -> None:
        self.lobby.refusals.withdraw()
        self.sheets.open(self.lobby.widget)

    def _offer_save(self) -> None:
        draft = self.participant.take_save()
        self._save_sheet.hold(self.model.box.id, lambda: draft)
        about = "The file holds every move, and everyone's secrets."
        heading = common.heading("Save this game", about)
        self.sheets.open(self._save_sheet)
        self._save.value = heading + download_button("Download the save")

    def _close_table(self) -> None:
        self.participant.close_table()
        self._stop_polling()
        fresh = not self.participant.record.started
        others = range(1, self.participant.game.setup.players)
        bots = dict.fromkeys(others, "sensible") if fresh else self.participant.bots
        self._alone(self.participant.game.fork(), bots)
