"""The positions that the odds are worked out from."""

from dataclasses import fields
from functools import lru_cache
from typing import Any, TypeVar

from zombie_nb.engine.decks import Deck
from zombie_nb.engine.plain import clone
from zombie_nb.engine.setup import COLOURS, Setup
from zombie_nb.kit.positions.draft import Draft

from ..content.plan import ENTRANCES, ROOM_IDS
from ..positions import VOCABULARY
from ..state import Mall, Pile, State

S = TypeVar("S", bound=State)

SETUP = Setup(COLOURS[:2], options={"mode": "coop", "difficulty": "normal", "objectives": None})
#: Names for every seat of any game.
ANYONE = Setup(COLOURS)


def plain_position(phase: str) -> State:
    """Red stands in the first store's entrance, and no card changes any rule."""
    return clone(_plain_position(phase))


@lru_cache(maxsize=2)
def _plain_position(phase: str) -> State:
    draft = Draft(VOCABULARY, SETUP)
    draft.put("Red", ROOM_IDS[ENTRANCES[0]])
    draft.set("", {"phase": phase})
    # Every real game has player cards, and in a pack any of them may change a melee or a noise.
    draft.state.mall.active.role, draft.state.mall.horde = "", ()
    return draft.state


def extended(state: State, kind: type[S], **more: Any) -> S:
    """The same position, as a kind of State that keeps something more for a question."""
    return kind(*(getattr(state, each.name) for each in fields(State)), **more)


def without_decks(mall: Mall) -> State:
    """A copy of what everyone can see, for a rule that will draw no hidden card."""
    return State(clone(mall), Deck({}), Pile({}, 0), Pile({}, 0), {})
