"""Using items, which costs no AP."""

from collections.abc import Iterable

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option, Refusal
from zombie_nb.engine.words import counted
from zombie_nb.kit.actions import Offer, action, ids, unlisted

from ...content.cards import CARDS, KEYS, Card, card_name
from ...content.layout import CAR
from ...state import HUMAN_AP, Action, Flare, Human, PlaguePlay, Shown


def _held(play: PlaguePlay, seat: int) -> Iterable[str]:
    return dict.fromkeys(play.state.active.items)


@action("use", ids(CARDS), among=_held)
def may_use(play: PlaguePlay, seat: int, id: str) -> Offer:
    state, item = play.state, CARDS[id]
    human = state.active
    if id not in human.items:
        return Refusal("human.items", f"{human.name} holds no such item.")
    match item.effect:
        case "reload" if not (human.weapon and human.weapon.fumbles):
            return Refusal(item.rule, "There is no gun to reload.")
        case "boost" if not state.fresh or state.ap > HUMAN_AP:
            return Refusal(item.rule, "That comes first in a turn, and only one.")
        case "flare" if human.at == CAR:
            return Refusal(item.rule, "That cannot be used in the car.")
        case "heal" if not human.wounds:
            return Refusal(item.rule, "There is no wound to heal.")
        case "reload" | "boost" | "flare" | "heal":
            label, path = f"Use the {item.name}", ("Use an item",)
            return Option(f"use:{id}", label, Action("use", id), path, item.name, item.text)
    return Refusal(item.rule, item.text)


@may_use.does
def _use(play: PlaguePlay, seat: int, chosen: Action) -> None:
    state, item = play.state, CARDS[chosen.what]
    human = state.active
    state.use_up(human, item.id)
    match item.effect:
        case "reload":
            assert human.weapon
            human.weapon = human.weapon._replace(fumbles=0)
            outcome = f"reloads the {card_name(human.weapon.card)}"
        case "boost":
            state.ap = item.amount
            outcome = f"uses the {item.name}, and has {item.amount} AP"
        case "flare":
            state.flares += (Flare(human.at, item.amount),)
            outcome = f"drops the {item.name}"
        case "heal":
            healed = min(item.amount, human.wounds)
            human.wounds -= healed
            outcome = f"heals {counted(healed, 'wound')} with the {item.name}"
    shown = Shown((human.at,), card=item.id)
    play.tell(item.rule, f"{human.name} {outcome}.", also=("human.items",), detail=shown)


def offer_item(play: PlaguePlay, human: Human, item: Card, text: str, or_else: str) -> Steps[bool]:
    """Ask whether to use an item against what has just happened. If so, it is used up."""
    options = Option(f"use:{item.id}", f"Use the {item.name}", True), Option("keep", or_else, False)
    used = yield from play.choose(human.seat, item.rule, text, options)
    if used:
        play.state.use_up(human, item.id)
    return used


@action("discard", ids(CARDS), among=unlisted)
def may_discard(play: PlaguePlay, seat: int, id: str) -> Refusal:
    if id == KEYS:
        return Refusal("win.car-doors", f"The {card_name(KEYS)} cannot be discarded.")
    return Refusal("human.hold", "Only a second weapon is ever discarded.")
