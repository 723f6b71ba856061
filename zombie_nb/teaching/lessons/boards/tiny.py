"""The mall of Tiny Epic Zombies, beside a track or a deck."""

from collections.abc import Iterator
from typing import Any

from zombie_nb.drawing.art import icon
from zombie_nb.drawing.palette import LIT, WHITE
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Rect, Shape, Text
from zombie_nb.engine.setup import Setup
from zombie_nb.games.tiny_epic_zombies.board import figures, icons
from zombie_nb.games.tiny_epic_zombies.content.parts import DIE, FULL_AMMO
from zombie_nb.games.tiny_epic_zombies.state import State
from zombie_nb.kit.box import Box
from zombie_nb.teaching.charts import HEIGHT
from zombie_nb.teaching.lessons import staging
from zombie_nb.teaching.lessons.staging import TRAY, Draw, Frame, dice, gauge, heading

SYMBOLS = icons.SYMBOLS


def drawing(box: Box[Any, Any], setup: Setup, question: str, opening: State) -> Draw | None:
    if question in ("noise", "which-turn"):  # one card stands for all that bear its symbol
        return None

    def draw(frame: Frame) -> Scene:
        scene = staging.board_at(box, setup, frame)
        zoom = min(TRAY / scene.width, HEIGHT / scene.height)
        tray = _deck(frame, opening) if question == "noisy-turns" else _track(frame)
        return staging.close_up(scene, 0, 0, zoom, tray)

    return draw


def _track(frame: Frame) -> Iterator[Shape]:
    def die(x: float, y: float, face: str, size: float) -> Shape:
        return figures.melee_die(face, x, y, size * 0.9)

    human = frame.state.mall.active
    yield from gauge(50, "Wounds", human.wounds, FULL_AMMO)
    yield from gauge(160, "Ammo", human.ammo, FULL_AMMO)
    yield from dice(280, [face for face in frame.rolls if face in DIE.outcomes], die)


def _deck(frame: Frame, opening: Any) -> Iterator[Shape]:
    search = frame.state.mall.search
    yield heading(44, f"Noisy turns: {frame.state.count + bool(search and search.noise)}", LIT)
    yield heading(120, "Cards left")
    pitch = 156 / max(6, *opening.left.values())
    for row, (name, left) in enumerate(frame.state.left.items()):
        y, colour = 190 + 96 * row, icons.SYMBOL_COLOURS[name]
        yield icon(SYMBOLS[name], TRAY + 50, y, 48)
        yield Text(TRAY + 50, y + 38, name, 20, WHITE)
        for n in range(left):
            yield Rect(TRAY + 92 + pitch * n, y - 18, pitch - 4, 36, colour, radius=4)
        yield Text(TRAY + 274, y, str(left), 28, WHITE, bold=True)
