"""A shorthand for positions, for the walkthrough and the tests."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, TypeAlias

from zombie_nb.kit.grid.squares import FACINGS, Facing

from .. import BOX
from ..content.layout import CAR, SPOTS
from ..positions import deal
from ..state import HUMAN_AP, ZOMBIE_AP, Stage, State

#: Column, row and facing.
OnASquare: TypeAlias = tuple[int, int, Facing]
Whereabouts: TypeAlias = OnASquare | Literal["car"]

N, E, S, W = FACINGS
#: The search squares that there are before the cellar is found.
SEARCHES = tuple(id for id in SPOTS if id != "cellar")


def position(
    humans: Sequence[Whereabouts],
    zombies: Iterable[OnASquare] = (),
    *,
    stage: Stage = "act",
    players: int = 1,
    cards: Mapping[int, str] | None = None,
    first: Mapping[str, Any] | None = None,
    options: Mapping[str, Any] | None = None,
    **fields: Any,
) -> State:
    """Humans who aren't listed are dead. The first is to act, with 4 AP.

    `cards` gives humans their cards, as {0: "bat ammo"}. `first` sets fields of the first human,
    and other keywords those of the position.
    """
    state = BOX.start(BOX.prepare(players, 1, None, "auto", dict(options or {})))
    for human in state.humans[len(humans) :]:
        human.fate = "dead"
    for human, place in zip(state.humans, humans, strict=False):
        human.at, human.facing = (CAR, N) if place == "car" else (place[:2], place[2])
    for column, row, facing in zombies:
        state.add_zombie(((column, row), facing))
    for index, ids in (cards or {}).items():
        for id in ids.split():
            deal(state, state.humans[index], id)
    for name, value in (first or {}).items():
        setattr(state.humans[0], name, value)
    state.stage, state.round, state.ap = stage, 1, HUMAN_AP
    for name, value in fields.items():
        setattr(state, name, tuple(sorted(value)) if name == "barricades" else value)
    if state.cellar:
        state.deck.bag["cellar"] = 0
        state.discard("cellar")
    for zombie in state.zombies:
        zombie.ap = ZOMBIE_AP * (state.stage == "shamble")
    return state


def make_zombie(state: State, index: int) -> None:
    """A human on foot has turned."""
    human = state.humans[index]
    state.zombify(human, human.at)
