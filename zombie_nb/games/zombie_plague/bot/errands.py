"""Which win to go for, and who does what toward it."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from zombie_nb.kit.grid.squares import FACINGS, Square, block

from ..content.cards import KEYS
from ..content.layout import (
    CAR_DOORS,
    CELLAR,
    CELLAR_DOOR,
    GROUND,
    HOUSE,
    OPENINGS,
    OUTER,
    ROOM_AT,
    SIDES,
    SPOT_FACED,
    SPOTS,
    Opening,
    Pose,
    Spot,
    ways_for,
)
from ..rules.phases.winning import IN_CELLAR, IN_HOUSE, IN_ROOMS, Refuge
from ..state import ZOMBIE_AP, Figure, Human, State
from .maps import facing_at, is_armed, steps, steps_to

#: How far an unarmed human goes out of their way for a search of their own.
ARMING_STEPS = 9
#: The AP that an errand takes beside its steps.
CHORE = 3
#: For the short game: the first room is the quickest to seal.
_ROOMS = sorted(IN_ROOMS, key=lambda room: len(room.barricades))
_OUTDOORS = {id for id, spot in SPOTS.items() if spot.square not in HOUSE}
_INDOORS = [spot for spot in SPOTS.values() if spot.id not in _OUTDOORS]


class Errand(NamedTuple):
    goals: tuple[Pose, ...]
    #: The option to play at a goal; "" where being there is enough.
    verb: str
    #: Completes "in order to".
    purpose: str
    #: The figures whose death it needs.
    quarry: tuple[Square, ...] = ()
    #: The poses from which a barricade is worth putting up on the way.
    in_passing: tuple[Pose, ...] = ()

    @property
    def square(self) -> Square:
        return self.goals[0][0]


def errand_for(state: State, human: Human, short: bool) -> Errand:
    if state.sealed:
        return _survive(state, human)
    if _going_by_car(state, short):
        return Errand(tuple(CAR_DOORS.values()), "get-in", "get into the car")
    unsearched = tuple(state.unsearched())
    routes = _share(state, _searches(unsearched))
    if state.cellar:
        return _first(routes, human) or _hole_up(state, human, IN_CELLAR)
    if short and not (unsearched or IN_HOUSE.intruders(state) or _closing_in(state)):
        return _hole_up(state, human, _ROOMS[0])
    gaps = to_barricade(state)
    errand = _first(routes, human) or _arm(state, human, routes, ARMING_STEPS)
    # From outside, which way in to keep open changes with every step. So get in first.
    if not errand and human.at in HOUSE:
        errand = _first(_share(state, [[_barricade(each) for each in gaps]], routes), human)
    errand = errand or _stand_by(state, human, IN_HOUSE)
    return errand._replace(in_passing=tuple([gap.inside for gap in gaps]))


def _going_by_car(state: State, short: bool) -> bool:
    if not any(KEYS in human.items for human in state.living()):
        return False
    if state.cellar:
        return bool(set(state.unsearched()) - {"cellar"})
    chores = len(IN_HOUSE.gaps(state)) + 2 * (
        IN_HOUSE.intruders(state) + IN_HOUSE.stragglers(state)
    )
    return chores + 3 * len(state.unsearched()) + 2 * short > 5


def _closing_in(state: State) -> bool:
    """Whether a zombie could be in the house before the room is sealed."""
    gaps = [OPENINGS[id].inside[0] for id in IN_HOUSE.gaps(state)]
    room = _ROOMS[0]
    door = OPENINGS[min(room.barricades, key=OUTER.__contains__)].inside[0]
    walks = (
        steps(state, h.at, door) / h.full_ap for h in state.living() if h.at not in room.squares
    )
    rounds = 1 + max(walks, default=0)
    comers = [zombie.at for zombie in state.zombies] + [at for side in SIDES for at in side[::3]]
    return any(steps(state, at, gap) < ZOMBIE_AP * rounds for gap in gaps for at in comers)


@cache
def _search(spot: Spot) -> Errand:
    return Errand(spot.poses, "search", f"search the {spot.name}")


@cache
def _barricade(opening: Opening) -> Errand:
    return Errand((opening.inside,), "barricade", f"barricade the {opening.name}")


@cache
def _searches(unsearched: tuple[str, ...]) -> list[list[Errand]]:
    """Those outside come first, while the garden is still empty."""
    spots = [SPOTS[id] for id in unsearched]
    return [
        [_search(each) for each in spots if (each.id in _OUTDOORS) == out] for out in (True, False)
    ]


Routes = dict[str, list[Errand]]


def _share(state: State, batches: Iterable[list[Errand]], routes: Routes | None = None) -> Routes:
    """Give each errand, batch by batch, to whoever would finish it soonest."""
    humans = state.living()
    given = {human.name: list(routes[human.name]) if routes else [] for human in humans}
    for batch in filter(None, batches):
        left = list(batch)
        ways = [steps_to(state.cellar, errand.square) for errand in left]
        ends = [_end_of(state, human, given[human.name]) for human in humans]
        paces = [human.full_ap for human in humans]
        while left:
            finishes = [
                (ap + way[at] + CHORE) / pace
                for (at, ap), pace in zip(ends, paces, strict=True)
                for way in ways
            ]
            who, which = divmod(finishes.index(min(finishes)), len(left))
            (at, ap), errand = ends[who], left.pop(which)
            ends[who] = errand.square, ap + ways.pop(which)[at] + CHORE
            given[humans[who].name].append(errand)
    return given


def _end_of(state: State, human: Human, route: list[Errand]) -> tuple[Square, int]:
    """Where a human will be after some errands, and about how many AP they take."""
    at, ap = human.at, 0
    for errand in route:
        at, ap = errand.square, ap + steps(state, at, errand.square) + CHORE
    return at, ap


def _first(routes: Routes, human: Human) -> Errand | None:
    return next(iter(routes[human.name]), None)


def to_barricade(state: State) -> list[Opening]:
    """The house's open doors and windows, but for those that someone has still to come in by."""
    outside = [human.at for human in state.living() if human.at not in HOUSE]
    outside += [SPOTS[id].pose[0] for id in state.unsearched() if id in _OUTDOORS]
    kept = {_way_in(state.cellar, state.barricades, at) for at in outside}
    return [OPENINGS[id] for id in OUTER if id not in state.barricades and id not in kept]


