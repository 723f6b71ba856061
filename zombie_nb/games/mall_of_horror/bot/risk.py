"""The figures that a hint quotes. The bot's own weights are guesses; these come from the rules."""

from collections import Counter
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from zombie_nb.engine.chances import D6, Pool
from zombie_nb.engine.decks import Deck
from zombie_nb.engine.plain import clone
from zombie_nb.engine.play import Play
from zombie_nb.engine.setup import Setup

from ..content.parts import ARRIVAL_DICE, LOCATIONS, LOT
from ..rules.phases.attack import crowd
from ..rules.phases.move import condemn, ends_up, send_zombies
from ..state import Mall, MallPlay, State
from ..view import View


class Prospect(NamedTuple):
    """The chances that a character ends up in the lot, and that zombies get in wherever it is."""

    in_the_lot: Fraction
    attacked: Fraction


def ahead_of(mall: Mall, seat: int) -> list[int | None]:
    """Where each of those who move before this seat is known to be going."""
    lap = mall.lap()
    return [mall.players[other].heading for other in lap[: lap.index(seat)]]


def places_left(mall: Mall, seat: int, location: int) -> int | None:
    """Once those known to be going there first have arrived. None where there is no limit."""
    holds = LOCATIONS[location].holds
    taken = len(mall.inside(location)) + ahead_of(mall, seat).count(location)
    return max(holds - taken, 0) if holds else None


def _play_on(mall: Mall) -> MallPlay:
    """Nothing listens, and the rules that are run here look at no card and no name."""
    return Play(State(mall, Deck({}), []), Setup((), 0, False, {}))


def attacked(mall: Mall, location: int) -> bool:
    """Once the dice are out: whether zombies get in there, if nobody moves or plays a card."""
    after = clone(mall)
    crowd(_play_on(after))
    return after.breached(location)


@cache
def _throws(location: int, claimed: int | None) -> Counter[tuple[int, ...]]:
    """Only the dice for a destination and for the lot can reach a character who is sent there."""
    ways: Counter[tuple[int, ...]] = Counter()
    for dice, weight in Pool(D6, ARRIVAL_DICE).weighted():
        if claimed in (None, dice.count(location)):
            ways[tuple(die for die in dice if die in (location, LOT))] += weight
    return ways


def prospect(
    view: View, seat: int, kind: str, destination: int, claimed: int | None = None
) -> Prospect:
    """Of sending a character there, with everyone else left standing and no card played.

    `claimed` takes it as true that so many of the unseen dice show the destination.
    """
    if places_left(view.mall, seat, destination) == 0:
        destination = LOT
    throws = Counter([view.dice]) if view.dice else _throws(destination, claimed)
    in_the_lot = breached = 0
    for dice, ways in throws.items():
        play = _play_on(mall := clone(view.mall))
        send_zombies(mall, dice)
        condemn(play)
        mover = next(each for each in mall.alive(seat) if each.kind == kind)
        mover.at = ends_up(mall, destination)
        crowd(play)
        in_the_lot += ways * (mover.at == LOT)
        breached += ways * mall.breached(mover.at)
    return Prospect(Fraction(in_the_lot, throws.total()), Fraction(breached, throws.total()))
