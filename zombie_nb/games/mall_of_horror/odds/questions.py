"""Questions about the dice under the cover, answered by playing until the zombies have arrived."""

from fractions import Fraction
from functools import cache
from typing import Any

from zombie_nb.engine.chances import coin
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.parameters import Probability, Whole
from zombie_nb.engine.plain import clone
from zombie_nb.engine.play import Steps
from zombie_nb.kit.positions import syntax
from zombie_nb.kit.positions.draft import Draft
from zombie_nb.probability.questions import Placing, Question, Signal

from ..content.parts import ARRIVAL_DICE, LOCATIONS, LOT
from ..positions import VOCABULARY
from ..rules.phases.approach import uncover
from ..rules.talk import say
from ..state import MallPlay, Remark, State
from .standstill import play_to

#: Every open location is alike to the dice. This one is never closed.
HERE = LOT
DICE = Whole("dice", "Dice rolled", ARRIVAL_DICE, 0, 100)

#: One for each location, since an empty one could be condemned, and lose its zombies.
_GUARDS = (
    "Blue Gunman",
    "Green Gunman",
    "Yellow Gunman",
    "Red Gunman",
    "Red Pin-Up",
    "Blue Pin-Up",
)


@cache
def _mall(phase: str, closed: int) -> State:
    shut = [location for location in LOCATIONS if location != HERE][:closed]
    guards = (f"{n}: {who}" for n, who in zip(LOCATIONS, _GUARDS, strict=True) if n not in shut)
    text = f"phase = {phase}, closed = {shut}, elected; {'; '.join(guards)}"
    draft = Draft(VOCABULARY, Question.setup)
    draft.read(syntax.lines(text))
    return draft.state


def _under_the_cover(closed: int = 0, **_: Any) -> State:
    return clone(_mall("zombies arrive", closed))


def _before_the_chief_looks(**_: Any) -> State:
    return clone(_mall("approach", 0))


def _zombies(play: MallPlay, dice: int = ARRIVAL_DICE) -> Steps[dict[int, int]]:
    mall = play.state.mall
    if dice != ARRIVAL_DICE:
        # The rules find these under the cover, as if someone had looked, and roll no others.
        yield from uncover(play, mall.chief, secret=True, count=dice)
    yield from play_to(play, "move")
    return mall.zombies


def _home(state: State) -> int:
    """On a position of one's own, a question is about where the first player's first figure is."""
    for each in state.mall.team(0):
        if each.at in LOCATIONS:
            return each.at
    raise ZombieError("The first player needs a character in the mall.")


def _unrolled(state: State, **_: Any) -> State:
    if state.mall.stage not in ("approach", "arrive") or state.dice:
        raise ZombieError("This question rolls the dice, so set phase = approach, with no dice.")
    return state


def _defence(state: State) -> dict[str, Any]:
    mall, home = state.mall, _home(state)
    if mall.stage != "approach" or mall.zombies[home]:
        raise ZombieError(f"A warning needs phase = approach, and no zombies at {LOCATIONS[home]}.")
    return {"strength": mall.strength(home)}


def _arrivals(play: MallPlay, dice: int, at: int = HERE) -> Steps[int]:
    return (yield from _zombies(play, dice))[at]


def _worst(play: MallPlay, dice: int, closed: int) -> Steps[int]:
    return max((yield from _zombies(play, dice)).values())


def _warning(
    play: MallPlay, strength: int, bluff: Fraction, about: int = HERE
) -> Steps[bool | Signal]:
    """Only what the Chief decides to say is ours. The rules do the rest."""
    yield from play_to(play, "destinations")
    chief, seen = play.state.mall.chief, (play.state.dice or ()).count(about)
    if seen < strength and not (yield from play.roll(coin(bluff), "vote.talk", chief, "A bluff?")):
        play.tell("vote.talk", "The Chief gives no warning, so this round does not count. Again.")
        return Signal.DISCARD
    say(play, chief, Remark("claim", about, min(max(seen, strength), ARRIVAL_DICE)))
    return (yield from _zombies(play))[about] >= strength


ARRIVALS = Question(
    "arrivals",
    "Zombies arriving at one location",
    (DICE,),
    _under_the_cover,
    _arrivals,
    placing=Placing(
        start=_unrolled, step=lambda play, dice: _arrivals(play, dice, _home(play.state))
    ),
)
WORST = Question(
    "worst",
    "The most zombies arriving at any one open location",
    (DICE, Whole("closed", "Closed locations", 0, 0, len(LOCATIONS) - 1)),
    _under_the_cover,
    _worst,
    placing=Placing(lambda state: {"closed": len(state.mall.closed)}, _unrolled),
)
WARNING = Question(
    "warning",
    "The Chief's warning is true",
    (
        Whole("strength", "Strength inside", 2, 0, 12),
        Probability("bluff", "Chance of a bluff", Fraction(1, 4)),
    ),
    _before_the_chief_looks,
    _warning,
    assumes="a Chief who always warns when enough are coming, and otherwise sometimes bluffs",
    placing=Placing(
        _defence,
        _unrolled,
        lambda play, **values: _warning(play, **values, about=_home(play.state)),
    ),
)
