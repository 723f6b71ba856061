"""How to spend the rest of one turn, with an eye to the next. Every value here is in AP."""

from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from math import inf
from operator import itemgetter
from typing import TypeAlias

from zombie_nb.engine.prompts import Refusal
from zombie_nb.engine.words import percent
from zombie_nb.kit.grid.squares import Square, apart

from ..content.cards import FISTS, Card, Weapon, fights_as, with_effect
from ..content.layout import CAR_DOORS, CELLAR, HOUSE, SPOTS, Pose, Ways, ways_for
from ..odds.chances import fight_odds
from ..rules.aiming import Aim, aim
from ..rules.moves import human_reach, is_mob, moves_along
from ..state import ZOMBIE_AP, Figure, Human, State
from .errands import Errand
from .foresight import Horde, after_their_turn, bites, bites_of, by_bites
from .maps import is_armed, lined_up
from .treks import FAR, ON, Poses, Trek, on, trek

#: The cost of letting a zombie try one bite.
BITE = 4.0
#: Finishing the errand, and putting up a barricade that is on the way to it.
ERRAND_DONE, IN_PASSING = 5.0, 5.0
KILL, KILL_INDOORS, KILL_QUARRY = 0.5, 4.0, 30.0
#: The cost of a chainsaw's fumble, which may turn its user.
INFECTION = 7.0
#: What it takes to get past a zombie with a weapon, or without one, and past a friend.
FIGHT_THROUGH, PUNCH_THROUGH, WAIT_FOR = 6, 12, 2
#: How many of the best plans are looked at a turn further, and how much that turn counts.
SHORTLIST, NEXT_TURN = 20, 0.8
#: No zombie further off than this can matter within two turns.
NEARBY = 11


#: Its value, where to go, and the option to play on getting there.
Tactic: TypeAlias = tuple[float, Pose, str]


