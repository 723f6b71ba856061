"""How each game's board is drawn in a lesson: close up, beside a tray of dice and gauges."""

from collections.abc import Mapping
from functools import partial
from importlib import import_module
from typing import Any

from zombie_nb.drawing.shapes import Art
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.box import Box
from zombie_nb.teaching.lessons.staging import Draw, board_at

#: Each has a `drawing` with the same arguments as the one here, bar `own`.
_MODULES = {
    "mall-of-horror": "horror",
    "tiny-epic-zombies": "tiny",
    "zombie-mall": "mall",
    "zombie-plague": "plague",
}


def symbols(game: str) -> Mapping[str, Art]:
    """Those on a game's cards, by name."""
    return getattr(import_module(f"{__name__}.{_MODULES[game]}"), "SYMBOLS", {})


def drawing(
    box: Box[Any, Any], setup: Setup, question: str, opening: Any, *, own: bool
) -> Draw | None:
    """For trials of a named question, or of a position if that is "", from this opening state.

    Unless the position is the author's `own`, it may be one that no board could show.
    """
    if box.id == "mall-of-horror" and not own:
        return None  # its questions set up figures whose names would not pass in a school
    if box.id in _MODULES and not box.pack:
        module = import_module(f"{__name__}.{_MODULES[box.id]}")
        close_up: Draw | None = module.drawing(box, setup, question, opening)
        if close_up:
            return close_up
    return partial(board_at, box, setup) if own else None
