"""What automatic zombies want (rule zombie.auto): a bite, or else a barricade or a car door."""

from collections.abc import Container, Iterable, Iterator

from zombie_nb.engine.prompts import Refusal
from zombie_nb.grid.squares import FACINGS, Facing, Square, turned

from .layout import CAR, CAR_DOORS, SIDES, SPOTS, Pose, ways_for
from .moves import TURNS, zombie_step
from .scents import Scent, scent_of
from .state import State, Zombie

#: Further than any way on the board.
_LOST = 999


class Instinct:
    """Holds good for as long as no human moves and no barricade changes."""

    def __init__(self, state: State) -> None:
        self.state, self.ways = state, state.ways
        self.bites = tuple(pose for human in state.on_foot() for pose in self.ways.facing(human.at))
        self.scent = scent_of(self.ways, self.bites)

    def _scents(self) -> Iterator[Scent]:
        """From the keenest to the last resort. Most are never needed."""
        yield self.scent
        ways, state = self.ways, self.state
        barricades = [pose for pose in ways.faced if ways.faced[pose].id in state.barricades]
        doors = [pose for pose in CAR_DOORS.values() if any(h.at == CAR for h in state.humans)]
        near_prey = [pose for pose in barricades if (ways.beyond[pose], pose[1]) in self.scent]
        yield scent_of(ways, (*near_prey, *doors))
        yield scent_of(ways, tuple(barricades))
        # Before the humans are placed, head for where they will have to go.
        yield scent_of(ways, tuple(spot.pose for spot in SPOTS.values()))

    def distance(self, pose: Pose) -> tuple[int, int]:
        """Less is worse for the humans."""
        for keenness, scent in enumerate(self._scents()):
            if (ap := scent.ap(pose)) is not None:
                return keenness, ap
        return _LOST, 0

    def best(self, poses: Iterable[Pose]) -> Pose:
        choices = list(poses)
        return next(filter(None, (each.nearest(choices) for each in self._scents())), choices[0])

    def best_side(self) -> Facing:
        taken = self.state.figures()
        poses = {(at, f): side for side in FACINGS for at in SIDES[side] for f in FACINGS}
        return poses[self.best(pose for pose in poses if pose[0] not in taken)]

    def best_smash(self) -> str:
        """The barricade whose loss brings the horde nearest to a bite."""
        state = self.state

        def nearest_without(id: str) -> int:
            ways = ways_for(state.cellar, tuple(each for each in state.barricades if each != id))
            scent = scent_of(ways, self.bites)
            aps = (scent.ap(zombie.pose) for zombie in state.zombies)
            return sum(_LOST if ap is None else ap for ap in aps)

        return min(state.barricades, key=nearest_without)

    def move(self, zombie: Zombie) -> str | None:
        """A zombie's next action, or None to wait."""
        pose, state = zombie.pose, self.state
        if pose in self.bites:
            return "bite"
        taken = state.figures()
        onward = zombie_step(state, zombie, taken)
        scent = self._followed_by(zombie, taken)
        left = scent.ap(pose) or 0
        if not isinstance(onward, Refusal):
            breaks = self.ways.steps[zombie.at][zombie.facing] is None
            if (breaks and not left) or scent.nearer((onward, zombie.facing), left):
                return "forward"
        for move, quarter in TURNS.items():
            if scent.nearer((zombie.at, turned(zombie.facing, quarter)), left):
                return move
        return None

    def _followed_by(self, zombie: Zombie, taken: Container[Square]) -> Scent:
        """Zombies on the move will clear the way, but those beside a human must be gone round."""
        if zombie.pose not in self.scent:
            return next((scent for scent in self._scents() if zombie.pose in scent), self.scent)
        barred = frozenset(at for at, _ in self.bites if at in taken) | self.state.lit()
        if barred and zombie.at not in barred:
            detour = scent_of(self.ways, self.bites, barred)
            if zombie.pose in detour:
                return detour
        return self.scent
