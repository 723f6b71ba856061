"""A quick guess at the zombies' next turn, so that the bot sees a trap before it closes."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from zombie_nb.kit.grid.paths import steps_from
from zombie_nb.kit.grid.squares import Square, turned

from ..content.layout import Pose, Ways
from ..rules.moves import TURNS

#: A zombie that is more AP than this from a bite is left out of the guess.
HORIZON = 7


@lru_cache(maxsize=1024)
def _scent(ways: Ways, prey: Square) -> dict[Pose, int]:
    return steps_from(ways.facing(prey), ways.shambles_from.__getitem__, HORIZON)


def bites_at(ways: Ways, horde: Iterable[Pose], square: Square, ap: int) -> int:
    """At most how many bites these zombies could try on a human there, in one turn."""
    scent = _scent(ways, square)
    return sum(max(ap - scent.get(pose, ap), 0) for pose in horde)


def after_their_turn(
    ways: Ways,
    horde: Collection[Pose],
    humans: Collection[Square],
    barred: Collection[Square],
    ap: int,
) -> list[Pose]:
    """Where the zombies will stand if each makes straight for the nearest human."""
    scents = [_scent(ways, square) for square in humans]
    taken = {*humans, *barred, *(square for square, _ in horde)}

    def nearest(pose: Pose) -> tuple[int, int]:
        return min((scent.get(pose, HORIZON + 1), n) for n, scent in enumerate(scents))

    moved = []
    for (left, prey), pose in sorted((nearest(pose), pose) for pose in horde):
        scent = scents[prey]
        for _ in range(min(ap, left) if left <= HORIZON else 0):
            square, facing = pose
            onward = ways.steps[square][facing]
            moves = [(onward, facing)] if onward and onward not in taken else []
            moves += [(square, turned(facing, quarter)) for quarter in TURNS.values()]
            pose = next((each for each in moves if scent.get(each, left) < left), pose)
            left = scent[pose]
            taken.discard(square)
            taken.add(pose[0])
        moved.append(pose)
    return moved
