"""Where the active player can walk to, for the board's one-click moves and for the bot."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from zombie_nb.kit.grid.paths import cheapest
from zombie_nb.kit.grid.squares import Square

from ..content.numbers import DEAREST
from ..content.plan import name
from ..state import Mall


class Route(NamedTuple):
    #: The spaces entered, and what each costs in movement points: 0 is a step on adrenaline.
    path: tuple[Square, ...] = ()
    costs: tuple[int, ...] = ()
    #: The zombies that must be fought on the way.
    fights: frozenset[Square] = frozenset()

    @property
    def adrenaline(self) -> int:
        return self.costs.count(0)

    @property
    def ids(self) -> tuple[str, ...]:
        steps = zip(self.path, self.costs, strict=True)
        return tuple(f"{'step' if cost else 'rush'}:{name(to)}" for to, cost in steps)


def routes(mall: Mall, adrenaline: int) -> dict[Square, Route]:
    """The best way to each space in reach: least adrenaline, then fewest fights, then cheapest."""
    player, plan, points = mall.player, mall.plan, mall.turn.remaining
    start, undead, shambling = player.space, set(mall.undead()), player.fate == "zombie"
    away = plan.steps(start)
    watched: dict[Square, frozenset[Square]] = {}
    for zombie in () if shambling else undead:
        if away[zombie] <= points + adrenaline + 1:
            for space in plan.neighbours[zombie]:
                watched[space] = watched.get(space, frozenset()) | {zombie}
    dear = () if shambling else (*plan.clutter, *mall.tokens, mall.radio)
    reach = points + adrenaline * DEAREST
    prices = {at: mall.cost(player, at) for at in dear if at and away[at] <= reach}

    def search(weights: Mapping[Square, int], avoid: Container[Square]) -> None:
        def moves(at: Square) -> list[tuple[Square, int]]:
            onward = () if at in avoid and at != start else plan.neighbours[at]
            return [(to, weights.get(to, 1)) for to in onward if to not in undead]

        tree = cheapest([start], moves, reach if weights else points + adrenaline)
        paths = {start: Route()}
        for to in list(tree.cost)[1:]:
            path, costs, fights = paths[tree.before[to]]
            met = fights | watched[to] if to in watched else fights
            paths[to] = Route((*path, to), (*costs, prices.get(to, 1)), met)
            route = _afford(paths[to], points)
            better = to not in found or _rank(route) < _rank(found[to])
            if better and route.adrenaline <= adrenaline:
                found[to] = route

    found = {start: Route()}
    search(prices, ())
    if adrenaline:
        search({}, ())  # straight through clutter, which costs adrenaline no more
    if watched:
        search(prices, watched)  # the way round the zombies
    return found


def _afford(route: Route, points: int) -> Route:
    """Pay for the dearest steps with adrenaline, the last of them first, until the rest fit."""
    if sum(route.costs) <= points:
        return route
    costs = list(reversed(route.costs))
    while sum(costs) > points:
        costs[costs.index(max(costs))] = 0
    return route._replace(costs=tuple(reversed(costs)))


def _rank(route: Route) -> tuple[int, int, int]:
    return route.adrenaline, len(route.fights), sum(route.costs)
