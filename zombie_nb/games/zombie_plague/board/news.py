"""What the latest event adds to the map: its marks, its dice, its flash and the ways taken."""

from collections.abc import Collection, Iterator
from itertools import pairwise, product
from math import dist

from zombie_nb.drawing.art import die, pill
from zombie_nb.drawing.palette import DANGER, INK, LIT, WHITE
from zombie_nb.drawing.scene import Cue
from zombie_nb.drawing.shapes import Point, Rect, Shape, circle, line, piece, text_width
from zombie_nb.kit.grid.squares import Square

from ..content.layout import CAR, CAR_SQUARES, CELLAR, SIDES
from ..state import Shown, State
from .lights import ring
from .plan import HEIGHT, LEFT, SIZE, TOP, area, centre, sill, width

_DIE, _WORD = 30, 13
#: The height of the dice with their verdict under them.
_THROW = _DIE + 24


def joined(squares: tuple[Square, ...], colour: str, dash: float = 0) -> Iterator[Shape]:
    """A line through squares, broken at the cellar stairs."""
    for one, other in pairwise(squares):
        if (one in CELLAR) == (other in CELLAR):
            yield line([centre(one), centre(other)], colour, 4, dash)


def marks(state: State, shown: Shown) -> Iterator[Shape]:
    if shown.side is not None:
        yield Rect(*area(SIDES[shown.side][0], SIDES[shown.side][-1]), "#e5382c55", DANGER, 2)
    yield from joined(shown.trail, DANGER if shown.dice else WHITE)
    yield from (ring(square, WHITE) for square in shown.marks if square != CAR)
    if shown.opening:
        yield circle(*_opening(state, shown), SIZE * 0.75, "", LIT, 3)


def _opening(state: State, shown: Shown) -> Point:
    return sill(state.ways.openings[shown.opening].inside)[:2]


def _middle_of(side: int) -> Point:
    return centre(SIDES[side][len(SIDES[side]) // 2])


def scene_of(state: State, shown: Shown) -> Point | None:
    """Where the event happened. The last of its marks is whoever it happened to."""
    if shown.opening:
        return _opening(state, shown)
    if squares := shown.marks or shown.trail:
        return centre(squares[-1])
    return None if shown.side is None else _middle_of(shown.side)


def routes(shown: Shown) -> tuple[tuple[Point, ...], ...]:
    """The trail that goes with dice is a shot's, which nobody walks."""
    return (tuple(map(centre, shown.trail)),) if shown.trail and not shown.dice else ()


def cues(state: State, shown: Shown) -> tuple[Cue, ...]:
    if not (at := scene_of(state, shown)):
        return ()
    match shown.upshot:
        case "kill":
            return (Cue("kill", *at, "Destroyed!", SIZE),)
        case "death":
            return (Cue("kill", *at, "Killed!", SIZE),)
        case "bite":
            return (Cue("bite", *at, "Bitten!", SIZE),)
        case "turning":
            return (Cue("bite", *at, "Turned!", SIZE),)
        case "break-in":
            return (Cue("break-in", *at, "Broken open!", SIZE),)
    return ()


def dice(state: State, shown: Shown, lit: Collection[Square]) -> Iterator[Shape]:
    """They land near the action, where they hide the least."""
    if not (shown.dice and (near := scene_of(state, shown))):
        return
    pitch = _DIE + 4
    span = max(pitch * len(shown.dice), text_width(shown.verdict, _WORD, bold=True) + _WORD)
    x, y = _landing(state, shown, near, span, lit)
    # Every roll follows a change of AP, so a new name makes the same face tumble again.
    throw = (
        state.round,
        state.turn,
        state.ap + sum(each.ap for each in state.zombies),
        shown.verdict,
    )
    for n, face in enumerate(shown.dice):
        across = pitch * (n - (len(shown.dice) - 1) / 2)
        yield piece(f"die {n} {throw}", die(x + across, y - 12, face, _DIE), "tumble")
    yield pill(x, y + 16, shown.verdict, _WORD, INK, LIT)


def _landing(
    state: State, shown: Shown, near: Point, span: float, lit: Collection[Square]
) -> Point:
    occupied = *state.figures(), *(CAR_SQUARES if state.in_car() else ())
    worth = dict.fromkeys(lit, 1) | dict.fromkeys(occupied, 4)
    worth |= dict.fromkeys((*shown.marks, *shown.trail), 20)
    hidden = [(centre(square), value) for square, value in worth.items()]
    if shown.upshot:  # a cue covers the squares round its point, and has its word above those
        flash = product((-1, 0, 1), (-2, -1, 0, 1))
        hidden += [((near[0] + SIZE * x, near[1] + SIZE * y), 8) for x, y in flash]
    hidden = [each for each in hidden if dist(each[0], near) < 8 * SIZE]
    reach = span / 2 + SIZE * 0.4, _THROW / 2 + SIZE * 0.4

    def harm(at: Point) -> float:
        under = (
            value
            for (x, y), value in hidden
            if abs(x - at[0]) < reach[0] and abs(y - at[1]) < reach[1]
        )
        return sum(under) + dist(at, near) / SIZE

    right = width(bool(state.cellar))
    steps = [SIZE * (n + 0.5) for n in range(-4, 4)]
    across = (min(max(near[0] + n, LEFT + span / 2), right - span / 2 - 2) for n in steps)
    down = (min(max(near[1] + n, TOP + _THROW / 2), HEIGHT - _THROW / 2 - 2) for n in steps)
    return min(product(across, down), key=harm)
