"""The picture of a view, the words beside it, and what a click means."""

from collections.abc import Iterator

from zombie_nb.drawing.art import emblem
from zombie_nb.drawing.palette import LIT, NIGHT, PAPER, STEEL
from zombie_nb.drawing.scene import Drawn, Hotspot, Scene, separate
from zombie_nb.drawing.shapes import Area, Group, Rect, Text, piece
from zombie_nb.engine.events import Result
from zombie_nb.engine.words import counted, listed
from zombie_nb.kit.box import Ending, Moment, Standing, Status
from zombie_nb.kit.panels.parts import Heading, Headline, Panel

from .view import View

WIDTH, HEIGHT = 720, 540
DOORS = {"search": ("The store", Area(20, 20, 330, 500)), "run": ("Home", Area(370, 20, 330, 500))}


def doors(moment: Moment[View]) -> Iterator[Drawn]:
    for id, (label, area) in DOORS.items():
        yield Rect(*area, STEEL, LIT if id in moment.options else "", 6, 20)
        yield Text(*area.centre, label, 44, PAPER, bold=True)
        yield Hotspot(*area, play=(id,))


def figures(view: View) -> Iterator[Group]:
    for seat, name in enumerate(view.names):
        _, door = DOORS["search" if seat == view.turn else "run"]
        yield piece(name, Group((emblem(0, 0, seat, 44),), door.x + 60 + 70 * seat, 440))


def scene(moment: Moment[View]) -> Scene:
    shapes, hotspots = separate([*doors(moment), *figures(moment.view)])
    return Scene(WIDTH, HEIGHT, (Rect(0, 0, WIDTH, HEIGHT, NIGHT),), shapes, hotspots)


def panels(moment: Moment[View]) -> tuple[Panel, ...]:
    haul = Heading("Haul"), Headline(counted(moment.view.haul, "point"))
    store = Heading("In the store"), Headline(counted(moment.view.cards, "card"))
    return Panel(haul, "It is lost if the zombies wake.", place="question"), Panel(store)


def status(view: View) -> Status:
    seats = (Standing((counted(score, "point"),), score=score) for score in view.scores)
    return Status(f"{view.names[view.turn]}'s turn", (), "", tuple(seats))


def ending(view: View, result: Result) -> Ending:
    return Ending(f"{listed(view.names[seat] for seat in result.winners)} will eat tonight")
