"""What happens next."""

from collections.abc import Callable

from zombie_nb.engine.play import Steps

from ...state import MallPlay, Stage
from . import approach, attack, chief, destinations, ending, move, opening, truck

#: A stage that asks for nothing is a plain function.
STAGES: dict[Stage, Callable[[MallPlay], Steps[None] | None]] = {
    "deal": opening.deal,
    "place": opening.place,
    "first-zombies": opening.first_zombies,
    "truck": truck.truck,
    "chief": chief.elect,
    "approach": approach.approach,
    "destinations": destinations.choose_destinations,
    "arrive": move.arrive,
    "move": move.move,
    "crowd": attack.crowd,
    "attack": attack.attack,
    "round-end": ending.end_round,
}


def step(play: MallPlay) -> Steps[None]:
    yield from STAGES[play.state.mall.stage](play) or ()
