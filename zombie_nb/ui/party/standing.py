"""A line over the question, for whoever is not playing just now: why, and the way back in."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from zombie_nb.drawing.html import tag
from zombie_nb.ui.buttons import Action, ButtonRow, Guard, box, panel, set_class
from zombie_nb.ui.party.seat import Seat


class Standing:
    def __init__(self, guard: Guard, open_lobby: Callable[[], None]) -> None:
        self._open_lobby = open_lobby
        self._text, self._action = panel("standing"), ButtonRow(1, guard, "deeds")
        self.widget = box("aside", self._text, self._action.widget)

    def render(self, sitting: Seat) -> None:
        text, actions = self._advice(sitting)
        set_class(self.widget, "znb-hidden", not text)
        self._text.value = text
        self._action.show(actions)

    def _advice(self, sitting: Seat) -> tuple[Markup, list[Action]]:
        place = sitting.place
        if sitting.viewer is not None:
            missed = sitting.looking_back and sitting.waiting
            return Markup("The table is waiting for you." if missed else ""), []
        if sitting.game.result:
            return Markup(), []
        if place.held is not None:
            back = Action("Back to my seat", partial(place.sit, place.held), look="primary")
            return Markup("A bot is playing for you."), [back]
        watching = "Watching table " + tag("b", "", place.record.code)
        if place.may_sit:
            return watching, [Action("Take a seat", self._open_lobby, look="primary")]
        hint = "To play, ask the host to free a seat."
        return watching + ("" if place.hosts else tag("small", "", hint)), []
