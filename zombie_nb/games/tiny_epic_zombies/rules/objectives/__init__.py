"""The nine objectives."""

from typing import get_args

from ...content.parts import DESIGNS, OBJECTIVE_SIDES
from ...content.plan import ROOM_IDS
from ...state import USE, Human, Mall, Quest
from . import errands, inquiries, muster
from .base import Objective, Task, Verb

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
#: A line on each, true of both its sides, for whoever is choosing.
NOTES = {
    "helicopter": "Carry parts to the Courtyard.",
    "cdc": "Fetch the radio, and find signals.",
    "cure": "Test samples for the ingredients.",
    "arsenal": "Give up weapons or ammo.",
    "source": "Study clues, then name a suspect.",
    "escape": "Carry fuel to the van.",
    "stranded": "Lead shoppers to the Courtyard.",
    "quarantine": "Drag zombies to the pen.",
    "army": "Spend your moves to march soldiers in.",
}
#: All that a task's `verb` can be, and its `which`.
TASK_VERBS = get_args(Verb)
TASK_TARGETS = "", "ammo", *DESIGNS, *ROOM_IDS


def new_quests(mall: Mall) -> list[Quest]:
    quests = []
    for owner in range(len(mall.humans)) if mall.competitive else [None]:
        for id in mall.objectives:
            quest = Quest(id, owner, OBJECTIVE_SIDES[id][mall.side].need[len(mall.humans) - 2])
            quest.tokens = tuple(OBJECTIVES[id].tokens(mall.plan, quest))
            quests.append(quest)
    return quests


def ready_tasks(mall: Mall, quest: Quest, human: Human) -> list[Task]:
    """What the human whose turn it is can do for an objective here and now."""
    tasks = () if quest.done else OBJECTIVES[quest.objective].tasks(mall, quest, human)
    return [task for task in tasks if _ready(mall, quest, human, task)]


def _ready(mall: Mall, quest: Quest, human: Human, task: Task) -> bool:
    turn = mall.turn
    if task.needs == "move":
        return turn.left > 0
    if task.room != human.room or turn.next > USE:
        return False
    if f"{quest.objective}:{task.verb}" in turn.worked:
        return False
    return task.needs == "nothing" or (task.needs == "clear" and mall.clear(human.store))


def next_step(mall: Mall, quest: Quest) -> str:
    return "Complete." if quest.done else OBJECTIVES[quest.objective].next_step(mall, quest)
