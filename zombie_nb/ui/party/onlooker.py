"""A line over the question, for whoever is not playing just now: why, and the way back in."""

from collections.abc import Callable
from functools import partial

from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import Action, ButtonRow, Guard, box, panel, set_class
from zombie_nb.ui.party.model import PartyModel

_html = Macros("ui/party/panels.html")


class OnlookerNote:
    def __init__(self, guard: Guard, open_lobby: Callable[[], None]) -> None:
        self._open_lobby = open_lobby
        self._text, self._action = panel("standing"), ButtonRow(1, guard, "deeds")
        self.widget = box("aside", self._text, self._action.widget)

    def render(self, model: PartyModel) -> None:
        text, actions = self._advice(model)
        set_class(self.widget, "znb-hidden", not text)
        self._text.value = text
        self._action.show(actions)

    def _advice(self, model: PartyModel) -> tuple[str, list[Action]]:
        participant = model.participant
        if model.viewer is not None:
            missed = model.looking_back and model.waiting
            return "The table is waiting for you." if missed else "", []
        if model.game.result:
            return "", []
        if participant.held is not None:
            back = Action(
                "Back to my seat", partial(participant.sit, participant.held), look="primary"
            )
            return "A bot is playing for you.", [back]
        sit = Action("Take a seat", self._open_lobby, look="primary")
        return _html.watching(participant), [sit] if participant.may_sit else []
