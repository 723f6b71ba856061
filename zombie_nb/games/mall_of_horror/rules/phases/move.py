"""Phase E: the zombies arrive, then the characters move."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from zombie_nb.engine.play import Steps, narration
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import listed, sentence

from ...content.parts import CONDEMNED_AT, KINDS, LOCATIONS, LOT, PLACES
from ...state import Character, Mall, MallPlay, whose
from .. import talk
from ..cards import announce, spend
from ..details import Arrived, Moved, Spot
from .approach import uncover


class Move(NamedTuple):
    kind: str
    to: int
    sprint: bool = False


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
        where = listed(f"{play.names[seat]} to {PLACES[n]}" for seat, n in going.items())
        play.tell("move.zombies", f"Destinations: {where}.", beat=2)

    dice = yield from uncover(play, mall.chief, secret=False)
    state.dice = None
    for player in mall.players:
        player.looked = False
    send_zombies(mall, dice)
    text = f"The cover comes off, and zombies arrive: {arrivals(mall)}."
    play.tell("move.zombies", text, detail=Arrived(dice), beat=2.2)
    talk.judge_claims(play, dice)
    condemn(play)
    mall.begin("move")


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
    end = ends_up(mall, destination)
    ask = f"Who goes to {PLACES[destination]}?"
    if end != destination:
        ask = f"{_blocked(mall, destination)}, so whoever goes ends up in {PLACES[LOT]}. Who goes?"
    movers = {each.kind: each for each in mall.alive(seat) if each.at != destination}
    options = [_walk(kind, each.at, end) for kind, each in movers.items()]
    if "sprint" in hand:
        options += _sprints(mall, movers.values(), destination)
    chosen = yield from play.choose(
        seat, "move.character", ask, options, always=bool(hand), idle=len(options) == 1
    )
    character = movers[chosen.kind]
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


def _sprints(mall: Mall, movers: Iterable[Character], destination: int) -> list[Option[Move]]:
    room = {n: mall.has_room(n) for n in LOCATIONS if n != destination}
    return [
        _sprint(each.kind, each.at, location)
        for each in movers
        for location, free in room.items()
        if free or location == each.at
    ]


@cache
def _walk(kind: str, start: int, end: int) -> Option[Move]:
    label, note = f"Move your {KINDS[kind].name}", f"from {PLACES[start]}"
    return Option(f"move:{kind}", label, Move(kind, end), note=note)


@cache
def _sprint(kind: str, start: int, end: int) -> Option[Move]:
    return Option(
        f"sprint:{kind}:{end}",
        f"Sprint: {KINDS[kind].name} to {PLACES[end]}",
        Move(kind, end, sprint=True),
        path=("Play Sprint", KINDS[kind].name),
        short=f"{end} {LOCATIONS[end].name}",
        note="stay put" if end == start else "",
        secret=True,
    )
