"""Sets up a position in a few words, for the walkthrough and the tests."""

from collections.abc import Mapping
from typing import Any

from ..content.parts import KINDS
from ..rules.phases.opening import unbox
from ..state import EATEN, Character, Stage, State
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
    state = unbox(players)
    placed = {name: at for at, names in rooms.items() for name in names.split()}
    for each in state.mall.characters:
        each.at, each.hidden = placed.get(_name(each), EATEN), _name(each) in hidden.split()
    for seat, player in enumerate(state.mall.players):
        player.out = not state.mall.alive(seat)
    for seat, cards in (hands or {}).items():
        state.hands[seat] = cards.split()
        for card in cards.split():
            state.deck.bag[card] -= 1
    if deck is not None:
        state.mall.spent = state.deck.cards()
        state.deck.bag = dict.fromkeys(state.deck.bag, 0)
        for card in deck.split():
            state.mall.spent.remove(card)
            state.deck.shuffle_in(card)
    state.mall.zombies |= zombies or {}
    state.mall.round = 1
    state.mall.begin(stage, turn)
    for name, value in mall.items():
        setattr(state.mall, name, value)
    return state


def where(known: State | View, name: str) -> int:
    """The location of a character such as "0P"."""
    return next(each.at for each in known.mall.characters if _name(each) == name)


def _name(character: Character) -> str:
    return f"{character.seat}{KINDS[character.kind].name[0]}"
