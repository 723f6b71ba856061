"""What happens next."""

from collections.abc import Callable

from zombie_nb.engine.play import Steps

from ...state import PlaguePlay, Stage
from . import arrivals, humans, opening, zombies

STAGES: dict[Stage, Callable[[PlaguePlay], Steps[None]]] = {
    "edge": opening.first_zombie,
    "place": opening.place_human,
    "ready": humans.ready,
    "act": humans.act,
    "direction": arrivals.direction,
    "spawn": arrivals.spawn,
    "shamble": zombies.shamble,
}


def step(play: PlaguePlay) -> Steps[None]:
    return STAGES[play.state.stage](play)
