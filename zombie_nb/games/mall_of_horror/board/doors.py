"""Each location's zombies against its strength, and the shutters of a closed one."""

from collections.abc import Iterator

from zombie_nb.drawing.art import ZOMBIE_FIGURE, emblem, pill
from zombie_nb.drawing.palette import DANGER, INK, LIT, MIST, NIGHT, PAPER, SAFE, WHITE, ZOMBIE
from zombie_nb.drawing.shapes import Group, Path, Rect, Shape, Text, circle, line
from zombie_nb.kit.box import Moment

from ..content.parts import LOCATIONS, LOT
from ..rules.details import Arrived, Spot
from ..view import View
from .figures import SHIELD, WOOD
from .plan import ROOMS, doorstep

GAUGE = 106
_HEAD = (
    circle(0, 0, 9, ZOMBIE, INK, 1.3),
    Path("M-3.5 -2L-3.4 -2M3.5 -2L3.6 -2", "", INK, 3),
    Path("M-3 4.5L3 3.5", "", INK, 1.5),
)


def door(moment: Moment[View], location: int) -> Iterator[Shape]:
    view, mall = moment.view, moment.view.mall
    x, y, w, h = ROOMS[location]
    if location in mall.closed:
        yield Rect(x, y + 32, w, h - 32, "#39424fe8")
        yield from (line([(x, y + n), (x + w, y + n)], "#2a313c", 2) for n in range(46, 170, 14))
        plank = Rect(-90, -17, 180, 34, WOOD, INK, 1.5, 3), Text(0, 1, "CLOSED", 22, INK, bold=True)
        yield Group(plank, x + w / 2, y + 102, angle=-8)
        return
    if holds := LOCATIONS[location].holds:
        inside = len(mall.inside(location))
        label, ink = ("full", LIT) if inside == holds else (f"{inside}/{holds}", WHITE)
        yield Text(x + w - 10, y + 17, label, 15, ink, bold=True, align="right")
    yield from _horde(moment, location)
    yield from _gauge(view, location, moment.riddle)
    yield from _claims(view, location)


def _horde(moment: Moment[View], location: int) -> Iterator[Shape]:
    view, (x, y, w, h) = moment.view, doorstep(location)
    waiting = view.mall.zombies[location]
    coming = view.dice.count(location) if view.dice else 0
    new = 0
    match moment.event and moment.event.detail:
        case Arrived(dice):
            new = dice.count(location)
        case Spot(at, zombies) if at == location:
            new = max(zombies, 0)
    gap = min(25, (w - GAUGE - 32) / max(waiting + coming - 1, 1))
    for n in range(waiting + coming):
        at_x = x + 12 + n * gap
        if waiting - new <= n < waiting:
            yield circle(at_x + 3, y + h / 2, 22, LIT + "55")
        yield Group(ZOMBIE_FIGURE, at_x, y + h - 3, 1.1, alpha=1 if n < waiting else 0.4)
    if new or coming:
        room = ROOMS[location]
        top = room.y + room.h - 76 if location == LOT else room.y + 48
        yield pill(
            room.x + 56, top, f"+{new} arrived" if new else f"+{coming} coming", 14, LIT, INK
        )


def _gauge(view: View, location: int, riddle: bool) -> Iterator[Shape]:
    mall, (x, y, w, h) = view.mall, doorstep(location)
    zombies, breached = mall.zombies[location], mall.breached(location) and not riddle
    left = x + w - GAUGE - 2
    tested = zombies and mall.inside(location) and not riddle
    yield Rect(
        left, y + 1, GAUGE, h - 2, DANGER if breached else SAFE if tested else NIGHT, radius=8
    )
    yield Group(_HEAD, left + 15, y + 17)
    yield Text(left + 36, y + 18, str(zombies), 19, WHITE, bold=True, fit=20)
    if location == LOT:
        yield Text(left + 76, y + 18, "no door", 13, WHITE)
        verdict = "each one eats"
    else:
        yield Text(left + 54, y + 18, "v", 13, MIST)
        yield Group((SHIELD,), left + 71, y + 17, 0.85)
        yield Text(left + 92, y + 18, str(mall.strength(location)), 19, WHITE, bold=True, fit=20)
        spare = mall.falls_at(location) - zombies
        verdict = "they'd get in" if breached else f"falls to {spare} more"
        if mall.stage == "attack":
            verdict = "BREAK-IN" if breached else "holds"
            if breached and location < mall.turn:
                verdict = "still hungry"
        if not mall.inside(location):
            verdict = "nobody in"
    yield Text(
        left + GAUGE / 2,
        y + 38,
        "?" if riddle else verdict,
        13,
        WHITE,
        bold=breached,
        fit=GAUGE - 8,
    )


def _claims(view: View, location: int) -> Iterator[Shape]:
    """What players say is coming, as a speech bubble each."""
    x, y, w, _ = ROOMS[location]
    claims = [
        (seat, remark.zombies)
        for seat, player in enumerate(view.mall.players)
        for remark in player.said
        if remark.kind == "claim" and remark.about == location
    ]
    for n, (seat, zombies) in enumerate(claims):
        bubble = (
            Rect(0, 0, 82, 24, PAPER, INK, 1.5, 10),
            emblem(14, 12, seat, 15),
            Text(27, 13, f"says {zombies}", 14, INK, bold=True, align="left"),
        )
        yield Group(bubble, x + w - 88 * (1 + n // 3), y + 36 + 26 * (n % 3))
