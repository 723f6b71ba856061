"""A save in pieces, so that a move changes only its cover and its last chapter.

A save has three lists that grow with the game: `history`, `log` and `mid_click`. A chapter's text
is four lines: how many moves came before it, and then its share of each list. The cover's is five:
the place of the first chapter that the save includes, and then the JSON round the three lists.
"""

import json
from collections.abc import Callable, Sequence
from typing import NamedTuple

from zombie_nb.engine.history import Entry


class Chapter(NamedTuple):
    #: A digest of this chapter and all before it.
    mark: str
    text: str


class Draft(NamedTuple):
    """A save that is yet to be joined up. It holds until its game next changes."""

    cover: str
    chapters: Sequence[Chapter]
    #: The same for every save of one game, however far it has got.
    identity: str
    shortened: bool

    @property
    def text(self) -> str:
        return joined(self.cover, [chapter.text for chapter in self.chapters])

    def in_common(self, count: int, mark_at: Callable[[int], str | None]) -> int:
        """How many chapters it shares with a copy that has `count`. It looks from the end."""
        count = min(count, len(self.chapters))
        while count and self.chapters[count - 1].mark != mark_at(count - 1):
            count -= 1
        return count


def joined(cover: str, chapters: Sequence[str]) -> str:
    """The save's text. ui/table/saving.js does the same on a page whose kernel has gone."""
    first, *round_lists, end = cover.split("\n")
    shares = [chapter.split("\n")[1:] for chapter in chapters[int(first) :]]
    lists = (",".join(share[n] for share in shares if share[n]) for n in range(len(round_lists)))
    return "".join(map(str.__add__, round_lists, lists)) + end + "\n"


class Moves(NamedTuple):
    """The answers and remarks in a run of chapters."""

    before: int
    entries: list[Entry]
    mid_click: list[int]


def moves_in(chapters: Sequence[str]) -> Moves:
    moves = Moves(int(chapters[0].partition("\n")[0]), [], [])
    for chapter in chapters:
        _, history, _, mid_click = chapter.split("\n")
        moves.entries.extend(Entry(*e) for e in json.loads(f"[{history}]") if e[0] != "chance")
        moves.mid_click.extend(json.loads(f"[{mid_click}]"))
    return moves
