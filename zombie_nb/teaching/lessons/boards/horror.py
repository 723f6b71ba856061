"""The whole board of Mall of Horror, beside its dice and what has been said about them."""

from collections.abc import Iterator
from typing import Any

from zombie_nb.classroom import relabelled
from zombie_nb.drawing.art import die, paragraph
from zombie_nb.drawing.palette import LIT, MIST, NIGHT, SLATE
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Area, Rect, Shape, Text
from zombie_nb.engine.setup import Setup
from zombie_nb.games.mall_of_horror.rules.talk import wording
from zombie_nb.games.mall_of_horror.state import Mall, State
from zombie_nb.kit.box import Box
from zombie_nb.teaching.charts import HEIGHT, WIDTH
from zombie_nb.teaching.lessons.staging import Draw, Frame, board_at


def drawing(box: Box[Any, Any], setup: Setup, question: str, opening: State) -> Draw | None:
    # The game's questions set up their own positions with names that would not pass in a school.
    names = [each.name for each in opening.mall.characters if each.at in opening.mall.zombies]
    if any(relabelled(name) != name for name in names):
        return None

    def draw(frame: Frame) -> Scene:
        # Whether a door holds is the news of a trial, but may be what an author's own asks.
        board = board_at(box, setup, frame, riddle=not question and not frame.event)
        tray = Area(board.width + 2, 4, WIDTH - board.width - 6, HEIGHT - 8)
        backdrop = Rect(0, 0, WIDTH, HEIGHT, NIGHT), Rect(*tray, SLATE, radius=10), *board.backdrop
        shapes = *board.shapes, *_tray(tray, frame.state.mall, setup)
        return Scene(WIDTH, HEIGHT, backdrop, shapes)

    return draw


def _tray(area: Area, mall: Mall, setup: Setup) -> Iterator[Shape]:
    x, faces = area.centre[0], mall.shown
    yield Text(x, 36, "Dice" if faces else "Dice unseen", 24, MIST, bold=True)
    across = 2 if len(faces) <= 6 else 3 if len(faces) <= 12 else 5
    pitch = (area.w - 20) / across
    for n, face in enumerate(faces):
        row, column = divmod(n, across)
        yield die(area.x + 10 + pitch * (column + 0.5), 64 + pitch * (row + 0.5), face, pitch * 0.8)
    said = [(seat, each) for seat, player in enumerate(mall.players) for each in player.said]
    for seat, remark in said[-1:]:
        words = f"{setup.names[seat]}: “{wording(mall, remark, setup.names, seat)}.”"
        yield from paragraph(x, 380, area.w - 30, words, 22, LIT, bold=True)
