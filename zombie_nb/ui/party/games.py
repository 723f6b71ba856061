"""The host's buttons for another game with the same people."""

from functools import partial
from typing import Any

from zombie_nb.engine.words import counted
from zombie_nb.games import GAMES
from zombie_nb.kit.box import Box
from zombie_nb.sharing.participant import Participant
from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import Action, ButtonRow, Guard, box, panel, set_class

_html = Macros("ui/party/panels.html")


class OtherGames:
    """`alone`, it is a sheet of its own. Otherwise it is part of the lobby."""

    def __init__(self, participant: Participant, guard: Guard, *, alone: bool) -> None:
        self._participant, self._alone = participant, alone
        self._heading, self._games = panel("heading"), ButtonRow(len(GAMES), guard, "others")
        self.widget = box("other-games", self._heading, self._games.widget)

    def render(self) -> None:
        participant, alone = self._participant, self._alone
        started = participant.record.started
        set_class(self.widget, "znb-hidden", not participant.hosts or (started and not alone))
        self._heading.value = _html.switching(alone, started, participant.is_under_way)
        others = [each for each in GAMES.values() if each.id != participant.game.rules.id]
        self._games.show([self._action(each) for each in others])

    def _action(self, rules: Box[Any, Any]) -> Action:
        people = sum(bool(chair.key) for chair in self._participant.record.chairs)
        note = rules.tagline * self._alone
        if (over := people - rules.players[-1]) > 0:
            note = f"It has {rules.players[-1]} seats, so {counted(over, 'player')} would watch."
        return Action(rules.title, partial(self._participant.switch, rules), note)
