"""The order of play: what each stage of the game does in one step."""

from collections.abc import Callable

from zombie_nb.engine.play import Steps

from ...state import Stage, TinyPlay
from .. import powers  # noqa: F401 (attaches them to the hooks)
from . import opening, search, turn, zombies

#: A stage that asks for nothing is a plain function.
STAGES: dict[Stage, Callable[[TinyPlay], Steps[None] | None]] = {
    "mall": opening.build_mall,
    "zombie": opening.choose_zombie,
    "humans": opening.choose_human,
    "objectives": opening.draw_objectives,
    "hand": opening.first_hand,
    "begin": turn.begin,
    "moves": turn.take_turn,
    "search": search.search,
    "event": search.event,
    "noise": zombies.answer_noise,
    "spawn": zombies.spawn,
    "deal": zombies.deal,
}


def step(play: TinyPlay) -> Steps[None]:
    yield from STAGES[play.state.mall.stage](play) or ()
