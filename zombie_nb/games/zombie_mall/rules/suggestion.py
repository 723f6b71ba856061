"""The picks that phase 6 suggests, so that nobody has to move every zombie by hand."""

from collections.abc import Callable
from math import inf

from zombie_nb.kit.grid.squares import Square

from ..content.cards import BLAST
from ..state import Mall
from . import scenarios
from .details import Stride


def suggestion(mall: Mall, strides: list[Stride]) -> tuple[Stride, ...]:
    """The picks left in this phase that suit the active player best, of the steps on offer."""
    harm, area = _harm(mall), mall.plan.area_round[mall.player.space]
    waiting = sorted(strides, key=lambda stride: (stride[0] not in area, harm(stride[1])))
    taken = set(mall.undead())
    picks: dict[Square, Square] = {}
    for _ in range(mall.turn.remaining):
        # From the top each time, since the last pick may have made room.
        for start, to in waiting:
            if to not in taken and start not in picks:
                picks[start] = to
                taken ^= {start, to}
                break
    return tuple(picks.items())


def _harm(mall: Mall) -> Callable[[Square], float]:
    """Zombies should stay away from you and your partners, and close in on your rivals."""
    plots, humans = mall.parts_of(mall.active), mall.humans()
    rivals = scenarios.rivals(mall, mall.active)
    friends = {mall.active, *(seat for plot in plots for seat in plot.seats)} - set(rivals)
    ours = [mall.plan.steps(humans[seat]) for seat in friends if seat in humans]
    theirs = [mall.plan.steps(humans[seat]) for seat in rivals if seat in humans]
    luring = mall.part_in("broken-arrow", mall.active)

    def harm(to: Square) -> float:
        near, gain = inf, 0.0
        for away in ours:
            if away[to] < near:
                near = away[to]
        if luring and near >= BLAST:
            return -1 / (near + 1)
        for away in theirs:
            gain += 1 / (away[to] + 1)
        return 1 / (near + 0.5) - gain

    return harm
