"""The registry: one line a game."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Any

from zombie_nb.box import Box
from zombie_nb.engine.errors import ZombieError, unknown

_FOLDERS = {
    "mall-of-horror": "mall_of_horror",
    "zombie-plague": "zombie_plague",
    "zombie-mall": "zombie_mall",
    "tiny-epic-zombies": "tiny_epic_zombies",
}


class _UnknownGame(ZombieError, KeyError):
    """A KeyError too, as a mapping's must be."""

    __str__ = ZombieError.__str__


class _Registry(Mapping[str, Box[Any, Any]]):
    """Imports a game when it is first asked for, so a page pays only for its own."""

    def __getitem__(self, id: str) -> Box[Any, Any]:
        if not isinstance(id, str) or id not in _FOLDERS:
            raise _UnknownGame(str(unknown("game", id, self)))
        box: Box[Any, Any] = import_module(f"{__name__}.{_FOLDERS[id]}").BOX
        return box

    def __iter__(self) -> Iterator[str]:
        return iter(_FOLDERS)

    def __len__(self) -> int:
        return len(_FOLDERS)

    def __repr__(self) -> str:
        return repr(dict(self))


GAMES: Mapping[str, Box[Any, Any]] = _Registry()
