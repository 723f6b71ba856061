"""The end screen, which lies over the whole table until it is closed."""

from typing import Any, Protocol

from markupsafe import Markup

from zombie_nb.drawing import svg
from zombie_nb.engine.events import Result
from zombie_nb.engine.words import listed
from zombie_nb.kit.box import Ending, Moment
from zombie_nb.kit.panels import html
from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import Action, ButtonRow, Guard, box, button, panel, set_class
from zombie_nb.ui.page import style
from zombie_nb.ui.scripted import Scripted
from zombie_nb.ui.table.model import Mode, TableModel
from zombie_nb.ui.table.panels import emblem
from zombie_nb.ui.table.turning_points import turning_points

_html = Macros("ui/table/ending.html")


class Host(Protocol):
    """What the end screen asks of the table."""

    def play_again(self) -> None: ...


class EndScreen:
    def __init__(self, guard: Guard, host: Host) -> None:
        self._host = host
        #: Which ending this is, and its HTML and headline. Finding them reads the whole game.
        self._of: object = None
        self._told = Markup(), ""
        self._closed = False
        self._words, self._buttons = panel("ending"), ButtonRow(2, guard, "farewell")
        card = box("verdict", self._words, self._buttons.widget)
        #: It covers its parent.
        self.widget = Scripted("finale", "table/ending.js", style("table/ending"), card)
        #: It goes with the question, and shows only once the end screen has been closed.
        self.reopen = button("See the ending", guard, self._open).add_class("znb-reopen")

    def render(self, model: TableModel, moment: Moment[Any]) -> None:
        game = model.game
        # People who share a screen may be on different sides, and have secrets from each other.
        seat = model.people[0] if len(model.people) == 1 else None
        over = model.mode is Mode.OVER
        which = (game, game.moves, game.result, seat) if game.result else None
        if which != self._of and (over or not which):
            self._of, self._closed = which, False
            self._told = Markup(), ""  # if the game cannot tell its ending, it is not asked again
            if game.result:
                self._told = _tell(model, game.result, seat)
        words, headline = self._told
        showing = over and bool(words) and not self._closed
        self._words.show(words if showing else "", say=headline if showing else "")
        rematch = Action("Rematch", self._host.play_again, look="primary")
        actions = [rematch] * model.may_undo + [Action("Close", self._close)]
        self._buttons.show(actions if showing else ())
        set_class(self.widget, "znb-hidden", not showing)
        set_class(self.reopen, "znb-hidden", not (over and self._closed))

    def _open(self) -> None:
        self._closed = False

    def _close(self) -> None:
        self._closed = True


def _tell(model: TableModel, result: Result, seat: int | None) -> tuple[Markup, str]:
    rules, names, view = model.box, model.game.setup.names, model.game.view(seat)
    ending = rules.ending(view, result) or Ending(_headline(result, names, seat))
    status = rules.status(view)

    def rank(seat: int) -> tuple[bool, int]:
        return seat not in result.winners, -(status.seats[seat].score or 0)

    standings = [
        _html.standing(status.seats[n], names[n], emblem(n, 22), n in result.winners, n == seat)
        for n in sorted(range(len(names)), key=rank)
    ]
    words = _html.ending(
        picture=svg.picture(ending.picture or rules.scene(Moment(view)), ""),
        when=f"{rules.title} · {status.clock}",
        headline=ending.headline,
        reason=result.reason,
        standings=standings,
        objectives=html.render(ending.objectives),
        points=turning_points(rules, model.game, seat),
        is_guest=not model.may_undo,
    )
    return words, ending.headline


def _headline(result: Result, names: tuple[str, ...], seat: int | None) -> str:
    """For a game that has none of its own."""
    if not result.winners:
        return "Not this time"
    if len(result.winners) == len(names) > 1:
        return "You all win!"
    others = [names[each] for each in result.winners if each != seat]
    if seat in result.winners:
        return f"{listed(['You', *others])} win!"
    return f"{listed(others)} {'win' if others[1:] else 'wins'}"
