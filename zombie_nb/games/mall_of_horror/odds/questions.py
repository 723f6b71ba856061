"""Questions about the dice under the cover, answered by the rules that roll and place them."""

from fractions import Fraction
from typing import Any

from zombie_nb.engine.chances import coin
from zombie_nb.engine.parameters import Probability, Whole
from zombie_nb.engine.play import Steps
from zombie_nb.probability.questions import Question, Signal

from ..content.parts import ARRIVAL_DICE, LOCATIONS, LOT
from ..rules.phases.approach import uncover
from ..rules.phases.move import send_zombies
from ..rules.phases.opening import unbox
from ..state import MallPlay, State

#: Every open location is alike to the dice. This one is never closed.
HERE = LOT
DICE = Whole("dice", "Dice rolled", ARRIVAL_DICE, 0, 100)


def _empty_mall(closed: int = 0, **_: Any) -> State:
    state = unbox(players=0)
    state.mall.closed = [location for location in LOCATIONS if location != HERE][:closed]
    return state


def _zombies(play: MallPlay, dice: int) -> Steps[dict[int, int]]:
    send_zombies(play.state.mall, (yield from uncover(play, 0, secret=False, count=dice)))
    return play.state.mall.zombies


def _arrivals(play: MallPlay, dice: int) -> Steps[int]:
    return (yield from _zombies(play, dice))[HERE]


def _worst(play: MallPlay, dice: int, closed: int) -> Steps[int]:
    return max((yield from _zombies(play, dice)).values())


def _warning(play: MallPlay, strength: int, bluff: Fraction) -> Steps[bool | Signal]:
    if (yield from _arrivals(play, ARRIVAL_DICE)) >= strength:
        return True
    bluffs = yield from play.roll(coin(bluff), "vote.talk", 0, "Does the Chief bluff?")
    return False if bluffs else Signal.DISCARD


ARRIVALS = Question("arrivals", "Zombies arriving at one location", (DICE,), _empty_mall, _arrivals)
WORST = Question(
    "worst",
    "The most zombies arriving at any one open location",
    (DICE, Whole("closed", "Closed locations", 0, 0, len(LOCATIONS) - 1)),
    _empty_mall,
    _worst,
)
WARNING = Question(
    "warning",
    "The Chief's warning is true",
    (
        Whole("strength", "Strength inside", 2, 0, 12),
        Probability("bluff", "Chance of a bluff", Fraction(1, 4)),
    ),
    _empty_mall,
    _warning,
    assumes="a Chief who always warns when enough are coming, and otherwise sometimes bluffs",
)
