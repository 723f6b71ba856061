"""Questions for the odds lab."""

from zombie_nb.engine.parameters import Whole
from zombie_nb.engine.play import Play, Steps
from zombie_nb.engine.setup import Setup
from zombie_nb.probability.questions import Question

from .rules import search, start
from .state import State


def haul_after(play: Play[State], searches: int) -> Steps[int]:
    for _ in range(min(searches, len(play.state.deck))):
        yield from search(play, 0, None)
        if play.state.turn != 0:
            break
    return play.state.haul


HAUL = Question(
    "haul",
    "Your haul after some searches",
    (Whole("searches", "Searches", 2, 1, 3),),
    start=lambda searches: start(Setup(("You", "A friend"))),
    step=haul_after,
)
