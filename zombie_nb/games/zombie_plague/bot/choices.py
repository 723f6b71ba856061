"""The sensible bot's answer to each kind of prompt, for either side."""

from collections.abc import Callable
from typing import Any

from zombie_nb.engine.bots import Advice
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.streams import Stream
from zombie_nb.kit.grid.squares import COMPASS, turned

from ..content.cards import CARDS, KEYS, card_behind
from ..content.layout import CAR, SIDES, SPOTS
from ..rules.instinct import best_side, best_smash
from ..state import HUMAN_AP, State
from ..view import View
from .errands import errand_for, to_barricade
from .maps import steps, worth
from .tactics import Turn
from .treks import trek

Options = dict[str, Option[Any]]
#: An option's id, and the reason for it.
Pick = tuple[str, str | Callable[[], str]]
Answer = Callable[[View, Options], Pick]

_DOING = {
    "forward": "Step forward",
    "back": "Step back",
    "left": "Turn left",
    "right": "Turn right",
    "unbarricade": "Take down the barricade",
    "end": "Stay here",
}


def advise(view: View, prompt: Prompt[Any], luck: Stream) -> Advice:
    options = {option.id: option for option in prompt.options}
    reason: str | Callable[[], str]
    if prompt.rule == "zombie.points":
        id, reason = "auto", "Send each zombie the quickest way to a bite, or to a barricade."
    elif "auto" in options:
        id, reason = "auto", "Put the zombie where it is the fewest AP from a bite."
    else:
        id, reason = _answer(prompt.rule)(view, options)
    return Advice(options[id], reason)


def _answer(rule: str) -> Answer:
    card = card_behind(rule)
    return _ANSWERS[rule] if card is None else _spin if card.spins else _ANSWERS[card.effect]


def _act(view: View, options: Options) -> Pick:
    state = view.state
    human = state.active
    uses = {
        CARDS[each].effect: f"use:{each}" for each in human.items[::-1] if f"use:{each}" in options
    }
    if "heal" in uses:
        return uses["heal"], "Heal the wound, to get that AP back."
    if "reload" in uses and human.weapon and human.weapon.empty:
        return uses["reload"], "Reload: it costs no AP."
    if human.at == CAR:
        return _in_car(state, options, uses.get("boost"))
    turn = Turn(state, human, errand_for(state, human, view.short))
    if "boost" in uses and turn.to_go[human.pose] > HUMAN_AP + 2:
        return uses["boost"], f"Take the extra AP: it is a long way to {turn.errand.purpose}."
    plan = turn.best(options)
    id = turn.first_move(plan)
    if "flare" in uses and plan[1] == human.pose and (human.at in turn.bites or id == "get-in"):
        return uses["flare"], "Drop it here, to keep the zombies off."
    lead = f"{_DOING[id]}, in order to" if id in _DOING else "Now"
    return id, lambda: f"{lead} {turn.reason(plan)}."


def _in_car(state: State, options: Options, boost: str | None) -> tuple[str, str]:
    if "start-car" in options:
        if boost:
            return boost, "Take the extra AP, for more tries at the engine."
        return "start-car", "Everyone is aboard, so turn the key."
    exits = [id for id in options if id.startswith("get-out")]
    if exits and not any(KEYS in each.items for each in state.living()):
        return exits[0], "Get out: nobody living has the keys."
    return "end", "Sit tight until the car can be started."


def _place(view: View, options: Options) -> tuple[str, str]:
    """Each human starts nearest to a different search square, so the order of play can stand."""
    state = view.state
    side = SIDES[turned(state.side, 2)]
    spots = [SPOTS[id] for id in state.unsearched()]
    spots.sort(key=lambda spot: min(steps(state, at, spot.pose[0]) for at in side))
    spot = spots[state.turn % len(spots)]
    to_go = trek(state.ways, spot.poses)
    places = (id for id in options if id.startswith("place:"))
    return min(places, key=lambda id: to_go[options[id].value]), f"Start near the {spot.name}."


def _keep(view: View, options: Options) -> tuple[str, str]:
    id = max(options, key=lambda id: worth(options[id].value))
    return id, f"The {options[id].value.name} is the better weapon."


def _lucky(view: View, options: Options) -> tuple[str, str]:
    state = view.state
    gaps = to_barricade(state)
    if not gaps:
        return "pass", "Every way in that is still open is needed."
    gap = max(gaps, key=lambda gap: min(steps(state, h.at, gap.inside[0]) for h in state.living()))
    return f"barricade:{gap.id}", f"The {gap.name} is the longest walk away."


def _spin(view: View, options: Options) -> tuple[str, str]:
    return f"face:{COMPASS[view.state.active.facing]}", "Turn its back, so that it must turn twice."


def _consent(view: View, options: Options) -> tuple[str, str]:
    if view.state.sealed:
        return "decline", "Give nothing to someone who will turn on you."
    return "accept", "You are on the same side."


#: By a prompt's rule, or by the effect of the card that asks.
_ANSWERS: dict[str, Answer] = {
    "human.points": _act,
    "setup.place": _place,
    "human.hold": _keep,
    "human.trade": lambda *_: ("done", "That is enough."),
    "human.trade-consent": _consent,
    "cancel-bite": lambda _, options: (
        next(iter(options)),
        "Any bite can turn you, so cancel this one.",
    ),
    "reload": lambda _, options: (next(iter(options)), "Keep the gun loaded."),
    "barricade": _lucky,
    "setup.wild": lambda view, _: (
        f"edge:{COMPASS[best_side(view.state)]}",
        "That edge is the fewest AP from a bite.",
    ),
    "smash": lambda view, _: (
        f"smash:{best_smash(view.state)}",
        "That opens the shortest way to the humans.",
    ),
}
