"""A line under the question that says who is away, and offers the host a bot for their seat."""

from contextlib import suppress
from functools import partial

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.setup import COLOURS
from zombie_nb.engine.words import listed
from zombie_nb.sharing.participant import Participant
from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import Action, ButtonRow, Guard, box, panel, set_class
from zombie_nb.ui.party.model import PartyModel
from zombie_nb.ui.scripted import Scripted

_html = Macros("ui/party/panels.html")


class AwayNote:
    def __init__(self, participant: Participant, guard: Guard) -> None:
        self._participant = participant
        self._text, self._actions = panel("absent"), ButtonRow(len(COLOURS), guard, "deeds")
        self.widget = box("aside", self._text, self._actions.widget)
        self.widget.add_class("znb-away").add_class("znb-once")
        #: An unseen widget, through which the page says that its own player is here.
        self.presence = Scripted("unseen", "party/presence.js")
        self.presence.on_msg(self._hear)

    def render(self, model: PartyModel) -> None:
        participant, chairs = self._participant, self._participant.record.chairs
        away, prompts = participant.away, model.game.prompts
        empty = [seat for seat in prompts if chairs[seat].free]
        holding_up = any(seat in prompts for seat in (*away, *empty))
        # Someone who has a question to answer needs the room, unless the table waits for both.
        playing = participant.record.started and not model.game.result
        if not playing or (model.waiting and not holding_up):
            away, empty = [], []
        news = [f"{participant.names[seat]}'s seat is free." for seat in empty]
        if away:
            who = listed(map(participant.sitter, away))
            news.insert(0, f"{who} {'are' if away[1:] else 'is'} away.")
        text = " ".join(news)
        hint = "The host can let a bot play." * (holding_up and not participant.hosts)
        self._text.show(_html.absent(text, hint) if text else "", say=text * holding_up)
        seats = [*away, *empty] * participant.hosts
        self._actions.show([self._offer(seat, pressing=seat in prompts) for seat in seats])
        set_class(self.widget, "znb-hidden", not text)

    def _offer(self, seat: int, *, pressing: bool) -> Action:
        label = f"Let a bot play for {self._participant.sitter(seat)}"
        return Action(
            label, partial(self._participant.leave_to_bot, seat), "", "primary" * pressing
        )

    def _hear(self, *_: object) -> None:
        with suppress(ZombieError):  # the page's next look meets the same fault, and shows it
            self._participant.be_here()
