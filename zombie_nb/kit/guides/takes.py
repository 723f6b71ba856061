"""What a page of a walkthrough really did, so that a notebook can do the same."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from zombie_nb.engine.game import Game
from zombie_nb.kit.positions.position import Position

_TWO_WAYS = re.compile(r"\[\[(.*?)\|(.*?)\]\]")


class Played(NamedTuple):
    id: str
    seat: int
    #: The option's own words. A move that was refused has none.
    label: str


class PlayedOut(NamedTuple):
    """Bots played every seat, to one of `play_out`'s stops."""

    until: str


Act: TypeAlias = Played | PlayedOut


class Invitation(NamedTuple):
    """A change for a notebook's reader to make."""

    words: str
    #: A line to add to the position's text.
    change: str
    #: Keywords of the game. A list of `rolls` or `draws` takes the place of the first ones.
    keywords: Mapping[str, Any]


@dataclass(eq=False)
class Opening:
    """How a run of pages on one game began."""

    #: None for a new game, which has the `options`.
    here: Position[Any, Any] | None
    options: Mapping[str, Any]
    #: At its first prompt. Its script is shared by the game that went on.
    game: Game[Any, Any]
    invitation: Invitation | None = None


class Take(NamedTuple):
    opening: Opening
    #: The page's text and its task, in a notebook's words.
    text: str
    task: str
    #: What was played since the last page, and then on this one.
    lead: tuple[Act, ...]
    acts: tuple[Act, ...]
    #: How many events the page's seat had seen before those of the page.
    seen: int


def in_app(text: str) -> str:
    """A script writes `[[Click it|Attack it]]` where a notebook needs other words."""
    return _TWO_WAYS.sub(r"\1", text)


def in_notebook(text: str) -> str:
    return " ".join(_TWO_WAYS.sub(r"\2", text).split())
