"""The store that a human is in, in Tiny Epic Zombies, beside a track or a deck."""

from collections.abc import Iterator
from typing import Any

from zombie_nb.drawing.art import icon
from zombie_nb.drawing.palette import LIT, WHITE
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Rect, Shape, Text
from zombie_nb.engine.setup import Setup
from zombie_nb.games.tiny_epic_zombies.board import figures, icons
from zombie_nb.games.tiny_epic_zombies.board.layout import CARDS
from zombie_nb.games.tiny_epic_zombies.content.parts import DIE, FULL_AMMO
from zombie_nb.games.tiny_epic_zombies.content.plan import STORE_OF
from zombie_nb.games.tiny_epic_zombies.state import State
from zombie_nb.kit.box import Box
from zombie_nb.teaching.lessons import staging
from zombie_nb.teaching.lessons.staging import SHELF, TYPE, Draw, Frame, dice, gauge, heading

SYMBOLS = icons.SYMBOLS


def drawing(box: Box[Any, Any], setup: Setup, question: str, opening: State) -> Draw | None:
    if question in ("noise", "which-turn"):  # one card stands for all that bear its symbol
        return None

    def draw(frame: Frame) -> Scene:
        mall = frame.state.mall
        beside = mall.zombies.intersection(mall.plan.adjacent[mall.active.room])
        # The game's questions bring the zombies one at a time, so one store will do.
        rooms = mall.active.room, *(() if question else beside)
        window = staging.around([CARDS[STORE_OF[room]] for room in rooms])
        tray = _deck(frame, opening) if question == "noisy-turns" else _track(frame)
        return staging.close_up(staging.board_at(box, setup, frame), window, tray)

    return draw


def _track(frame: Frame) -> Iterator[Shape]:
    def die(x: float, y: float, face: str, size: float) -> Shape:
        return figures.melee_die(face, x, y, size * 0.9)

    mall = frame.state.mall
    yield heading(40, f"Zombies left: {len(mall.zombies)}", LIT)
    yield from gauge(108, "Wounds", mall.active.wounds, FULL_AMMO)
    yield from gauge(216, "Ammo", mall.active.ammo, FULL_AMMO)
    yield from dice(330, [face for face in frame.rolls if face in DIE.outcomes], die, room=190)


def _deck(frame: Frame, opening: Any) -> Iterator[Shape]:
    search = frame.state.mall.search
    yield heading(44, f"Noisy turns: {frame.state.count + bool(search and search.noise)}", LIT)
    yield heading(112, "Cards left")
    pitch = 186 / max(6, *opening.left.values())
    for row, (name, left) in enumerate(frame.state.left.items()):
        y, colour = 176 + 100 * row, icons.SYMBOL_COLOURS[name]
        yield icon(SYMBOLS[name], SHELF.x + 46, y, 48)
        yield Text(SHELF.x + 46, y + 42, name, TYPE, WHITE)
        for n in range(left):
            yield Rect(SHELF.x + 106 + pitch * n, y - 10, pitch - 4, 44, colour, radius=4)
        yield Text(SHELF.x + 320, y + 12, str(left), TYPE, WHITE, bold=True)