class Turn:
    def __init__(self, state: State, human: Human, errand: Errand) -> None:
        self.state, self.human, self.errand = state, human, errand
        self.ways = state.ways
        self.others = state.figures()
        del self.others[human.at]
        self.friends = tuple([each.at for each in state.on_foot() if each is not human])
        self.toll = FIGHT_THROUGH if is_armed(human.weapon) else PUNCH_THROUGH
        tolls = (self.toll, on([each.at for each in state.zombies])), (WAIT_FOR, on(self.friends))
        self.to_go = trek(self.ways, errand.goals, tolls)
        self.reach = human_reach(state, human, state.ap)
        column, row = human.at
        self.horde = tuple(
            [
                (each.at, each.facing)
                for each in state.zombies
                if state.cellar or abs(each.at[0] - column) + abs(each.at[1] - row) < NEARBY
            ]
        )
        self.their_ap = state.zombie_ap
        self.bites = bites(self.ways, self.horde, self.their_ap)
        self.bite = (
            BITE * (1 + human.wounds / 4) * (0.5 if with_effect("cancel-bite", human.items) else 1)
        )

    def best(self, legal: Collection[str]) -> Tactic:
        plans = sorted(self._plans(legal), key=itemgetter(0), reverse=True)[:SHORTLIST]
        best, most = plans[0], -inf
        for plan in plans if self.horde else ():
            value, pose, verb = plan
            if value <= most:
                break
            if (value := value - NEXT_TURN * self._trouble(pose, verb)) > most:
                best, most = plan, value
        return best

    def first_move(self, plan: Tactic) -> str:
        _, pose, verb = plan
        return (*moves_along(self.ways, self.reach.to(pose)[:2]), verb)[0]

    def first_moves(self, legal: Collection[str]) -> dict[str, float]:
        """The value of the best plan that begins with each option."""
        values: dict[str, float] = {}
        for plan in sorted(self._plans(legal), key=itemgetter(0), reverse=True):
            (value, pose, verb), id = plan, self.first_move(plan)
            if value > (most := values.get(id, -inf)):
                values[id] = max(most, value - NEXT_TURN * self._trouble(pose, verb))
        return values

    def danger(self, plan: Tactic) -> float:
        """What the zombies are expected to cost a plan, in this turn and the next."""
        _, pose, verb = plan
        if not self.horde:
            return 0
        return self.bite * self.bites.get(pose[0], 0) + self._trouble(pose, verb)

    def reason(self, plan: Tactic) -> str:
        """Completes "in order to"."""
        _, pose, verb = plan
        left = self.to_go[pose]
        if verb in ("attack", "punch"):
            held, shot = next(each[2:] for each in self._shots(pose) if each[0] == verb)
            odds = fight_odds(held, self.state.ap - self.reach.cost[pose])
            kill, push = odds["kill"], odds["push"]
            chance = f"{percent(kill)} to kill" if kill else f"{percent(push)} to turn it"
            return f"attack {shot.targets[0].name}: {chance} this turn"
        if verb == "barricade":
            return f"barricade the {self.ways.faced[pose].name}"
        if verb != "end" or not left or left < self.to_go[self.human.pose]:
            return self.errand.purpose
        threatened = any(at in self.bites for at, _ in self.reach.cost)
        return "keep clear of zombies" if threatened else "let the way clear"

    def _trouble(self, pose: Pose, verb: str) -> float:
        """How much worse than a clear run the next turn looks, once the zombies have moved."""
        if verb == "get-in":
            return 0
        state, ways, ap = self.state, self._ways_after(pose, verb), self.human.full_ap
        lit = frozenset(state.lit() if state.flares else ())
        best, done = inf, verb in ("search", "barricade") or not self.errand.verb
        for count, reach, early in _next_turn(
            ways, pose, ap, self.friends, self.horde, lit, self.their_ap, bool(state.cellar)
        ):
            risk = self.bite * count
            if done:
                return risk
            if early & self.to_go.goals:
                best = min(best, risk / 2)
            if risk < best:
                best = min(best, self.to_go.nearest(reach) + risk)
        return max(best - max(self.to_go[pose] - ap, 0), 0)

    def _ways_after(self, pose: Pose, verb: str) -> Ways:
        if verb != "barricade":
            return self.ways
        raised = (*self.state.barricades, self.ways.faced[pose].id)
        return ways_for(self.state.cellar, tuple(sorted(raised)))

    def _risk(self, pose: Pose, verb: str, spare: int) -> float:
        """The danger of an action, less for each AP that is left to get away with."""
        count = bites(self._ways_after(pose, verb), self.horde, self.their_ap).get(pose[0], 0)
        return 0 if verb == "get-in" else self.bite * count / spare**2

    def _plans(self, legal: Collection[str]) -> list[Tactic]:
        errand, to_go, ap, here = self.errand, self.to_go, self.state.ap, self.human.pose
        lined_up, in_passing, bites = self._lined_up(), errand.in_passing, self.bites
        plans: list[Tactic] = []
        for pose, cost in self.reach.cost.items():
            left = to_go[pose]
            standing = -left - self.bite * bites[pose[0]] if pose[0] in bites else -left
            plans.append((standing - cost / 100, pose, "end"))
            if not (spare := ap - cost):
                continue
            if not left and errand.verb and not self._swarmed():
                risk = self._risk(pose, errand.verb, spare)
                plans.append((ERRAND_DONE + spare - risk, pose, errand.verb))
            elif pose in in_passing:
                value = -left + IN_PASSING + spare - 1 - self._risk(pose, "barricade", spare)
                plans.append((value, pose, "barricade"))
            if pose in lined_up:
                plans += self._attacks(pose, spare, standing)
        if "unbarricade" in legal:
            onward = to_go[self.ways.beyond[here], here[1]]
            if onward + 12 < to_go[here]:
                value = -onward - 1 - self.bite * bites.get(here[0], 0)
                plans.append((value, here, "unbarricade"))
        return plans

    def _swarmed(self) -> bool:
        doors = (door for door, _ in CAR_DOORS.values())
        return self.errand.verb == "get-in" and any(is_mob(self.state, door) for door in doors)

    def _lined_up(self) -> set[Pose]:
        """The only poses that are worth aiming from."""
        state, card = self.state, fights_as(self.human.weapon)
        targets = self.others if state.fighting else [each.at for each in state.zombies]
        # Only the cellar stairs join squares that are far apart.
        at, most = self.human.at, state.ap + card.range
        by_stairs = state.cellar and (at in CELLAR or apart(at, SPOTS[state.cellar].square) <= most)
        poses: set[Pose] = set()
        for target in targets:
            if by_stairs or apart(target, at) <= most:
                poses.update(lined_up(state.cellar, target, card.range, card.wide))
        return poses

    def _shots(self, pose: Pose) -> Iterator[tuple[str, Card, Weapon | None, Aim]]:
        """The attacks that spare friends: each option, its card, the weapon used, and its aim."""
        weapon = self.human.weapon
        wielded = fights_as(weapon)
        for verb, card, held in [
            ("attack", wielded, weapon),
            *[("punch", FISTS, None)] * wielded.spins,
        ]:
            shot = aim(self.state, pose, card, self.others)
            if not isinstance(shot, Refusal) and not shot.bystanders:
                yield verb, card, held, shot

    def _attacks(self, pose: Pose, tries: int, standing: float) -> Iterator[Tactic]:
        for verb, card, held, shot in self._shots(pose):
            kill, push, fumble = _chances(held, tries)
            value = standing - fumble * INFECTION * (card.fumble == "infects")
            for target in shot.targets:
                count = bites_of(self.ways, target.pose, self.their_ap).get(pose[0], 0)
                blocks = self._blocks(pose, target.at)
                value += kill * (self._prize(target) + self.bite * count + self.toll * blocks)
                value += push * (self.bite * min(count, 1) + blocks * (not card.spins))
            yield value, pose, verb

    def _blocks(self, pose: Pose, square: Square) -> bool:
        """Whether the way to the errand leads through this square."""
        return self.to_go.nearest(ON[square]) + self.toll < self.to_go[pose]

    def _prize(self, target: Figure) -> float:
        if target.at in self.errand.quarry:
            return KILL_QUARRY
        return KILL_INDOORS if target.at in HOUSE and self.errand.verb != "get-in" else KILL


@cache
def _chances(weapon: Weapon | None, tries: int) -> tuple[float, float, float]:
    odds = fight_odds(weapon, tries)
    return float(odds["kill"]), float(odds["push"]), float(odds["fumble"])


@lru_cache(maxsize=64)
def _next_turn(
    ways: Ways,
    pose: Pose,
    ap: int,
    friends: tuple[Square, ...],
    horde: Horde,
    lit: frozenset[Square],
    their_ap: int,
    cellar: bool,
) -> list[tuple[int, Poses, Poses]]:
    """Where a human could go in the turn after one that ends here. For each number of bites that
    it would invite, fewest first: the poses in reach, and those that leave an AP to spare."""
    square = pose[0]
    moved = after_their_turn(ways, horde, (square, *friends), lit, their_ap)
    near = tuple([each for each in moved if cellar or apart(each[0], square) < 7])
    taken = on({*friends, *[at for at, _ in near]})
    # A walk can be walked backward, so these are also the poses that lead here.
    walks = Trek(ways, [pose], ((FAR, taken),))
    reach, early = walks.within(ap) & ~taken, walks.within(ap - 1) & ~taken
    return [
        (count, reach & poses, early & poses)
        for count, poses in by_bites(ways, near, ZOMBIE_AP)
        if reach & poses
    ]
