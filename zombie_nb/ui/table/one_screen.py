"""The screen of a table whose people all sit at it."""

from collections.abc import Callable

from zombie_nb.ui.buttons import button
from zombie_nb.ui.table.model import Mode, TableModel
from zombie_nb.ui.table.screen import Screen
from zombie_nb.ui.table.talk_switch import TalkSwitch

_OVERTAKEN = (
    "This game has gone on in another page, so that move was not made. This is where it stands now."
)


class OneScreen(Screen):
    def __init__(self, model: TableModel, invite: Callable[[], None]) -> None:
        about = "Claims and offers, by people and by bots"
        self.talk_switch = TalkSwitch(self.guard, self._turn_talk, about, "talk")
        super().__init__(model)
        self.autosave.on_overtaken = self._tell_overtaken
        tip = "Play this game with everyone on their own device"
        menu = self.sheets.menu
        first, *rest = menu.children
        inviting = button("Invite", self.guard, invite, tip)
        menu.children = first, *self.talk_switch.widgets, *rest, inviting

    def seat(self, model: TableModel) -> None:
        model.set_talk(on=self.talk_switch.value)
        super().seat(model)

    def _turn_talk(self, on: bool) -> None:
        was_asking = self.model.mode is Mode.ASKING
        self.model.set_talk(on=on)
        if self.model.has_talk and self.model.begun:
            self.question.clear()  # a remark may be half chosen
        if was_asking and self.model.mode is Mode.PLAYING:  # a bot has something to say
            self.resume()

    def _tell_overtaken(self) -> None:
        self.playback.stop()
        self.question.clear()
        self.question.tell(_OVERTAKEN, "znb-refusal")

    def _render(self) -> None:
        self.talk_switch.render(on=not self.model.game.quiet, hidden=not self.model.has_talk)
        super()._render()
