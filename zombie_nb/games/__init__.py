"""The registry: one line a game."""

import os
from collections import ChainMap
from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Any, TypeAlias

from zombie_nb.engine.content import Pack
from zombie_nb.engine.errors import ZombieError, unknown
from zombie_nb.engine.typed import match
from zombie_nb.kit.box import Box
from zombie_nb.storage.files import read_bytes
from zombie_nb.storage.packs.editions import edition

#: The id of one of `GAMES`, or the box of a user's own game.
GameSource: TypeAlias = str | Box[Any, Any]
#: What `pack=` takes: a file's path, its tables as a mapping, or the `pack` of a game that has one.
PackSource: TypeAlias = str | os.PathLike[str] | Mapping[str, Any] | Pack | None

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

    def __contains__(self, id: object) -> bool:
        return id in _FOLDERS

    def __iter__(self) -> Iterator[str]:
        return iter(_FOLDERS)

    def __len__(self) -> int:
        return len(_FOLDERS)

    def __repr__(self) -> str:
        return repr(dict(self))


GAMES: Mapping[str, Box[Any, Any]] = _Registry()
_own: dict[str, Box[Any, Any]] = {}
#: With the games of their own that users have given to this process, whose saves it can open too.
KNOWN: Mapping[str, Box[Any, Any]] = ChainMap(GAMES, _own)  # type: ignore[arg-type]


def box_of(game: GameSource, pack: PackSource = None) -> Box[Any, Any]:
    """A game as it is built in, or as a pack has it."""
    box = _admitted(game) if isinstance(game, Box) else GAMES[match(game, GAMES) or game]
    if pack is None:
        return box
    if isinstance(pack, Mapping):
        from zombie_nb.storage.packs.reading import typed_pack  # pydantic is slow to import

        return typed_pack(pack, KNOWN, box.id)
    if not isinstance(pack, Pack):
        return open_pack(read_bytes(pack), str(pack), box.id)
    if pack.game != box.id:
        raise ZombieError(f"The pack {pack.name!r} is for {pack.game}, not {box.id}.")
    return edition(KNOWN[box.id], pack)


def _admitted(box: Box[Any, Any]) -> Box[Any, Any]:
    if box.pack or box.old_printing:
        return box
    if box.id not in _FOLDERS:
        _own[box.id] = box
    elif type(box) is not type(GAMES[box.id]):
        raise ZombieError(f"{box.id!r} is a built-in game. Give yours an id of its own.")
    return box


def open_pack(data: bytes, name: str, game: str | None = None) -> Box[Any, Any]:
    """The game of a pack's bytes, which must be `game` if that is given. `name` is for messages."""
    from zombie_nb.storage.packs.reading import read_pack  # pydantic is slow to import

    return read_pack(data, name, KNOWN, game)


def starter_pack(game: GameSource) -> str:
    """A game's built-in content, with its comments, as a pack to start from."""
    from zombie_nb.storage.packs.writing import starter

    return starter(box_of(game))
