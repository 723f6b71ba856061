"""Each location's zombies, whether its door holds, and the shutters of a closed one."""

from collections.abc import Iterator
from typing import NamedTuple

from zombie_nb.drawing.art import pill
from zombie_nb.drawing.kept import kept
from zombie_nb.drawing.palette import DANGER, INK, LIT, SAFE, SLATE, WHITE
from zombie_nb.drawing.shapes import Area, Group, Rect, Shape, Text, circle, line, piece
from zombie_nb.engine.words import counted
from zombie_nb.kit.box import Moment

from ..content.parts import CONDEMNED_AT, LOCATIONS, LOT
from ..rules.details import Arrived, Eaten, Spot
from ..state import Mall
from ..view import View
from .figures import SHIELD, WOOD, zombie
from .plan import Site

#: For a door that would not hold, where cards have saved everyone for now.
_REPRIEVE = "#7a4d00"


class Verdict(NamedTuple):
    """How a door stands, in the two lines of its plate."""

    headline: str
    reason: str
    colour: str = SLATE


def verdict(mall: Mall, location: int, riddle: bool = False) -> Verdict:
    breached = mall.breached(location)
    if location == LOT:
        return Verdict("No door", "Each zombie eats", DANGER if breached and not riddle else SLATE)
    if not mall.inside(location):
        return Verdict("Nobody inside", f"Closes at {counted(CONDEMNED_AT, 'zombie')}")
    if riddle and mall.zombies[location]:
        return Verdict("Will it hold?", f"Strength {mall.strength(location)} inside")
    reason = f"Breaks at {counted(mall.falls_at(location), 'zombie')}"
    if mall.falls_at(location) < mall.strength(location):
        reason = f"Always breaks at {mall.falls_at(location)}"
    if not breached:
        return Verdict("Door holds", reason, SAFE)
    if under_attack(mall) == location:
        return Verdict("BREAK-IN", reason, DANGER)
    if mall.stage == "round-end" or (mall.stage == "attack" and location < mall.turn):
        return Verdict("Safe this round", reason, _REPRIEVE)
    return Verdict("Door won't hold", reason, DANGER)


def under_attack(mall: Mall) -> int | None:
    """Where zombies are getting at the characters now."""
    vote = mall.vote
    return vote.at if vote and vote.purpose == "victim" and mall.breached(vote.at) else None


def door(moment: Moment[View], site: Site, location: int) -> Iterator[Shape]:
    view, mall = moment.view, moment.view.mall
    if location in mall.closed:
        yield from _shutters(site)
        return
    standing, detail = verdict(mall, location, moment.riddle), moment.event and moment.event.detail
    if isinstance(detail, Eaten) and detail.at == location != LOT:
        standing = Verdict("BREAK-IN", "They eat one", DANGER)
    yield from _plate(site, standing, 0 if location == LOT else mall.strength(location))
    if (holds := LOCATIONS[location].holds) and not site.narrow:
        inside, (x, y, w, h) = len(mall.inside(location)), site.sign
        text, ink = ("full", LIT) if inside == holds else (f"{inside}/{holds}", WHITE)
        yield Text(x + w - 7, y + h / 2 + 1, text, 14, ink, align="right")
    coming = view.dice.count(location) if view.dice else 0
    attacking = under_attack(mall) == location and not moment.riddle
    yield from _horde(site, location, mall.zombies[location], coming, attacking)
    if new := _arrived(moment, location):
        yield _news(site.doorstep, f"+{new} arrived")
    elif coming:
        yield _news(site.doorstep, f"+{coming} coming")


def _arrived(moment: Moment[View], location: int) -> int:
    match moment.event and moment.event.detail:
        case Arrived(dice):
            return dice.count(location)
        case Spot(at, zombies) if at == location:
            return max(zombies, 0)
    return 0


def _news(doorstep: Area, text: str) -> Shape:
    return pill(doorstep.x + doorstep.w - 47, doorstep.y + doorstep.h - 15, text, 13, LIT, INK)


@kept
def _shutters(site: Site) -> Iterator[Shape]:
    x, y, w, h = site.floor
    yield Rect(*site.plate, SLATE)
    yield Text(*site.plate.centre, "Closed for good", 14, WHITE)
    yield Rect(x, y, w, h, "#4a5463f0")
    yield from (line([(x, y + n), (x + w, y + n)], "#2a313c", 2) for n in range(8, int(h), 12))
    plank = Rect(-64, -15, 128, 30, WOOD, INK, 1.5, 3), Text(0, 1, "CLOSED", 20, INK, bold=True)
    yield Group(plank, *site.floor.centre, min(1, w / 160), angle=-7)


@kept
def _plate(site: Site, standing: Verdict, strength: int) -> Iterator[Shape]:
    area, (x, y) = site.plate, site.plate.centre
    yield Rect(*area, standing.colour)
    shield = SHIELD, Text(0, 0, str(strength), 15, INK, bold=True)
    if strength and site.narrow:
        yield Group(shield, area.x + area.w - 11, site.sign.centre[1] + 1, 0.87)
    elif strength:
        yield Group(shield, x - 72, y)
        x += 13
    fit = min(area.w - 10, 142)
    yield Text(x, y - 8, standing.headline, 14, WHITE, bold=True, fit=fit)
    yield Text(x, y + 7, standing.reason, 13, WHITE, fit=fit)


@kept
def _horde(
    site: Site, location: int, waiting: int, coming: int, attacking: bool
) -> Iterator[Shape]:
    x, y, w, h = site.doorstep
    if attacking:
        yield Rect(x, y, w, h, "#ff6b5e99")
    scale = min(h, 64) / 64 * (1.04 if attacking else 0.97)
    half, count = 24 * scale, waiting + coming
    # They close ranks to attack, and leave the far end clear for their number.
    pitch = min((32 if attacking else 42) * scale, (w - 2 * half - 20) / max(count - 1, 1))
    for n in reversed(range(count)):
        at = x + 2 + half + n * pitch, y + h / 2 + min(h, 64) / 2 - 3
        if n < waiting:
            yield piece(f"zombie at {location}", Group(zombie(n), *at, scale))
        else:
            yield piece(f"zombie bound for {location}", Group(zombie(n), *at, scale, alpha=0.4))
    if waiting:
        number = circle(0, 0, 12, INK, WHITE, 1.5), Text(0, 0.5, str(waiting), 16, WHITE, True)
        yield Group(number, min(x + 2 * half + (waiting - 1) * pitch + 12, x + w - 14), y + 16)
