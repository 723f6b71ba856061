"""Finds a game's guide, and runs its walkthrough."""

from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any, TypeAlias

from zombie_nb.engine.errors import ZombieError, unknown
from zombie_nb.engine.setup import Setup
from zombie_nb.games import GAMES
from zombie_nb.kit.box import Box
from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.guides.guide import Guide
from zombie_nb.kit.guides.pages import Page

#: A game as a pack has it, or the id of a built-in one.
BoxOrId: TypeAlias = Box[Any, Any] | str

#: Assumed, for the estimate of how long pages take: reading, and a try at a task.
WORDS_A_MINUTE = 200
SECONDS_A_TASK = 10


def box_for(game: BoxOrId) -> Box[Any, Any]:
    return game if isinstance(game, Box) else GAMES[game]


def guide_of(game: BoxOrId) -> Guide[Any]:
    guide: Guide[Any] = import_module(f"{type(box_for(game)).__module__}.guide").GUIDE
    return guide


def modes_of(game: BoxOrId, players: int) -> dict[str, Setup]:
    """The ways to play at a player count."""
    setups = {}
    for name, options in guide_of(game).modes.items():
        with suppress(ZombieError):
            setups[name] = box_for(game).prepare(players, 0, None, "auto", options)
    return setups


def player_count(game: str, players: object) -> int:
    return GAMES[game].prepare(players, 0, None, "auto", {}).players


@cache
def pages_of(game: str, players: int) -> tuple[Page, ...]:
    """The same pages every time, on the built-in content. Fork a page's game before playing it."""
    guide = guide_of(game)
    director = Director(GAMES[game], players, guide.fill)
    for script in guide.scripts:
        script(director)
    return tuple(director.pages)


def page_called(pages: tuple[Page, ...], title: str) -> Page:
    for page in pages:
        if page.title == title:
            return page
    raise unknown("step", title, (page.title for page in pages))


def page_showing(pages: tuple[Page, ...], rule: str) -> Page | None:
    """Where "show me" leads: best of all a page that both teaches the rule and sees it act."""

    def fit(page: Page) -> tuple[bool, bool, bool]:
        taught, acts = rule in page.rules, rule in page.cited
        return taught and acts, taught or acts, page.rules[0] == rule

    best = max(pages, key=fit)
    return best if fit(best)[1] else None


def page_with(pages: tuple[Page, ...], card: str) -> Page | None:
    """Where a card's "show me" leads: best of all a page that is about that card alone."""
    showing = (page for page in pages if card in page.cards)
    return min(showing, key=lambda page: len(page.cards), default=None)


def minutes(pages: list[Page]) -> float:
    texts = [page.text for page in pages] + [e.text for page in pages for e in page.events]
    tasks = [page.task.text for page in pages if page.task]
    words = len(" ".join(texts + tasks).split())
    return words / WORDS_A_MINUTE + len(tasks) * SECONDS_A_TASK / 60
