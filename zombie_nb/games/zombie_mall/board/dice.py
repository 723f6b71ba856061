"""The dice of the latest roll, thrown on the map near whoever rolled them."""

from collections.abc import Callable, Collection, Iterator
from math import dist
from typing import NamedTuple

from zombie_nb.drawing.art import die, pill
from zombie_nb.drawing.palette import INK, SEATS, WHITE
from zombie_nb.drawing.shapes import Group, Point, Shape, circle, piece
from zombie_nb.kit.grid.squares import COMPASS, Square, block

from ..content.plan import FloorPlan
from ..rules.details import Clash, Rolled, Spawned, total
from ..state import Mall
from .icons import d4, d10
from .labels import shops
from .layout import CELL, LEFT, TOP

_SIZE, _PITCH = 32, 48
#: How many spaces from the action a die may land.
_THROW = 4


class Thrown(NamedTuple):
    draw: Callable[[float, float, int, float], Shape]
    face: int
    seat: int
    bonus: int = 0


def shape_of(sides: int) -> Callable[[float, float, int, float], Shape]:
    return d10 if sides >= 10 else die


def dice(
    mall: Mall, detail: object, near: Point | None, lit: Collection[Square]
) -> Iterator[Shape]:
    thrown, busy = _thrown(mall, detail)
    if not thrown:
        return
    left, y = _landing(mall, near, len(thrown), busy, lit)
    for n, (draw, face, seat, bonus) in enumerate(thrown):
        x = left + n * _PITCH
        mat = circle(0, 0, _SIZE * 0.7, INK + "e6", SEATS[seat], 2.5)
        # Each roll is a piece of its own, or the last one's die would slide here.
        name = f"die {n} of {detail}"
        yield piece(name, Group((mat, draw(0, 0, face, _SIZE * 0.94)), x, y), "tumble")
        if bonus:
            yield pill(x + 17, y + 19, f"{bonus:+}", 13, WHITE, INK)
    if isinstance(detail, Spawned):
        yield pill(left + _PITCH / 2, y - 26, f"{COMPASS[detail.facing]} {detail.distance}", 13)


def _thrown(mall: Mall, detail: object) -> tuple[list[Thrown], list[Square]]:
    """The dice, and the spaces that the roll is about."""
    match detail:
        case Rolled(_, sides, face, _, bonuses, line):
            seat = mall.active if mall.turn.prey is None else mall.turn.prey
            return [Thrown(shape_of(sides), face, seat, total(bonuses))], _between(line)
        case Spawned(origin, facing, face, distance, at):
            far = Thrown(d10, face, mall.active, distance - face)
            return [Thrown(d4, facing + 1, mall.active), far], _between((origin, at))
        case Clash(seats, bonuses, (_, _) as faces):
            rolls = zip(faces, seats, map(total, bonuses), strict=True)
            return [Thrown(d10, *each) for each in rolls], []
    return [], []


def _between(ends: tuple[Square, Square] | None) -> list[Square]:
    if not ends:
        return []
    columns, rows = zip(*ends, strict=True)
    return block((min(columns), min(rows)), (max(columns), max(rows)))


def _landing(
    mall: Mall, near: Point | None, count: int, busy: list[Square], lit: Collection[Square]
) -> Point:
    """The first die's place: a corner between spaces, where the dice hide least."""
    plan = mall.plan
    near = near or (LEFT + plan.width * CELL / 2, TOP + plan.height * CELL / 2)
    figures = {*mall.undead(), *mall.humans().values(), *(each.marker for each in mall.players)}
    column, row = round((near[0] - LEFT) / CELL), round((near[1] - TOP) / CELL)
    first = max(1, column - _THROW), max(1, row - _THROW)
    last = min(plan.width - 2 * count + 1, column + _THROW), min(plan.height - 1, row + _THROW)

    def point(corner: Square) -> Point:
        return LEFT + corner[0] * CELL, TOP + corner[1] * CELL

    def hides(corner: Square) -> float:
        under = block((corner[0] - 1, corner[1] - 1), (corner[0] + 2 * count - 2, corner[1]))
        x, y = point(corner)
        return (
            sum(20 * (at in figures or at in busy) + 4 * mall.loot_at(at) for at in under)
            + sum(3 * (at in plan.entrances) + (plan.marks[at] in ",x#M") / 2 for at in under)
            + sum(1.5 * (at in lit) for at in under)
            + 2 * _on_a_label(plan, x + (count - 1) * CELL / 2, y)
            + abs(dist((x, y), near) / CELL - 2)
        )

    return point(min(block(first, last), key=hides))


def _on_a_label(plan: FloorPlan, x: float, y: float) -> bool:
    return any(abs(sign.shape.x - x) < 60 and abs(sign.shape.y - y) < 30 for sign in shops(plan))
