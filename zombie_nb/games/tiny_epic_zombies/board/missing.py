"""Who is asked, and what they might expect to be offered but are not, with the action's refusal."""

from collections.abc import Iterator
from typing import NamedTuple

from zombie_nb.engine.play import Play
from zombie_nb.kit.box import Moment

from ..content.parts import ABILITIES, CARDS, POWERS, by_design
from ..content.plan import CENTRE, ROOM_IDS
from ..odds.staging import ANYONE, without_decks
from ..rules.objectives import OBJECTIVES
from ..rules.phases import actions, choices, rooms
from ..state import Human, Mall
from ..view import PHASES, View


class Missing(NamedTuple):
    id: str
    name: str
    why: str


def asked(moment: Moment[View]) -> Human | None:
    """Whose track to keep in sight. Between questions it is the viewer's, so that it stays put."""
    mall, prompt = moment.view.mall, moment.prompt
    seat = prompt.seat if prompt else moment.view.seat
    if mall.stage not in PHASES or (seat is not None and seat == mall.zombie_seat):
        return None
    own = [human for human in mall.humans if human.seat == seat]
    if prompt and prompt.rule in POWERS and POWERS[prompt.rule].has("shoot-intruder"):
        own = [h for h in own if prompt.rule in (CARDS[card].power.rule for card in h.cards)]
    return own[0] if len(own) == 1 else mall.active


def missing(moment: Moment[View]) -> list[Missing]:
    """The most wanted first."""
    prompt, mall = moment.decision, moment.view.mall
    if not prompt or prompt.rule != "turn.moves" or moment.riddle:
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
                yield choices.task_id(quest, task), task.label
    if human.supplies and human.room == CENTRE:
        yield "deliver", "Deliver"
    for room in mall.plan.adjacent[human.room]:
        if room in mall.zombies:
            yield f"shoot:{ROOM_IDS[room]}", "Shoot"
    for design in by_design(mall.cards_at(human.store)):
        yield f"take:{design}", "Collect"
    for ability in rooms.abilities_in(mall, human.room):
        # A passage is walked through, and nobody misses what they have just had.
        if ability != "passage" and rooms.use_of(ability, human.room) not in mall.turn.used:
            yield f"use:{ability}", ABILITIES[ability].name
    yield "end", "End the turn"
