"""All that someone can go back to: their one-screen games, and their shared tables."""

from contextlib import closing
from time import time
from typing import NamedTuple

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.words import counted
from zombie_nb.sharing.kept import KeptGames
from zombie_nb.sharing.tables import Tables


class Resumable(NamedTuple):
    touched: float
    title: str
    summary: str
    #: A shared table's code, or a kept game's key.
    key: str
    shared: bool
    #: Of its save. It holds secrets.
    cover: bytes
    #: Games that have the same one are doubles.
    identity: str
    removed: bool
    #: Whether a person has made a move in it, or its table has started.
    begun: bool
    #: The keys of the kept games that it has taken the place of.
    doubles: tuple[str, ...] = ()

    @property
    def ago(self) -> str:
        seconds = time() - self.touched
        for unit, length in ("day", 86400), ("hour", 3600), ("minute", 60):
            if seconds >= length:
                return f"{counted(int(seconds // length), unit)} ago"
        return "just now"

    @property
    def about(self) -> str:
        table = f"Table {self.key}. " * self.shared
        return f"{table}{self.summary}. Played {self.ago}."

    @property
    def link(self) -> str:
        """From the home notebook's folder."""
        page = "join.ipynb?table" if self.shared else "continue.ipynb?game"
        return f"play/{page}={self.key}"


class Listing(NamedTuple):
    """In each, the latest is first."""

    current: list[Resumable]
    #: Those that were removed, and the earlier copies of current ones.
    put_away: list[Resumable]


def resumable(visitor: str, problems: list[str] | None = None) -> list[Resumable]:
    return listing(visitor, problems).current


def listing(visitor: str, problems: list[str] | None = None) -> Listing:
    """Given `problems`, a file that fails is noted there, and the other is read."""
    found: list[Resumable] = []
    for read in _kept, _shared:
        try:
            found += read(visitor)
        except ZombieError as error:
            if problems is None:
                raise
            problems.append(str(error))
    current: list[Resumable] = []
    put_away: list[Resumable] = []
    places: dict[str, int] = {}
    for game in sorted(found, key=lambda each: each.touched, reverse=True):
        if game.removed:
            put_away += [game] * (game.begun or game.shared or not _has(put_away, game))
        elif game.identity in places and not game.shared:  # a table has other people at it
            later = current[places[game.identity]]
            current[places[game.identity]] = later._replace(doubles=(*later.doubles, game.key))
            put_away += [game] * game.begun
        else:
            places.setdefault(game.identity, len(current))
            current.append(game)
    return Listing(current, put_away)


def set_removed(visitor: str, game: Resumable, *, removed: bool) -> None:
    """Take a game off a visitor's list with its doubles, or put it back. Nothing is deleted."""
    if game.shared:
        with closing(Tables()) as tables:
            tables.set_removed(game.key, visitor, removed=removed)
    if keys := (*game.doubles, *[game.key] * (not game.shared)):
        with closing(KeptGames()) as games, games.transaction():
            for key in keys:
                games.set_removed(key, visitor, removed=removed)


def _has(games: list[Resumable], game: Resumable) -> bool:
    return any(each.identity == game.identity for each in games)


def _kept(visitor: str) -> list[Resumable]:
    with closing(KeptGames()) as games:
        found = games.unfinished(visitor)
    return [
        Resumable(
            *(e.touched, e.title, e.summary, e.key, False, e.cover),
            # Of the games of one kind that nobody has begun, only the latest is worth offering.
            identity=(e.identity or e.key) if e.begun else e.title,
            removed=bool(e.removed),
            begun=bool(e.begun),
        )
        for e in found
    ]


def _shared(visitor: str) -> list[Resumable]:
    with closing(Tables()) as tables:
        found, removed = tables.unfinished(visitor), tables.removed_by(visitor)
    return [
        Resumable(
            *(e.touched, e.title, e.summary, e.code, True, e.save),
            identity=e.identity or e.code,
            removed=e.code in removed,
            begun=e.started,
        )
        for e in found
    ]
