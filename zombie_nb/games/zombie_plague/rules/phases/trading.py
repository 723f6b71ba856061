"""Giving and swapping cards."""

from collections import Counter

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import listed

from ...content.cards import CARDS, Weapon, card_name
from ...content.layout import CAR
from ...state import Human, PlaguePlay, Shown, State
from .searching import take_weapon

_DONE: Option[tuple[str, str] | None] = Option("done", "That is all", None)
_CONSENT = (Option("accept", "Accept", True), Option("decline", "Decline", False))


def partners(state: State, human: Human) -> list[int]:
    """The humans next to this one, or in the car with them, by index."""
    near = [CAR] if human.at == CAR else state.ways.steps[human.at]
    return [n for n, other in enumerate(state.humans) if other.at in near and other is not human]


def trade(play: PlaguePlay, human: Human, partner: Human, first: str) -> Steps[None]:
    """One action, begun by giving a card. More may then go either way."""
    moving = {"give": [first], "take": []}
    while chosen := (yield from _add_to(play, human, partner, moving)):
        moving[chosen[0]].append(chosen[1])
    given, taken = (listed(map(card_name, cards)) for cards in moving.values())
    if taken and partner.seat != human.seat:
        text = f"{human.name} offers {given} for your {taken}."
        if not (yield from play.choose(partner.seat, "human.trade-consent", text, _CONSENT)):
            play.tell("human.trade-consent", f"{partner.name} declines {human.name}'s swap.")
            return
    sent = _hand_over(human, partner, moving["give"])
    received = _hand_over(partner, human, moving["take"])
    text = f"{human.name} gives {partner.name} the {given}{f' for the {taken}' * bool(taken)}."
    play.tell("human.trade", text, detail=Shown((human.at, partner.at)))
    for taker, weapon in (partner, sent), (human, received):
        if weapon:
            yield from take_weapon(play, taker, weapon)


def _add_to(
    play: PlaguePlay, human: Human, partner: Human, moving: dict[str, list[str]]
) -> Steps[tuple[str, str] | None]:
    options = [_DONE]
    for way, holder, verb in ("give", human, "Also give"), ("take", partner, "Ask for"):
        options += [
            Option(f"{way}:{id}", f"{verb} the {card_name(id)}", (way, id), (verb,), card_name(id))
            for id in Counter(holder.cards) - Counter(moving[way])
        ]
    given, taken = (listed(map(card_name, cards)) for cards in moving.values())
    deal = f"the {given}{f' for the {taken}' * bool(taken)}"
    text = f"{human.name} gives {partner.name} {deal}. Anything else?"
    return (yield from play.choose(human.seat, "human.trade", text, options))


def _hand_over(giver: Human, taker: Human, cards: list[str]) -> Weapon | None:
    """Move the items, and give back the weapon, which the taker may have no hand for yet."""
    weapon = None
    for id in cards:
        if CARDS[id].kind == "weapon":
            weapon, giver.weapon = giver.weapon, None
        else:
            giver.give_up(id)
            taker.items += (id,)
    return weapon
