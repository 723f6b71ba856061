"""The move: what to do on the spot, and where to walk."""

from functools import cache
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
from ..rules.routes import routes
from ..state import Mall, Player
from ..view import View
from .aims import aim_of, hunting, partners

#: Prices, in steps of progress.
BITE, BANDAGE, ADRENALINE = 25, 1.5, 2.5
#: After so many rounds, a bot that is kept from its goal grows bolder.
PATIENCE = 15
#: How likely a zombie so many steps off is to be fought before the next move.
_THREAT = {2: 0.45, 3: 0.15}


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
    odds = clash_odds(pvp.clash_of(mall, mall.active, seat))
    chance = f"you win the roll {percent(odds['attacker'])} of the time"
    if pvp.deadly(mall, mall.active, seat):
        if hunting(mall, mall.active) and pvp.can_run(mall, seat):
            return ""  # it would only give them a step away from the arrest
        evens = player.adrenaline * odds["attacker"] >= 0.6 * target.bandages * odds["defender"]
        return f"{chance}, and a kill wins" if evens else ""
    if not pvp.last_legs(target) or seat in partners(mall, mall.active):
        return ""
    if seat in scenarios.rivals(mall, mall.active):
        return f"{chance}, and that knocks them out"
    spoils = target.loot and player.adrenaline > 1 and odds["attacker"] >= odds["defender"]
    return f"{chance}, and can then rob them" if spoils and not mall.radio else ""


def _walk(view: View, prompt: Prompt[Any]) -> Advice:
    mall, player = view.mall, view.mall.player
    options = {option.id: option for option in prompt.options}
    if not player.mobile:
        return Advice(options["stop"], "Save your strength for the birth.")
    aim, here, plan = aim_of(view, mall.active), player.space, mall.plan
    fight = fight_price(best_bonus(player), player.bandages) + luring(mall, mall.active)
    if aim.pressing and mall.round > PATIENCE:
        fight *= (PATIENCE / mall.round) ** 3
    # A dash on adrenaline only pays to arrive somewhere, or to get back in range.
    spare = player.adrenaline if options["stop"].warning else min(player.adrenaline, 2)
    ways = routes(mall, spare)
    far = mall.turn.remaining + spare + max(_THREAT)
    near = {each: plan.steps(each) for each in mall.undead() if plan.steps(here)[each] <= far}
    prizes = dict.fromkeys(mall.tokens, aim.greed)
    prizes |= {pile.at: aim.greed * len(pile.cards) for pile in mall.piles}

    def worth(to: Square) -> float:
        route = ways[to]
        fights = len(route.fights) + sum(
            _THREAT.get(away[to], 0) for each, away in near.items() if each not in route.fights
        )
        cost = fight * fights + ADRENALINE * route.adrenaline + 0.01 * len(route.path)
        return aim.worth(to) + prizes.get(to, 0) - cost

    best = max(ways, key=worth)
    why = (
        "to use the radio" if best == mall.radio else "for the loot" if best in prizes else aim.why
    )
    if best == here:
        return Advice(options["stop"], f"Stop here, {why}.")
    return Advice(options[ways[best].ids[0]], f"Go to {name(best)}, {why}.")
