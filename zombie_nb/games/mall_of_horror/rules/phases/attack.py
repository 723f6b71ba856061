"""Phase F: zombies attack."""

from collections.abc import Iterator

from zombie_nb.engine.chances import evenly
from zombie_nb.engine.play import Steps, narration
from zombie_nb.engine.prompts import Refusal
from zombie_nb.engine.words import counted, sentence
from zombie_nb.kit.actions import Menu, Offer

from ...content.parts import LOCATIONS, LOT, PLACES, SUBJECTS, SUPERMARKET
from ...state import EATEN, Mall, MallPlay, State, Vote, whose
from .. import buttons
from ..cards import lap_of_cards
from ..details import SPOTS, Eaten, Spot
from ..targets import kinds
from ..votes import call_vote, hold_vote

VICTIM = Menu[State]()


def lures(mall: Mall) -> Iterator[tuple[int, str]]:
    """The locations that draw an extra zombie, each with what it has the most of."""
    everyone = [each.at for each in mall.characters if each.at != EATEN]
    pin_ups = [each.at for each in mall.characters if each.kind == "pin-up" and each.at != EATEN]
    for bait, name in (everyone, "characters"), (pin_ups, "Pin-Ups"):
        crowds = sorted([(bait.count(at), at) for at in set(bait)])
        if len(crowds) == 1 or (crowds and crowds[-1][0] > crowds[-2][0]):
            yield crowds[-1][1], name


def crowd(play: MallPlay) -> None:
    mall = play.state.mall
    for location, bait in lures(mall):
        mall.zombies[location] += 1
        text = f"{SUBJECTS[location]} has the most {bait}, and draws one more zombie."
        play.tell("attack.crowd", text, detail=Spot(location, 1))
    mall.begin("attack", turn=min(LOCATIONS))


def attack(play: MallPlay) -> Steps[None]:
    """One location's attack, or one zombie's in the Parking Lot."""
    mall, location = play.state.mall, play.state.mall.turn
    if mall.zombies[location] and mall.inside(location):
        if location != LOT:
            yield from _at_the_door(play, location)
        elif (yield from _in_the_lot(play)):
            return
    mall.turn += 1
    if mall.turn not in LOCATIONS:
        mall.begin("round-end")


def clear_the_lot(play: MallPlay) -> None:
    mall = play.state.mall
    if zombies := mall.zombies[LOT]:
        mall.zombies[LOT] = 0
        play.tell(
            "attack.parking",
            f"{SUBJECTS[LOT]} clears: {counted(zombies, 'zombie')} gone.",
            also=() if mall.inside(LOT) else ("attack.parking-empty",),
            detail=Spot(LOT, -zombies),
            beat=0.7,
        )


def _at_the_door(play: MallPlay, location: int) -> Steps[None]:
    mall, where, here = play.state.mall, PLACES[location], SPOTS[location]
    if not mall.breached(location):
        text = sentence(f"{where} holds: {_against(mall, location)}.")
        play.tell("attack.break-in", text, detail=here, beat=0.8)
        return
    vote = call_vote(mall, "victim", location)
    _tell_break_in(play, location)
    yield from lap_of_cards(play, vote, "attack.cards", f"Zombies are breaking into {where}.")
    if not mall.breached(location):
        text = sentence(f"{where} holds after all: {_against(mall, location)}.")
        play.tell("attack.cards", text, detail=here)
    elif (yield from _feed(play, vote)):
        zombies, mall.zombies[location] = mall.zombies[location], 0
        text = f"Fed, the zombies leave {where}."
        play.tell("attack.fed", text, detail=Spot(location, -zombies), beat=0.6)
    mall.vote, mall.hardware = None, 0


@narration
def _tell_break_in(play: MallPlay, location: int) -> None:
    mall, where = play.state.mall, PLACES[location]
    rule, stakes = "attack.break-in", f"Zombies break into {where}: {_against(mall, location)}."
    if location == SUPERMARKET and mall.zombies[location] < mall.strength(location):
        rule = "attack.supermarket"
        stakes = f"{mall.zombies[location]} zombies break into {where}, whatever its strength."
    play.tell(rule, stakes, detail=SPOTS[location], beat=1.5)


def _in_the_lot(play: MallPlay) -> Steps[bool]:
    """True if a zombie ate, so that the next one gets its turn."""
    mall = play.state.mall
    vote = call_vote(mall, "victim", LOT)
    text = f"{counted(mall.zombies[LOT], 'hungry zombie')} in {PLACES[LOT]}, and no doors."
    play.tell("attack.parking", text, detail=SPOTS[LOT], beat=1.5)
    stakes = f"A zombie attacks {PLACES[LOT]}."
    yield from lap_of_cards(play, vote, "attack.parking-cards", stakes)
    fed = mall.zombies[LOT] > 0 and (yield from _feed(play, vote))
    mall.vote = None
    return fed


def _feed(play: MallPlay, vote: Vote) -> Steps[bool]:
    """Vote on a victim. True if there was one."""
    mall, names = play.state.mall, play.names
    chosen = yield from hold_vote(play, vote)
    if not chosen:
        return False
    seat = chosen[0]
    if len(chosen) > 1:
        lots = evenly(chosen, label=names.__getitem__)
        seat = yield from play.roll(lots, "attack.lots", mall.chief, "Whose lot was drawn?")
        text = f"A second tie, so lots are drawn. It falls on {names[seat]}."
        play.tell("attack.lots", text, detail=SPOTS[vote.at], beat=1.5)
    ask = f"You were chosen. Which of your characters in {PLACES[vote.at]} is eaten?"
    yield from VICTIM.take(play, seat, "attack.victim", ask)
    return True


@VICTIM.action("lose", kinds)
def loss(play: MallPlay, seat: int, kind: str) -> Offer:
    mall = play.state.mall
    victim, location = mall.character(seat, kind), mall.open_vote.at
    if victim.at != location:
        return Refusal("attack.victim", f"The victim must be in {PLACES[location]}.")
    if victim.hidden:
        return Refusal("card.hidden", f"Your {victim.name} is hidden.")
    return buttons.lose(kind)


@loss.does
def _eat(play: MallPlay, seat: int, kind: str) -> None:
    mall, location = play.state.mall, play.state.mall.open_vote.at
    victim = mall.character(seat, kind)
    victim.at = EATEN
    if location == LOT:
        mall.zombies[LOT] -= 1
    text = f"{whose(play, victim)} is eaten in {PLACES[location]}."
    play.tell("attack.victim", text, detail=Eaten(seat, kind, location), beat=2)


def _against(mall: Mall, location: int) -> str:
    return f"{counted(mall.zombies[location], 'zombie')} against strength {mall.strength(location)}"
