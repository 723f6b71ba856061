"""Where the active player can walk to, for the board's one-click moves and for the bot."""

from collections.abc import Container, Mapping
from functools import lru_cache
from typing import NamedTuple

from zombie_nb.kit.grid.paths import cheapest
from zombie_nb.kit.grid.squares import Square

from ..content.numbers import DEAREST
from ..content.plan import FloorPlan, name
from ..state import Mall


class Route(NamedTuple):
    #: What it takes: adrenaline, then fights, then movement points. The least is the best.
    rank: tuple[int, int, int] = (0, 0, 0)
    #: The spaces entered, and what each costs in movement points: 0 is a step on adrenaline.
    path: tuple[Square, ...] = ()
    costs: tuple[int, ...] = ()
    #: The zombies that must be fought on the way.
    fights: frozenset[Square] = frozenset()

    @property
    def adrenaline(self) -> int:
        return self.rank[0]

    @property
    def ids(self) -> tuple[str, ...]:
        steps = zip(self.path, self.costs, strict=True)
        return tuple(f"{'step' if cost else 'rush'}:{name(to)}" for to, cost in steps)


_STAY = Route()


def routes(mall: Mall, adrenaline: int) -> dict[Square, Route]:
    """The best way to each space in reach."""
    player, plan, points = mall.player, mall.plan, mall.turn.remaining
    start, human, far = player.space, player.fate != "zombie", points + adrenaline
    away, near = plan.steps(start), plan.within(start, far)
    undead = frozenset([zombie for zombie in mall.undead() if away[zombie] <= far + 1])
    dear = (near & plan.clutter) | near.intersection((*mall.tokens, mall.radio)) if human else ()
    prices = frozenset([(at, mall.cost(player, at)) for at in dear])
    return dict(_routes(plan, start, points, adrenaline, undead, prices, human))


@lru_cache(maxsize=512)
def _routes(
    plan: FloorPlan,
    start: Square,
    points: int,
    adrenaline: int,
    undead: frozenset[Square],
    dear: frozenset[tuple[Square, int]],
    human: bool,
) -> dict[Square, Route]:
    """It is given only what is within reach, so the same search comes up again and again."""
    away, neighbours = plan.steps(start), plan.neighbours
    far, prices = points + adrenaline, dict(dear)
    watched: dict[Square, frozenset[Square]] = {}
    for zombie in undead if human else ():
        for space in neighbours[zombie]:
            watched[space] = watched.get(space, _STAY.fights) | {zombie}

    def search(weights: Mapping[Square, int], avoid: Container[Square]) -> None:
        def moves(at: Square) -> list[tuple[Square, int]]:
            if away[at] == far or (at in avoid and at != start):
                return []
            return [(to, weights.get(to, 1)) for to in neighbours[at] if to not in undead]

        tree = cheapest([start], moves, points + adrenaline * DEAREST if weights else far)
        ways = {start: _STAY[1:]}
        for to in list(tree.cost)[1:]:
            path, costs, fights = ways[tree.before[to]]
            path, costs = (*path, to), (*costs, prices.get(to, 1))
            if to in watched:
                fights |= watched[to]
            ways[to] = path, costs, fights
            paid, rushes, spent = _afford(costs, points)
            rank = rushes, len(fights), spent
            if rushes <= adrenaline and (to not in found or rank < found[to].rank):
                found[to] = Route(rank, path, paid, fights)

    found = {start: _STAY}
    search(prices, ())
    if adrenaline and prices:
        search({}, ())  # straight through clutter, which costs adrenaline no more
    if any(at in found and 0 < away[at] < far for at in watched):
        search(prices, watched)  # the way round the zombies
    return found


@lru_cache(maxsize=4096)
def _afford(costs: tuple[int, ...], points: int) -> tuple[tuple[int, ...], int, int]:
    """Pay for the dearest steps with adrenaline, the last of them first, until the rest fit.

    It gives each step's cost, and the adrenaline and the points that are spent.
    """
    paid = list(reversed(costs))
    while sum(paid) > points:
        paid[paid.index(max(paid))] = 0
    return tuple(reversed(paid)), paid.count(0), sum(paid)
