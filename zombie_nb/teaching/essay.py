"""A walkthrough's pages as figures, which the first release's notebooks call by their titles."""

from zombie_nb.classroom import neutral
from zombie_nb.drawing import svg
from zombie_nb.kit.guides.pages import Page
from zombie_nb.teaching.guides import page_called, pages_of, player_count
from zombie_nb.templates import Macros

_html = Macros("teaching/essay.html")


def alternative(page: Page, done: bool) -> str:
    return page.box.describe((page.after if done else page.before).moment.view)


class Figure:
    """One step in a notebook. `game` is a free copy of the game as the step leaves it."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self.game = page.after.game.with_new_luck()

    def __repr__(self) -> str:
        return neutral("\n".join(map(repr, self._page.events)) or alternative(self._page, True))

    def _repr_html_(self) -> str:
        page = self._page
        before, after = (svg.picture(page.poster(d), alternative(page, d)) for d in (False, True))
        return str(neutral(_html.cell(page, before, after)))


class Walkthrough:
    """A game's walkthrough at one player count. A step shows the same moment however often."""

    def __init__(self, game: str, players: int | None = None) -> None:
        self._pages = pages_of(game, player_count(game, players))

    def step(self, title: str) -> Figure:
        return Figure(page_called(self._pages, title))
