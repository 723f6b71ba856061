"""What a human might expect to be offered and is not, with each action's own refusal."""

from collections.abc import Iterator
from typing import NamedTuple

from zombie_nb.engine.play import Play
from zombie_nb.kit.box import Moment

from ..content.parts import ABILITIES, by_design
from ..content.plan import CENTRE, ROOM_IDS
from ..odds.staging import ANYONE, without_decks
from ..rules.objectives import OBJECTIVES
from ..rules.phases import actions, choices, rooms
from ..state import Mall
from ..view import View


class Missing(NamedTuple):
    id: str
    name: str
    why: str


def missing(moment: Moment[View]) -> list[Missing]:
    """The most wanted first."""
    prompt, mall = moment.decision, moment.view.mall
    if not prompt or prompt.rule != "turn.moves":
        return []
    play = Play(without_decks(mall), ANYONE)
    return [
        Missing(id, name, refusal.text)
        for id, name in _within_reach(mall)
        if id not in moment.options and (refusal := actions.TURN.refusal(play, prompt.seat, id))
    ]


def _within_reach(mall: Mall) -> Iterator[tuple[str, str]]:
    """The id and the name of each thing in or beside the human's room, allowed or not."""
    human = mall.active
    for quest in (each for each in mall.quests_of(human) if not each.done):
        for task in OBJECTIVES[quest.objective].tasks(mall, quest, human):
            if task.room == human.room and task.needs != "more":
                yield choices.work(quest, task, human.room).id, task.label
    if human.supplies and human.room == CENTRE:
        yield "deliver", "Deliver"
    for room in mall.plan.adjacent[human.room]:
        if room in mall.zombies:
            yield f"shoot:{ROOM_IDS[room]}", "Shoot"
    for design in by_design(mall.cards_at(human.store)):
        yield f"take:{design}", "Collect"
    for ability in rooms.abilities_in(mall, human.room):
        if ability != "passage":  # it is walked through, and never used
            yield f"use:{ability}", ABILITIES[ability].name
    yield "end", "End the turn"
