"""The players choose their roles, one scenario at a time and in seat order."""

from collections.abc import Iterable
from itertools import combinations, permutations

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option, Refusal
from zombie_nb.kit.actions import Menu, Offer

from ...content.parts import SCENARIOS, Role
from ...state import MallPlay, Plot, State
from ..hands import clash

ROLES = Menu[State]()


def choose_role(play: MallPlay) -> Steps[None]:
    mall, seat = play.state.mall, play.state.mall.active
    text = f"{SCENARIOS[mall.plots[mall.casting].id].title}: which role will you take?"
    yield from ROLES.take(play, seat, "scenario.mix", text)
    if seat < max(mall.plots[mall.casting].seats, default=0):
        mall.active += 1
    else:
        mall.active, mall.casting = 0, (mall.casting + 1) % len(mall.plots)
        if not mall.casting:
            mall.begin("roles")


def _roles(play: MallPlay) -> dict[str, Role | None]:
    mall = play.state.mall
    return {role.id: role for role in SCENARIOS[mall.plots[mall.casting].id].roles} | {"none": None}


@ROLES.action("cast", _roles)
def cast(play: MallPlay, seat: int, role: Role | None) -> Offer:
    """Earlier seats have chosen. The roles of the others are only suggestions, and so are free."""
    mall = play.state.mall
    plot = mall.plots[mall.casting]
    if role:
        holder = plot.seats[SCENARIOS[plot.id].roles.index(role)]
        if holder < seat:
            return Refusal("scenario.mix", f"{play.names[holder]} has taken that role.")
        return Option(f"cast:{role.id}", role.title, role, note=role.aim)
    free = [holder for holder in plot.seats if holder >= seat]
    if len(free) >= len(mall.players) - seat:
        text = "Too few players are left to fill the roles without you."
        return Refusal("scenario.casting", text)
    return Option("cast:none", "No role", None, note="leave these to the others")


@cast.does
def _suggest_again(play: MallPlay, seat: int, role: Role | None) -> None:
    """Fit those who have yet to choose round this choice."""
    mall = play.state.mall
    if role == mall.plots[mall.casting].role_of(seat):
        return
    players, (plot, *later) = len(mall.players), mall.plots[mall.casting :]
    chosen = [*map(plot.role_of, range(seat)), role]
    fitting = (
        each
        for each in _seatings(players, plot.id)
        if all(each.role_of(chooser) == taken for chooser, taken in enumerate(chosen))
    )
    plots = _add_easiest(mall.plots[: mall.casting], fitting)
    mall.plots = suggested(players, tuple(each.id for each in later), plots)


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
