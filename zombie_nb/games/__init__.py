"""The registry: one line a game."""

import os
from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Any, TypeAlias

from zombie_nb.engine.content import Pack
from zombie_nb.engine.errors import ZombieError, unknown
from zombie_nb.engine.typed import match
from zombie_nb.kit.box import Box
from zombie_nb.storage.files import read_bytes
from zombie_nb.storage.packs.editions import edition

#: What `pack=` takes: a file's path, or the `pack` of a game that has one.
PackSource: TypeAlias = str | os.PathLike[str] | Pack | None

_FOLDERS = {
    "mall-of-horror": ".mall_of_horror",
    "zombie-plague": ".zombie_plague",
    "zombie-mall": ".zombie_mall",
    "tiny-epic-zombies": ".tiny_epic_zombies",
}


class _UnknownGame(ZombieError, KeyError):
    """A KeyError too, as a mapping's must be."""

    __str__ = ZombieError.__str__


class _Registry(Mapping[str, Box[Any, Any]]):
    """Imports a game when it is first asked for, so a page pays only for its own."""

    def __getitem__(self, id: str) -> Box[Any, Any]:
        if not isinstance(id, str) or id not in _FOLDERS:
            raise _UnknownGame(str(unknown("game", id, self)))
        box: Box[Any, Any] = import_module(_FOLDERS[id], __name__).BOX
        return box

    def __iter__(self) -> Iterator[str]:
        return iter(_FOLDERS)

    def __len__(self) -> int:
        return len(_FOLDERS)

    def __repr__(self) -> str:
        return repr(dict(self))


GAMES: Mapping[str, Box[Any, Any]] = _Registry()


def box_of(game: str, pack: PackSource = None) -> Box[Any, Any]:
    """A game as it is built in, or as a pack has it."""
    box = GAMES[match(game, GAMES) or game]
    if pack is None:
        return box
    if not isinstance(pack, Pack):
        return open_pack(read_bytes(pack), str(pack), box.id)
    if pack.game != box.id:
        raise ZombieError(f"The pack {pack.name!r} is for {pack.game}, not {box.id}.")
    return edition(box, pack)


def open_pack(data: bytes, name: str, game: str | None = None) -> Box[Any, Any]:
    """The game of a pack's bytes, which must be `game` if that is given. `name` is for messages."""
    from zombie_nb.storage.packs.reading import read_pack  # pydantic is slow to import

    return read_pack(data, name, GAMES, game)


def starter_pack(game: str) -> str:
    """A game's built-in content, with its comments, as a pack to start from."""
    from zombie_nb.storage.packs.writing import starter

    return starter(box_of(game))
