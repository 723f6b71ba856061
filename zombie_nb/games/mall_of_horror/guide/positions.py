"""A shorthand for the game's vocabulary, for the walkthrough and the tests."""

from collections.abc import Mapping
from typing import Any

from zombie_nb.engine.setup import COLOURS, Setup
from zombie_nb.kit.positions.draft import Draft

from ..content.parts import KINDS
from ..positions import VOCABULARY
from ..state import Stage, State
from ..view import View


def position(
    stage: Stage,
    rooms: Mapping[int, str],
    *,
    players: int = 4,
    zombies: Mapping[int, int] | None = None,
    hands: Mapping[int, str] | None = None,
    deck: str | None = None,
    turn: int = 0,
    hidden: str = "",
    **mall: Any,
) -> State:
    """`rooms` is like {1: "0P 1G"}: seat 0's Pin-Up and seat 1's Gunman are in the Restroom.

    Everyone else has been eaten. Other keywords set fields of the mall.
    """
    draft = Draft(VOCABULARY, Setup(COLOURS[:players]))
    for at, characters in rooms.items():
        for character in characters.split():
            draft.put(_in_full(character), at)
    for character in hidden.split():
        draft.set(_in_full(character), {"hidden": True})
    for seat, cards in (hands or {}).items():
        for card in cards.split():
            draft.put(card, COLOURS[seat])
    state = draft.state
    if deck is not None:
        state.mall.spent = state.deck.cards()
        state.deck.bag = dict.fromkeys(state.deck.bag, 0)
        for card in deck.split():
            state.mall.spent.remove(card)
            state.deck.shuffle_in(card)
    state.mall.zombies |= zombies or {}
    state.mall.begin(stage, turn)
    for name, value in {"closed": [], **mall}.items():
        setattr(state.mall, name, value)
    return state


def where(known: State | View, name: str) -> int:
    """The location of a character such as "0P"."""
    everyone = known.mall.characters
    return next(each.at for each in everyone if f"{each.seat}{each.name[0]}" == name)


def _in_full(character: str) -> str:
    seat, initial = int(character[0]), character[1]
    kind = next(each for each in KINDS.values() if each.name.startswith(initial))
    return f"{COLOURS[seat]} {kind.name}"
