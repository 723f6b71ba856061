"""Where the bot sends a character, and what a hint says of the risk."""

from collections.abc import Callable
from functools import cache, partial
from math import comb
from typing import Any

from zombie_nb.engine.prompts import Prompt
from zombie_nb.engine.words import percent

from ..content.parts import KINDS, LOCATIONS, LOT, PLACES
from ..rules.phases.destinations import barred
from ..view import View
from .outlook import Outlook, holds_off, informant
from .risk import ahead_of, places_left, prospect


def destinations(view: View, seat: int) -> list[int]:
    """Those that are allowed, the best first."""
    mall, outlook, headings = view.mall, Outlook(view, seat), ahead_of(view.mall, seat)
    alive, places = mall.alive(seat), len(mall.open_locations())

    def worth(location: int) -> float:
        movers = [each.kind for each in alive if each.at != location]
        free = places_left(mall, location, headings)
        room = _chance_of_room(free, len(headings), headings.count(None), places)
        arrived = room and max([outlook.worth(kind, location) for kind in movers])
        return room * arrived + (1 - room) * max([outlook.worth(kind, LOT) for kind in movers])

    return sorted((n for n in LOCATIONS if not barred(mall, seat, n)), key=worth, reverse=True)


@cache
def _chance_of_room(free: int | None, ahead: int, unknown: int, places: int) -> float:
    """`unknown` of the players `ahead` may be going to any of so many places."""
    if free is None:
        return 1
    if not free:
        return 0.1 * ahead  # someone may leave first
    each = 1 / places
    takers = range(min(free, unknown + 1))
    return sum(comb(unknown, n) * each**n * (1 - each) ** (unknown - n) for n in takers)


def destination(view: View, prompt: Prompt[Any]) -> tuple[str, Callable[[], str]]:
    goal = next(iter(destinations(view, prompt.seat)), LOT)
    return f"go:{goal}", partial(_risk_of, view, prompt.seat, goal)


def _risk_of(view: View, seat: int, goal: int) -> str:
    mall, outlook = view.mall, Outlook(view, seat)
    end = LOT if places_left(mall, goal, ahead_of(mall, seat)) == 0 else goal
    movers = [each.kind for each in mall.alive(seat) if each.at != goal]
    kind = max(movers, key=lambda each: outlook.worth(each, end))
    in_the_lot, risk = prospect(view, seat, kind, goal)

    mover = f"your {KINDS[kind].name}"
    if end != goal:
        stays = any(each.kind == kind and each.at == LOT for each in mall.alive(seat))
        ends = "stays" if stays else "ends up"
        where = f"{_no_room(view, seat, goal)} {mover} {ends} in {PLACES[LOT]}, where"
    elif goal != LOT and in_the_lot:
        when = "will be condemned, so" if in_the_lot == 1 else "may be condemned, and then"
        where = f"it {when} {mover} ends up in {PLACES[LOT]}; in all"
    else:
        where = f"with {mover} there,"
    figure = f"{percent(risk)} by the {'dice that you saw' if view.dice else 'odds of the dice'}"
    if not view.dice and (claim := informant(view, end)):
        told = prospect(view, seat, kind, goal, claimed=claim[1]).attacked
        figure += f", or {percent(told)} if {view.names[claim[0]]} told the truth" * (told != risk)
    revenant = any(player.revenant for player in mall.players)
    assumes = f"if nobody else moves{', sends a zombie' * revenant} or plays a card"
    why = _worth_it(outlook, kind, end) if risk > 0.25 else "and no other move looks better"
    return f"{where} the risk of an attack is {figure} ({assumes}), {why}"


def _no_room(view: View, seat: int, location: int) -> str:
    mall = view.mall
    if not ahead_of(mall, seat):
        return "it is full, so"
    if not mall.has_room(location):
        return "it is full, so unless someone leaves it first"
    return f"{view.names[mall.chief]} is taking its last place, so unless someone leaves it first"


def _worth_it(outlook: Outlook, kind: str, location: int) -> str:
    """Why a move that may well be attacked is still the advice."""
    if outlook.outvotes(kind, location):
        return "but you would have the votes to choose the victim"
    if any(holds_off(card, location) for card in outlook.view.hand):
        return "but you hold a card against them"
    return "but you must move someone, and no other move looks better"
