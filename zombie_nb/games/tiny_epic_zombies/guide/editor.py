"""Sets up positions by clicking."""

from collections.abc import Mapping, Sequence

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.guides.guide import Tool
from zombie_nb.kit.guides.pages import Area

from ..board.layout import rooms_of
from ..content.parts import MODES, PLAYER_CARDS, SURVIVORS
from ..content.plan import CENTRE_STORES, COURTYARD, ROOM_IDS, FloorPlan
from ..rules.phases.search import search_by
from ..state import KILL, NOTHING, Mall, State, Turn
from . import edits
from .staging import prepared
from .stock import BOXED, on_show, restock
from .tools import tools


class TinyEditor:
    def start(self, setup: Setup) -> State:
        """A search is about to send zombies to two crowded stores."""
        mode = setup.options["mode"]
        humans = setup.players - MODES[mode].zombie_player
        state = prepared(
            "n3", "nw1 ne1 ne2 ne3 e1 e2 s1 sw1", mode=mode, humans=humans, others="e3"
        )
        if not state.mall.competitive:
            state.mall.survivors = SURVIVORS[setup.options["difficulty"]]
        self.apply(state, setup, "finds:moon", "")
        return state

    def tools(self, state: State, setup: Setup) -> Sequence[Tool]:
        return list(tools(state.mall, setup.names))

    def places(self, state: State, setup: Setup) -> Mapping[str, Area]:
        """Each room by its id, such as "nw1". Rooms aren't oblong, so clicks land on squares."""
        plan = state.mall.plan
        rooms = rooms_of(plan)
        areas: dict[str, Area] = {id: rooms[n].stage for n, id in enumerate(ROOM_IDS)}
        for number, room in enumerate(rooms):
            squares = [id for id, each in _squares(plan).items() if each == number]
            areas |= zip(squares, room.cells, strict=True)
        return areas

    def apply(self, state: State, setup: Setup, tool: str, place: str) -> None:
        mall = state.mall
        rooms = _squares(mall.plan) | {id: n for n, id in enumerate(ROOM_IDS)}
        edits.apply(state, tool.split(":"), rooms.get(place, mall.active.room))
        clock = mall.turns_taken
        _settle(state)
        if tool.startswith(("turns:", "clock:")) and mall.turns_taken != clock:
            raise ZombieError("Each card on show took a turn to find. Take some away first.")
        _refuse_a_finished_game(mall)


def _squares(plan: FloorPlan) -> dict[str, int]:
    """The room of each square, in reading order."""
    return {f"{x},{y}": plan.cells[x, y] for x, y in sorted(plan.cells, key=lambda at: at[::-1])}


def _refuse_a_finished_game(mall: Mall) -> None:
    if any(human.margin <= 0 for human in mall.humans):
        raise ZombieError("Wounds must stay below ammo, or that human would have been eaten.")
    if mall.barricade < 1:
        raise ZombieError("The barricade never stays at 0: it falls, and is rebuilt to 2.")
    if mall.competitive and not any(human.survivors for human in mall.humans):
        raise ZombieError("Someone must have a survivor, or the zombies would have won the race.")
    if any(all(quest.done for quest in mall.quests_of(human)) for human in mall.humans):
        raise ZombieError("With all three objectives complete, the game would be over.")
    if mall.last_turns and mall.stage not in ("begin", "moves"):
        raise ZombieError("Nobody searches in the last turns. Change the phase or the clock first.")


def _settle(state: State) -> None:
    """Bring into line all that follows from what is on the table."""
    mall, human = state.mall, state.mall.active
    in_use = [each.role for each in mall.humans] + [each.role for each in mall.horde]
    if len(set(in_use)) < len(in_use):
        raise ZombieError("That player card is already in use, and the box has only one of each.")
    state.roles.bag.update({role: int(role not in in_use) for role in PLAYER_CARDS})
    if mall.stage == "moves":
        mall.turn.next = NOTHING if human.room in mall.zombies else KILL
    else:
        mall.turn = Turn()
    if mall.search:
        store = CENTRE_STORES[0] if human.store == COURTYARD else human.store
        mall.search = search_by(mall, human, mall.search.card, store)
        mall.stage = "noise" if mall.search.noise else "spawn"
    # The face-down card of the human who is playing may have been chosen. The rest are dealt anew.
    card = state.dealt.get(human.number)
    state.hand, state.dealt = [], {}
    if card and not (mall.search or mall.last_turns) and on_show(mall).count(card) < BOXED[card]:
        state.dealt[human.number] = card
    restock(state)
