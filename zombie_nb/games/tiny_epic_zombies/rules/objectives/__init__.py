"""The nine objectives."""

from zombie_nb.engine.play import Steps

from ...content.parts import OBJECTIVE_SIDES
from ...state import Human, Mall, Quest, TinyPlay
from . import errands, inquiries, muster
from .base import Objective, Task, quest_of

OBJECTIVES: dict[str, Objective] = {
    "helicopter": errands.Helicopter(),
    "cdc": inquiries.Radio(),
    "cure": inquiries.Cure(),
    "arsenal": muster.Arsenal(),
    "source": inquiries.Source(),
    "escape": errands.Escape(),
    "stranded": errands.Stranded(),
    "quarantine": errands.Quarantine(),
    "army": muster.Army(),
}


def new_quests(mall: Mall) -> list[Quest]:
    quests = []
    for owner in range(len(mall.humans)) if mall.competitive else [None]:
        for id in mall.objectives:
            quest = Quest(id, owner, OBJECTIVE_SIDES[id][mall.side].need[len(mall.humans) - 2])
            quest.tokens = tuple(OBJECTIVES[id].tokens(mall.plan, quest))
            quests.append(quest)
    return quests


def work(play: TinyPlay, human: Human, objective: str, task: Task) -> Steps[None]:
    quest = quest_of(play.state.mall, human, objective)
    return OBJECTIVES[objective].work(play, quest, human, task)


def next_step(mall: Mall, quest: Quest) -> str:
    return "Complete." if quest.done else OBJECTIVES[quest.objective].next_step(mall, quest)
