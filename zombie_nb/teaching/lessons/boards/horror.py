"""The board of Mall of Horror, which can be read whole, and shows its own dice."""

from typing import Any

from zombie_nb.classroom import relabelled
from zombie_nb.drawing.scene import Scene
from zombie_nb.engine.setup import Setup
from zombie_nb.games.mall_of_horror.state import State
from zombie_nb.kit.box import Box
from zombie_nb.teaching.lessons.staging import Draw, Frame, board_at


def drawing(box: Box[Any, Any], setup: Setup, question: str, opening: State) -> Draw | None:
    # The game's questions set up their own positions with names that would not pass in a school.
    names = [each.name for each in opening.mall.characters if each.at in opening.mall.zombies]
    if any(relabelled(name) != name for name in names):
        return None

    def draw(frame: Frame) -> Scene:
        # Whether a door holds is the news of a trial, but may be what an author's own asks.
        return board_at(box, setup, frame, riddle=not question and not frame.event)

    return draw
