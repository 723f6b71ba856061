"""Looks through the rest of a human's turn, on a rough model in which every die is average."""

from functools import cache

from ..content.plan import CENTRE_STORES, COURTYARD, ROOMS_OF, STORE_OF
from ..odds.noise import noise_chance
from ..odds.risk import plain_melee
from ..rules import hooks
from ..rules.phases.fighting import shot_cost
from ..state import Human, Mall
from . import worth
from .worth import MOVE, Goal, open_quest, point

#: How much of a goal's worth is left a move further away.
FADE = 0.85
#: A goal in reach next turn is worth less again, or the bot would keep putting it off.
LATER = 0.75
MARCH = 4.4
LOOKAHEAD = 3
#: Of a kill, by how many zombies the store holds. A full centre store is next to the barricade.
_KILL = {True: (0, 0.7, 1.9, 3.6), False: (0, 0.6, 1.2, 2.0)}
#: Rooms are bits of a whole number here, since a plan tries some hundreds of positions.
_STORE_BITS = tuple(sum(1 << room for room in rooms) for rooms in ROOMS_OF)


@cache
def _average_melee() -> tuple[float, float, float, float]:
    """Its wounds, its chance of an Overkill, and that of being eaten with a margin of 1 and 2."""
    blows = plain_melee(3).items()
    wounds = sum(chance * blow.wounds for blow, chance in blows)
    overkill = sum(chance for blow, chance in blows if blow.overkill)
    one, two = (sum(p for blow, p in plain_melee(n).items() if blow.eaten) for n in (1, 2))
    return float(wounds), float(overkill), float(one), float(two)