@lru_cache(maxsize=2048)
def _way_in(cellar: str, barricades: tuple[str, ...], at: Square) -> str | None:
    gaps = [id for id in OUTER if id not in barricades]
    return min(gaps, key=lambda id: steps_to(cellar, OPENINGS[id].outside[0])[at], default=None)


def _arm(state: State, human: Human, routes: Routes, within: int) -> Errand | None:
    """A search of one's own, at an indoor square that nobody else needs just now."""
    if is_armed(human.weapon) or not state.deck:
        return None
    claimed = {route[0].square for route in routes.values() if route}
    claimed |= {other.at for other in state.living() if other is not human}
    spots = [
        spot
        for spot in _INDOORS
        if spot.id not in human.searched
        and spot.id != state.cellar
        and steps(state, human.at, stand := spot.pose[0]) <= within
        and stand not in claimed
        and not _friend_between(state, human, stand)
        and (not state.sealed or _within_seal(state, human, spot))
    ]
    spot = min(spots, key=lambda spot: steps(state, human.at, spot.pose[0]), default=None)
    return spot and _search(spot)._replace(purpose=f"look for a weapon in the {spot.name}")


def _friend_between(state: State, human: Human, goal: Square) -> bool:
    """The passages are one square wide, and shared errands have right of way."""
    return any(
        0 < (gap := steps(state, human.at, other.at)) <= 2
        and gap + steps(state, other.at, goal) == steps(state, human.at, goal)
        for other in state.on_foot()
    )


def _within_seal(state: State, human: Human, spot: Spot) -> bool:
    return len(state.sealed) >= len(OUTER) or ROOM_AT[spot.square] is ROOM_AT.get(human.at)


def _hunt(state: State, figures: Iterable[Figure], purpose: str) -> Errand:
    squares = tuple(figure.at for figure in figures)
    return Errand(facing_at(state.ways, squares), "", purpose, squares)


def _stand_by(state: State, human: Human, refuge: Refuge) -> Errand:
    """With no job of one's own: clear the refuge, or wait in it out of the way."""
    intruders = [zombie for zombie in state.zombies if zombie.at in refuge.cleared]
    if intruders and (human.at in HOUSE or refuge is not IN_HOUSE):
        if errand := _arm(state, human, {}, 30):
            return errand
        if is_armed(human.weapon) or not any(is_armed(each.weapon) for each in state.living()):
            return _hunt(state, intruders, f"clear the {refuge.name} of zombies")
    taken = state.figures().keys() - {human.at}
    corners = [at for at in _corners(refuge.squares, state.cellar) if at not in taken]
    corners = corners or sorted(refuge.squares & GROUND - taken)
    return Errand(tuple(product(corners, FACINGS)), "", f"be safe in the {refuge.name}")


@cache
def _corners(squares: frozenset[Square], cellar: str) -> list[Square]:
    """Where a human can wait without blocking a door, a search or a passage."""
    busy = {each.inside[0] for each in OPENINGS.values()} | {at for at, _ in SPOT_FACED}
    if squares is CELLAR:
        ways = ways_for(cellar, ())
        stairs = ways.openings[CELLAR_DOOR].inside[0]
        return sorted((CELLAR & GROUND) - busy - {stairs, *ways.beside(stairs)})
    floor = set(squares) & GROUND - CELLAR
    patches = [block(at, (at[0] + 1, at[1] + 1)) for at in floor]
    roomy = [
        each for each in patches if floor >= set(each) and len({ROOM_AT[at] for at in each}) == 1
    ]
    return sorted({at for patch in roomy for at in patch} - busy)


def _hole_up(state: State, human: Human, refuge: Refuge) -> Errand:
    """Gather in the cellar or a room, and close it behind the last one in."""
    doors = [state.ways.openings[id] for id in refuge.gaps(state)]
    others = [each for each in state.living() if each is not human]
    ready = not (state.unsearched() or refuge.intruders(state))
    if ready and all(each.at in refuge.squares for each in others):
        manned = {each.at for each in others}
        if mine := [door for door in doors if door.inside[0] not in manned]:
            return _barricade(min(mine, key=lambda door: steps(state, human.at, door.inside[0])))
    return _stand_by(state, human, refuge)


def _survive(state: State, human: Human) -> Errand:
    """28 Days Later."""
    if errand := _arm(state, human, {}, 30):
        return errand
    if not state.fighting:
        return Errand((human.pose,), "", "keep the truce")
    rivals = [each for each in state.living() if each is not human]
    return _hunt(state, rivals, "be the last one alive")
