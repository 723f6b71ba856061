"""How to spend the rest of one turn. Every value here is in AP."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from zombie_nb.engine.prompts import Refusal
from zombie_nb.engine.words import percent
from zombie_nb.games.zombie_plague.aiming import aim
from zombie_nb.games.zombie_plague.bot.errands import Errand
from zombie_nb.games.zombie_plague.bot.maps import FAR, is_armed, threats, trek
from zombie_nb.games.zombie_plague.cards import FISTS, fights_as
from zombie_nb.games.zombie_plague.layout import CAR_DOORS, HOUSE, Pose
from zombie_nb.games.zombie_plague.moves import human_reach, is_mob, moves_along
from zombie_nb.games.zombie_plague.odds import fight_odds
from zombie_nb.games.zombie_plague.state import Figure, Human, State, Zombie
from zombie_nb.grid.squares import Square

#: The cost of letting a zombie try one bite.
BITE = 4.0
ERRAND_DONE = 5.0
KILL, KILL_INDOORS, KILL_QUARRY = 2.0, 7.0, 30.0
#: The cost of a chainsaw's fumble, which may turn its user.
INFECTION = 7.0
#: What it takes to get past a zombie with a weapon, or without one, and past a friend.
FIGHT_THROUGH, PUNCH_THROUGH, WAIT_FOR = 6, 16, 3


class Plan(NamedTuple):
    value: float
    pose: Pose
    #: The option to play on getting there.
    verb: str
    reason: str


class Turn:
    def __init__(self, state: State, human: Human, errand: Errand) -> None:
        self.state, self.human, self.errand = state, human, errand
        self.others = state.figures()
        del self.others[human.at]
        self.toll = FIGHT_THROUGH if is_armed(human.weapon) else PUNCH_THROUGH
        tolls = frozenset(
            (at, self.toll if isinstance(figure, Zombie) else WAIT_FOR)
            for at, figure in self.others.items()
        )
        self.to_go = trek(state.ways, errand.goals, tolls)
        self.threats = threats(state)
        self.reach = human_reach(state, human, state.ap)

    def left_to_go(self, pose: Pose) -> int:
        return self.to_go.get(pose, FAR)

    def danger(self, square: Square) -> float:
        bite = BITE * (1 + self.human.wounds / 4) * (0.5 if "med-pak" in self.human.items else 1)
        return bite * sum(self.threats.get(square, {}).values())

    def best(self, legal: Collection[str]) -> tuple[str, Plan]:
        """The next option to play, and the plan that it is part of."""
        plan = max(self._plans(legal), key=lambda plan: plan.value)
        path = self.reach.to(plan.pose)
        return (*moves_along(self.state.ways, path), plan.verb)[0], plan

    def _plans(self, legal: Collection[str]) -> Iterator[Plan]:
        state, errand = self.state, self.errand
        here = self.human.pose
        for pose, cost in self.reach.cost.items():
            spare, danger = state.ap - cost, self.danger(pose[0])
            progress = -self.left_to_go(pose)
            nearer = self.left_to_go(pose) < self.left_to_go(here) or pose in errand.goals
            reason = errand.purpose if nearer or not self.danger(here[0]) else "dodge the zombies"
            yield Plan(progress - danger - cost / 100, pose, "end", reason)
            if not spare:
                continue
            if errand.verb and pose in errand.goals and not self._swarmed():
                safe = errand.verb == "get-in"
                risk = 0 if safe else danger / spare**2
                yield Plan(ERRAND_DONE + spare - risk, pose, errand.verb, errand.purpose)
            yield from self._attacks(pose, spare, progress - danger)
        beyond = state.ways.beyond.get(here)
        if "unbarricade" in legal and beyond:
            value = -self.left_to_go((beyond, here[1])) - 1 - self.danger(here[0])
            if self.left_to_go((beyond, here[1])) + 4 < self.left_to_go(here):
                yield Plan(value, here, "unbarricade", errand.purpose)

    def _swarmed(self) -> bool:
        doors = (door for door, _ in CAR_DOORS.values())
        return self.errand.verb == "get-in" and any(is_mob(self.state, door) for door in doors)

    def _attacks(self, pose: Pose, tries: int, standing: float) -> Iterator[Plan]:
        weapon = self.human.weapon
        card = fights_as(weapon)
        ways = [("attack", card, weapon), *[("punch", FISTS, None)] * card.spins]
        for verb, card, held in ways:
            shot = aim(self.state, pose, card, self.others)
            if isinstance(shot, Refusal) or shot.bystanders:
                continue
            odds = fight_odds(held, tries)
            kill, push = float(odds["kill"]), float(odds["push"])
            value = standing - float(odds["fumble"]) * INFECTION * (card.fumble == "infects")
            for target in shot.targets:
                bites = self._bites(pose[0], target)
                blocks = self._blocks(pose, target.at)
                value += kill * (self._prize(target) + BITE * bites + self.toll * blocks)
                value += push * (BITE * min(bites, 1) + blocks * (not card.spins))
            name = shot.targets[0].name
            chance = f"{percent(odds['kill'])} to kill" if kill else f"{percent(push)} to turn it"
            yield Plan(value, pose, verb, f"attack {name}: {chance} this turn")

    def _bites(self, square: Square, target: Figure) -> int:
        number = target.number if isinstance(target, Zombie) else 0
        return self.threats.get(square, {}).get(number, 0)

    def _blocks(self, pose: Pose, square: Square) -> bool:
        """Whether the way to the errand leads through this square."""
        beyond = min(self.left_to_go((square, facing)) for facing in range(4))
        return beyond + self.toll < self.left_to_go(pose)

    def _prize(self, target: Figure) -> float:
        if target.at in self.errand.quarry:
            return KILL_QUARRY
        return KILL_INDOORS if target.at in HOUSE and self.errand.verb != "get-in" else KILL
