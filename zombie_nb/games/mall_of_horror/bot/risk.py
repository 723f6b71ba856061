"""The figures that a hint quotes. The bot's own weights are guesses; these come from the rules."""

from collections import Counter
from fractions import Fraction
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from zombie_nb.engine.chances import D6, Pool, Weights
from zombie_nb.engine.play import Steps
from zombie_nb.engine.setup import Setup
from zombie_nb.probability.forecasts import odds_from

from ..content.parts import ARRIVAL_DICE, LOCATIONS, LOT
from ..odds.forecast import break_ins
from ..odds.standstill import Layout, play_to
from ..state import Mall, MallPlay
from ..view import View


class Prospect(NamedTuple):
    """The chances that a character ends up in the lot, and that zombies get in wherever it is."""

    in_the_lot: Fraction
    attacked: Fraction


def ahead_of(mall: Mall, seat: int) -> list[int | None]:
    """Where each of those who move before this seat is known to be going."""
    lap = mall.lap()
    return [mall.players[other].heading for other in lap[: lap.index(seat)]]


def places_left(mall: Mall, location: int, ahead: list[int | None]) -> int | None:
    """Once those known to be going there first have arrived. None where there is no limit."""
    holds = LOCATIONS[location].holds
    taken = len(mall.inside(location)) + ahead.count(location)
    return max(holds - taken, 0) if holds else None


def attacked(mall: Mall, location: int) -> bool:
    """Once the dice are out: whether zombies get in there, if nobody moves or plays a card."""
    (fallen,) = break_ins(Layout.of(mall), "move")
    return location in fallen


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
    if places_left(view.mall, destination, ahead_of(view.mall, seat)) == 0:
        destination = LOT
    throws = Counter([view.dice]) if view.dice else _throws(destination, claimed)
    cover = Weights(tuple(throws), tuple(throws.values()))
    state = Layout.of(view.mall).before("arrive")
    if state.mall.character(seat, kind).at != destination:
        state.destinations[seat] = destination

    def fate(play: MallPlay) -> Steps[tuple[bool, bool]]:
        play.state.dice = yield from play.roll(cover, "arrival.roll", seat, "")
        yield from play_to(play, "attack")
        at = play.state.mall.character(seat, kind).at
        return at == LOT, play.state.mall.breached(at)

    odds = odds_from(state, fate, lambda *_: f"move:{kind}", Setup(view.names))
    return Prospect(*(odds.map(itemgetter(n))[True] for n in (0, 1)))
