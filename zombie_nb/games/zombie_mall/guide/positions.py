"""Sets up a position in a few words, for the walkthrough and the tests."""

from collections.abc import Iterable
from typing import Any

from zombie_nb.kit.grid.squares import Square

from ..content.plan import LAYOUTS, SQUARES
from ..rules.phases.casting import unbox
from ..state import Draw, Player, Stage, State

GALLERIA = next(iter(LAYOUTS.values()))


def human(at: str | Square | None, cards: str = "", loot: str = "", **fields: Any) -> Player:
    """`at` is a name such as "C3", a pair, or None."""
    fields = {"bandages": 3, "adrenaline": 3} | fields
    space = SQUARES[at] if isinstance(at, str) else at
    return Player(tuple(cards.split()), tuple(loot.split()), at=space, **fields)


def spaces(names: str | Iterable[Square]) -> list[Square]:
    return [SQUARES[each] for each in names.split()] if isinstance(names, str) else list(names)


def position(
    stage: Stage,
    *players: Player,
    zombies: str | Iterable[Square] = "",
    tokens: str | Iterable[Square] | None = None,
    layout: str = GALLERIA,
    scenario: tuple[str, ...] = ("escape",),
    left: int | None = None,
    **fields: Any,
) -> State:
    """The start of a stage, or with `left` just after its roll. `fields` are the mall's.

    Without `tokens`, every loot token is still in its place.
    """
    state = unbox(layout, len(players), scenario)
    mall = state.mall
    mall.players, mall.zombies = list(players), spaces(zombies)
    if tokens is not None:
        mall.tokens = frozenset(spaces(tokens))
    mall.round, mall.stage, mall.turn.left = int(stage not in ("draft", "start")), stage, left
    for name, value in fields.items():
        setattr(mall, name, value)
    for card in (*(c for each in players for c in each.cards), *(mall.draw or Draw()).cards):
        state.characters.bag[card] -= 1
    for card in (card for each in players for card in each.loot):
        state.loot.bag[card] -= 1
    if mall.called:
        mall.radio, mall.discards = None, ("radio",)
    return state
