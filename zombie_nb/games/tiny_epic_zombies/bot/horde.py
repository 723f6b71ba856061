"""The zombie player's choices: which card to deal to whom, and where the zombies go."""

from typing import Any

from zombie_nb.engine.prompts import Option, Prompt

from ..content.parts import CARDS, MOVES, PLAYER_CARDS, POWERS
from ..content.plan import CENTRE_STORES, STORE_OF
from ..rules.phases.zombies import flow
from ..state import Human, Mall, Zombie
from ..view import View
from . import worth
from .moves import Pick
from .planner import Planner

HIT = 6.0


def leader(view: View, prompt: Prompt[Any]) -> Pick:
    def menace(option: Option[Any]) -> int:
        return sum(action.menace for action in PLAYER_CARDS[option.value].track)

    return max(prompt.options, key=menace), "its track is the nastiest"


def _blow(human: Human, loss: int) -> float:
    return 15 if loss >= human.margin else loss * worth.point(human.margin)


def _wanted(mall: Mall) -> set[int]:
    """The stores that hold what the humans most want."""
    goals = (worth.Wants(mall, human).goals() for human in mall.humans)
    return {STORE_OF[each[0].rooms[0]] for each in goals if each}


def _harm(mall: Mall, zombies: set[int], store: int, wanted: set[int]) -> tuple[float, str]:
    room = flow(zombies, store).room
    if room is None:
        return HIT, "it hits the barricade"
    if not mall.supply:
        return 1, "with the supply empty, a human bleeds"
    if room in mall.traps:
        return -1, "it springs the trap"
    there = STORE_OF[room]
    filling = (room % 3 + 1) * (0.7 if there in CENTRE_STORES else 0.35)
    if victims := mall.humans_in(room):
        return filling + 1 + sum(_blow(human, 1) for human in victims), "it overruns a human"
    if there in wanted:
        return filling + 1.2, "it blocks a store that the humans need"
    return filling, "it brings a store closer to overflowing"


def _two(mall: Mall, stores: list[int], wanted: set[int]) -> float:
    """The most harm that two zombies can do in these stores."""
    totals = []
    for first in stores:
        after = {*mall.zombies, flow(mall.zombies, first).room or 0}
        second = max(_harm(mall, after, store, wanted)[0] for store in stores)
        totals.append(_harm(mall, set(mall.zombies), first, wanted)[0] + second)
    return max(totals)


def place(view: View, prompt: Prompt[Any]) -> Pick:
    mall, wanted = view.mall, _wanted(view.mall)
    pair = prompt.rule == "spawn.two" or POWERS[prompt.rule].amount("add-zombies-anywhere") > 1

    def harm(option: Option[Any]) -> float:
        now = _harm(mall, set(mall.zombies), option.value, wanted)[0]
        return max(now, _two(mall, [option.value], wanted) / 2) if pair else now

    best = max(prompt.options, key=harm)
    return best, _harm(mall, set(mall.zombies), best.value, wanted)[1]


def answer_noise(view: View, prompt: Prompt[Any]) -> Pick:
    human = view.mall.active

    def harm(zombie: Zombie) -> float:
        loss = zombie.action.amount("wound") + zombie.action.amount("lose-ammo")
        return _blow(human, loss) if loss else 1.5 * zombie.action.menace

    return max(prompt.options, key=lambda option: harm(option.value)), "that hurts them most now"


def scavenge(view: View, prompt: Prompt[Any]) -> Pick:
    best = max(prompt.options, key=lambda option: _gift(view.mall, option.value[1]))
    return best, "the humans would miss that card most"


def _gift(mall: Mall, card: str) -> float:
    """How much good a card does the humans."""
    signal = CARDS[card].design == "frequency" and "cdc" in mall.objectives
    return worth.held_worth(card) + 5 * signal


def _likely_stops(mall: Mall, human: Human) -> dict[str, float]:
    """How likely the human is to end their next turn at each symbol, judging by their goals."""
    planner, far = Planner(worth.Wants(mall, human)), mall.plan.distance[human.room]
    weights: dict[str, float] = {}
    for pull, aim in planner.pulls(human.room)[:3]:
        goal = aim.rooms[0]
        near = (room for room, moves in enumerate(far) if moves <= MOVES)
        symbol = mall.plan.symbols[STORE_OF[min(near, key=mall.plan.distance[goal].__getitem__)]]
        weights[symbol] = weights.get(symbol, 0) + pull**2
    return {symbol: weight / (sum(weights.values()) or 1) for symbol, weight in weights.items()}


def deal(view: View, prompt: Prompt[Any]) -> Pick:
    mall = view.mall
    human = mall.humans[len(view.dealt)] if prompt.rule == "setup.hand" else mall.active
    stops, wanted = _likely_stops(mall, human), _wanted(mall)

    def harm(option: Option[Any]) -> float:
        symbol = CARDS[option.value].symbol
        # Cards of one symbol in a row fill its stores faster than the humans can empty them.
        run = sum(CARDS[card].symbol == symbol for card in view.dealt.values())
        crowding = _two(mall, mall.plan.stores_with(symbol), wanted) / 2 + 1.5 * run
        return 4 * stops.get(symbol, 0) + crowding - _gift(mall, option.value) / 5

    best = max(prompt.options, key=harm)
    symbol = CARDS[best.value].symbol
    if stops.get(symbol, 0) > 0.4:
        return best, f"{view.name(human)} may well stop in a {symbol} store, and so make a noise"
    return best, f"the {symbol} stores are where more zombies will hurt most"
