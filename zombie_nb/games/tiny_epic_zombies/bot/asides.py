"""A human's smaller choices: a player card, a target, a yes or a no."""

from typing import Any

from zombie_nb.engine.prompts import Prompt

from ..content.parts import ABILITIES, CARDS, PLAYER_CARDS, POWERS
from ..content.plan import CENTRE_STORES, STORE_OF
from ..rules.phases.zombies import flow
from ..state import Human, Mall
from ..view import View
from .moves import Pick, best_of, harmless_pushes, landing
from .planner import Planner
from .worth import WORTH, Wants, held_worth, point


def role(view: View, prompt: Prompt[Any]) -> Pick:
    best = max(prompt.options, key=lambda option: WORTH[PLAYER_CARDS[option.value].human.rule])
    return best, "that ability will help most often"


def quiet_store(view: View, prompt: Prompt[Any]) -> Pick:
    best = min(prompt.options, key=lambda option: view.mall.crowd(option.value))
    return best, "it has the fewest zombies, so cards there are the easiest to collect"


def _pressure(mall: Mall, store: int) -> float:
    return mall.crowd(store) + 0.5 * (store in CENTRE_STORES)


def crowded_store(view: View, prompt: Prompt[Any]) -> Pick:
    best = max(prompt.options, key=lambda option: _pressure(view.mall, option.value))
    return best, "it is the closest to overflowing"


def zombie_to_shift(view: View, prompt: Prompt[Any]) -> Pick:
    """Takes a zombie from a crowd or, where the rooms are empty, sends it to the smallest."""
    mall, options = view.mall, prompt.options
    if mall.empty(options[0].value):
        best = min(options, key=lambda o: (bool(o.warning), _pressure(mall, STORE_OF[o.value])))
        return best, "a human is in the way wherever it goes" if best.warning else "nobody is there"
    if POWERS[prompt.rule].has("push-zombie"):
        harmless = harmless_pushes(mall, mall.active.room)
        options = tuple(option for option in options if option.value in harmless) or options
    best = max(options, key=lambda option: _pressure(mall, STORE_OF[option.value]))
    return best, "its store is as close to overflowing as any that you can safely thin out"


def trap(view: View, prompt: Prompt[Any]) -> Pick:
    mall = view.mall

    def soon(room: int) -> tuple[bool, float]:
        store = STORE_OF[room]
        return flow(mall.zombies, store).room == room, _pressure(mall, store)

    best = max(prompt.options, key=lambda option: soon(option.value))
    is_next, _ = soon(best.value)
    return best, "that store's next zombie goes there" if is_next else "it is as good as any"


def destination(view: View, prompt: Prompt[Any]) -> Pick:
    mall = view.mall
    planner, paid = Planner(Wants(mall, mall.active)), POWERS[prompt.rule].has("go-anywhere")
    moves = min(max(mall.turn.left - paid, 0), 2)
    _, best = best_of(prompt.options, lambda end, floor: landing(planner, end.value, moves, floor))
    return best, "it is the best place to go on from"


def _asked(view: View, prompt: Prompt[Any]) -> Human:
    """Whom an overrun's question is for. A lone player has two humans."""
    mall = view.mall
    own = [human for human in mall.humans if human.seat == prompt.seat]
    holds = [
        h
        for h in own
        if prompt.rule in (f"human.{h.role}", *(CARDS[c].power.rule for c in h.cards))
    ]
    return (holds or own)[0]


def run_off(view: View, prompt: Prompt[Any]) -> Pick:
    human = _asked(view, prompt)
    if prompt.options[0].id == "yes":
        ability = ABILITIES.get(view.mall.plan.abilities.get(human.room, ""))
        safe = human.margin > 2 or not (ability and ability.has("gamble"))
        return prompt.options[not safe], "it is free" if safe else "a bad roll could be fatal"
    planner = Planner(Wants(view.mall, human))
    best = max(prompt.options, key=lambda option: planner.rest(option.value, human.margin, 0))
    return best, "it is the best place to start your next turn"


def shoot_intruder(view: View, prompt: Prompt[Any]) -> Pick:
    return prompt.options[0], "it costs no more than the wound, and kills the zombie"


def weakest(view: View, prompt: Prompt[Any]) -> Pick:
    mall = view.mall

    def need(number: int) -> tuple[bool, int]:
        human = mall.humans[number]
        return mall.competitive and human.seat == prompt.seat, -human.margin

    if prompt.rule == "spawn.bleeding":
        return min(prompt.options, key=lambda o: need(o.value)), "they can bear it as well as any"
    return max(prompt.options, key=lambda o: need(o.value)), "that is where it does you most good"


def card_or_wound(view: View, prompt: Prompt[Any]) -> Pick:
    human, wounds = view.mall.active, POWERS[prompt.rule].amount("card-or-wound")

    def cost(card: str) -> float:
        wound = 99 if human.margin <= wounds else wounds * point(human.margin)
        return held_worth(card) if card else wound

    return min(prompt.options, key=lambda option: cost(option.value)), "it is the smaller loss"


def supply_weapon(view: View, prompt: Prompt[Any]) -> Pick:
    best = max(prompt.options, key=lambda option: held_worth(option.value) if option.value else 0)
    if prompt.options[1].value:
        return best, "it is the better weapon"
    return (
        best,
        "you have a hand free for it" if best.value else "it would do you more harm than good",
    )


def trade(view: View, prompt: Prompt[Any]) -> Pick:
    def gain(old: str, new: str, store: int) -> float:
        return held_worth(new) - held_worth(old)

    return max(prompt.options, key=lambda option: gain(*option.value)), "it is the best bargain"
