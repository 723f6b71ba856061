"""A scenario's roles, as cards to choose from. They lie over the map."""

from collections.abc import Iterator
from dataclasses import replace

from zombie_nb.drawing.palette import INK, MIST, PAPER
from zombie_nb.kit.box import Moment
from zombie_nb.kit.panels.parts import Heading, Line, Marks, Panel, Stack

from ..content.parts import SCENARIOS
from ..view import View
from .drafting import framed


def panels(moment: Moment[View]) -> Iterator[Panel]:
    mall, names = moment.view.mall, moment.view.names
    plot = mall.plots[mall.casting]
    for role, seat in zip(SCENARIOS[plot.id].roles, plot.seats, strict=True):
        faces = Marks(tuple(map(framed, role.faces)), 44 if moment.portrait else 72, "")
        parts = faces, Heading(role.title, INK), Line(role.aim, INK)
        card = Panel(parts, centred=True, fill=PAPER, place="over")
        if seat < mall.active:
            tag = Stack((Heading(f"Taken by {names[seat]}"),), centred=True, fill=INK)
            card = replace(card, parts=(*parts, tag), fill=MIST)
        if f"cast:{role.id}" in moment.options:
            card = replace(card, play=(f"cast:{role.id}",))
        yield card
