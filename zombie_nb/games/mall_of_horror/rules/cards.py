"""Playing cards, and the lap of the table for them that opens every vote."""

from functools import cache
from typing import NamedTuple

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import PASS, Option, Refusal
from zombie_nb.engine.words import counted

from ..content.parts import CARDS, KINDS, LOT, PLACES, SUBJECTS, SUPERMARKET, SUPERMARKET_FALLS_AT
from ..state import Mall, MallPlay, Vote
from .details import Played


class Use(NamedTuple):
    """A card, and for Hidden the kind of character that hides."""

    card: str
    kind: str = ""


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
            options, idle = _uses(mall, vote, seat, hands[seat])
            use = yield from play.choose(
                seat, rule, text, options, always=True, lap=lap[index:], idle=idle
            )
            if use is None:
                break
            _play(play, vote, seat, use)


def why_not(mall: Mall, vote: Vote, seat: int, card: str) -> Refusal | None:
    """Why a card in hand cannot be played before this vote."""
    if card in ("camera", "sprint"):
        return _NOT_BEFORE_A_VOTE[card]
    kind = CARDS[card]
    if card == "hidden" and not mall.exposed(vote.at, seat):
        return Refusal(kind.rule, f"You have nobody in {PLACES[vote.at]} left to hide.")
    if (kind.kills or card == "hardware") and vote.purpose != "victim":
        return _ONLY_IN_AN_ATTACK[card]
    if card == "hardware" and vote.at == LOT:
        return Refusal(kind.rule, f"{SUBJECTS[LOT]} has no doors to board up.")
    if kind.kills and not mall.zombies[vote.at]:
        return Refusal(kind.rule, "There is no zombie left to kill here.")
    return None


_NOT_BEFORE_A_VOTE = {
    id: Refusal(card.rule, f"{card.name} is not played before a vote. {card.text}")
    for id, card in CARDS.items()
}
_ONLY_IN_AN_ATTACK = {
    id: Refusal(card.rule, f"{card.name} can be played only in an attack.")
    for id, card in CARDS.items()
}


def _uses(
    mall: Mall, vote: Vote, seat: int, hand: list[str]
) -> tuple[list[Option[Use | None]], bool]:
    """Pass and each legal play, and whether every one of those would be wasted."""
    options: list[Option[Use | None]] = [PASS]
    idle = True
    for card in sorted(set(hand)):
        if why_not(mall, vote, seat, card):
            continue
        warning = _wasted(mall, vote, seat, card)
        idle = idle and bool(warning)
        if card == "hidden":
            options += [_option(card, each.kind, warning) for each in mall.exposed(vote.at, seat)]
        else:
            options.append(_option(card, "", warning))
    return options, idle


@cache
def _option(card: str, kind: str, warning: str) -> Option[Use]:
    id = f"play:{card}:{kind}" if kind else f"play:{card}"
    label = f"Hide your {KINDS[kind].name}" if kind else f"Play {CARDS[card].name}"
    return Option(id, label, Use(card, kind), note=CARDS[card].text, warning=warning, secret=True)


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


def _play(play: MallPlay, vote: Vote, seat: int, use: Use) -> None:
    mall, card = play.state.mall, use.card
    lap = "attack.cards" if vote.purpose == "victim" else "vote.cards"
    spend(play, seat, card)
    if card == "threat":
        vote.threats[seat] += 1
        if any(each.seat == seat for each in mall.inside(vote.at)):
            announce(play, seat, card, "one more vote", lap)
        else:
            announce(play, seat, card, "one more vote, if there is a re-vote", "vote.cards-who")
    elif card == "hidden":
        character = next(each for each in mall.alive(seat) if each.kind == use.kind)
        character.hidden = True
        announce(play, seat, card, f"their {character.name} hides for the rest of the round", lap)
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
