"""Playing cards, and the lap of the table for them that opens every vote."""

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import PASS, Refusal
from zombie_nb.engine.words import counted
from zombie_nb.kit.actions import Menu, Offer, ids

from ..content.parts import CARDS, KINDS, LOT, PLACES, SUBJECTS, SUPERMARKET, SUPERMARKET_FALLS_AT
from ..state import Mall, MallPlay, State, Vote
from . import buttons
from .buttons import Use
from .details import Played
from .targets import CARD, kinds

BEFORE_A_VOTE = Menu[State]()
_NOT_HELD = {id: Refusal(card.rule, f"You don't hold {card.name}.") for id, card in CARDS.items()}


def not_held(play: MallPlay, seat: int, card: str) -> Refusal | None:
    return None if card in play.state.hands[seat] else _NOT_HELD[card]


def spend(play: MallPlay, seat: int, card: str) -> None:
    play.state.hands[seat].remove(card)
    play.state.mall.spent.append(card)


def announce(play: MallPlay, seat: int, card: str, effect: str, *also: str) -> None:
    text, shown = f"{play.names[seat]} plays {CARDS[card].name}: {effect}.", Played(seat, card)
    play.tell(CARDS[card].rule, text, also=(*also, "card.spent"), detail=shown, beat=1.6)


def lap_of_cards(play: MallPlay, vote: Vote, rule: str, stakes: str) -> Steps[None]:
    mall, hands, text = play.state.mall, play.state.hands, f"{stakes} Play a card?"
    lap = tuple([seat for seat in mall.lap() if hands[seat]])
    if vote.purpose == "victim":
        present = [each.seat for each in mall.characters if each.at == vote.at]
        lap = tuple([seat for seat in lap if seat in present])
    for index, seat in enumerate(lap):
        while hands[seat]:
            plays = sorted(BEFORE_A_VOTE.options(play, seat), key=lambda each: each.value.card)
            idle = all(each.warning for each in plays)
            chosen = yield from BEFORE_A_VOTE.ask(
                play, seat, rule, text, [PASS, *plays], always=True, lap=lap[index:], idle=idle
            )
            if chosen.id == PASS.id:
                break
            BEFORE_A_VOTE.perform(play, seat, chosen)


@BEFORE_A_VOTE.action("play", CARD, among=lambda play, seat: set(play.state.hands[seat]))
def card_in_hand(play: MallPlay, seat: int, card: str) -> Offer:
    mall, vote, kind = play.state.mall, play.state.mall.open_vote, CARDS[card]
    if refusal := not_held(play, seat, card):
        return refusal
    if card in ("camera", "sprint"):
        return Refusal(kind.rule, f"{kind.name} is not played before a vote. {kind.text}")
    if card == "hidden":
        return Refusal(kind.rule, f"Choose one of your characters in {PLACES[vote.at]} to hide.")
    if (kind.kills or card == "hardware") and vote.purpose != "victim":
        return Refusal(kind.rule, f"{kind.name} can be played only in an attack.")
    if card == "hardware" and vote.at == LOT:
        return Refusal(kind.rule, f"{SUBJECTS[LOT]} has no doors to board up.")
    if kind.kills and not mall.zombies[vote.at]:
        return Refusal(kind.rule, "There is no zombie left to kill here.")
    return buttons.card(card, _wasted(mall, vote, seat, card))


@card_in_hand.does
def _play(play: MallPlay, seat: int, use: Use) -> None:
    mall, vote, card = play.state.mall, play.state.mall.open_vote, use.card
    lap = _lap_rule(vote)
    spend(play, seat, card)
    if card == "threat":
        vote.threats[seat] += 1
        if any(each.seat == seat for each in mall.inside(vote.at)):
            announce(play, seat, card, "one more vote", lap)
        else:
            announce(play, seat, card, "one more vote, if there is a re-vote", "vote.cards-who")
    elif card == "hardware":
        mall.hardware += 1
        enough = ", but the zombies still get in" if mall.breached(vote.at) else ""
        effect = f"the strength inside is now {mall.strength(vote.at)}{enough}"
        announce(play, seat, card, effect, "card.hardware-lasts", lap)
    else:
        killed = min(CARDS[card].kills, mall.zombies[vote.at])
        mall.zombies[vote.at] -= killed
        left = mall.zombies[vote.at] or "none"
        announce(play, seat, card, f"{counted(killed, 'zombie')} killed, {left} left", lap)


@BEFORE_A_VOTE.action(
    "play", ids(["hidden"]), kinds, when=lambda play, seat: not_held(play, seat, "hidden")
)
def hiding(play: MallPlay, seat: int, card: str, kind: str) -> Offer:
    mall, vote, name = play.state.mall, play.state.mall.open_vote, KINDS[kind].name
    if all(each.kind != kind for each in mall.exposed(vote.at, seat)):
        return Refusal("card.hidden", f"You have no {name} in {PLACES[vote.at]} left to hide.")
    return buttons.card(card, _wasted(mall, vote, seat, card), kind)


@hiding.does
def _hide(play: MallPlay, seat: int, use: Use) -> None:
    character = play.state.mall.character(seat, use.kind)
    spend(play, seat, use.card)
    character.hidden = True
    effect = f"their {character.name} hides for the rest of the round"
    announce(play, seat, use.card, effect, _lap_rule(play.state.mall.open_vote))


def _lap_rule(vote: Vote) -> str:
    if vote.purpose != "victim":
        return "vote.cards"
    return "attack.parking-cards" if vote.at == LOT else "attack.cards"


def _wasted(mall: Mall, vote: Vote, seat: int, card: str) -> str:
    """Why a legal card would change nothing, if so."""
    if vote.purpose == "victim" and not CARDS[card].kills and not mall.breached(vote.at):
        return "The zombies are already kept out."
    if card == "threat":
        if len({each.seat for each in mall.exposed(vote.at)}) < 2:
            return "With no rival there is no ballot."
        if not mall.exposed(vote.at, seat) and any(c.seat == seat for c in mall.inside(vote.at)):
            return "All your characters here are hidden, so you have no vote."
    overrun = vote.at == SUPERMARKET and mall.zombies[vote.at] >= SUPERMARKET_FALLS_AT
    if card == "hardware" and overrun:
        return f"{SUPERMARKET_FALLS_AT} or more zombies get into {PLACES[vote.at]} all the same."
    return ""
