"""What automatic zombies want (rule zombie.auto): a bite, or else a barricade or a car door."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from zombie_nb.engine.prompts import Refusal
from zombie_nb.kit.grid.squares import FACINGS, Facing, Square

from ..content.layout import CAR, CAR_DOORS, SIDES, SPOTS, Pose, Ways, ways_for
from ..state import State, Zombie
from .moves import zombie_step
from .scents import Scent, scent_of

#: Further than any way on the board.
_LOST = 9999
_SIDE_AT = {square: side for side in FACINGS for square in SIDES[side]}
_RIM = tuple(_SIDE_AT)


@lru_cache(maxsize=16)
def _hunt(ways: Ways, prey: tuple[Square, ...]) -> tuple[set[Pose], set[Square], Scent]:
    """The poses that can bite, their squares, and the way to them."""
    bites = set(chain.from_iterable(map(ways.facing, prey)))
    return bites, {square for square, _ in bites}, Scent(ways, bites)


class Instinct:
    """Holds good while no human moves and no barricade changes. Tell it of each zombie's step."""

    def __init__(self, state: State) -> None:
        self.state, self.ways = state, state.ways
        prey = tuple([human.at for human in state.on_foot()])
        self.bites, self.beside, self.scent = _hunt(self.ways, prey)
        self.taken = {zombie.at for zombie in state.zombies}.union(prey)
        self.lit = state.lit() if state.flares else set()
        self._detour: Scent | None = None

    def stepped(self, start: Square, end: Square) -> None:
        self.taken.remove(start)
        self.taken.add(end)
        if end in self.beside or start in self.beside:
            self._detour = None

    def _scents(self) -> Iterator[Scent]:
        """From the keenest to the last resort. Most are never needed."""
        yield self.scent
        ways, state = self.ways, self.state
        barricades = [pose for pose in ways.faced if ways.faced[pose].id in state.barricades]
        doors = [pose for pose in CAR_DOORS.values() if any(h.at == CAR for h in state.humans)]
        near_prey = [
            pose for pose in barricades if self.scent.ap(ways.beyond[pose], pose[1]) is not None
        ]
        yield scent_of(ways, (*near_prey, *doors))
        yield scent_of(ways, tuple(barricades))
        # Before the humans are placed, head for where they will have to go.
        yield scent_of(ways, tuple(spot.pose for spot in SPOTS.values()))

    def _keenest(self, zombie: Zombie) -> tuple[int, int, Scent]:
        """The first scent that reaches a zombie: its rank, the AP along it, and the scent."""
        for rank, scent in enumerate(self._scents()):
            if (ap := scent.ap(zombie.at, zombie.facing)) is not None:
                return rank, ap, scent
        return _LOST, 0, self.scent

    def precedence(self, zombie: Zombie) -> tuple[int, int, int]:
        """The zombie with the least is the worst for the humans, and moves first."""
        if (ap := self.scent.ap(zombie.at, zombie.facing)) is not None:
            return 0, ap, zombie.number
        return *self._keenest(zombie)[:2], zombie.number

    def best(self, squares: tuple[Square, ...]) -> Pose:
        """Where a new zombie should stand. One of the squares must be free."""
        if pose := self.scent.nearest(squares, self.taken):
            return pose
        poses = (scent.nearest(squares, self.taken) for scent in self._scents())
        first = next(square for square in squares if square not in self.taken)
        return next(filter(None, poses), (first, FACINGS[0]))

    def best_side(self) -> Facing:
        return FACINGS[0] if self.taken.issuperset(_RIM) else _SIDE_AT[self.best(_RIM)[0]]

    def best_smash(self) -> str:
        """The barricade whose loss brings the horde nearest to a bite."""
        state = self.state

        def nearest_without(id: str) -> int:
            ways = ways_for(state.cellar, tuple(each for each in state.barricades if each != id))
            scent = Scent(ways, self.bites)
            aps = (scent.ap(zombie.at, zombie.facing) for zombie in state.zombies)
            return sum(_LOST if ap is None else ap for ap in aps)

        return min(state.barricades, key=nearest_without)

    def move(self, zombie: Zombie) -> str:
        """A zombie's next action, or "" to wait."""
        at, facing = pose = zombie.at, zombie.facing
        if pose in self.bites:
            return "bite"
        onward = self.ways.steps[at][facing]
        breaks = False
        if onward in self.taken or onward in self.lit:
            onward = None
        elif onward is None and pose in self.ways.beyond:
            beyond = zombie_step(self.state, zombie, self.taken)
            if not isinstance(beyond, Refusal):
                onward, breaks = beyond, True
        scent = self.scent if at in self.beside or at in self.lit else self._detour or self._round()
        verb = scent.lead(at, facing, onward)
        if verb is None:
            verb = self.scent.lead(at, facing, onward)
        if verb is None:
            verb = self._keenest(zombie)[2].lead(at, facing, onward)
        return "forward" * breaks if verb is None or verb == "here" else verb

    def _round(self) -> Scent:
        """Zombies on the move will clear the way, but those beside a human must be gone round."""
        barred = self.beside & self.taken | self.lit
        self._detour = Scent(self.ways, self.bites, barred) if barred else self.scent
        return self._detour
