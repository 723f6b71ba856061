"""For the Odds switch: where zombies may break in, and whom the dice have hounded."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Any

from zombie_nb.engine.plain import clone
from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Prompt
from zombie_nb.engine.setup import COLOURS, Setup
from zombie_nb.probability.distributions import Odds
from zombie_nb.probability.forecasts import Forecast, Forecaster, Measure, Throw, odds_from

from ..content.parts import LOCATIONS
from ..rules.phases.move import send_zombies
from ..state import MallPlay, Stage, State
from ..view import View
from .stakes import sequel, stakes
from .standstill import Layout, play_to


def _fallen(play: MallPlay) -> Steps[tuple[int, ...]]:
    yield from play_to(play, "attack")
    return tuple(filter(play.state.mall.breached, LOCATIONS))


@lru_cache(maxsize=64)
def break_ins(layout: Layout, stage: Stage, dice: tuple[int, ...] | None = None) -> Odds:
    """The locations that zombies get into, if nobody moves or plays a card from that stage on."""
    return odds_from(layout.before(stage, dice), _fallen, setup=Setup(COLOURS[: layout.players]))


def _ahead(view: View, prompt: Prompt[Any] | None) -> Iterator[Forecast]:
    mall = view.mall
    if not mall.round or mall.stage in ("crowd", "attack", "round-end"):
        return
    arrived = mall.stage == "move" or (mall.stage == "arrive" and bool(mall.shown))
    odds = break_ins(Layout.of(mall), "move" if arrived else "arrive", view.dice)
    chances = tuple(
        (
            f"{number} {LOCATIONS[number].name}{'' if mall.inside(number) else ' (empty)'}",
            sum((chance for fallen, chance in odds.items() if number in fallen), Fraction(0)),
        )
        for number in mall.open_locations()
    )
    dice = "The dice are out" if arrived else "You saw the dice" if view.dice else "Dice unseen"
    assumes = f"{dice}. Counts those drawn by crowds and Pin-Ups, if nobody moves or plays a card."
    yield Forecast("A break-in this round", chances, assumes)


def _zombies_sent(throw: Throw[State]) -> dict[int, int]:
    mall = clone(throw.before.mall)
    waiting = Counter(mall.zombies)
    send_zombies(mall, throw.after.dice or throw.after.mall.shown)
    sent = Counter(mall.zombies) - waiting
    places = {seat: {each.at for each in mall.alive(seat)} for seat in range(len(mall.players))}
    return {seat: sum(sent[at] for at in held) for seat, held in places.items() if held}


FORECASTER = Forecaster(
    _ahead,
    (
        Measure(
            "Zombies that the dice sent to where your characters stood",
            "zombies",
            ("setup.zombies", "arrival.roll"),
            _zombies_sent,
            welcome=False,
        ),
    ),
    stakes,
    sequel,
)
