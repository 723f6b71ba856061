"""The players choose their roles, one scenario at a time and in seat order."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations, permutations

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option

from ...content.parts import SCENARIOS, Role
from ...state import Mall, MallPlay, Plot
from ..hands import clash

NO_ROLE: Option[None] = Option("cast:none", "No role", None, note="leave these to the others")


def choose_role(play: MallPlay) -> Steps[None]:
    mall, seat = play.state.mall, play.state.mall.active
    plot = mall.plots[mall.casting]
    scenario = SCENARIOS[plot.id]
    options: list[Option[Role | None]] = [
        Option(f"cast:{role.id}", role.title, role, note=role.aim)
        for role, holder in zip(scenario.roles, plot.seats, strict=True)
        if holder >= seat
    ]
    if len(options) < len(mall.players) - seat:
        options.append(NO_ROLE)
    text = f"Which role will you take in {scenario.title}?"
    role = yield from play.choose(seat, "scenario.mix", text, options)
    if role != plot.role_of(seat):
        _suggest_again(mall, role)
    if seat < max(mall.plots[mall.casting].seats, default=0):
        mall.active += 1
    else:
        mall.active, mall.casting = 0, (mall.casting + 1) % len(mall.plots)
        if not mall.casting:
            mall.begin("roles")


def _suggest_again(mall: Mall, role: Role | None) -> None:
    """Fit those who have yet to choose round the active player's choice."""
    players, (plot, *later) = len(mall.players), mall.plots[mall.casting :]
    chosen = [*map(plot.role_of, range(mall.active)), role]
    fitting = (
        each
        for each in _seatings(players, plot.id)
        if all(each.role_of(seat) == taken for seat, taken in enumerate(chosen))
    )
    plots = _add_easiest(mall.plots[: mall.casting], fitting)
    mall.plots = suggested(players, tuple(each.id for each in later), plots)


@lru_cache(maxsize=64)
def suggested(
    players: int, scenarios: tuple[str, ...], plots: tuple[Plot, ...] = ()
) -> tuple[Plot, ...]:
    """Roles in seat order, spread so as to clash least with each other and with `plots`."""
    for id in scenarios:
        plots = _add_easiest(plots, _seatings(players, id))
    return plots


def _seatings(players: int, id: str) -> Iterable[Plot]:
    return (Plot(id, seats) for seats in permutations(range(players), len(SCENARIOS[id].roles)))


def _add_easiest(plots: tuple[Plot, ...], seatings: Iterable[Plot]) -> tuple[Plot, ...]:
    return min(((*plots, each) for each in seatings), key=_awkwardness)


def _awkwardness(plots: tuple[Plot, ...]) -> int:
    """Counts what makes roles hard to share: crossed purposes most, then clashes, then load."""
    held: dict[int, set[str]] = {}
    ties: dict[tuple[int, ...], set[bool]] = {}
    for plot in plots:
        scenario = SCENARIOS[plot.id]
        for seat, role in zip(plot.seats, scenario.roles, strict=True):
            held.setdefault(seat, set()).update(role.cards or role.either[:1])
        for apart in scenario.apart:
            for other in apart.others:
                pair = tuple(sorted((plot.seats[apart.role], plot.seats[other])))
                ties.setdefault(pair, set()).add(apart.least > 0)
    clashes = sum(bool(clash(*two)) for cards in held.values() for two in combinations(cards, 2))
    load = sum(sum(seat in plot.seats for plot in plots) + len(held[seat]) ** 2 for seat in held)
    return (
        1000 * sum(len(each) > 1 for each in ties.values()) + 100 * clashes + load - 2 * len(held)
    )
