"""Looks through the rest of a human's turn for the best way to play it."""

from collections.abc import Sequence
from math import inf

from ..content.plan import ROOMS
from .gains import STORE_BITS, Gains
from .worth import Wants

MARCH = 4.4
LOOKAHEAD = 3
#: A goal is worth more for each move to spare, since the dice may upset the plan.
_SOONER = 0.04
#: Added to a ceiling, so that rounding cannot put it below what it bounds.
_SLACK = 1e-9
#: The ways out of a room, each after its ceiling, the highest first.
_Ways = Sequence[tuple[float, int]]


class Planner(Gains):
    """Positions are a room, the zombies, the margin, the moves left, and the goals reached.

    A caller that has no use for a worth below some `floor` says so. The ways that cannot reach it
    are skipped, so an answer below the floor may be too low.
    """

    def __init__(self, wants: Wants) -> None:
        super().__init__(wants)
        self._margin = wants.margin
        # By the moves left and the room, each worked out when it is first needed.
        self._ways: list[list[_Ways]] = [[()] * len(ROOMS) for _ in range(LOOKAHEAD + 1)]
        self._ceilings = [[0.0] * len(ROOMS) for _ in range(LOOKAHEAD)]
        self._best_kills = [0.0] * len(ROOMS)

    def go(
        self, room: int, zombies: int, margin: float, moves: int, reached: int, floor: float = -inf
    ) -> float:
        """The worth of entering a room, with `moves` left after that."""
        if zombies >> room & 1:
            gain = self.fight(room, zombies, margin)
            zombies, margin = zombies ^ 1 << room, margin - self.wounds
            return gain + self.stay(room, zombies, margin, moves, reached, floor - gain)
        best = self.stay(room, zombies, margin, moves, reached, floor)
        for target, cost in self._shots[room] if room in self._shots else self._targets(room):
            if zombies >> target & 1 and cost < margin:
                gain, left = self.shot(target, cost, zombies, margin), zombies ^ 1 << target
                need = (best if best > floor else floor) - gain
                worth = gain + self.stay(room, left, margin - cost, moves, reached, need)
                if worth > best:
                    best = worth
        return best

    def shoot(self, room: int, target: int, cost: int, moves: int, floor: float) -> float:
        """The worth of beginning with this shot."""
        zombies, margin = self.zombies, self._margin
        gain = self.shot(target, cost, zombies, margin)
        return gain + self.stay(room, zombies ^ 1 << target, margin - cost, moves, 0, floor - gain)

    def stay(
        self, room: int, zombies: int, margin: float, moves: int, reached: int, floor: float = -inf
    ) -> float:
        """The worth of using the room, and of all that follows."""
        if zombies & STORE_BITS[room] or room not in self._at:
            if moves:
                return self.onward(room, zombies, margin, moves, reached, floor)
            return self.rest(room, margin, reached)
        gain, closing, closed = 0.0, 0.0, 0
        for bit, goal in self._at[room]:
            if goal.last:
                closing, closed = closing + goal.worth, closed | bit
            elif not reached & bit:
                gain, reached = gain + goal.worth * (1 + _SOONER * moves), reached | bit
        onward = self.onward(room, zombies, margin, moves, reached, floor - gain)
        if closed:
            onward = max(onward, closing + self.rest(room, margin, reached | closed))
        return gain + onward

    def worth_stopping(self, value: float, moves: int) -> bool:
        """Whether to end the turn where the human stands, for something of this worth."""
        room, margin = self.human.room, self.human.margin
        here = sum(bit for bit, _ in self._at.get(room, ()))
        onward = self.onward(room, self.zombies, margin, moves, 0)
        return value + self.rest(room, margin, here) >= onward

    def onward(
        self, room: int, zombies: int, margin: float, moves: int, reached: int, floor: float = -inf
    ) -> float:
        if not moves:
            return self.rest(room, margin, reached)
        best = -inf
        if self._marching:
            best = MARCH + self.onward(room, zombies, margin, moves - 1, reached, floor - MARCH)
        for ceiling, end in self._ways[moves][room] or self._rank(room, moves):
            if best > floor:
                floor = best
            if ceiling < floor:
                break
            if (worth := self.go(end, zombies, margin, moves - 1, reached, floor)) > best:
                best = worth
        return best

    def _rank(self, room: int, moves: int) -> _Ways:
        known = self._ceilings[moves - 1]
        ways = [(known[end] or self._ceiling(end, moves - 1), end) for end in self.plan.exits[room]]
        ways.sort(reverse=True)
        self._ways[moves][room] = ways
        return ways

    def _ceiling(self, room: int, moves: int) -> float:
        """The most that `go` can give: as if each kill and goal were there again, and none hurt."""
        ceiling = self._best_kills[room] or self._best_kill(room)
        for _, goal in self._at.get(room, ()):
            ceiling += goal.worth * (1 + _SOONER * moves)
        if not moves:
            onward = self.rest(room, self._margin, 0)
        else:
            onward = (self._ways[moves][room] or self._rank(room, moves))[0][0]
            if self._marching:
                onward = max(onward, MARCH + self._ceiling(room, moves - 1))
        self._ceilings[moves][room] = ceiling = ceiling + onward
        return ceiling

    def _best_kill(self, room: int) -> float:
        zombies, margin, best = self.zombies, self._margin, 0.0
        if zombies >> room & 1:
            best = max(self.fight(room, zombies, margin), 0)
        for target, cost in self._shots[room] if room in self._shots else self._targets(room):
            if (gain := self.shot(target, cost, zombies, margin)) > best:
                best = gain
        self._best_kills[room] = best = best + _SLACK
        return best
