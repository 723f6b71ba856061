"""The words in which a position of Tiny Epic Zombies is set up."""

from collections.abc import Iterator

from zombie_nb.engine.setup import Setup
from zombie_nb.kit.positions.vocabulary import Vocabulary
from zombie_nb.kit.positions.words import Button, Place, Word, require

from ..content.plan import ROOM_IDS
from ..state import State, name_of
from . import clock, humans, pieces
from .stock import laid_out, settle


def _empty(setup: Setup) -> State:
    """No zombie is on the board, and every human is in the middle of the Courtyard."""
    state = laid_out(setup.options["mode"], setup.players, setup.options["difficulty"])
    settle(state)
    return state


def _places(state: State) -> Iterator[Place]:
    plan = state.mall.plan
    for room, (id, name) in enumerate(zip(ROOM_IDS, plan.names, strict=True)):
        yield Place(id, name, room, name)
    # Rooms aren't oblong, so a click lands on one of their squares.
    for (x, y), room in plan.cells.items():
        yield Place(f"{x},{y}", plan.names[room], room)


def _words(state: State, setup: Setup) -> Iterator[Word | Button]:
    mall = state.mall
    yield pieces.zombie(mall)
    for human in mall.humans:
        yield from humans.words(mall, human, name_of(setup.names, human))
    yield from pieces.words(mall, setup.names)
    yield from clock.words(state, setup.names)


def _require_playable(state: State) -> None:
    mall = state.mall
    racing = not mall.competitive or any(human.survivors for human in mall.humans)
    require(racing, "Someone must have a survivor, or the zombies would have won the race.")
    won = any(all(quest.done for quest in mall.quests_of(human)) for human in mall.humans)
    require(not won, "With all three objectives complete, the game would be over.")
    searching = mall.last_turns and mall.stage not in ("begin", "moves")
    require(
        not searching, "Nobody searches in the last turns. Change the phase or the clock first."
    )


VOCABULARY = Vocabulary(_empty, _places, _words, settle, _require_playable)
