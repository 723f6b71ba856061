"""How each game's board is drawn in a lesson: close up, beside a tray of dice and gauges."""

from importlib import import_module
from typing import Any

from zombie_nb.drawing.scene import Scene
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.box import Box
from zombie_nb.teaching.lessons.staging import Draw, Frame, board_at

#: Each has a `drawing` with the same arguments as the one here, bar `own`. Mall of Horror needs
#: none: its whole board can be read from the back of a room, and shows its own dice.
_MODULES = {"zombie-plague": "plague", "zombie-mall": "mall", "tiny-epic-zombies": "tiny"}


def drawing(
    box: Box[Any, Any], setup: Setup, question: str, opening: Any, *, own: bool
) -> Draw | None:
    """For trials of a named question, or of a position if that is "", from this opening state.

    Unless the position is the author's `own`, it may be one that no board could show.
    """
    if box.id in _MODULES and not box.pack:
        module = import_module(f"{__name__}.{_MODULES[box.id]}")
        close_up: Draw | None = module.drawing(box, setup, question, opening)
        if close_up:
            return close_up

    def whole_board(frame: Frame) -> Scene:
        scene = board_at(box, setup, frame)
        return Scene(scene.width, scene.height, scene.backdrop, scene.shapes)

    return whole_board if own else None
