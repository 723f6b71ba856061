"""What the walkthrough's pages share: prepared positions, things to light, and answers."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from zombie_nb.drawing.shapes import Area
from zombie_nb.engine.events import Event
from zombie_nb.kit.guides.director import Director

from ..board import layout
from ..board.layout import CARDS, SIGN_H
from ..content.plan import COURTYARD, STORE_IDS
from ..positions.stock import restock, set_progress
from ..state import State
from ..view import View
from .positions import card, players_of, position

Answer = Callable[[View, Sequence[Event]], object]

#: These three put the fewest tokens on the map.
JOBS = ("helicopter", "cdc", "arsenal")
YARD = CARDS[COURTYARD]
BARRICADE = Area(YARD.x, YARD.y, YARD.w, SIGN_H)
CLOCK, GOALS, PLAYERS = layout.CLOCK, layout.GOALS, layout.PLAYERS
#: The top of the first human's row, which is the same height at every count.
TRACK = PLAYERS._replace(h=52)


def stores(ids: str) -> list[Area]:
    return [CARDS[STORE_IDS.index(id)] for id in ids.split()]


def with_cards(ids: str) -> list[Area]:
    """Stores, with the cards that hang over their lower edge."""
    return [area._replace(h=area.h + 11) for area in stores(ids)]


def prepared(at: str = "centre", zombies: str = "", **details: Any) -> State:
    state = position(at, zombies, **{"objectives": JOBS, **details})
    restock(state)
    return state


def searching(at: str, zombies: str = "", **details: Any) -> State:
    """The first human's moves have just ended at `at`."""
    return prepared(at, zombies, moves=0, stage="search", **details)


def begin(
    tour: Director, state: State, dice: Iterable[str] = (), finds: str = "", then: str = ""
) -> None:
    """Start at a position. `finds` are the search cards to come, `then` the player cards."""
    draws = [*then.split(), *map(card, finds.split())]
    tour.start(state, players_of(state.mall), dice=dice, draws=draws, mode=state.mall.mode)


def cites(rule: str) -> Answer:
    """Whether the rule came into it."""
    return lambda view, events: any(rule in (event.rule, *event.also) for event in events)


def crowd(id: str) -> Answer:
    return lambda view, events: view.mall.crowd(STORE_IDS.index(id))


def nth(count: int, rule: str) -> Callable[[Event], bool]:
    """For `until`: the event that is so many among those to cite a rule."""
    seen: list[Event] = []

    def reached(event: Event) -> bool:
        seen.extend([event] * (rule in (event.rule, *event.also)))
        return len(seen) == count

    return reached


def wounded(view: View, events: Sequence[Event]) -> str:
    """Who stands where the last event happened."""
    return view.name(view.mall.humans_in(events[-1].detail.room)[0])


def nearly_won(**details: Any) -> State:
    """The first human is one move from delivering the last part that they need."""
    state = prepared("north", "ne1 e1 e2 s1 sw1", turns_taken=18, **details)
    helicopter, *others = state.mall.quests_of(state.mall.active)
    for quest in others:
        set_progress(state.mall, quest, quest.need)
    set_progress(state.mall, helicopter, helicopter.need - 1)
    part, *rest = helicopter.tokens
    helicopter.tokens = (part._replace(holder=0), *rest)
    return state
