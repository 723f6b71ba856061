"""What every objective is made of."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from zombie_nb.engine.play import Steps
from zombie_nb.engine.words import listed
from zombie_nb.kit.actions import button

from ...content.plan import CENTRE, FloorPlan
from ...state import USE, Human, Mall, Quest, TinyPlay, Token, who
from .. import hooks
from ..details import Completed, Here
from ..phases.ending import check_objectives

Verb = Literal[
    "take", "deliver", "start", "wait", "capture", "tune", "signal",
    "test", "mix", "study", "name", "give", "brief", "march",
]  # fmt: skip


class Task(NamedTuple):
    """Something to do in a room. The options, the board's markers and the bots all read these."""

    verb: Verb
    room: int
    label: str
    #: "clear": a store with no zombies. "move": one of the turn's moves, made from anywhere.
    #: "more": it cannot be done as an action yet, but this is the place to be.
    needs: Literal["clear", "nothing", "move", "more"] = "clear"
    #: Tells apart the tasks with one verb.
    which: str = ""
    note: str = ""


class Objective(ABC):
    """The rules of both sides of a card. A quest with an `owner` is on the competitive side."""

    def tokens(self, plan: FloorPlan, quest: Quest) -> Iterable[Token]:
        return ()

    @abstractmethod
    def tasks(self, mall: Mall, quest: Quest, human: Human) -> Iterable[Task]:
        """What this human could do for it now, if they were in the right room."""

    def at_hand(self, mall: Mall, quest: Quest, human: Human) -> bool:
        """Whether to look for tasks. Most are at a token in a clear store, or at the centre."""
        if mall.turn.next > USE:
            return False
        if human.room == CENTRE and self.due_at_centre(quest, human):
            return True
        for token in quest.tokens:
            if token.room == human.room and token.holder is None:
                return mall.clear(human.store)
        return False

    def due_at_centre(self, quest: Quest, human: Human) -> bool:
        return False

    @abstractmethod
    def work(self, play: TinyPlay, quest: Quest, human: Human, task: Task) -> Steps[None]: ...

    @abstractmethod
    def next_step(self, mall: Mall, quest: Quest) -> str:
        """What to do next, in a line or two."""


def quest_of(mall: Mall, human: Human, objective: str) -> Quest:
    for quest in mall.quests:
        if quest.objective == objective and quest.owner in (None, human.number):
            return quest
    raise KeyError(objective)


@button
def _task(verb: Verb, room: int, label: str, note: str) -> Task:
    return Task(verb, room, label, note=note)


def in_each(rooms: list[int], verb: Verb, label: str, note: str = "") -> list[Task]:
    return [_task(verb, room, label, note) for room in rooms]


def scatter(kind: str, rooms: Iterable[int]) -> Iterator[Token]:
    return (Token(kind, room) for room in rooms)


def swap(quest: Quest, old: Token, *new: Token) -> None:
    at = quest.tokens.index(old)
    quest.tokens = (*quest.tokens[:at], *new, *quest.tokens[at + 1 :])


def places(mall: Mall, rooms: list[int], many: str) -> str:
    return listed((mall.plan.names[room] for room in rooms), "or") if len(rooms) < 3 else many


def report(play: TinyPlay, quest: Quest, human: Human, deed: str, words: str = "") -> None:
    play.tell(quest.side.rule, f"{who(play, human)} {deed}.", detail=Here(human.room, words))


def advance(play: TinyPlay, quest: Quest, human: Human, deed: str, steps: int = 1) -> Steps[None]:
    quest.progress = min(quest.progress + steps, quest.need)
    tally = f"{quest.progress} of {quest.need}"
    report(play, quest, human, f"{deed} ({tally})", tally)
    if quest.done:
        quest.tokens = ()
        whose = "" if quest.owner is None else f" for {who(play, human)}"
        text = f"Objective complete{whose}: {quest.side.name}"
        detail = Completed(human.room)
        play.tell(quest.side.rule, f"{text.rstrip('.')}!", detail=detail, beat=2)
        check_objectives(play, human)
    yield from hooks.ADVANCED.fire(play, human, human.room)
