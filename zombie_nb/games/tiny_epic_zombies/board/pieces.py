"""Draws what stands and lies on the map, each thing within the place that it was given."""

from collections.abc import Iterator

from zombie_nb.drawing.art import icon
from zombie_nb.drawing.palette import ALARM, DANGER, INK, LIT, WHITE
from zombie_nb.drawing.shapes import Area, Ellipse, Group, Path, Rect, Shape, Text, circle, piece

from ..content.parts import TRAPS
from ..rules.powers.abilities import supplies_at_home
from ..state import Human, Mall
from . import icons
from .arrangement import FIGURE_H, FIGURE_W, LOAD_W, Placed, load, rides
from .figures import ZOMBIE, human_figure, token
from .layout import TEXT, rooms_of
from .scenery import MOVABLE, fixture_icon

_ZOMBIE = (Group(ZOMBIE, -2.5, -3.5),)
_CROSS = "M-11 -36L11 -12M11 -36L-11 -12"
_CORPSE = Group(_ZOMBIE, alpha=0.55), Path(_CROSS, "", INK, 7), Path(_CROSS, "", ALARM, 4)
_HAIRS = "M-15 0L-7 0M15 0L7 0M0 -15L0 -7M0 15L0 7"
_SIGHT = tuple(
    each
    for colour, width in ((WHITE, 4.5), (DANGER, 2))
    for each in (circle(0, 0, 11, "", colour, width), Path(_HAIRS, "", colour, width))
)


def drawn(mall: Mall, placed: Placed, lit: bool) -> Shape:
    thing, _, area = placed
    match thing.kind:
        case "human":
            figure = _human(mall, mall.humans[thing.number], thing.laden)
            return piece(f"human {thing.number}", _standing(figure, area))
        case "zombie":
            return piece("zombie", _standing(_ZOMBIE, area))
        case "corpse":
            return _standing(_CORPSE, area)
        case "token":
            name = f"{thing.name} {thing.number}"
            return piece(name, token(thing.name, *area.centre, area.w * 0.92, lit))
        case _:
            art = icons.TRAP if thing.kind == "trap" else icons.CAR
            ring = [Rect(-20, -20, 40, 40, LIT, INK, 2, 8)] * lit
            return piece(thing.kind, icon((*ring, *art), *area.centre, area.w * 0.98))


def _standing(art: tuple[Shape, ...], area: Area) -> Group:
    scale = area.h / FIGURE_H
    return Group(art, area.x + scale * FIGURE_W / 2, area.y + area.h, scale)


def _human(mall: Mall, human: Human, laden: bool) -> tuple[Shape, ...]:
    moving = human.number == mall.playing and mall.stage == "moves"
    shapes: list[Shape] = [Ellipse(0, -5, 14, 5, LIT, INK, 1.5)] * moving
    shapes.append(Group(human_figure(human.number, human.role), 0, -4, 0.9))
    # Their panel lists all that they carry.
    kinds = ["motorcycle"] * rides(mall, human) + load(mall, human)
    for n, kind in enumerate(kinds[:2] if laden else ()):
        shapes.append(token(kind, (FIGURE_W + LOAD_W) / 2 - 1, -12 - 19 * n, LOAD_W + 1))
    return tuple(shapes)


def equipment(mall: Mall) -> Iterator[Shape]:
    """The supply tokens, the vehicles and the traps, in their own rooms. Faint once taken."""
    for room, ability in mall.plan.abilities.items():
        if ability in MOVABLE and (area := rooms_of(mall.plan)[room].fixture):
            home = {
                "supplies": supplies_at_home(mall, room),
                "police-car": mall.car == room,
                "motorcycle": not mall.turn.riding,
                "trap": len(mall.traps) < TRAPS,
            }
            yield fixture_icon(ability, area, 1 if home[ability] else 0.25)


def sight(zombie: Area) -> Shape:
    return Group(_SIGHT, zombie.centre[0] - 2, zombie.centre[1] + 4, zombie.h / FIGURE_H)


def odds(area: Area, chance: str, deadly: bool) -> Shape:
    """The chance of being eaten."""
    w, h = area[2:]
    plate = Rect(-w / 2, -h / 2, w, h, DANGER if deadly else INK, radius=6)
    words = Text(0, 7.5, chance, TEXT, WHITE, len(chance) < 4, fit=w)
    return Group((plate, icon(icons.SKULL, 0, -6.5, 14), words), *area.centre)
