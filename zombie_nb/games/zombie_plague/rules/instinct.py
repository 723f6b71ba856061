"""What automatic zombies choose (rule zombie.auto). It all follows from the position."""

from collections.abc import Iterator

from zombie_nb.engine.prompts import Refusal
from zombie_nb.kit.grid.squares import NORTH, Facing, Square, turned

from ..content.layout import CAR_DOORS, RIM, SPOTS, Pose, ways_for
from ..content.scents import Scent, scent_of, scent_of_prey
from ..state import AT, State, Zombie
from .moves import TURNS, prey, zombie_step

#: Further than any way on the board.
_LOST = 9999


def _to_a_bite(state: State) -> Scent:
    return scent_of_prey(state.ways, tuple(map(AT, state.humans)))


def _lures(state: State) -> Iterator[Scent]:
    """Where zombies go. Each follows the first of these that it has a way to."""
    ways, to_a_bite = state.ways, _to_a_bite(state)
    yield to_a_bite
    barricades = [pose for pose in ways.faced if ways.barricaded(pose)]
    human_behind = [
        (at, facing)
        for at, facing in barricades
        if to_a_bite.ap(ways.beyond[at, facing], facing) is not None
    ]
    occupied_car = CAR_DOORS.values() if state.in_car() else ()
    yield scent_of(ways, (*human_behind, *occupied_car))
    yield scent_of(ways, tuple(barricades))
    # Before the humans are placed, head for where they will have to go.
    yield scent_of(ways, tuple(spot.pose for spot in SPOTS.values()))


def nearest_first(state: State, pack: list[Zombie]) -> list[Zombie]:
    """The order in which they move. A tie goes to the lowest number."""
    ordered, rest = [], pack
    for lure in _lures(state):
        aps = [(lure.ap(zombie.at, zombie.facing), zombie.number, zombie) for zombie in rest]
        ordered += [each[2] for each in sorted([each for each in aps if each[0] is not None])]
        rest = [zombie for ap, _, zombie in aps if ap is None]
        if not rest:
            return ordered
    return ordered + sorted(rest, key=lambda zombie: zombie.number)


def next_action(state: State, zombie: Zombie) -> str | None:
    """A bite, or else the first action of the cheapest way. None if it can only wait."""
    if prey(state, zombie):
        return "bite"
    scent, ap = _way(state, zombie)
    ways, at, facing = scent.ways, zombie.at, zombie.facing
    if ap == 0:  # with nowhere better to be, it breaks the barricade in front of it if it can
        return "forward" if ways.barricaded(zombie.pose) and _can_step(state, zombie) else None
    onward = ways.steps[at][facing] or ways.beyond.get((at, facing))
    if onward and scent.within(ap - 1, onward, facing) and _can_step(state, zombie):
        return "forward"
    for verb, quarter in TURNS.items():
        if scent.within(ap - 1, at, turned(facing, quarter)):
            return verb
    return None


def _can_step(state: State, zombie: Zombie) -> bool:
    return not isinstance(zombie_step(state, zombie), Refusal)


def _way(state: State, zombie: Zombie) -> tuple[Scent, int]:
    """The scent that a zombie follows, and the AP to its end: 0 if none reaches it."""
    # Zombies on the move will clear the way, but those beside a human must be gone round.
    to_a_bite = _to_a_bite(state)
    crowded = to_a_bite.ends.intersection(state.squares())
    barred = crowded | state.lit() if state.flares else crowded
    if zombie.at not in barred:
        detour = to_a_bite.avoiding(barred)
        if (ap := detour.ap(zombie.at, zombie.facing)) is not None:
            return detour, ap
    for lure in _lures(state):
        if (ap := lure.ap(zombie.at, zombie.facing)) is not None:
            return lure, ap
    return to_a_bite, 0


def best_pose(state: State, squares: tuple[Square, ...]) -> Pose:
    """Where a new zombie should stand. One of the squares must be free."""
    taken = state.figures().keys()
    for lure in _lures(state):
        if pose := lure.nearest(squares, taken):
            return pose
    return next(square for square in squares if square not in taken), NORTH


def best_side(state: State) -> Facing:
    """The edge that new zombies should come from."""
    if not state.has_room(RIM):
        return NORTH
    square, _ = best_pose(state, tuple(RIM))
    return RIM[square]


def best_smash(state: State) -> str:
    """The barricade whose loss brings the horde nearest to a bite."""
    bites = _to_a_bite(state).goals

    def ap_without(id: str) -> int:
        others = tuple(each for each in state.barricades if each != id)
        scent = scent_of(ways_for(state.cellar, others), bites)
        aps = (scent.ap(zombie.at, zombie.facing) for zombie in state.zombies)
        return sum(_LOST if ap is None else ap for ap in aps)

    return min(state.barricades, key=ap_without)
