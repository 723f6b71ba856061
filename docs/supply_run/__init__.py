"""Supply Run: search the store for as long as you dare."""

from typing import Any

from zombie_nb.engine.bots import Advice, Bot
from zombie_nb.engine.parameters import Whole
from zombie_nb.engine.play import Play, Steps
from zombie_nb.engine.prompts import Prompt
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.streams import Stream
from zombie_nb.kit.box import Box
from zombie_nb.probability.questions import Question

from . import board, turn
from .content import CONTENT, RULES


def advise(view: board.View, prompt: Prompt[Any], luck: Stream) -> Advice:
    if view.haul >= 4 or not view.cards:
        return Advice(turn.RUN, "There is more to lose than to gain.")
    return Advice(turn.SEARCH, "There is little to lose.")


def haul_after(play: Play[turn.State], searches: int) -> Steps[int]:
    for _ in range(min(searches, len(play.state.deck))):
        if not (yield from turn.search(play)):
            break
    return play.state.haul


HAUL = Question(
    "haul",
    "Your haul after some searches",
    (Whole("searches", "Searches", 2, 1, 3),),
    start=lambda searches: turn.start(Setup(("You",))),
    step=haul_after,
)


class SupplyRun(Box[turn.State, board.View]):
    id = "supply-run"
    title = "Supply Run"
    tagline = "Search the store for as long as you dare."
    credit = "Made for this manual."
    primer = (("The goal", "Carry home the most points before the store is empty."),)
    players = range(2, 5)
    usual_players = 2
    has_secrets = False
    content = CONTENT
    rules = RULES
    state_type = turn.State
    sensible = Bot("sensible", advise)
    questions = (HAUL,)

    start = staticmethod(turn.start)
    step = staticmethod(turn.step)
    check = staticmethod(turn.check)
    view = staticmethod(board.view)
    describe = staticmethod(board.describe)
    scene = staticmethod(board.scene)
    status = staticmethod(board.status)


BOX = SupplyRun()
