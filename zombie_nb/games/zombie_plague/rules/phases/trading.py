"""Giving and swapping cards."""

from collections import Counter
from collections.abc import Iterable
from itertools import product

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option, Refusal
from zombie_nb.engine.words import listed
from zombie_nb.kit.actions import Offer, action, ids, numbers

from ...content.cards import CARDS, Weapon, card_name
from ...content.layout import CAR
from ...state import Action, Human, PlaguePlay, Shown, State
from .searching import take_weapon

_DONE: Option[tuple[str, str] | None] = Option("done", "That is all", None)
_CONSENT = (Option("accept", "Accept", True), Option("decline", "Decline", False))
_APART = Refusal(
    "human.trade", "A trade needs a human on the next square, with no wall or barricade between."
)


def _are_together(state: State, human: Human, other: Human) -> bool:
    """Whether two humans are side by side, or both in the car."""
    near = [CAR] if human.at == CAR else state.ways.steps[human.at]
    return other is not human and other.at in near


def _humans(play: PlaguePlay) -> dict[str, int]:
    return numbers(range(len(play.state.humans)))


def _gifts(play: PlaguePlay, seat: int) -> Iterable[tuple[int, str]]:
    state = play.state
    if not (cards := state.active.cards):
        return ()
    near = [n for n, each in enumerate(state.humans) if _are_together(state, state.active, each)]
    return product(near, dict.fromkeys(cards))


@action("give", _humans, ids(CARDS), among=_gifts)
def may_give(play: PlaguePlay, seat: int, index: int, id: str) -> Offer:
    human, partner = play.state.active, play.state.humans[index]
    if not _are_together(play.state, human, partner):
        return _APART
    if id not in human.cards:
        return Refusal("human.trade", f"{human.name} holds no such card.")
    return Option(
        f"give:{index}:{id}",
        f"Give {partner.name} the {card_name(id)}",
        Action("trade", (index, id)),
        path=("Trade", partner.name),
        short=f"Give the {card_name(id)}",
    )


@may_give.does
def _trade(play: PlaguePlay, seat: int, chosen: Action) -> Steps[None]:
    """One action, begun by giving a card. More may then go either way."""
    index, first = chosen.what
    human, partner = play.state.active, play.state.humans[index]
    play.state.spend(1)
    given, taken = [first], list[str]()
    while more := (yield from _anything_else(play, human, partner, given, taken)):
        way, id = more
        (given if way == "give" else taken).append(id)
    if taken and partner.seat != human.seat:
        text = f"{human.name} offers {_names(given)} for your {_names(taken)}."
        if not (yield from play.choose(partner.seat, "human.trade-consent", text, _CONSENT)):
            play.tell("human.trade-consent", f"{partner.name} declines {human.name}'s swap.")
            return
    sent, received = _hand_over(human, partner, given), _hand_over(partner, human, taken)
    text = _deal(human, partner, given, taken)
    play.tell("human.trade", text, detail=Shown((human.at, partner.at)))
    if sent:
        yield from take_weapon(play, partner, sent)
    if received:
        yield from take_weapon(play, human, received)


def _anything_else(
    play: PlaguePlay, human: Human, partner: Human, given: list[str], taken: list[str]
) -> Steps[tuple[str, str] | None]:
    options = [_DONE]
    for way, verb, left in (
        ("give", "Also give", Counter(human.cards) - Counter(given)),
        ("take", "Ask for", Counter(partner.cards) - Counter(taken)),
    ):
        options += [
            Option(f"{way}:{id}", f"{verb} the {card_name(id)}", (way, id), (verb,), card_name(id))
            for id in left
        ]
    text = f"{_deal(human, partner, given, taken)} Anything else?"
    return (yield from play.choose(human.seat, "human.trade", text, options))


def _deal(human: Human, partner: Human, given: list[str], taken: list[str]) -> str:
    in_return = f" for the {_names(taken)}" if taken else ""
    return f"{human.name} gives {partner.name} the {_names(given)}{in_return}."


def _names(cards: list[str]) -> str:
    return listed(map(card_name, cards))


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
