"""Where the active player can walk to, for the board's one-click moves and for the bot."""

from collections.abc import Container, Iterable, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

from zombie_nb.kit.grid.paths import Routes, cheapest
from zombie_nb.kit.grid.squares import Square

from ..content.numbers import DEAREST
from ..content.plan import name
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


def routes(mall: Mall, adrenaline: int) -> dict[Square, Route]:
    """The best way to each space in reach."""
    ways = Ways(mall, adrenaline)
    return {to: route for to in ways.spaces if (route := ways.to(to))}


class Ways:
    """The same, for one who asks about few spaces. It holds only while the position does."""

    def __init__(self, mall: Mall, adrenaline: int) -> None:
        player, self._plan = mall.player, mall.plan
        self._start, self._points, self._adrenaline = player.space, mall.turn.remaining, adrenaline
        self._undead, human = frozenset(mall.undead()), player.fate != "zombie"
        self._foes = self._undead if human else frozenset()
        self._prices = mall.prices(player) if human else {}
        self._cheapest = self._search(self._prices)

    @property
    def spaces(self) -> Iterable[Square]:
        """All that may be in reach, cheapest first."""
        return self._cheapest.cost

    def to(self, space: Square) -> Route | None:
        """The cheapest way, unless it takes adrenaline or a fight that a detour would save."""
        route = self._route(self._cheapest.to(space))
        if route.adrenaline or (route.fights and route.fights != self._met([space])):
            if self._adrenaline:
                route = self._better(route, self._straight, space)
            route = self._better(route, self._round, space)
        return route if route.adrenaline <= self._adrenaline else None

    def _better(self, route: Route, others: Routes[Square], space: Square) -> Route:
        other = self._route(others.to(space)) if space in others.cost else route
        return other if other.rank < route.rank else route

    @cached_property
    def _straight(self) -> Routes[Square]:
        """Through clutter, which costs adrenaline no more."""
        return self._search({})

    @cached_property
    def _round(self) -> Routes[Square]:
        """Round the zombies."""
        watched = {at for foe in self._foes for at in self._plan.neighbours[foe]}
        return self._search(self._prices, watched - {self._start})

    def _search(
        self, prices: Mapping[Square, int], avoid: Container[Square] = ()
    ) -> Routes[Square]:
        away, far = self._plan.steps(self._start), self._points + self._adrenaline
        neighbours, undead = self._plan.neighbours, self._undead

        def moves(at: Square) -> list[tuple[Square, int]]:
            if away[at] == far or at in avoid:
                return []
            return [(to, prices.get(to, 1)) for to in neighbours[at] if to not in undead]

        budget = self._points + self._adrenaline * DEAREST if prices else far
        return cheapest([self._start], moves, budget)

    def _route(self, spaces: list[Square]) -> Route:
        path = tuple(spaces[1:])
        paid, rushes, spent = _afford(tuple([self._prices.get(at, 1) for at in path]), self._points)
        fights = self._met(path)
        return Route((rushes, len(fights), spent), path, paid, fights)

    def _met(self, path: Iterable[Square]) -> frozenset[Square]:
        neighbours = self._plan.neighbours
        return self._foes.intersection([each for at in path for each in neighbours[at]])


@lru_cache(maxsize=4096)
def _afford(costs: tuple[int, ...], points: int) -> tuple[tuple[int, ...], int, int]:
    """Pay for the dearest steps with adrenaline, the last of them first, until the rest fit.

    It gives each step's cost, and the adrenaline and the points that are spent.
    """
    paid = list(reversed(costs))
    while sum(paid) > points:
        paid[paid.index(max(paid))] = 0
    return tuple(reversed(paid)), paid.count(0), sum(paid)
