"""The move: what to do on the spot, and where to walk."""

from collections.abc import Container
from functools import cache
from math import inf
from typing import Any

from zombie_nb.engine.bots import Advice
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.words import percent
from zombie_nb.kit.grid.squares import Square

from ..content.cards import ARMS, LOOT
from ..content.numbers import BLAST_NEEDS
from ..content.plan import name
from ..odds.fights import clash_odds, kill_chance
from ..rules import pvp, scenarios
from ..rules.phases.actions import Action, in_blast
from ..rules.routes import Route, Ways
from ..state import Mall, Player
from ..view import View
from .aims import aim_of, hunting, partners

#: Prices, in steps of progress.
BITE, BANDAGE, ADRENALINE, STEP = 25, 1.5, 2.5, 0.01
#: After so many rounds, a bot that is kept from its goal grows bolder.
PATIENCE = 15
#: How likely a zombie so many steps off is to be fought before the next move.
_THREAT = {1: 1, 2: 0.45, 3: 0.15}
_STAY = Route()

#: What each space is worth, before the toll of getting there and of staying.
Gains = dict[Square, float]


def luring(mall: Mall, seat: int) -> bool:
    return mall.part_in("broken-arrow", seat) is not None


def best_bonus(player: Player) -> int:
    return player.perks.fight + max((ARMS[card].bonus for card in player.weapons()), default=0)


@cache
def fight_price(bonus: int, bandages: int) -> float:
    miss = 1 - kill_chance(bonus)
    spent = miss / (1 - miss) if miss < 1 else bandages
    return float(BANDAGE * spent + BITE * (1 - kill_chance(bonus, bandages)))


def move(view: View, prompt: Prompt[Any]) -> Advice:
    return on_the_spot(view, prompt) or _walk(view, prompt)


def on_the_spot(view: View, prompt: Prompt[Any]) -> Advice | None:
    for option in prompt.options:
        if isinstance(option.value, Action) and (why := _worth_doing(view, option)):
            return Advice(option, f"{option.label.rstrip('!')}: {why}.")
    return None


def _worth_doing(view: View, option: Option[Action]) -> str:
    mall, player, action = view.mall, view.mall.player, option.value
    match action.verb:
        case "escape" if not scenarios.duties(view.mall, view.mall.active):
            return "all who get out win"
        case "attack":
            return _worth_attacking(view, action.seat)
        case "rob" if action.seat not in partners(mall, mall.active):
            return "they cannot stop you"
        case "shoot" if not luring(mall, mall.active):
            return "a miss from here is harmless"
        case "bomb" if not option.warning:
            caught = len(in_blast(mall, player.space, ARMS[action.card].blast))
            if caught >= BLAST_NEEDS / 2 or (caught > 1 and not player.bandages):
                return f"it will kill {caught} zombies"
        case "use":
            card = LOOT[action.card]
            room = player.bandages + card.bandages <= player.allotment
            if room and player.adrenaline + card.adrenaline <= player.most_adrenaline:
                return "none of it will be wasted"
    return ""


def _worth_attacking(view: View, seat: int) -> str:
    mall, player, target = view.mall, view.mall.player, view.mall.players[seat]
    deadly = pvp.deadly(mall, mall.active, seat)
    if not deadly and (not pvp.last_legs(target) or seat in partners(mall, mall.active)):
        return ""
    rival = seat in scenarios.rivals(mall, mall.active)
    if not rival and (mall.radio or not target.loot or player.adrenaline < 2):
        return ""
    odds = clash_odds(pvp.clash_of(mall, mall.active, seat))
    chance = f"you win the roll {percent(odds['attacker'])} of the time"
    if deadly:
        if hunting(mall, mall.active) and pvp.can_run(mall, seat):
            return ""  # it would only give them a step away from the arrest
        evens = player.adrenaline * odds["attacker"] >= 0.6 * target.bandages * odds["defender"]
        return f"{chance}, and a kill wins" if evens else ""
    if rival:
        return f"{chance}, and that knocks them out"
    return f"{chance}, and can then rob them" if odds["attacker"] >= odds["defender"] else ""


