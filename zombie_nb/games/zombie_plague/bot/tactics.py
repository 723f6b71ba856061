"""How to spend the rest of one turn, with an eye to the next. Every value here is in AP."""

from collections.abc import Collection, Iterator
from math import inf
from typing import NamedTuple

from zombie_nb.engine.prompts import Refusal
from zombie_nb.engine.words import percent
from zombie_nb.kit.grid.squares import FACINGS, Square, apart

from ..content.cards import FISTS, fights_as, with_effect
from ..content.layout import CAR_DOORS, HOUSE, Pose, Ways, ways_for
from ..odds.chances import fight_odds
from ..rules.aiming import aim
from ..rules.moves import human_reach, is_mob, moves_along, walks
from ..state import ZOMBIE_AP, Figure, Human, State, Zombie
from .errands import Errand
from .foresight import after_their_turn, bites_at
from .maps import FAR, is_armed, trek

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


class Tactic(NamedTuple):
    value: float
    pose: Pose
    #: The option to play on getting there.
    verb: str
    reason: str


class Turn:
    def __init__(self, state: State, human: Human, errand: Errand) -> None:
        self.state, self.human, self.errand = state, human, errand
        self.ways = state.ways
        self.others = state.figures()
        del self.others[human.at]
        self.toll = FIGHT_THROUGH if is_armed(human.weapon) else PUNCH_THROUGH
        tolls = frozenset(
            (at, self.toll if isinstance(figure, Zombie) else WAIT_FOR)
            for at, figure in self.others.items()
        )
        self.to_go = trek(self.ways, errand.goals, tolls)
        self.reach = human_reach(state, human, state.ap)
        self.horde = [
            each.pose for each in state.zombies if apart(each.at, human.at) < NEARBY or state.cellar
        ]
        self.their_ap = state.zombie_ap
        self.bite = (
            BITE * (1 + human.wounds / 4) * (0.5 if with_effect("cancel-bite", human.items) else 1)
        )

    def left_to_go(self, pose: Pose) -> int:
        return self.to_go.get(pose, FAR)

    def danger(self, square: Square) -> float:
        return self.bite * bites_at(self.ways, self.horde, square, self.their_ap)

    def best(self, legal: Collection[str]) -> tuple[str, Tactic]:
        """The next option to play, and the plan that it is part of."""
        plans = sorted(self._plans(legal), key=lambda plan: -plan.value)[:SHORTLIST]
        plan, most = plans[0], -inf
        for each in plans:
            if each.value <= most:
                break
            if (value := each.value - NEXT_TURN * self._trouble(each)) > most:
                plan, most = each, value
        return (*moves_along(self.ways, self.reach.to(plan.pose)), plan.verb)[0], plan

    def _trouble(self, plan: Tactic) -> float:
        """How much worse than a clear run the next turn looks, once the zombies have moved."""
        if not self.horde or plan.verb == "get-in":
            return 0
        ways, square = self._ways_after(plan.pose, plan.verb), plan.pose[0]
        friends = [at for at, figure in self.others.items() if isinstance(figure, Human)]
        horde = after_their_turn(
            ways, self.horde, [square, *friends], self.state.lit(), self.their_ap
        )
        horde = [pose for pose in horde if apart(pose[0], square) < 7 or self.state.cellar]
        ap = self.human.full_ap
        reach = walks(ways, plan.pose, {*friends, *(at for at, _ in horde)}, ap).cost
        risks = {
            at: self.bite * bites_at(ways, horde, at, ZOMBIE_AP) for at in {at for at, _ in reach}
        }
        if plan.verb in ("search", "barricade") or not self.errand.verb:
            return min(risks.values())
        done = [
            risks[at] / 2
            for (at, facing), cost in reach.items()
            if cost < ap and (at, facing) in self.errand.goals
        ]
        best = min([*done, *(self.left_to_go(pose) + risks[pose[0]] for pose in reach)])
        return max(best - max(self.left_to_go(plan.pose) - ap, 0), 0)

    def _ways_after(self, pose: Pose, verb: str) -> Ways:
        if verb != "barricade":
            return self.ways
        raised = (*self.state.barricades, self.ways.faced[pose].id)
        return ways_for(self.state.cellar, tuple(sorted(raised)))

    def _risk(self, pose: Pose, verb: str, spare: int) -> float:
        """The danger of an action, less for each AP that is left to get away with."""
        bites = bites_at(self._ways_after(pose, verb), self.horde, pose[0], self.their_ap)
        return 0 if verb == "get-in" else self.bite * bites / spare**2

    def _plans(self, legal: Collection[str]) -> Iterator[Tactic]:
        state, errand = self.state, self.errand
        here = self.human.pose
        dangers = {at: self.danger(at) for at in {at for at, _ in self.reach.cost}}
        holding_back = "keep clear of zombies" if any(dangers.values()) else "let the way clear"
        for pose, cost in self.reach.cost.items():
            spare, danger = state.ap - cost, dangers[pose[0]]
            progress = -self.left_to_go(pose)
            nearer = self.left_to_go(pose) < self.left_to_go(here) or pose in errand.goals
            reason = errand.purpose if nearer else holding_back
            yield Tactic(progress - danger - cost / 100, pose, "end", reason)
            if not spare:
                continue
            if errand.verb and pose in errand.goals and not self._swarmed():
                risk = self._risk(pose, errand.verb, spare)
                yield Tactic(ERRAND_DONE + spare - risk, pose, errand.verb, errand.purpose)
            elif pose in errand.in_passing:
                value = progress + IN_PASSING + spare - 1 - self._risk(pose, "barricade", spare)
                yield Tactic(
                    value, pose, "barricade", f"barricade the {self.ways.faced[pose].name}"
                )
            yield from self._attacks(pose, spare, progress - danger)
        beyond = self.ways.beyond.get(here)
        if "unbarricade" in legal and beyond:
            onward = self.left_to_go((beyond, here[1]))
            if onward + 12 < self.left_to_go(here):
                yield Tactic(-onward - 1 - dangers[here[0]], here, "unbarricade", errand.purpose)

    def _swarmed(self) -> bool:
        doors = (door for door, _ in CAR_DOORS.values())
        return self.errand.verb == "get-in" and any(is_mob(self.state, door) for door in doors)

    def _attacks(self, pose: Pose, tries: int, standing: float) -> Iterator[Tactic]:
        weapon = self.human.weapon
        wielded = fights_as(weapon)
        for verb, card, held in [
            ("attack", wielded, weapon),
            *[("punch", FISTS, None)] * wielded.spins,
        ]:
            shot = aim(self.state, pose, card, self.others)
            if isinstance(shot, Refusal) or shot.bystanders:
                continue
            odds = fight_odds(held, tries)
            kill, push = float(odds["kill"]), float(odds["push"])
            value = standing - float(odds["fumble"]) * INFECTION * (card.fumble == "infects")
            for target in shot.targets:
                bites = bites_at(self.ways, [target.pose], pose[0], self.their_ap)
                blocks = self._blocks(pose, target.at)
                value += kill * (self._prize(target) + self.bite * bites + self.toll * blocks)
                value += push * (self.bite * min(bites, 1) + blocks * (not card.spins))
            name = shot.targets[0].name
            chance = f"{percent(odds['kill'])} to kill" if kill else f"{percent(push)} to turn it"
            yield Tactic(value, pose, verb, f"attack {name}: {chance} this turn")

    def _blocks(self, pose: Pose, square: Square) -> bool:
        """Whether the way to the errand leads through this square."""
        beyond = min(self.left_to_go((square, facing)) for facing in FACINGS)
        return beyond + self.toll < self.left_to_go(pose)

    def _prize(self, target: Figure) -> float:
        if target.at in self.errand.quarry:
            return KILL_QUARRY
        return KILL_INDOORS if target.at in HOUSE and self.errand.verb != "get-in" else KILL
