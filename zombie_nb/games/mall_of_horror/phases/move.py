"""Phase E: the zombies arrive, then the characters move."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import listed, sentence

from .. import talk
from ..cards import announce, spend
from ..details import Arrived, Moved, Spot
from ..parts import CONDEMNED_AT, KINDS, LOCATIONS, LOT
from ..state import Character, Mall, MallPlay, whose
from .approach import uncover


class Move(NamedTuple):
    kind: str
    to: int
    sprint: bool = False


def send_zombies(mall: Mall, dice: tuple[int, ...]) -> str:
    """Put a zombie outside each die's location, and say where they went."""
    mall.shown = dice
    arrivals = Counter(die for die in dice if die not in mall.closed)
    for location, zombies in arrivals.items():
        mall.zombies[location] += zombies
    went = listed(f"{zombies} at {LOCATIONS[location]}" for location, zombies in arrivals.items())
    return went or "none, as the dice show only closed locations"


def arrive(play: MallPlay) -> Steps[None]:
    state, mall = play.state, play.state.mall
    for seat, location in state.destinations.items():
        mall.players[seat].heading = location
    going = [f"{play.names[seat]} to {LOCATIONS[n]}" for seat, n in state.destinations.items()]
    state.destinations = {}
    if going:
        play.tell("move.zombies", f"Destinations: {listed(going)}.", beat=2)

    dice = yield from uncover(play, mall.chief, secret=False)
    state.dice = None
    for player in mall.players:
        player.looked = False
    text = f"The cover comes off, and zombies arrive: {send_zombies(mall, dice)}."
    play.tell("move.zombies", text, detail=Arrived(dice), beat=2.2)
    talk.judge_claims(play, dice)

    for location in mall.open_locations():
        if location != LOT and mall.zombies[location] >= CONDEMNED_AT and not mall.inside(location):
            mall.closed.append(location)
            mall.zombies[location] = 0
            text = sentence(f"{LOCATIONS[location]} is overrun, and closes for good.")
            play.tell("move.condemn", text, detail=Spot(location), beat=1.5)
    mall.begin("move")


def move(play: MallPlay) -> Steps[None]:
    mall = play.state.mall
    lap = mall.lap()
    seat = lap[mall.turn]
    if destination := mall.players[seat].heading:
        yield from _move_one(play, seat, destination)
    mall.turn += 1
    if mall.turn == len(lap):
        mall.begin("crowd")


def can_sprint(mall: Mall, character: Character, location: int) -> bool:
    return location == character.at or mall.has_room(location)


def _move_one(play: MallPlay, seat: int, destination: int) -> Steps[None]:
    mall, hand = play.state.mall, play.state.hands[seat]
    goal, room = LOCATIONS[destination], mall.has_room(destination)
    blocked = f"{goal} is {'condemned' if destination in mall.closed else 'full'}"
    ask = f"Who goes to {goal}?"
    if not room:
        ask = sentence(f"{blocked}, so whoever goes ends up in the Parking Lot. Who goes?")
    options = list(_moves(mall, seat, destination, sprint="sprint" in hand))
    kind, to, sprint = yield from play.choose(
        seat, "move.character", ask, options, always=bool(hand), idle=len(options) == 1
    )
    character = next(each for each in mall.alive(seat) if each.kind == kind)
    start, who = character.at, whose(play, character)
    if sprint:
        spend(play, seat, "sprint")
        announce(play, seat, "sprint", "a change of plan")
        rule = "card.sprint"
        text = f"{who} {'stays in' if to == start else 'sprints to'} {LOCATIONS[to]}."
    elif room:
        rule, text = "move.character", f"{who} moves from {LOCATIONS[start]} to {goal}."
    else:
        rule = "move.condemned" if destination in mall.closed else "move.full"
        ends = "stays" if start == LOT else "ends up"
        text = sentence(f"{blocked}, so {who} {ends} in the Parking Lot.")
    character.at, mall.players[seat].heading = to, None
    also = ("card.hidden-details",) if character.hidden else ()
    play.tell(rule, text, also=also, detail=Moved(seat, kind, start, to), beat=1.2)


def _moves(mall: Mall, seat: int, destination: int, *, sprint: bool) -> Iterator[Option[Move]]:
    movers = [each for each in mall.alive(seat) if each.at != destination]
    lands = destination if mall.has_room(destination) else LOT
    for each in movers:
        yield _walk(each.kind, each.at, lands)
    for each in movers if sprint else ():
        for location in LOCATIONS:
            if location != destination and can_sprint(mall, each, location):
                yield _sprint(each.kind, each.at, location)


@cache
def _walk(kind: str, start: int, end: int) -> Option[Move]:
    label, note = f"Move your {KINDS[kind].name}", f"from {LOCATIONS[start]}"
    return Option(f"move:{kind}", label, Move(kind, end), note=note)


@cache
def _sprint(kind: str, start: int, end: int) -> Option[Move]:
    return Option(
        f"sprint:{kind}:{end}",
        f"Sprint: {KINDS[kind].name} to {LOCATIONS[end]}",
        Move(kind, end, sprint=True),
        path=("Play Sprint", KINDS[kind].name),
        short=f"{end} {LOCATIONS[end].name}",
        note="stay put" if end == start else "",
        secret=True,
    )
