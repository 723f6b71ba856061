"""Looks through the rest of a human's turn, on a rough model in which every die is average."""

from functools import cache, lru_cache
from math import inf, pow

from ..content.parts import SHOT_AMMO
from ..content.plan import COURTYARD, ROOMS, ROOMS_OF, STORE_OF, FloorPlan
from ..odds.noise import noise_chance
from ..odds.risk import plain_melee
from ..rules import hooks
from ..rules.phases.fighting import shot_cost
from ..state import Human
from .worth import MOVE, Goal, Wants, point

#: How much of a goal's worth is left a move further away.
FADE = 0.85
#: A goal in reach next turn is worth less again, or the bot would keep putting it off.
LATER = 0.75
MARCH = 4.4
LOOKAHEAD = 3
#: Of a kill, by how many zombies the store holds. A full centre store is next to the barricade.
_IN_A_CORNER, _IN_A_CENTRE = (0, 0.6, 1.2, 2.0), (0, 0.7, 1.9, 3.6)
#: Rooms are bits of a whole number here, since a plan tries some hundreds of positions.
_STORE_BITS = tuple(sum(1 << room for room in ROOMS_OF[STORE_OF[each]]) for each in ROOMS)
#: A corner store, with the centre store that it spills into.
_PAIR_BITS = tuple(0b111111 << room // 6 * 6 for room in ROOMS)
_NEAREST = FADE**1.5


@cache
def _average_melee() -> tuple[float, float, float, float]:
    """Its wounds, its chance of an Overkill, and that of being eaten with a margin of 1 and 2."""
    blows = plain_melee(3).items()
    wounds = sum(chance * blow.wounds for blow, chance in blows)
    overkill = sum(chance for blow, chance in blows if blow.overkill)
    one, two = (sum(p for blow, p in plain_melee(n).items() if blow.eaten) for n in (1, 2))
    return float(wounds), float(overkill), float(one), float(two)


@cache
def _threat(room: int, zombies: int) -> float:
    """Of the zombie in a room, given those in its pair of stores."""
    crowd = (zombies & _STORE_BITS[room]).bit_count()
    other_is_full = zombies.bit_count() - crowd == 3
    return (_IN_A_CENTRE if STORE_OF[room] % 2 else _IN_A_CORNER)[
        crowd
    ] + 0.3 * crowd * other_is_full


@cache
def _fade(moves: int, crowd: int) -> float:
    # From inside a goal's room, it takes a move out and a move back.
    return pow(FADE, (moves or (1 if crowd else 2)) + 0.6 * crowd + 0.5)


@lru_cache(maxsize=512)
def _fades(plan: FloorPlan, rooms: tuple[int, ...], crowd: int) -> list[float]:
    """How much is left, from each room, of a goal in these rooms among so many zombies."""
    if len(rooms) > 1:
        return list(map(max, *(_fades(plan, (room,), crowd) for room in rooms)))
    return [_fade(moves, crowd) for moves in plan.distance[rooms[0]]]


class Planner:
    """Positions are a room, the zombies, the margin, the moves left, and the goals reached."""

    def __init__(self, wants: Wants) -> None:
        self.mall, self.human = mall, human = wants.mall, wants.human
        self.plan = plan = mall.plan
        self.zombies = zombies = sum([1 << room for room in mall.zombies])
        self.goals = wants.goals()
        self.death, self.alarm, self.caution = wants.death(), wants.alarm, wants.caution
        self.final = wants.turns_left <= len(mall.humans)
        self.wounds, overkill, self._dire, self._grave = _average_melee()
        self._at: dict[int, list[tuple[int, Goal]]] = {}
        self._pulls: list[tuple[int, float, list[float]]] = []
        self._blocking = blocking = [0.0] * len(ROOMS_OF)
        far, bit = plan.distance[human.room], 1
        for goal in self.goals:
            crowd = (zombies & _STORE_BITS[goal.rooms[0]]).bit_count()
            self._pulls.append((bit, goal.worth, _fades(plan, goal.rooms, crowd)))
            for room in goal.rooms:
                self._at.setdefault(room, []).append((bit, goal))
                if crowd and (near := goal.worth * FADE ** far[room]) > blocking[STORE_OF[room]]:
                    blocking[STORE_OF[room]] = near
            bit <<= 1

        shoppers, pen, army = map(wants.quests.get, ("stranded", "quarantine", "army"))
        dragging = bool(pen and pen.carried(human))
        wanted = pen and not dragging and len(pen.carried()) < pen.left
        self._melee = (
            MOVE * overkill
            + (4 if wanted else 0)
            - (9 if shoppers and shoppers.carried(human) else 0)
        )
        self._armed = not dragging
        self._plain_shots = not (
            hooks.RANGE.in_force(mall, human) or hooks.SHOT_COST.in_force(mall, human)
        )
        # Ammo is harder to get back than health.
        self._ammo = (0.5 if self.final else 1.4) * self.caution
        self._marching = bool(army and army.lying("soldier"))
        self._scarce = max(0, 5 - mall.supply) * 0.25
        self._shots: dict[int, list[tuple[int, int]]] = {}
        self._noise: dict[int, float] = {}
        self._rests: dict[tuple[int, float, int], float] = {}
        self._known: dict[tuple[int, int, float, int, int], float] = {}

    def kill(self, room: int, zombies: int) -> float:
        threat = _threat(room, zombies & _PAIR_BITS[room])
        return threat * self.alarm + self._scarce + 0.13 * self._blocking[STORE_OF[room]]

    def go(self, room: int, zombies: int, margin: float, moves: int, reached: int) -> float:
        """The worth of entering a room, with `moves` left after that."""
        if zombies >> room & 1:
            wounds, grave = self.wounds, self._grave
            risk = self._dire if margin <= 1 else grave if margin <= 2 else grave / 4 * (margin < 3)
            gain = self.kill(room, zombies) + self._melee - point(margin) * wounds * self.caution
            gain -= risk * self.death
            return gain + self.stay(room, zombies ^ 1 << room, margin - wounds, moves, reached)
        best = self.stay(room, zombies, margin, moves, reached)
        for target, cost in self._shots[room] if room in self._shots else self._targets(room):
            if zombies >> target & 1 and cost < margin:
                worth = self.shoot(room, target, cost, zombies, margin, moves, reached)
                if worth > best:
                    best = worth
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
        gain = self.kill(target, zombies) - cost * point(margin - cost + 1) * self._ammo
        return gain + self.stay(room, zombies ^ 1 << target, margin - cost, moves, reached)

    def stay(self, room: int, zombies: int, margin: float, moves: int, reached: int) -> float:
        """The worth of using the room, and of all that follows."""
        if zombies & _STORE_BITS[room] or room not in self._at:
            if moves:
                return self.onward(room, zombies, margin, moves, reached)
            return self.rest(room, margin, reached)
        gain, closing, closed = 0.0, 0.0, 0
        for bit, goal in self._at[room]:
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
        return value + self.rest(room, margin, here) >= onward

    def onward(self, room: int, zombies: int, margin: float, moves: int, reached: int) -> float:
        if not moves:
            return self.rest(room, margin, reached)
        key = room, zombies, margin, moves, reached
        if (best := self._known.get(key)) is None:
            best = -inf
            if self._marching:
                best = MARCH + self.onward(room, zombies, margin, moves - 1, reached)
            for end in self.plan.exits[room]:
                if (worth := self.go(end, zombies, margin, moves - 1, reached)) > best:
                    best = worth
            self._known[key] = best
        return best

    def rest(self, room: int, margin: float, reached: int) -> float:
        """The worth of ending the turn here: the pull of what is left, less the risks."""
        if self.final:
            return 0
        key = room, margin, reached
        if (worth := self._rests.get(key)) is None:
            pull = 0.0
            for bit, full, fades in self._pulls:
                if full * _NEAREST <= pull:
                    break
                if full * fades[room] > pull and not reached & bit:
                    pull = full * fades[room]
            worth = LATER * pull
            if (store := STORE_OF[room]) != COURTYARD:
                worth -= 0.3 * point(margin) * self.caution + 0.3 * self.death * (margin <= 1)
            if store not in self._noise:
                self._noise[store] = float(noise_chance(self.mall, self.human, room))
            worth -= self._noise[store] * (3 * self.alarm + point(margin) * self.caution)
            self._rests[key] = worth
        return worth

    def pulls(self, room: int) -> list[tuple[float, Goal]]:
        """Each goal with its worth from this room, best first."""
        pulls = sorted(
            [(full * fades[room], bit) for bit, full, fades in self._pulls], reverse=True
        )
        return [(pull, self.goals[bit.bit_length() - 1]) for pull, bit in pulls]

    def aim(self, room: int) -> Goal | None:
        """The goal that a move to this room serves best."""
        if not self.goals:
            return None
        pull, goal = self.pulls(room)[0]
        here = self._at.get(room)
        return here[0][1] if here and here[0][1].worth >= pull / 2 else goal

    def _targets(self, room: int) -> list[tuple[int, int]]:
        """The zombies that could be shot from a room, each with the cost."""
        mall, human = self.mall, self.human
        sights = self.plan.sights[room] if self._armed else {}
        if self._plain_shots:
            shots = [(end, SHOT_AMMO) for end in sights if end in mall.zombies]
        else:
            there = Human(human.number, human.seat, human.role, room, cards=human.cards)
            rooms = hooks.RANGE.value(mall, there, sights, room)
            shots = [(end, shot_cost(mall, there, end)) for end in rooms if end in mall.zombies]
        self._shots[room] = shots
        return shots
