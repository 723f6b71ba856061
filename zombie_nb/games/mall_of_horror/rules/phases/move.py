"""Phase E: the zombies arrive, then the characters move."""

from collections import Counter
from itertools import product

from zombie_nb.engine.play import Steps, narration
from zombie_nb.engine.prompts import Refusal
from zombie_nb.engine.words import listed, sentence
from zombie_nb.kit.actions import Menu, Offer

from ...content.parts import CONDEMNED_AT, LOCATIONS, LOT, PLACES
from ...state import EATEN, Character, Mall, MallPlay, State, whose
from .. import buttons, talk
from ..buttons import Move
from ..cards import announce, not_held, spend
from ..details import Arrived, Moved, Spot
from ..targets import LOCATION, kinds
from .approach import uncover

MOVE = Menu[State]()


def send_zombies(mall: Mall, dice: tuple[int, ...]) -> None:
    """Put a zombie outside each die's location."""
    mall.shown = dice
    for die in dice:
        if die not in mall.closed:
            mall.zombies[die] += 1


def arrivals(mall: Mall) -> str:
    """Where the dice on the table sent their zombies."""
    sent = Counter(die for die in mall.shown if die not in mall.closed)
    went = listed(f"{zombies} at {PLACES[location]}" for location, zombies in sent.items())
    return went or "none, as the dice show only closed locations"


def arrive(play: MallPlay) -> Steps[None]:
    state, mall = play.state, play.state.mall
    for seat, location in state.destinations.items():
        mall.players[seat].heading = location
    going, state.destinations = state.destinations, {}
    if going:
        _tell_destinations(play, going)

    dice = yield from uncover(play, mall.chief, secret=False)
    state.dice = None
    for player in mall.players:
        player.looked = False
    send_zombies(mall, dice)
    _tell_arrivals(play)
    talk.judge_claims(play, dice)
    condemn(play)
    mall.begin("move")


@narration
def _tell_destinations(play: MallPlay, going: dict[int, int]) -> None:
    where = listed(f"{play.names[seat]} to {PLACES[n]}" for seat, n in going.items())
    play.tell("move.zombies", f"Destinations: {where}.", beat=2)


@narration
def _tell_arrivals(play: MallPlay) -> None:
    text = f"The cover comes off, and zombies arrive: {arrivals(play.state.mall)}."
    play.tell("move.zombies", text, detail=Arrived(play.state.mall.shown), beat=2.2)


def condemn(play: MallPlay) -> None:
    mall = play.state.mall
    for location in mall.open_locations():
        if location != LOT and mall.zombies[location] >= CONDEMNED_AT and not mall.inside(location):
            mall.closed.append(location)
            mall.zombies[location] = 0
            text = sentence(f"{PLACES[location]} is overrun, and closes for good.")
            play.tell("move.condemn", text, detail=Spot(location), beat=1.5)


def ends_up(mall: Mall, destination: int) -> int:
    return destination if mall.has_room(destination) else LOT


def move(play: MallPlay) -> Steps[None]:
    mall = play.state.mall
    lap = mall.lap()
    seat = lap[mall.turn]
    if destination := mall.players[seat].heading:
        yield from _move_one(play, seat, destination)
    mall.turn += 1
    if mall.turn == len(lap):
        mall.begin("crowd")


def _move_one(play: MallPlay, seat: int, destination: int) -> Steps[None]:
    mall, hand = play.state.mall, play.state.hands[seat]
    ask = f"Who goes to {PLACES[destination]}?"
    if ends_up(mall, destination) != destination:
        ask = f"{_blocked(mall, destination)}, so whoever goes ends up in {PLACES[LOT]}. Who goes?"
    options = MOVE.options(play, seat)
    yield from MOVE.take(
        play, seat, "move.character", ask, options, always=bool(hand), idle=len(options) == 1
    )


def _living(play: MallPlay, seat: int) -> list[str]:
    return [each.kind for each in play.state.mall.alive(seat)]


def _cannot_go(character: Character, destination: int) -> Refusal | None:
    if character.at == EATEN:
        return Refusal("move.character", f"Your {character.name} has been eaten.")
    if character.at == destination:
        text = f"Your {character.name} is there already. Move one from another location."
        return Refusal("destination.elsewhere", text)
    return None


@MOVE.action("move", kinds, among=_living)
def walk(play: MallPlay, seat: int, kind: str) -> Offer:
    mall = play.state.mall
    character, destination = mall.character(seat, kind), mall.heading_of(seat)
    if refusal := _cannot_go(character, destination):
        return refusal
    return buttons.move(kind, character.at, ends_up(mall, destination))


@MOVE.action(
    "sprint",
    kinds,
    LOCATION,
    when=lambda play, seat: not_held(play, seat, "sprint"),
    among=lambda play, seat: product(_living(play, seat), LOCATIONS),
)
def sprint(play: MallPlay, seat: int, kind: str, to: int) -> Offer:
    mall = play.state.mall
    character, destination = mall.character(seat, kind), mall.heading_of(seat)
    if refusal := _cannot_go(character, destination):
        return refusal
    if to != character.at and not mall.has_room(to):
        return Refusal("card.sprint-room", mall.shut(to))
    if to == destination:
        return Refusal("card.sprint", "That is your destination. A Sprint goes somewhere else.")
    return buttons.sprint(kind, character.at, to)


@walk.does
@sprint.does
def _go(play: MallPlay, seat: int, chosen: Move) -> None:
    mall = play.state.mall
    character, destination = mall.character(seat, chosen.kind), mall.heading_of(seat)
    if chosen.sprint:
        spend(play, seat, "sprint")
        announce(play, seat, "sprint", "a change of plan")
    start, character.at, mall.players[seat].heading = character.at, chosen.to, None
    _tell_move(play, character, start, destination, chosen.sprint)


@narration
def _tell_move(
    play: MallPlay, character: Character, start: int, destination: int, sprint: bool
) -> None:
    mall, who, to = play.state.mall, whose(play, character), character.at
    if sprint:
        rule = "card.sprint"
        text = f"{who} {'stays in' if to == start else 'sprints to'} {PLACES[to]}."
    elif to == destination:
        rule, text = "move.character", f"{who} moves from {PLACES[start]} to {PLACES[to]}."
    else:
        rule = "move.condemned" if destination in mall.closed else "move.full"
        ends = "stays" if start == LOT else "ends up"
        text = f"{_blocked(mall, destination)}, so {who} {ends} in {PLACES[LOT]}."
    also = ("card.hidden-details",) if character.hidden else ()
    moved = Moved(character.seat, character.kind, start, to)
    play.tell(rule, text, also=also, detail=moved, beat=1.2)


def _blocked(mall: Mall, location: int) -> str:
    return sentence(f"{PLACES[location]} is {'condemned' if location in mall.closed else 'full'}")
