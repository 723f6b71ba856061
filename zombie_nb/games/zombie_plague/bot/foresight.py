"""A quick guess at the zombies' next turn, so that the bot sees a trap before it closes."""

from functools import lru_cache
from typing import TypeAlias

from zombie_nb.kit.grid.paths import steps_from
from zombie_nb.kit.grid.squares import Square

from ..content.layout import Pose, Ways
from .treks import ON, Poses

#: A zombie that is more AP than this from a bite is left out of the guess.
HORIZON = 7

Horde: TypeAlias = tuple[Pose, ...]


@lru_cache(maxsize=2048)
def _scent(ways: Ways, prey: Square) -> dict[Pose, int]:
    return steps_from(ways.facing(prey), ways.shambles_from.__getitem__, HORIZON)


@lru_cache(maxsize=4096)
def bites_of(ways: Ways, zombie: Pose, ap: int) -> dict[Square, int]:
    """At most how many bites a zombie could try in one turn, on each square where it could."""
    bites: dict[Square, int] = {}
    poses = steps_from([zombie], ways.shambles.__getitem__, ap - 1)
    for (square, facing), spent in poses.items():
        if prey := ways.steps[square][facing]:
            bites.setdefault(prey, ap - spent)
    return bites


@lru_cache(maxsize=64)
def bites(ways: Ways, horde: Horde, ap: int) -> dict[Square, int]:
    """The same for them all."""
    total: dict[Square, int] = {}
    for zombie in horde:
        for square, count in bites_of(ways, zombie, ap).items():
            total[square] = total.get(square, 0) + count
    return total


@lru_cache(maxsize=64)
def by_bites(ways: Ways, horde: Horde, ap: int) -> list[tuple[int, Poses]]:
    """Each number of bites from 0 up, with the poses that invite so many."""
    poses: dict[int, Poses] = {}
    for square, count in bites(ways, horde, ap).items():
        poses[count] = poses.get(count, 0) | ON[square]
    return [(0, ~sum(poses.values())), *sorted(poses.items())]


@lru_cache(maxsize=64)
def after_their_turn(
    ways: Ways, horde: Horde, humans: tuple[Square, ...], barred: frozenset[Square], ap: int
) -> list[Pose]:
    """Where the zombies will stand if each makes straight for the nearest human."""
    scents = [_scent(ways, square) for square in humans]
    taken = {*humans, *barred, *[square for square, _ in horde]}
    moved, hunters = [], []
    for pose in horde:
        left, prey = HORIZON + 1, 0
        for n, scent in enumerate(scents):
            if pose in scent and scent[pose] < left:
                left, prey = scent[pose], n
        if left <= HORIZON:
            hunters.append((left, prey, pose))
        else:
            moved.append(pose)
    for left, prey, pose in sorted(hunters):
        scent = scents[prey]
        taken.discard(pose[0])
        for _ in range(min(ap, left)):
            for onward in ways.shambles[pose]:
                if scent.get(onward, left) < left and onward[0] not in taken:
                    pose, left = onward, left - 1
                    break
        taken.add(pose[0])
        moved.append(pose)
    return moved
