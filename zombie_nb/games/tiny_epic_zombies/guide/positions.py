"""A shorthand for positions, for the walkthrough and the tests."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..content.parts import CARDS, ITEMS, MODES, STORES
from ..content.plan import ROOM_IDS, STORE_IDS
from ..positions.stock import ERRANDS, LEADER, MALL, ROLES
from ..rules.objectives import new_quests
from ..rules.phases.opening import unbox
from ..state import Mall, State, Turn, Zombie


def room(id: str) -> int:
    return ROOM_IDS.index(id)


def rooms(ids: str) -> set[int]:
    return {room(id) for id in ids.split()}


def card(design: str) -> str:
    return design if design in CARDS else next(id for id in CARDS if CARDS[id].design == design)


def players_of(mall: Mall) -> int:
    return 1 if mall.mode == "solo" else len(mall.humans) + (mall.zombie_seat is not None)


def _deal_out(state: State, designs: str) -> tuple[str, ...]:
    """Take cards from wherever they start, and return their ids."""
    dealt = []
    for design in designs.split():
        bag = state.items if card(design) in ITEMS else state.search.known
        id = next(id for id in bag if bag[id] and design in (id, CARDS[id].design))
        bag[id] -= 1
        state.search.unseen -= id in ITEMS
        dealt.append(id)
    return tuple(dealt)


def position(
    at: str = "centre",
    zombies: str = "",
    *,
    mode: str = "coop",
    humans: int = 2,
    role: str | None = None,
    horde: str | Iterable[str | tuple[str, int]] = LEADER,
    cards: str = "",
    wounds: int = 0,
    ammo: int = 9,
    waiting: Mapping[str, str] | None = None,
    store: str | None = None,
    objectives: Sequence[str] = ERRANDS,
    others: str = "",
    hand: str = "",
    dealt: str = "",
    moves: int = 3,
    **mall: Any,
) -> State:
    """The first human is about to move from `at`. Other keywords set fields of the mall.

    `store` is a face to put in place of the other face of its card.
    """
    state = unbox(mode, 1 if mode == "solo" else humans + MODES[mode].zombie_player)
    board = state.mall
    board.stores = tuple(
        store if store and STORES[store].card == STORES[id].card else id for id in MALL
    )
    board.car = next(iter(board.plan.rooms_with("police-car")), None)
    board.zombies, board.stage, board.turn = rooms(zombies), "moves", Turn(moves)
    board.horde = tuple(
        Zombie(each) if isinstance(each, str) else Zombie(*each)
        for each in (horde.split() if isinstance(horde, str) else horde)
    )
    board.objectives = (*objectives, *(id for id in ERRANDS if id not in objectives))[:3]
    board.quests = new_quests(board)
    roles = dict.fromkeys([role or ROLES[0], *ROLES[1:], ROLES[0]])
    for human, own in zip(board.humans, roles, strict=False):
        human.role = own
    for each in [human.role for human in board.humans] + [zombie.role for zombie in board.horde]:
        state.roles.bag[each] = 0
    for human, id in zip(board.humans, [at, *others.split()], strict=False):
        human.room = room(id)
    first = board.humans[0]
    first.wounds, first.ammo, first.cards = wounds, ammo, _deal_out(state, cards)
    for id, designs in (waiting or {}).items():
        board.waiting[STORE_IDS.index(id)] = _deal_out(state, designs)
    state.hand = list(_deal_out(state, hand))
    state.dealt = dict(enumerate(_deal_out(state, dealt)))
    for name, value in mall.items():
        setattr(board, name, value)
    return state
