"""A game's past, in immutable pieces that forks share."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from zombie_nb.engine.events import Event, Result


class Entry(NamedTuple):
    """One thing that the rules were given. A chance's entry names the seat that rolled."""

    kind: Literal["answer", "remark", "chance"]
    seat: int
    id: str


class Snapshot(NamedTuple):
    """The whole position between two steps. Nothing ever changes `state`."""

    state: Any
    #: How many numbers each random stream has given.
    drawn: Mapping[str, int]
    #: How many events, and how many answers and remarks, came before.
    told: int = 0
    moves: int = 0
    result: Result | None = None


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Step:
    """A step, finished or so far, and through `earlier` all that led to it."""

    earlier: "Step | None"
    snapshot: Snapshot
    entries: tuple[Entry, ...] = ()
    events: tuple[Event, ...] = ()
    #: All that is left of a past that no longer replays: its log, and the position that it led to.
    log_only: bool = False

    def backwards(self) -> Iterator["Step"]:
        step: Step | None = self
        while step:
            yield step
            step = step.earlier

    def forwards(self) -> list["Step"]:
        return list(self.backwards())[::-1]

    def before_last_move(self) -> "Step | None":
        """The history up to the latest answer or remark, or None if there has been none."""
        for step in self.backwards():
            for index in reversed(range(len(step.entries))):
                if step.entries[index].kind != "chance":
                    return Step(step.earlier, step.snapshot, step.entries[:index])
        return None