def _walk(view: View, prompt: Prompt[Any]) -> Advice:
    mall = view.mall
    options = {option.id: option for option in prompt.options}
    if not mall.player.mobile:
        return Advice(options["stop"], "Save your strength for the birth.")
    walk = Walk(view, stranded=bool(options["stop"].warning))
    route = walk.best()
    return Advice(options[route.ids[0] if route.path else "stop"], lambda: walk.words(route))


class Walk:
    """What it is worth to the active player to end their move in each space."""

    def __init__(self, view: View, stranded: bool) -> None:
        self._mall = mall = view.mall
        player, plan = mall.player, mall.plan
        self._here, self._aim = player.space, aim_of(view, mall.active)
        self._fight = fight_price(best_bonus(player), player.bandages) + luring(mall, mall.active)
        if self._aim.pressing and mall.round > PATIENCE:
            self._fight *= (PATIENCE / mall.round) ** 3
        # A dash on adrenaline only pays to arrive somewhere, or to get back in range.
        self._spare = player.adrenaline if stranded else min(player.adrenaline, 2)
        self._away, far = plan.steps(self._here), mall.turn.remaining + self._spare + max(_THREAT)
        self._near = {each: plan.steps(each) for each in mall.undead() if self._away[each] <= far}
        self._prizes = dict.fromkeys(mall.tokens, self._aim.greed)
        for pile in mall.piles:
            self._prizes[pile.at] = self._aim.greed * len(pile.cards)

    def best(self) -> Route:
        """The search is dear, so it is only for the spaces that might beat staying here."""
        mall, worth, prizes, away = self._mall, self._aim.worth, self._prizes, self._away
        staying = worth(self._here) + prizes.get(self._here, 0) - self._least_toll(self._here)
        gains = {
            to: gain
            for to in mall.plan.within(self._here, mall.turn.remaining + self._spare)
            if (gain := worth(to) + prizes.get(to, 0)) - STEP * away[to] > staying
            and to != self._here
        }
        best, most = self._best_of(gains, staying, 0)
        dash = self._dash(gains, most) if self._spare else 0
        return self._best_of(gains, staying, dash)[0] if dash else best

    def _dash(self, gains: Gains, most: float) -> int:
        """The most adrenaline that could pay for itself, if a plain walk is worth so much."""
        points, dash = self._mall.turn.remaining, 0
        for to, gain in gains.items():
            lead = gain - most
            if lead > ADRENALINE and lead > (price := ADRENALINE * (self._away[to] - points)):
                lead -= self._fight * self._threat(to, ())
                if lead > price and to not in self._mall.zombies:
                    dash = max(dash, int(lead / ADRENALINE))
        return min(dash, self._spare)

    def _best_of(self, gains: Gains, staying: float, adrenaline: int) -> tuple[Route, float]:
        best, most, away = _STAY, staying, self._away
        if min(map(away.__getitem__, gains), default=inf) <= self._mall.turn.remaining + adrenaline:
            ways = Ways(self._mall, adrenaline)
            for to in filter(gains.__contains__, ways.spaces):
                gain = gains[to]
                if gain - STEP * away[to] <= most or gain - self._least_toll(to) <= most:
                    continue
                if (route := ways.to(to)) and (worth := gain - self._toll(route)) > most:
                    best, most = route, worth
        return best, most

    def _toll(self, route: Route) -> float:
        fights = len(route.fights) + self._threat(route.path[-1], route.fights)
        return self._fight * fights + ADRENALINE * route.adrenaline + STEP * len(route.path)

    def _least_toll(self, to: Square) -> float:
        """That of a straight way there, with nothing in it."""
        return self._fight * self._threat(to, ()) + STEP * self._away[to]

    def _threat(self, to: Square, fought: Container[Square]) -> float:
        """How many more fights to expect there before the next move."""
        threat = 0.0
        for zombie, away in self._near.items():
            if (steps := away[to]) in _THREAT and zombie not in fought:
                threat += _THREAT[steps]
        return threat

    def words(self, route: Route) -> str:
        to, why = route.path[-1] if route.path else self._here, self._aim.why
        if to == self._mall.radio or to in self._prizes:
            why = "to use the radio" if to == self._mall.radio else "for the loot"
        return f"Go to {name(to)}, {why}." if route.path else f"Stop here, {why}."
