"""Pieces in motion. Each is left off the canvas, and the page moves a picture of it instead."""

from functools import lru_cache
from itertools import count, pairwise
from math import dist
from typing import Any

from zombie_nb.drawing import motion, svg
from zombie_nb.drawing.cues import flash
from zombie_nb.drawing.motion import Move
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Art, Group, Shape

#: At the normal speed. A slide goes by its length instead.
_SECONDS = {"drop": 0.3, "fade": 0.5, "tumble": 0.55, "flip": 0.5, "cue": 1.1}
_UNITS_A_SECOND, _QUICKEST, _SLOWEST = 380, 0.2, 0.8


class Sprites:
    def __init__(self) -> None:
        self._keys = count(1)
        #: By key: what the page is told, and the piece if it is one that the scene still has.
        self._aloft: dict[int, tuple[dict[str, Any], Group | None]] = {}

    def for_page(self) -> list[dict[str, Any]]:
        return [told for told, _ in self._aloft.values()]

    def at_rest(self, scene: Scene) -> tuple[Shape, ...]:
        """The shapes that the canvas is to draw."""
        shapes = list(scene.shapes)
        for _, piece in self._aloft.values():
            if piece and piece in shapes:
                shapes.remove(piece)
        return tuple(shapes)

    def lift(self, before: Scene, after: Scene, pace: float) -> None:
        for move in motion.moves(before, after):
            flying = (key for key, (_, piece) in self._aloft.items() if piece and piece == move.was)
            last = next(flying, None)
            self._aloft.pop(last or 0, None)
            stays = None if move.how == "fade" else move.piece
            told = {"how": move.how, "seconds": _seconds(move) * pace, "after": last}
            self._add({**told, "way": _way(move)}, move.piece, stays)

    def flash(self, scene: Scene, pace: float) -> None:
        for shape in (flash(cue, scene) for cue in scene.cues):
            # However fast the game, there is time to read the word.
            seconds = _SECONDS["cue"] * max(pace, 0.7)
            self._add({"how": "cue", "seconds": seconds, "way": [_pose(shape)]}, shape, None)

    def keep_to(self, scene: Scene) -> None:
        """Forget each piece that is no longer as it was when it set off."""
        pieces = motion.pieces(scene) if self._aloft else []
        self._aloft = {k: s for k, s in self._aloft.items() if not s[1] or s[1] in pieces}

    def land(self, up_to: float = float("inf")) -> None:
        self._aloft = {key: sprite for key, sprite in self._aloft.items() if key > up_to}

    def _add(self, told: dict[str, Any], shape: Group, piece: Group | None) -> None:
        key = next(self._keys)
        art = drawn(shape.shapes, shape.alpha)
        self._aloft[key] = {"key": key, "art": art, **told}, piece


@lru_cache(maxsize=256)
def drawn(art: Art, alpha: float = 1) -> str:
    return str(svg.sprite((Group(art, alpha=alpha),)))


def _way(move: Move) -> list[list[float]]:
    end = _pose(move.piece)
    if not move.was:
        return [end]
    start = _pose(move.was)
    start[3] = end[3] + (start[3] - end[3] + 180) % 360 - 180  # it turns the shorter way
    return [start, *([x, y, *end[2:]] for x, y in move.by), end]


def _pose(shape: Group) -> list[float]:
    return [shape.x, shape.y, shape.scale, shape.angle]


def _seconds(move: Move) -> float:
    if move.how != "slide":
        return _SECONDS[move.how]
    length = sum(dist(a[:2], b[:2]) for a, b in pairwise(_way(move)))
    return min(max(length / _UNITS_A_SECOND, _QUICKEST), _SLOWEST)
