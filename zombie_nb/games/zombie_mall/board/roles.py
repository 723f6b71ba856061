"""The screen on which a scenario's roles are chosen."""

from collections.abc import Iterator

from zombie_nb.drawing.art import paragraph, pill
from zombie_nb.drawing.palette import INK, LIT, MIST, PAPER, WHITE
from zombie_nb.drawing.scene import Hotspot, Scene
from zombie_nb.drawing.shapes import Group, Rect, Shape, Text
from zombie_nb.kit.box import Moment

from ..content.parts import SCENARIOS, Role
from ..view import View
from .drafting import BACKDROP
from .layout import HEIGHT, WIDTH, Box
from .portraits import portrait

_W, _H, _GAP, _Y = 296, 330, 24, 124
_CENTRE = WIDTH / 2


def role_box(index: int, count: int) -> Box:
    return _CENTRE - (count * (_W + _GAP) - _GAP) / 2 + index * (_W + _GAP), _Y, _W, _H


def scene(moment: Moment[View]) -> Scene:
    mall, names = moment.view.mall, moment.view.names
    plot = mall.plots[mall.casting]
    scenario, who = SCENARIOS[plot.id], names[mall.active]
    todo = f"{who}, click the role that you want." if moment.prompt else f"{who} chooses a role."
    shapes: list[Shape] = [
        Text(_CENTRE, 38, scenario.title, 30, WHITE, bold=True),
        Text(_CENTRE, 76, scenario.goal, 20, MIST),
        Text(_CENTRE, 496, todo, 21, WHITE, bold=True),
    ]
    spots = []
    for index, (role, seat) in enumerate(zip(scenario.roles, plot.seats, strict=True)):
        x, y, w, h = role_box(index, len(plot.seats))
        taken = seat < mall.active
        shapes.append(Group(tuple(_panel(role)), x, y, alpha=0.5 if taken else 1))
        if taken:
            shapes.append(pill(x + w / 2, y, f"Taken by {names[seat]}", 17, LIT, INK))
        if moment.prompt:
            spots.append(Hotspot(x, y, w, h, play=(f"cast:{role.id}",)))
    return Scene(WIDTH, HEIGHT, BACKDROP, tuple(shapes), tuple(spots))


def _panel(role: Role) -> Iterator[Shape]:
    middle, count = _W / 2, len(role.faces)
    yield Rect(0, 0, _W, _H, PAPER, INK, 2, 10)
    yield Rect(10, 18, _W - 20, 130, "#f0dfb8", radius=6)
    for n, card in enumerate(role.faces):
        yield Group(portrait(card), middle + (_W - 30) / count * (n - (count - 1) / 2), 85, 2.4)
    yield from paragraph(middle, 176, _W - 24, role.title, 22, INK, bold=True)
    yield from paragraph(middle, 244, _W - 24, role.aim, 20, INK)
