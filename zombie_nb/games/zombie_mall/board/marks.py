"""What lies on the map, the ranges that scenarios set, and the marks that an event leaves."""

from collections.abc import Iterator

from zombie_nb.drawing.art import arrow, emblem, pill
from zombie_nb.drawing.palette import DANGER, INK, LIT, SEATS, WHITE, ZOMBIE
from zombie_nb.drawing.shapes import Group, Path, Point, Shape, circle, line
from zombie_nb.kit.grid.floor import outline
from zombie_nb.kit.grid.squares import Square, ahead, apart

from ..content.cards import ARMS
from ..content.numbers import TETHER
from ..rules import scenarios
from ..rules.details import Befell, Blast, Clash, Rolled, Spawned, Stride, Strides
from ..state import Mall
from .icons import BAG, PILE, RADIO, RED
from .layout import centre, fence, patch


def within(mall: Mall, at: Square, steps: int) -> list[Square]:
    return [space for space, away in mall.plan.steps(at).items() if away <= steps]


def ranges(mall: Mall) -> Iterator[Shape]:
    """Where a turn must end (the active player's, or else anyone's), and a bomb's reach."""
    humans = mall.humans()
    tethered = (list(scenarios.tethers(mall, seat)) for seat in (mall.active, *humans))
    anchors = {anchor for _, anchor in next(filter(None, tethered), [])}
    zones = [(humans[seat], TETHER, SEATS[seat]) for seat in sorted(anchors)]
    if mall.active in humans:
        bombs = (ARMS[card].blast for card in mall.player.weapons() if ARMS[card].blast)
        zones += [(humans[mall.active], radius, "#ff7a2e") for radius in bombs]
    for at, steps, colour in zones:
        spaces = within(mall, at, steps)
        yield Path(patch(spaces), colour + "1c")
        # A wall is its own border, and must stay in view.
        if border := fence(side for side in outline(spaces) if mall.plan.floor.joins(*side)):
            yield Path(border, "", WHITE, 6)
            yield Path(border, "", colour, 4, 6)


def things(mall: Mall) -> Iterator[Shape]:
    for at in sorted(mall.tokens):
        yield Group(BAG, *centre(at), 0.72)
    if mall.radio:
        yield Group(
            (circle(0, 0, 23, WHITE, RED, 3), Group(RADIO, scale=0.9)), *centre(mall.radio), 0.8
        )
    for pile in mall.piles:
        yield Group(PILE, *centre(pile.at), 0.85)
    for seat, player in enumerate(mall.players):
        if player.marker:
            slashes = Path("M-10 -12L-4 12M-3 -13L3 12M4 -13L10 11", "", WHITE, 2.5)
            marker = circle(0, 0, 15, DANGER, INK, 1.5), slashes, emblem(11, 11, seat, 13)
            yield Group((*marker, pill(0, -24, "bitten", 13)), *centre(player.marker))


def stride(step: Stride, colour: str) -> Shape:
    """A short arrow that leaves both spaces in view."""
    start, end = map(centre, step)
    return arrow(_between(start, end, 0.3), _between(start, end, 0.7), colour, bend=0, width=3.5)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _ring(at: Square, colour: str) -> Shape:
    return Group((circle(0, 0, 21, "", INK, 6), circle(0, 0, 21, "", colour, 3.5)), *centre(at))


def aftermath(mall: Mall, detail: object) -> Iterator[Shape]:
    """What has just happened."""
    match detail:
        case Spawned(origin, facing, _, distance, at):
            x, y = ahead(origin, facing, distance)
            aim = min(max(x, 0), mall.plan.width - 1), min(max(y, 0), mall.plan.height - 1)
            if aim != at:
                yield line((centre(aim), centre(at)), INK, 2.5, 4)
            if aim != origin:
                start, end, short = centre(origin), centre(aim), 0.55 / apart(origin, aim)
                ends = _between(start, end, short * 0.7), _between(start, end, 1 - short)
                yield arrow(*ends, ZOMBIE, bend=0, width=4)
            yield _ring(at, ZOMBIE)
        case Strides(strides, seat):
            colour = ZOMBIE if seat is None else SEATS[seat]
            yield from (stride(each, colour) for each in strides if each[0] != each[1])
        case Rolled(line=(start, end)):
            yield line((centre(start), centre(end)), DANGER, 3, 5)
            yield _ring(end, RED)
            if end not in mall.undead():
                yield Group((Path("M-9 -9L9 9M-9 9L9 -9", "", DANGER, 5),), *centre(end))
        case Clash(seats):
            yield from (_ring(at, RED) for seat, at in mall.humans().items() if seat in seats)
        case Befell(seat, at, "escaped"):
            yield _ring(at, SEATS[seat])
        case Blast(at, radius):
            yield Path(patch(within(mall, at, radius)), "#ff7a2e99")
            yield _ring(at, LIT)
