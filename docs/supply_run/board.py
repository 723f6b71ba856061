"""The picture of a view, and what a click on it means."""

from collections.abc import Iterator

from zombie_nb.drawing.palette import LIT, NIGHT, PAPER, STEEL
from zombie_nb.drawing.scene import Drawn, Hotspot, Scene, separate
from zombie_nb.drawing.shapes import Area, Rect, Text
from zombie_nb.engine.words import counted
from zombie_nb.kit.box import Moment, Standing, Status
from zombie_nb.kit.panels.painter import paint
from zombie_nb.kit.panels.parts import Heading, Headline, Panel

from .view import View

WIDTH, HEIGHT = 1000, 560
DOORS = {"search": ("The store", Area(30, 30, 340, 500)), "run": ("Home", Area(400, 30, 340, 500))}
SIDE = Area(770, 30, 200, 500)


def doors(moment: Moment[View]) -> Iterator[Drawn]:
    for id, (label, area) in DOORS.items():
        yield Rect(*area, STEEL, LIT if id in moment.options else "", 6, 20)
        yield Text(*area.centre, label, 44, PAPER, bold=True)
        yield Hotspot(*area, play=(id,))


def scene(moment: Moment[View]) -> Scene:
    view = moment.view
    haul = Panel((Heading("Haul"), Headline(counted(view.haul, "point"))), centred=True)
    store = Panel((Heading("In the store"), Headline(counted(view.cards, "card"))), centred=True)
    shapes, hotspots = separate([*doors(moment), *paint(SIDE, haul, store, zoom=1.8)])
    return Scene(WIDTH, HEIGHT, (Rect(0, 0, WIDTH, HEIGHT, NIGHT),), shapes, hotspots)


def status(view: View) -> Status:
    seats = (Standing((counted(score, "point"),), score=score) for score in view.scores)
    return Status(f"{view.names[view.turn]}'s turn", (), "", tuple(seats))
