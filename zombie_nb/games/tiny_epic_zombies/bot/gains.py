"""What each part of a human's turn is worth, on a rough model in which every die is average."""

from functools import cache, lru_cache
from math import pow

from ..content.parts import SHOT_AMMO
from ..content.plan import COURTYARD, ROOMS, ROOMS_OF, STORE_OF, FloorPlan
from ..odds.noise import chance_of, noisy
from ..odds.risk import plain_melee
from ..rules import hooks
from ..rules.phases.fighting import shot_cost
from ..state import Human
from .worth import MOVE, Goal, Wants, point

#: How much of a goal's worth is left a move further away.
FADE = 0.85
#: A goal in reach next turn is worth less again, or the bot would keep putting it off.
LATER = 0.75
#: Of a kill, by how many zombies the store holds. A full centre store is next to the barricade.
_IN_A_CORNER, _IN_A_CENTRE = (0, 0.6, 1.2, 2.0), (0, 0.7, 1.9, 3.6)
#: Rooms are bits of a whole number here, since a plan tries some hundreds of positions.
STORE_BITS = tuple(sum(1 << room for room in ROOMS_OF[STORE_OF[each]]) for each in ROOMS)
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
    crowd = (zombies & STORE_BITS[room]).bit_count()
    other_is_full = zombies.bit_count() - crowd == 3
    return (_IN_A_CENTRE if STORE_OF[room] % 2 else _IN_A_CORNER)[
        crowd
    ] + 0.3 * crowd * other_is_full


@cache
def _by_distance(crowd: int) -> list[float]:
    # From inside a goal's room, it takes a move out and a move back.
    return [pow(FADE, (moves or (1 if crowd else 2)) + 0.6 * crowd + 0.5) for moves in ROOMS]


@lru_cache(maxsize=512)
def _fades(plan: FloorPlan, rooms: tuple[int, ...], crowd: int) -> list[float]:
    """How much is left, from each room, of a goal in these rooms among so many zombies."""
    if len(rooms) > 1:
        return list(map(max, *(_fades(plan, (room,), crowd) for room in rooms)))
    fades = _by_distance(crowd)
    return [fades[moves] for moves in plan.distance[rooms[0]]]


@lru_cache(maxsize=64)
def _noise(cards: frozenset[str], revealed: tuple[str, ...], supplied: tuple[str, ...]) -> float:
    return float(chance_of(cards, revealed, supplied))


class Gains:
    """Nothing is worth more with fewer zombies or a smaller margin. The planner relies on that."""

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
            rooms, worth = goal.rooms, goal.worth
            crowd = (zombies & STORE_BITS[rooms[0]]).bit_count()
            self._pulls.append((bit, worth, _fades(plan, rooms, crowd)))
            for room in rooms:
                self._at.setdefault(room, []).append((bit, goal))
                if crowd and (near := worth * FADE ** far[room]) > blocking[STORE_OF[room]]:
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
        self._plain_range = not hooks.RANGE.in_force(mall, human)
        self._plain_cost = not hooks.SHOT_COST.in_force(mall, human)
        # Ammo is harder to get back than health.
        self._ammo = (0.5 if self.final else 1.4) * self.caution
        self._marching = bool(army and army.lying("soldier"))
        self._scarce = max(0, 5 - mall.supply) * 0.25
        self._shots: dict[int, list[tuple[int, int]]] = {}
        self._noise: dict[int, float] = {}
        self._strongest: dict[tuple[int, int], float] = {}

    def kill(self, room: int, zombies: int) -> float:
        threat = _threat(room, zombies & _PAIR_BITS[room])
        return threat * self.alarm + self._scarce + 0.13 * self._blocking[STORE_OF[room]]

    def fight(self, room: int, zombies: int, margin: float) -> float:
        grave = self._grave
        risk = self._dire if margin <= 1 else grave if margin <= 2 else grave / 4 * (margin < 3)
        gain = self.kill(room, zombies) + self._melee - point(margin) * self.wounds * self.caution
        return gain - risk * self.death

    def shot(self, target: int, cost: int, zombies: int, margin: float) -> float:
        return self.kill(target, zombies) - cost * point(margin - cost + 1) * self._ammo

    def rest(self, room: int, margin: float, reached: int) -> float:
        """The worth of ending the turn here: the pull of what is left, less the risks."""
        if self.final:
            return 0
        if (pull := self._strongest.get((room, reached))) is None:
            pull = 0.0
            for bit, full, fades in self._pulls:
                if full * _NEAREST <= pull:
                    break
                if full * fades[room] > pull and not reached & bit:
                    pull = full * fades[room]
            self._strongest[room, reached] = pull
        worth, store, last = LATER * pull, STORE_OF[room], point(margin)
        if store != COURTYARD:
            worth -= 0.3 * last * self.caution + (0.3 * self.death if margin <= 1 else 0.0)
        if (noise := self._noise.get(store)) is None:
            mall, cards = self.mall, noisy(self.mall, self.human, room)
            noise = self._noise[store] = _noise(cards, mall.revealed, mall.supplied)
        return worth - noise * (3.0 * self.alarm + last * self.caution)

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
        sights, zombies = self.plan.sights[room] if self._armed else {}, mall.zombies
        if self._plain_range and self._plain_cost:
            shots = [(end, SHOT_AMMO) for end in sights if end in zombies]
        else:
            there = Human(human.number, human.seat, human.role, room, cards=human.cards)
            rooms = sights if self._plain_range else hooks.RANGE.value(mall, there, sights, room)
            shots = [(end, shot_cost(mall, there, end)) for end in rooms if end in zombies]
        self._shots[room] = shots
        return shots
