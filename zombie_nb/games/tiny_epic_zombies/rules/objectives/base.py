"""What every objective is made of."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from zombie_nb.engine.play import Steps
from zombie_nb.engine.words import listed

from ...content.plan import CENTRE, FloorPlan
from ...state import Human, Mall, Quest, TinyPlay, Token, who
from .. import hooks
from ..details import Here
from ..phases.ending import check_objectives


class Task(NamedTuple):
    """Something to do in a room. The options, the board's markers and the bots all read these."""

    verb: str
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

    #: It can have a task in the Courtyard's centre for someone who carries nothing.
    central = False

    def tokens(self, plan: FloorPlan, quest: Quest) -> Iterable[Token]:
        return ()

    @abstractmethod
    def tasks(self, mall: Mall, quest: Quest, human: Human) -> Iterable[Task]:
        """What this human could do for it now, if they were in the right room."""

    def at_hand(self, mall: Mall, quest: Quest, human: Human, may_use: bool) -> bool:
        """False if no task can be done from where the human stands. It is only a short cut."""
        if not may_use:
            return False
        room = human.room
        for token in quest.tokens:
            if token.room == room or token.holder is not None:
                return True
        return room == CENTRE and self.central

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


def in_each(rooms: list[int], verb: str, label: str, note: str = "") -> tuple[Task, ...]:
    return _in_each(verb, label, note, *rooms)


@lru_cache(maxsize=256)
def _in_each(verb: str, label: str, note: str, *rooms: int) -> tuple[Task, ...]:
    return tuple([Task(verb, room, label, "clear", "", note) for room in rooms])


def scatter(kind: str, rooms: Iterable[int]) -> Iterator[Token]:
    return (Token(kind, room) for room in rooms)


def lying(quest: Quest, kind: str) -> list[int]:
    """The rooms where such a token lies."""
    return [*{t.room: None for t in quest.tokens if t.kind == kind and t.holder is None}]


def carried(quest: Quest, human: Human | None = None) -> list[Token]:
    """The tokens that this human holds, or that anyone does."""
    return [
        token
        for token in quest.tokens
        if token.holder is not None and (human is None or token.holder == human.number)
    ]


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
        detail = Here(human.room, "COMPLETE")
        play.tell(quest.side.rule, f"{text.rstrip('.')}!", detail=detail, beat=2)
        check_objectives(play, human)
    yield from hooks.ADVANCED.fire(play, human, human.room)
