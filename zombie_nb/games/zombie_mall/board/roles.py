"""A scenario's roles, as cards to choose from. They lie over the map."""

from collections.abc import Iterator
from dataclasses import replace

from zombie_nb.drawing.palette import INK, PAPER
from zombie_nb.kit.box import Moment
from zombie_nb.kit.panels.parts import Heading, Line, Marks, Panel

from ..content.parts import SCENARIOS
from ..view import View
from .drafting import framed, tagged


def panels(moment: Moment[View]) -> Iterator[Panel]:
    mall, names = moment.view.mall, moment.view.names
    plot = mall.plots[mall.casting]
    for role, seat in zip(SCENARIOS[plot.id].roles, plot.seats, strict=True):
        faces = Marks(tuple(map(framed, role.faces)), 72, "")
        parts = faces, Heading(role.title, INK), Line(role.aim, INK)
        card = Panel(parts, centred=True, fill=PAPER, place="over")
        if seat < mall.active:
            card = tagged(card, f"Taken by {names[seat]}")
        if f"cast:{role.id}" in moment.options:
            card = replace(card, play=(f"cast:{role.id}",))
        yield card
