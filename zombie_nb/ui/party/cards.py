"""Continue's list: a card for each unfinished game, with its picture."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

from markupsafe import Markup

from zombie_nb.drawing import svg
from zombie_nb.engine.errors import ZombieError
from zombie_nb.kit.box import Box, Moment
from zombie_nb.sharing.links import whoever
from zombie_nb.sharing.resuming import Resumable, set_removed
from zombie_nb.sharing.stored import glimpsed
from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import Action, ButtonRow, Guard, box, panel, set_class
from zombie_nb.ui.scripted import Scripted

#: A picture takes a while to draw and to send, so a list grows by this many at a time.
AT_A_TIME = 6

_html = Macros("ui/party/cards.html")


class Cards:
    """With a `title`, it is closed until the button of that name is pressed."""

    def __init__(self, guard: Guard, resume: Callable[[Resumable], None], title: str = "") -> None:
        self._guard, self._resume, self._title = guard, resume, title
        self._games: list[Resumable] = []
        self._cards: list[_Card] = []
        self._heading, self._grid = panel("heading"), box("kept-games")
        self._more = ButtonRow(1, guard, "deeds")
        self.widget = Scripted(
            "kept-list", "party/cards.js", self._heading, self._grid, self._more.widget
        )

    def show(self, games: list[Resumable]) -> None:
        self._games = games
        set_class(self.widget, "znb-hidden", not games)
        if self._title:
            self._more.show([Action(f"{self._title} ({len(games)})", self._grow)])
        else:
            self._grow()

    def _grow(self) -> None:
        fresh = self._games[len(self._cards) :][:AT_A_TIME]
        self._cards += [_Card(game, self._guard, self._resume) for game in fresh]
        self._grid.children = [card.widget for card in self._cards]
        self._heading.value = _html.heading(self._title) if self._title else ""
        left = len(self._games) - len(self._cards)
        self._more.show([Action(f"Show more ({left})", self._grow)] * (left > 0))


class _Card:
    """A game that is removed stays in its place for now, so that a slip is easy to put right."""

    def __init__(self, game: Resumable, guard: Guard, resume: Callable[[Resumable], None]) -> None:
        self._game, self._resume = game, resume
        picture = panel("glimpse")
        picture.value = _picture(game)
        self._words, self._actions = panel("facts"), ButtonRow(2, guard, "deeds")
        self.widget = box("kept", picture, self._words, self._actions.widget).add_class("znb-once")
        self._render()

    def _render(self, say: str = "") -> None:
        game = self._game
        clock, _, names = game.summary.partition(", with ")
        when = datetime.fromtimestamp(game.touched, UTC)
        self._words.show(_html.facts(game, clock, names, when), say=say)
        set_class(self.widget, "znb-removed", game.removed)
        if game.removed:
            self._actions.show([Action("Put it back", partial(self._set, removed=False))])
        else:
            go_on = Action("Continue", partial(self._resume, game), look="primary")
            self._actions.show([go_on, Action("Remove", partial(self._set, removed=True))])

    def _set(self, *, removed: bool) -> None:
        set_removed(whoever(), self._game, removed=removed)
        self._game = self._game._replace(removed=removed)
        self._render(f"{self._game.title} is {'removed' if removed else 'back'}.")


def _picture(kept: Resumable) -> Markup:
    """The board as a spectator sees it."""
    try:
        game = glimpsed(kept.cover)
    except ZombieError:  # Continue says what is wrong, if anything is
        return _html.no_picture()
    assert isinstance(game.rules, Box)
    return _html.picture(svg.picture(game.rules.scene(Moment(game.view())), ""))
