"""Close-ups of the board of Zombie Mall."""

from collections.abc import Iterator
from typing import Any

from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Area, Point, Shape
from zombie_nb.engine.setup import Setup
from zombie_nb.games.zombie_mall.board.icons import d10
from zombie_nb.games.zombie_mall.board.layout import CELL, centre, size
from zombie_nb.games.zombie_mall.content.numbers import ADRENALINE, BANDAGES
from zombie_nb.games.zombie_mall.state import State
from zombie_nb.kit.box import Box
from zombie_nb.teaching.lessons import staging
from zombie_nb.teaching.lessons.staging import Draw, Frame, dice, gauge

_CLOSEST = 2.6


def drawing(box: Box[Any, Any], setup: Setup, question: str, opening: State) -> Draw | None:
    if not opening.mall.player.at:
        return None
    figures = [*_players(opening), *map(centre, opening.mall.zombies)]
    seat, duel = opening.mall.active, question in ("pvp", "duel")
    board = Area(0, 0, *size(opening.mall.plan))
    # In a duel the second player defends.
    hurt = 1 if duel else seat

    def tray(frame: Frame) -> Iterator[Shape]:
        players, names = frame.state.mall.players, setup.names
        most = max(ADRENALINE, opening.mall.player.adrenaline)
        yield from gauge(50, f"{names[seat]}'s adrenaline", players[seat].adrenaline, most)
        most = max(BANDAGES, opening.mall.players[hurt].bandages)
        yield from gauge(170, f"{names[hurt]}'s bandages", players[hurt].bandages, most)
        if duel:
            yield from dice(300, frame.rolls[-2:], d10, f"{names[seat]}, {names[hurt]}")
        else:
            yield from dice(300, frame.rolls[-12:], d10)

    def draw(frame: Frame) -> Scene:
        window = staging.following(figures, _players(frame.state), CELL, _CLOSEST, board)
        return staging.close_up(staging.board_at(box, setup, frame), window, tray(frame))

    return draw


def _players(state: State) -> list[Point]:
    return [centre(player.at) for player in state.mall.players if player.at]
