"""A game as the data folder holds it, which is an ordinary save."""

import gzip
import zlib
from collections.abc import Mapping
from typing import Any

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.game import Game
from zombie_nb.engine.words import listed
from zombie_nb.games import GAMES
from zombie_nb.kit.box import Box
from zombie_nb.storage.files import LARGEST_UPLOAD_MB


def packed(game: Game[Any, Any], bots: Mapping[int, str] | None = None) -> bytes:
    from zombie_nb.storage.saves import dumps  # pydantic is slow to import

    # It is also what Save downloads, which Load must be able to take back.
    text, _ = dumps(game, bots, LARGEST_UPLOAD_MB)
    return gzip.compress(text.encode(), compresslevel=3, mtime=0)


def unpacked(save: bytes) -> tuple[Game[Any, Any], dict[int, str] | None]:
    from zombie_nb.storage.loading import loads

    try:
        text = gzip.decompress(save).decode()
    except (OSError, EOFError, TypeError, ValueError, zlib.error):
        raise ZombieError(
            "The stored copy of that game is damaged. If you downloaded it, start any game and "
            "choose Load."
        ) from None
    return loads(text, "the stored game", GAMES)


def title(game: Game[Any, Any]) -> str:
    return game.rules.full_title


def summary(game: Game[Any, Any]) -> str:
    """Enough to tell one game from another in a list. It holds no secret."""
    box = game.rules
    assert isinstance(box, Box)
    return f"{box.status(game.view()).clock}, with {listed(game.setup.names)}"
