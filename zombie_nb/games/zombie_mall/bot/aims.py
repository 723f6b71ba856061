"""What each role wants from a space. Worth is counted in steps of progress."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from zombie_nb.kit.grid.squares import Square

from ..content.cards import BLAST
from ..content.numbers import BLAST_NEEDS, TETHER
from ..content.parts import SCENARIOS
from ..content.plan import FloorPlan
from ..rules import scenarios
from ..state import Mall, Plot
from ..view import View

#: The worth of getting there, over getting close.
ARRIVAL = 8
RUIN = 100
#: The steps from a way out that a bot allows itself, for each round until help comes.
PACE = 2


class Aim(NamedTuple):
    worth: Callable[[Square], float]
    #: Ends a sentence such as "Go to D5, ...".
    why: str
    #: The worth of stopping on a loot token.
    greed: float = 2.5
    #: It is somewhere to get to, so hiding for ever is as bad as being bitten.
    pressing: bool = False


def aim_of(view: View, seat: int) -> Aim:
    """A role comes before escaping, and its ranges come before all else."""
    mall = view.mall
    if not (parts := mall.parts_of(seat)):
        return _escape(mall, seat) or _forage(mall, seat)
    plots = sorted(parts, key=lambda plot: not SCENARIOS[plot.id].chase)
    aims = (_ROLES[plot.id](view, seat, plot) for plot in plots if plot.id in _ROLES)
    aim = next(filter(None, aims), None) or _escape(mall, seat) or _forage(mall, seat)
    anchors = _maps(mall, [anchor for _, anchor in scenarios.tethers(mall, seat)])
    party = _maps(mall, scenarios.party(mall, seat))
    if not party:
        return aim

    def worth(at: Square) -> float:
        lost = any(away[at] > TETHER for away in anchors)
        stretch = sum(max(0, away[at] - TETHER + 1) for away in party)
        return aim.worth(at) - RUIN * lost - 1.5 * stretch

    return Aim(worth, f"{aim.why}, keeping in range", 1.5, aim.pressing)


def partners(mall: Mall, seat: int) -> set[int]:
    cast = {other for plot in mall.parts_of(seat) for other in plot.seats}
    return cast - {seat, *scenarios.rivals(mall, seat)}


def hunting(mall: Mall, seat: int) -> bool:
    """Whether a seat is the police of the Long Arm."""
    return any(p.id == "long-arm" and seat in p.side(hunted=False) for p in mall.parts_of(seat))


def _maps(mall: Mall, seats: list[int] | tuple[int, ...]) -> list[dict[Square, int]]:
    """The distances from each of these players who is on the map."""
    return [mall.plan.steps(at) for seat, at in mall.humans().items() if seat in seats]


def _toward(away: dict[Square, int], why: str, within: int = 0, greed: float = 2.5) -> Aim:
    return Aim(lambda at: ARRIVAL if away[at] <= within else -away[at], why, greed, True)


def _escape(mall: Mall, seat: int) -> Aim | None:
    if not any(SCENARIOS[plot.id].escapes and plot.outcome == "open" for plot in mall.plots):
        return None
    plan, humans, party = mall.plan, mall.humans(), [seat, *scenarios.party(mall, seat)]
    ours = tuple([at for each, at in humans.items() if each in party])
    if mall.radio:
        away = plan.steps(mall.radio)
        # Those with a role to play cannot be counted on to go.
        runners = [s for s in humans if not scenarios.duties(mall, s)]
        first = min(runners, key=lambda s: away[humans[s]], default=seat)
        if first in party or not ours or mall.players[first].bandages == 0:
            return _toward(away, "on the way to the radio")
        return None
    if not ours:
        return Aim(lambda at: ARRIVAL * (at in plan.entrances), "ready to escape")
    away, leash = plan.steps(_nearest_door(plan, ours)), PACE * mall.wait
    if leash:
        return Aim(
            lambda at: leash - away[at] if away[at] > leash else 0, "to hold out near an entrance"
        )
    return _toward(away, "on the way out")


@lru_cache(maxsize=1024)
def _nearest_door(plan: FloorPlan, party: tuple[Square, ...]) -> Square:
    return min(plan.entrances, key=lambda door: sum(plan.steps(at)[door] for at in party))


def _forage(mall: Mall, seat: int) -> Aim:
    at, prizes = mall.players[seat].at, [*sorted(mall.tokens), *(pile.at for pile in mall.piles)]
    if not at or not prizes:
        return Aim(lambda _: 0, "away from the zombies")
    away = mall.plan.steps(min(prizes, key=mall.plan.steps(at).__getitem__))
    return Aim(lambda to: -0.5 * away[to], "to look for loot", 3)


def _chase(view: View, seat: int, plot: Plot) -> Aim | None:
    mall, hunted = view.mall, seat in plot.side(hunted=True)
    others = _maps(mall, plot.side(not hunted))
    if not others:
        return None
    if not hunted:
        return _toward(others[0], "to make the arrest", greed=1.5)

    def worth(at: Square) -> float:
        # Each step of a lead matters most while one move could close it.
        lead = min(away[at] for away in others)
        return 1.5 * min(lead, 9) + 0.4 * min(lead, 18) - ARRIVAL * (lead == 0)

    return Aim(worth, "to stay ahead of the police", 2)


def _push(view: View, seat: int, plot: Plot) -> Aim | None:
    other = _maps(view.mall, [each for each in plot.seats if each != seat])
    return _toward(other[0], "to be together for the birth", within=1) if other else None


def _reunion(view: View, seat: int, plot: Plot) -> Aim | None:
    others = _maps(view.mall, [each for each in plot.seats if each != seat])

    def worth(at: Square) -> float:
        apart = sum(away[at] for away in others)
        return -0.7 * apart if apart else 2 * ARRIVAL

    return Aim(worth, "to meet the others") if others else None


def _lure(view: View, seat: int, plot: Plot) -> Aim | None:
    radius = BLAST
    zombies = [view.mall.plan.steps(zombie) for zombie in view.mall.undead()]

    def worth(at: Square) -> float:
        distances = [away[at] for away in zombies]
        if sum(distance <= radius for distance in distances) >= BLAST_NEEDS:
            return RUIN
        if len(zombies) < BLAST_NEEDS - 2:
            return 0
        return -0.25 * sum(max(0, far - radius) for far in sorted(distances)[:BLAST_NEEDS])

    return Aim(worth, "to gather zombies for the bomb")


_ROLES: dict[str, Callable[[View, int, Plot], Aim | None]] = {
    "long-arm": _chase,
    "manhunt": _chase,
    "push": _push,
    "amber-alert": _reunion,
    "broken-arrow": _lure,
}
