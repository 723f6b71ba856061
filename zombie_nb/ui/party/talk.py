"""Table talk: what people type, and what the table reports of the host and the seats."""

import ipywidgets as widgets

from zombie_nb.sharing.participant import Participant
from zombie_nb.sharing.tables import Line
from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import Guard, box, button, panel, set_class
from zombie_nb.ui.refusals import Refusals
from zombie_nb.ui.scripted import Scripted
from zombie_nb.ui.table.panels import emblem

_html = Macros("ui/party/panels.html")


class Talk:
    def __init__(self, participant: Participant, guard: Guard) -> None:
        self._participant = participant
        guard = Refusals(guard, lambda: self.widget).at(lambda: self.message)
        self._lines = panel("lines")
        self._shown: list[Line] = []
        # The page sends the text on Enter or Send. If it is refused, Send tries it again.
        self.message = widgets.Text(
            description="Message", placeholder="Say something", continuous_update=False
        )
        self.message.observe(lambda change: guard(self._send) if change.new else None, "value")
        self._typing = box("row", self.message, button("Send", guard, self._send))
        self.widget = Scripted("talk", "party/talk.js", self._lines, self._typing)

    def render(self, *, on: bool) -> None:
        """With talk off, only the table's own reports show."""
        participant = self._participant
        speaks = on and (participant.held is not None or participant.hosts)
        set_class(self._typing, "znb-hidden", not speaks)
        lines = [line for line in participant.record.talk if on or not line.speaker]
        set_class(self.widget, "znb-hidden", not lines and not speaks)
        if lines != self._shown:
            self._shown = lines
            heard = _html.talk(lines[-1:], emblem).striptags()
            self._lines.show(_html.talk(lines, emblem) if lines else "", say=heard)

    def _send(self) -> None:
        self._participant.say(self.message.value)
        self.message.value = ""