class Planner:
    """Positions are a room, the zombies, the margin, the moves left, and the goals reached."""

    def __init__(self, mall: Mall, human: Human) -> None:
        self.mall, self.human, self.plan = mall, human, mall.plan
        self.zombies = sum(1 << room for room in mall.zombies)
        self.goals = sorted(worth.goals(mall, human), key=lambda goal: -goal.worth)
        self.death, self.alarm = worth.death(mall, human), worth.alarm(mall)
        self.final = mall.turns_left <= len(mall.humans)
        self.wounds, overkill, self._dire, self._grave = _average_melee()
        self._at: dict[int, list[tuple[int, Goal]]] = {}
        self._blocking = [0.0] * len(ROOMS_OF)
        for number, goal in enumerate(self.goals):
            for room in goal.rooms:
                self._at.setdefault(room, []).append((1 << number, goal))
                near = goal.worth * FADE ** self.plan.distance[human.room][room]
                self._blocking[STORE_OF[room]] = max(self._blocking[STORE_OF[room]], 0.13 * near)

        shoppers, pen, army = (
            open_quest(mall, human, id) for id in ("stranded", "quarantine", "army")
        )
        dragging = bool(pen and pen.carried(human))
        wanted = pen and not dragging and len(pen.carried()) < pen.left
        self._melee = (
            MOVE * overkill
            + (4 if wanted else 0)
            - (9 if shoppers and shoppers.carried(human) else 0)
        )
        self._armed = not dragging
        self._marching = bool(army and army.lying("soldier"))
        self._scarce = max(0, 5 - mall.supply) * 0.25
        self._pulls: dict[int, list[tuple[float, int]]] = {}
        self._shots: dict[int, list[tuple[int, int]]] = {}
        self._noise: dict[int, float] = {}
        self._known: dict[tuple[int, int, float, int, int], float] = {}

    def kill(self, room: int, zombies: int) -> float:
        store = STORE_OF[room]
        crowd = (zombies & _STORE_BITS[store]).bit_count()
        threat = _KILL[store in CENTRE_STORES][crowd]
        # What a full corner cannot hold lands on the centre store after it.
        pair = _STORE_BITS[store ^ 1]
        threat += 0.3 * crowd * (zombies & pair == pair)
        return threat * self.alarm + self._scarce + self._blocking[store]

    def go(self, room: int, zombies: int, margin: float, moves: int, reached: int) -> float:
        """The worth of entering a room, with `moves` left after that."""
        if zombies >> room & 1:
            wounds, grave = self.wounds, self._grave
            risk = self._dire if margin <= 1 else grave if margin <= 2 else grave / 4 * (margin < 3)
            gain = self.kill(room, zombies) + self._melee - point(margin) * wounds
            gain -= risk * self.death
            return gain + self.stay(room, zombies ^ 1 << room, margin - wounds, moves, reached)
        best = self.stay(room, zombies, margin, moves, reached)
        for target, cost in self._targets(room):
            if zombies >> target & 1 and cost < margin:
                best = max(best, self.shoot(room, target, cost, zombies, margin, moves, reached))
        return best

    def shoot(
        self,
        room: int,
        target: int,
        cost: int,
        zombies: int,
        margin: float,
        moves: int,
        reached: int,
    ) -> float:
        # Ammo is harder to get back than health.
        gain = self.kill(target, zombies) - cost * point(margin - cost + 1) * (
            0.5 if self.final else 1.4
        )
        return gain + self.stay(room, zombies ^ 1 << target, margin - cost, moves, reached)

    def stay(self, room: int, zombies: int, margin: float, moves: int, reached: int) -> float:
        """The worth of using the room, and of all that follows."""
        gain, closing, closed = 0.0, 0.0, 0
        if not zombies & _STORE_BITS[STORE_OF[room]]:
            for bit, goal in self._at.get(room, ()):
                if goal.last:
                    closing, closed = closing + goal.worth, closed | bit
                elif not reached & bit:
                    # Sooner is better, since the dice may upset the plan.
                    gain, reached = gain + goal.worth * (1 + 0.04 * moves), reached | bit
        onward = self.onward(room, zombies, margin, moves, reached)
        if closed:
            onward = max(onward, closing + self.rest(room, margin, reached | closed))
        return gain + onward

    def worth_stopping(self, value: float, moves: int) -> bool:
        """Whether to end the turn where the human stands, for something of this worth."""
        room, margin = self.human.room, self.human.margin
        here = sum(bit for bit, _ in self._at.get(room, ()))
        onward = self.onward(room, self.zombies, margin, moves, 0)
        return not moves or value + self.rest(room, margin, here) >= onward

    def onward(self, room: int, zombies: int, margin: float, moves: int, reached: int) -> float:
        if not moves:
            return self.rest(room, margin, reached)
        key = room, zombies, margin, moves, reached
        if key not in self._known:
            ways = [
                self.go(end, zombies, margin, moves - 1, reached) for end in self.plan.exits[room]
            ]
            if self._marching:
                ways.append(MARCH + self.onward(room, zombies, margin, moves - 1, reached))
            self._known[key] = max(ways)
        return self._known[key]

    def rest(self, room: int, margin: float, reached: int) -> float:
        """The worth of ending the turn here: the pull of what is left, less the risks."""
        if self.final:
            return 0
        store = STORE_OF[room]
        if store not in self._noise:
            self._noise[store] = float(noise_chance(self.mall, self.human, room))
        danger = 0 if store == COURTYARD else 0.3 * point(margin) + 0.3 * self.death * (margin <= 1)
        pull = next((value for value, bit in self.pulls(room) if not reached & bit), 0)
        return LATER * pull - danger - self._noise[store] * (3 * self.alarm + point(margin))

    def pulls(self, room: int) -> list[tuple[float, int]]:
        """Each goal's worth from this room, with its bit, best first."""
        if room not in self._pulls:
            far = self.plan.distance[room]
            pulls = []
            for number, goal in enumerate(self.goals):
                crowd = (self.zombies & _STORE_BITS[STORE_OF[goal.rooms[0]]]).bit_count()
                # From inside a goal's room, it takes a move out and a move back.
                moves = min(far[end] or (1 if crowd else 2) for end in goal.rooms)
                pulls.append((goal.worth * FADE ** (moves + 0.6 * crowd + 0.5), 1 << number))
            self._pulls[room] = sorted(pulls, reverse=True)
        return self._pulls[room]

    def aim(self, room: int) -> Goal | None:
        """The goal that a move to this room serves best."""
        if (here := self._at.get(room)) and here[0][1].worth >= self.pulls(room)[0][0] / 2:
            return here[0][1]
        return self.goals[self.pulls(room)[0][1].bit_length() - 1] if self.goals else None

    def _targets(self, room: int) -> list[tuple[int, int]]:
        if room not in self._shots:
            mall, human = self.mall, self.human
            there = Human(human.number, human.seat, human.role, room, cards=human.cards)
            rooms = hooks.RANGE.value(
                mall, there, self.plan.sights[room] if self._armed else {}, room
            )
            self._shots[room] = [
                (end, shot_cost(mall, there, end)) for end in rooms if end in mall.zombies
            ]
        return self._shots[room]
