"""Small positions to ask about, and the means to play the game's own steps from them."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import Any

from zombie_nb.engine.chances import Weights
from zombie_nb.engine.decks import Deck
from zombie_nb.engine.events import Event
from zombie_nb.engine.plain import clone
from zombie_nb.engine.play import Play, Steps
from zombie_nb.engine.prompts import Prompt
from zombie_nb.engine.setup import COLOURS, Setup
from zombie_nb.kit.positions import syntax
from zombie_nb.kit.positions.draft import Draft
from zombie_nb.probability.distributions import Odds
from zombie_nb.probability.forecasts import odds_from
from zombie_nb.probability.questions import playing

from ..content.plan import LAYOUTS, name, plan_of
from ..positions import VOCABULARY
from ..rules.phases.order import step
from ..state import Mall, MallPlay, State

Judge = Callable[[State, Event | None], Hashable | None]

_MALL = next(iter(LAYOUTS))
_OPTIONS = {"mall": _MALL, "scenario": ("escape",), "pvp": True}
SETUP = Setup(COLOURS[:2], options=_OPTIONS)


def position(text: str) -> State:
    """`{here}` and `{next_door}` are neighbouring spaces, whatever mall a pack has."""
    return clone(_read(text))


@cache
def _read(text: str) -> State:
    plan, draft = plan_of(LAYOUTS[_MALL]), Draft(VOCABULARY, SETUP)
    here = plan.entrances[0]
    draft.read(syntax.lines(text.format(here=name(here), next_door=name(plan.neighbours[here][0]))))
    return without_decks(draft.state.mall)


def without_decks(mall: Mall) -> State:
    """Nothing that is asked here draws a card, and a deck is slow to copy."""
    return State(mall, Deck({}), Deck({}))


def taking(*wanted: str) -> Callable[[State, Prompt[Any]], str]:
    """The policy of taking an option that has one of these ids, or one of these verbs."""

    def policy(state: State, prompt: Prompt[Any]) -> str:
        return next(id for id, *_ in prompt.options if id in wanted or id.split(":")[0] in wanted)

    return policy


def watch(state: State, judge: Judge, *wanted: str) -> Odds:
    """The exact odds of what a judge makes of the steps that follow a position."""
    setup = Setup(COLOURS[: len(state.mall.players)], options=_OPTIONS)
    return odds_from(state, playing(step, judge), taking(*wanted), setup)


class Favoured(Play[State]):
    """Adds to each seat's dice, since no cards give a bonus such as 20, or -20."""

    __slots__ = ("_bonuses",)

    def __init__(self, play: MallPlay, *bonuses: int) -> None:
        Play.__init__(self, play.state, play.setup, play.listener)
        self._bonuses = bonuses

    def roll(
        self, die: Weights[Any], rule: str, seat: int, text: str, *, secret: bool = False
    ) -> Steps[Any]:
        face = yield from Play.roll(self, die, rule, seat, text, secret=secret)
        return face + self._bonuses[seat]
