"""The characters as pieces: where each stands, and the marks of what has just befallen it."""

from collections.abc import Iterator
from typing import NamedTuple

from zombie_nb.drawing.art import arrow, emblem, label, pill
from zombie_nb.drawing.kept import kept
from zombie_nb.drawing.palette import DANGER, INK, PAPER, SEATS
from zombie_nb.drawing.shapes import Area, Group, Path, Rect, Shape, Text, circle, piece
from zombie_nb.kit.box import Moment

from ..content.parts import KINDS, LOCATIONS
from ..rules.details import Eaten, Moved
from ..state import UNPLACED, Character
from ..view import View
from .figures import card_art, figure
from .plan import FIGURE_HEIGHT, NAME_WIDTH, Footing, Plan

_SLASHES = "M-20 -62L-4 -14M-7 -68L9 -18M7 -68L21 -26"


class Standee(NamedTuple):
    character: Character
    footing: Footing


def standees(moment: Moment[View], plan: Plan) -> Iterator[Standee]:
    mall, detail = moment.view.mall, moment.event and moment.event.detail
    for location in LOCATIONS:
        inside = mall.inside(location)
        if isinstance(detail, Eaten) and detail.at == location:
            # The victim stays in view for a moment, in the place where they stood.
            inside.append(mall.character(detail.seat, detail.kind))
            inside.sort(key=mall.characters.index)
        yield from map(Standee, inside, plan.footings(location, len(inside)))
    if mall.stage == "place":
        team = mall.team(mall.lap()[mall.turn % len(mall.players)])
        for each, tile in zip(team, plan.stage.inset(2, 2).columns(len(team), 3), strict=True):
            if each.at == UNPLACED:
                scale = min(0.66, (tile.h - 5) / FIGURE_HEIGHT)
                feet = tile.x + 18 * scale + 11, tile.centre[1] + FIGURE_HEIGHT * scale / 2 - 1
                yield Standee(each, Footing(*feet, scale, tile))


def subject(moment: Moment[View], everyone: list[Standee]) -> Standee | None:
    """Whoever has just moved, or been eaten."""
    detail = moment.event and moment.event.detail
    if not isinstance(detail, Moved | Eaten):
        return None
    character = moment.view.mall.character(detail.seat, detail.kind)
    return next(each for each in everyone if each.character is character)


def draw(standee: Standee) -> Iterator[Shape]:
    character, footing = standee
    yield from _piece(
        character.seat, character.kind, footing, character.at < UNPLACED, character.hidden
    )
    if character.at == UNPLACED:
        yield from _name_beside(character.name, footing)


@kept
def _piece(seat: int, kind: str, footing: Footing, eaten: bool, hidden: bool) -> Iterator[Shape]:
    x, y, scale, area, named = footing
    # Its number and name keep their size, however small the figure is.
    points = circle(0, 0, 8, PAPER, INK, 1.2), Text(0, 0.5, str(KINDS[kind].points), 13, INK, True)
    shapes: list[Shape] = [
        Group(figure(seat, kind), scale=scale, alpha=0.45 if eaten or hidden else 1),
        *([Group(_box(seat), scale=scale)] if hidden else []),
        Group(points, -min(18 * scale, area.w / 2 - 8), -6),
    ]
    if named:
        w = min(area.w - 1, NAME_WIDTH + 8)
        shapes.append(Rect(-w / 2, 3, w, 16, SEATS[seat], INK, 1, 4))
        shapes.append(label(0, 11, "hidden" if hidden else KINDS[kind].name, 13, INK, w - 2))
    yield piece(f"{kind} of {seat}", Group(tuple(shapes), x, y))


def _box(seat: int) -> tuple[Shape, ...]:
    """The Hidden card's own picture, to crouch in."""
    return Group(card_art("hidden"), 0, -24, 1.35), emblem(9, -8, seat, 13)


def _name_beside(name: str, footing: Footing) -> Iterator[Shape]:
    tile, rows = footing.area, name.split()
    left = footing.x + 24 * footing.scale
    for n, row in enumerate(rows):
        y = tile.centre[1] + 15 * (n - (len(rows) - 1) / 2)
        yield label(left, y, row, 13, INK, tile.x + tile.w - left - 2, align="left")


def aftermath(moment: Moment[View], plan: Plan, standee: Standee) -> Iterator[Shape]:
    """What a still picture has in place of motion."""
    footing, detail = standee.footing, moment.event and moment.event.detail
    x, y, scale = footing[:3]
    if isinstance(detail, Eaten):
        yield Group((Path(_SLASHES, "", INK, 8), Path(_SLASHES, "", "#ff4b3e", 5)), x, y, scale)
        yield pill(min(max(x, 32), plan.width - 32), y - 4, "EATEN", 13, DANGER)
    elif isinstance(detail, Moved) and detail.start not in (UNPLACED, detail.end):
        start = plan.sites[detail.start].floor.centre
        yield arrow(start, _short_of(footing.area, start), SEATS[detail.seat], 0.12, 4)


def _short_of(area: Area, start: tuple[float, float]) -> tuple[float, float]:
    """The point of an area's edge that is nearest to `start`, so that an arrow hides no figure."""
    x, y, w, h = area
    return min(max(start[0], x), x + w), min(max(start[1], y), y + h)
