"""What a player sees."""

from typing import NamedTuple

from zombie_nb.drawing import palette
from zombie_nb.drawing.scene import Hotspot, Scene
from zombie_nb.drawing.shapes import Rect, Shape, Text
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.words import counted
from zombie_nb.kit.box import Moment, Standing, Status

from .turn import State


class View(NamedTuple):
    name: str
    cards: int
    haul: int
    scores: tuple[int, ...]


def view(state: State, setup: Setup, seat: int | None) -> View:
    return View(setup.names[state.seat], len(state.deck), state.haul, tuple(state.scores))


def describe(view: View) -> str:
    return f"{view.name} has a haul of {view.haul}, with {counted(view.cards, 'card')} left."


def scene(moment: Moment[View]) -> Scene:
    legal = {option.id for option in moment.prompt.options} if moment.prompt else set()
    shapes: list[Shape] = [Text(500, 70, describe(moment.view), 32, palette.PAPER)]
    hotspots = []
    for x, id, label in (120, "search", "The store"), (540, "run", "Home"):
        edge = palette.LIT if id in legal else ""
        shapes.append(Rect(x, 140, 340, 340, palette.STEEL, edge, 6, 20))
        shapes.append(Text(x + 170, 310, label, 44, palette.PAPER, bold=True))
        hotspots.append(Hotspot(x, 140, 340, 340, play=(id,)))
    return Scene(1000, 560, (Rect(0, 0, 1000, 560, palette.NIGHT),), (*shapes,), (*hotspots,))


def status(view: View) -> Status:
    seats = (Standing((counted(score, "point"),), score=score) for score in view.scores)
    return Status(f"Cards left: {view.cards}", (), "", tuple(seats))
